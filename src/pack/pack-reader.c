#include "pack/formats/format.h"
#include "pack/pack-file.h"
#include "pack/settings.h"
#include "pack/tutorial-keys.h"

#include <glib/gi18n.h>

/* "specialChance": 0 is short for no chance of anything. */
static gboolean is_no_chance(MwField field, MwGroup group) {
  return group == MW_GROUP_SPECIAL_CHANCE && json_node_get_value_type(field.node) == G_TYPE_INT64 &&
         json_node_get_int(field.node) == 0;
}

static MwSettingsMask read_group(const MwField *field, MwGroup group, MwSettings *settings) {
  const MwGroupInfo *info = &mw_groups[group];
  MwSettingsMask stated = info->whole ? mw_group_mask(group) : 0;
  for (int index = info->first; index < info->end; index++) {
    MwField member = mw_field_member(field, mw_setting(index).key);
    if (member.node) {
      mw_setting_read(member, index, settings);
      stated |= mw_setting_bit(index);
    } else if (info->whole) {
      mw_setting_set(settings, index, 0);
    }
  }
  mw_group_check_total(*field, group, settings);
  return stated;
}

/* Lays what `owner` states over the inherited `settings`, and returns which those were. */
static MwSettingsMask read_settings(const MwField *owner, MwSettings *settings,
                                    JsonObject **unknown) {
  MwSettingsMask stated = 0;
  for (MwGroup group = 0; group < MW_N_GROUPS; group++) {
    MwField field = mw_field_member(owner, mw_groups[group].key);
    if (!field.node)
      continue;
    if (is_no_chance(field, group))
      field.node = NULL;
    stated |= read_group(&field, group, settings);
    mw_keep_unknown(&field, field.key, unknown);
  }
  return stated;
}

static void read_limit(MwField field, MwEntry *entry) {
  if (!field.node)
    return;
  entry->level.limit = mw_read_limit(&field);
  mw_keep_unknown(&field, field.key, &entry->unknown);
}

static void read_goals(MwField field, MwEntry *entry) {
  MwLevel *level = &entry->level;
  level->n_goals = mw_read_goal_count(field);
  for (int i = 0; i < level->n_goals; i++) {
    MwField goal = mw_field_element(&field, i);
    gboolean has_amount = mw_field_member(&goal, "amount").node != NULL;
    level->goals[i] = mw_read_goal(&goal, level->layout.things, !has_amount);
    mw_keep_unknown(&goal, mw_goal_place(level, i).text, &entry->unknown);
  }
}

static void read_properties(MwField field, MwEntry *entry) {
  JsonObject *members = field.node ? mw_field_object(field) : NULL;
  g_autoptr(GList) keys = members ? json_object_get_members(members) : NULL;
  for (const GList *key = keys; key; key = key->next) {
    MwField value = {field.reader, json_object_get_member(members, key->data), &field, key->data};
    mw_add_property(entry, key->data, value);
  }
}

static void read_level(const MwField *field, MwEntry *entry) {
  MwLevel *level = &entry->level;
  MwField seed = mw_field_member(field, "seed");
  mw_read_texts(field, entry);
  if (seed.node)
    level->seed = mw_field_int(seed, 0, MW_MAX_SEED);
  read_limit(mw_field_member(field, "limit"), entry);
  entry->stated = read_settings(field, &level->settings, &entry->unknown);
  read_goals(mw_field_member(field, "goals"), entry);
  mw_read_stars(mw_field_member(field, "stars"), level);
  mw_read_rows(field, &level->layout);
  mw_read_fixtures(field, &mw_pack_dialect, &level->layout, &entry->unknown);
  entry->tutorial = mw_read_tutorial(field, &level->layout);
  read_properties(mw_field_member(field, "properties"), entry);
  mw_keep_unknown(field, MW_TOP_PLACE, &entry->unknown);
}

/* A level that states no id is left with NULL. */
static MwEntry *read_entry(MwField field, const MwPack *pack, MwIds *ids) {
  MwLevel level;
  mw_level_init(&level, 1, 1);
  level.layout.things = pack->things;
  level.settings = pack->defaults;
  MwEntry *entry = mw_entry_new(NULL, &level);

  g_autofree char *by_number = g_strdup_printf(_("level %u"), field.index + 1);
  g_autofree char *by_id = NULL;
  field.title = by_number;
  MwField id = mw_field_member(&field, "id");
  if (id.node) {
    entry->id = mw_read_id(id);
    if (!mw_ids_claim(ids, entry->id))
      mw_field_fail(id, _("An earlier level has the id “%s” too."), entry->id);
    by_id = g_strdup_printf(_("level “%s”"), entry->id);
    field.title = by_id;
  }
  read_level(&field, entry);
  return entry;
}

static void keep_level(MwField field, gpointer data) {
  MwLoaded *loaded = data;
  mw_loaded_add(loaded, read_entry(field, loaded->pack, loaded->ids), field.reader->source->name);
}

static void only_check_level(MwField field, gpointer data) {
  MwLoaded *loaded = data;
  mw_entry_unref(read_entry(field, loaded->pack, loaded->ids));
}

static void read_with(MwReader *reader, MwLoaded *loaded, void (*take_level)(MwField, gpointer)) {
  MwPack *pack = loaded->pack;
  MwField root = mw_reader_root(reader);
  mw_read_header(&root, MW_PACK_HEADER);
  MwField schema = mw_field_member(&root, "$schema");
  if (schema.node)
    pack->schema = g_strdup(mw_field_text(schema));
  mw_set_text(&pack->name, mw_field_optional_text(mw_field_member(&root, "name")));
  pack->theme = mw_read_theme_link(&root);
  MwField defaults = mw_field_member(&root, "defaults");
  pack->stated = read_settings(&defaults, &pack->defaults, &pack->unknown);
  mw_keep_unknown(&defaults, defaults.key, &pack->unknown);
  pack->target_bot = mw_read_target_bot(&root);
  pack->curve = mw_read_curve(&root, &pack->unknown);
  pack->things = mw_read_own_things(mw_field_member(&root, "things"), &pack->unknown);
  mw_field_member(&root, "levels");
  mw_keep_unknown(&root, MW_TOP_PLACE, &pack->unknown);
  mw_field_each_level(&root, take_level, loaded);
}

static void read_pack(MwReader *reader, MwLoaded *loaded) {
  read_with(reader, loaded, keep_level);
  /* Only now is it known which ids are free. */
  for (guint i = 0; i < loaded->pack->entries->len; i++) {
    MwEntry *entry = g_ptr_array_index(loaded->pack->entries, i);
    if (!entry->id)
      entry->id = mw_ids_make(loaded->ids, entry->name, i);
  }
}

gboolean mw_pack_can_be_read(const MwSource *source, GError **error) {
  g_autoptr(MwLoaded) loaded = mw_loaded_new();
  MwReader reader = mw_reader_begin(source, loaded->warnings);
  read_with(&reader, loaded, only_check_level);
  return mw_reader_finish(&reader, error);
}

/* A pack that lacks its "format" should hear just that, and not that it is no pack. */
static gboolean is_pack(const MwSource *source) {
  return mw_header_matches(source, MW_PACK_HEADER) ||
         (!mw_source_member(source, "format") && mw_source_member(source, "levels"));
}

const MwFormat mw_format_pack = {
    .name = "mwpack",
    .label = N_("Matchwright pack"),
    .extension = ".mwpack",
    .recognizes = is_pack,
    .read = read_pack,
};
