#include "pack/formats/format.h"
#include "pack/json/guard.h"
#include "pack/pack-file.h"
#include "pack/settings.h"

#include <glib/gi18n.h>

/* For a key of the format whose mechanic the engine does not have. */
static void ignore_mechanic(MwField field) {
  if (!field.node)
    return;
  mw_field_warn(field, _("This version of Matchwright ignores this key. A saved pack keeps it; an "
                         "export does not."));
  mw_field_set_aside(field);
}

static void read_squares(MwField field) {
  if (!field.node)
    return;
  if (mw_field_bool(field))
    ignore_mechanic(field);
  else
    mw_field_set_aside(field);
}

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
      stated |= 1U << index;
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
    if (group == MW_GROUP_RULES)
      read_squares(mw_field_member(&field, "squares"));
    mw_keep_unknown(&field, field.key, unknown);
  }
  return stated;
}

/* Returns the token at `*rest`, and moves past it. */
static char *next_token(const char **rest) {
  const char *start = *rest + strspn(*rest, MW_JSON_SPACES);
  gsize length = strcspn(start, MW_JSON_SPACES);
  *rest = start + length;
  return g_strndup(start, length);
}

static guint count_tokens(const char *row) {
  guint count = 0;
  for (const char *c = row; *c; c++)
    count += !strchr(MW_JSON_SPACES, *c) && (c == row || strchr(MW_JSON_SPACES, c[-1]));
  return count;
}

static void read_row(const MwField *rows, int row, MwLayer layer, MwLayout *layout) {
  const char *rest = mw_field_text(mw_field_element(rows, row));
  if (!mw_check_row_length(*rows, row, count_tokens(rest), layout))
    return;
  for (int col = 0; col < layout->cols; col++) {
    g_autofree char *token = next_token(&rest);
    MwItem item;
    if (mw_item_from_token(&mw_built_ins, token, layer, &item))
      mw_place_item(*rows, layout, mw_cell(row, col), layer, item);
    else
      mw_field_fail(*rows, _("The token “%s” in row %d, column %d is unknown."), token, row, col);
  }
}

static void read_layer(const MwField *rows, MwLayer layer, MwLayout *layout) {
  guint n_rows = mw_field_length(*rows);
  if (n_rows != (guint)layout->rows)
    mw_field_fail(*rows, _("The number of rows is %u, but the board has %d."), n_rows,
                  layout->rows);
  for (int row = 0; row < layout->rows; row++)
    read_row(rows, row, layer, layout);
}

static void read_layout(const MwField *level, MwLayout *layout) {
  MwField cells = mw_field_member(level, mw_layer_key(MW_LAYER_CONTENT));
  guint cols = count_tokens(mw_field_optional_text(mw_field_element(&cells, 0)));
  mw_read_board_size(cells, cols, layout);
  read_layer(&cells, MW_LAYER_CONTENT, layout);
  for (MwLayer layer = 0; layer < MW_N_LAYERS; layer++) {
    MwField rows = mw_field_member(level, mw_layer_key(layer));
    if (rows.node && layer != MW_LAYER_CONTENT)
      read_layer(&rows, layer, layout);
  }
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
    level->goals[i] = mw_read_goal(&goal);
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
  read_layout(field, &level->layout);
  read_properties(mw_field_member(field, "properties"), entry);
  ignore_mechanic(mw_field_member(field, "exits"));
  ignore_mechanic(mw_field_member(field, "portals"));
  mw_keep_unknown(field, MW_TOP_PLACE, &entry->unknown);
}

/* A level that states no id is left with NULL. */
static MwEntry *read_entry(MwField field, const MwPack *pack, MwIds *ids) {
  MwLevel level;
  mw_level_init(&level, 1, 1);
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

static void read_entries(MwField levels, MwLoaded *loaded) {
  MwReader *reader = levels.reader;
  g_autoptr(MwIds) ids = mw_ids_new(NULL);
  for (guint i = 0; i < mw_field_length(levels) && !reader->error; i++) {
    MwEntry *entry = read_entry(mw_field_element(&levels, i), loaded->pack, ids);
    mw_loaded_add(loaded, entry, reader->source->name);
  }
  /* Only now is it known which ids are free. */
  for (guint i = 0; i < loaded->pack->entries->len; i++) {
    MwEntry *entry = g_ptr_array_index(loaded->pack->entries, i);
    if (!entry->id)
      entry->id = mw_ids_make(ids, entry->name, i);
  }
}

static void read_pack(MwReader *reader, MwLoaded *loaded) {
  MwPack *pack = loaded->pack;
  MwField root = mw_reader_root(reader);
  mw_read_header(&root, MW_PACK_HEADER);
  mw_set_text(&pack->name, mw_field_optional_text(mw_field_member(&root, "name")));
  MwField defaults = mw_field_member(&root, "defaults");
  pack->stated = read_settings(&defaults, &pack->defaults, &pack->unknown);
  mw_keep_unknown(&defaults, defaults.key, &pack->unknown);
  ignore_mechanic(mw_field_member(&root, "things"));
  MwField levels = mw_field_member(&root, "levels");
  mw_keep_unknown(&root, MW_TOP_PLACE, &pack->unknown);
  read_entries(levels, loaded);
}

/* A pack that lacks its "format" should hear just that, and not that it is no pack. */
static gboolean is_pack(const MwSource *source) {
  return mw_header_matches(source, MW_PACK_HEADER) ||
         (!mw_source_member(source, "format") && mw_source_member(source, "levels"));
}

const MwFormat mw_format_pack = {
    .name = "mwpack",
    .extension = ".mwpack",
    .recognizes = is_pack,
    .read = read_pack,
};
