/* The export for a game's loader: an index and one file a level, in a subset of JSON that even
 * Unity's JsonUtility maps to classes. Its shape is a promise (docs/export.md): add keys,
 * but never rename, retype or drop one. */

#include "pack/formats/portable-json.h"

#include "pack/error.h"
#include "pack/folder.h"
#include "pack/formats/portable-board.h"
#include "pack/level-keys.h"
#include "pack/settings.h"
#include "pack/things/keys.h"
#include "pack/things/recipes.h"
#include "pack/tutorial-keys.h"

#include <glib/gi18n.h>

#define INDEX_HEADER ((MwHeader){"matchwright-index", 1})
#define LEVEL_HEADER ((MwHeader){"matchwright-level", 1})
#define INDEX_NAME "index.json"

/* Writing */

static void print_limit(MwPrinter *printer, MwLimit limit) {
  mw_print_object(printer, "limit", MW_ONE_LINE);
  mw_print_string(printer, "kind", mw_limit_kind_name(limit.kind));
  mw_print_int(printer, "amount", limit.amount);
  mw_print_close(printer);
}

static void print_goals(MwPrinter *printer, const MwLevel *level) {
  mw_print_array(printer, "goals", MW_LINE_EACH);
  for (int i = 0; i < level->n_goals; i++) {
    const MwGoal *goal = &level->goals[i];
    mw_print_object(printer, NULL, MW_ONE_LINE);
    mw_print_string(printer, "kind", mw_goal_kind_name(goal->kind));
    mw_print_string(printer, "what",
                    goal->kind == MW_GOAL_SCORE ? MW_NONE
                                                : mw_goal_what(level->layout.things, goal));
    mw_print_int(printer, "amount", mw_level_goal_target(level, i));
    mw_print_bool(printer, "all", goal->amount == MW_ALL);
    mw_print_close(printer);
  }
  mw_print_close(printer);
}

/* A list, since an object of colors would be a dictionary. */
static void print_colors(MwPrinter *printer, const MwSettings *settings) {
  mw_print_array(printer, mw_groups[MW_GROUP_COLORS].key, MW_LINE_EACH);
  for (MwColor color = 0; color < MW_N_COLORS; color++) {
    mw_print_object(printer, NULL, MW_ONE_LINE);
    mw_print_string(printer, "color", mw_color_info(color)->name);
    mw_print_int(printer, "weight", settings->weights[color]);
    mw_print_close(printer);
  }
  mw_print_close(printer);
}

static void print_settings(MwPrinter *printer, const MwSettings *settings) {
  print_colors(printer, settings);
  for (MwGroup group = MW_GROUP_COLORS + 1; group < MW_N_GROUPS; group++) {
    mw_print_object(printer, mw_groups[group].key, MW_ONE_LINE);
    for (int index = mw_groups[group].first; index < mw_groups[group].end; index++)
      mw_setting_print(printer, mw_setting(index).export_key, index, settings);
    mw_print_close(printer);
  }
}

static void print_property(JsonObject *object, const char *key, JsonNode *value, gpointer printer) {
  mw_print_object(printer, NULL, MW_ONE_LINE);
  mw_print_string(printer, "key", key);
  mw_print_string(printer, "value", json_node_get_string(value));
  mw_print_close(printer);
}

static GBytes *print_level(const MwEntry *entry, int number, GPtrArray *losses) {
  const MwLevel *level = &entry->level;
  MwPrinter printer = mw_printer_begin();
  mw_print_header(&printer, LEVEL_HEADER);
  mw_print_string(&printer, "id", entry->id);
  mw_print_texts(&printer, entry, FALSE);
  mw_print_int(&printer, "seed", level->seed);
  print_limit(&printer, level->limit);
  print_goals(&printer, level);
  mw_print_stars(&printer, level);
  print_settings(&printer, &level->settings);
  mw_print_portable_board(&printer, level);
  mw_print_portable_tutorial(&printer, &entry->tutorial, &level->layout);
  mw_print_array(&printer, "properties", MW_LINE_EACH);
  if (entry->properties)
    json_object_foreach_member(entry->properties, print_property, &printer);
  mw_print_close(&printer);
  return mw_printer_finish(&printer);
}

void mw_print_index(MwPrinter *printer, const MwPack *pack, const GPtrArray *entries) {
  mw_print_header(printer, INDEX_HEADER);
  mw_print_string(printer, "name", pack->name);
  mw_print_array(printer, "things", MW_LINE_EACH);
  MW_FOR_EACH_OWN_THING(thing, pack->things)
    mw_print_thing_in_full(printer, pack->things, thing);
  mw_print_close(printer);
  mw_print_array(printer, "levels", MW_LINE_EACH);
  for (guint i = 0; i < entries->len; i++) {
    const MwEntry *entry = g_ptr_array_index(entries, i);
    g_autofree char *name = g_strconcat(entry->id, mw_format_portable_json.extension, NULL);
    mw_print_object(printer, NULL, MW_ONE_LINE);
    mw_print_string(printer, "id", entry->id);
    mw_print_string(printer, "name", entry->name);
    mw_print_string(printer, "file", name);
    mw_print_close(printer);
  }
  mw_print_close(printer);
}

/* Reading */

static MwGoal read_goal(MwField field, const MwThings *things) {
  MwField all = mw_field_member(&field, "all");
  MwGoal goal = mw_read_goal(&field, things, mw_field_bool(all));
  if (mw_field_bool(all) && goal.amount != MW_ALL)
    mw_field_fail(all, _("Pieces and points come without end, so no goal can ask for all."));
  /* Where these two were not needed, they follow from the rest. */
  mw_field_member(&field, "what");
  mw_field_member(&field, "amount");
  mw_drop_unknown_keys(&field);
  return goal;
}

static void read_colors(MwField list, MwSettings *settings) {
  MwColorSet seen = 0;
  memset(settings->weights, 0, sizeof settings->weights);
  for (guint i = 0; i < mw_field_length(list); i++) {
    MwField pair = mw_field_element(&list, i);
    MwColor color = mw_read_color(mw_field_member(&pair, "color"), MW_N_COLORS - 1);
    if (seen & 1U << color)
      mw_field_fail(pair, _("The color “%s” is given twice."), mw_color_info(color)->name);
    seen |= 1U << color;
    settings->weights[color] = mw_field_int(mw_field_member(&pair, "weight"), 0, MW_MAX_WEIGHT);
    mw_drop_unknown_keys(&pair);
  }
}

static void read_settings(const MwField *root, MwSettings *settings) {
  read_colors(mw_field_member(root, mw_groups[MW_GROUP_COLORS].key), settings);
  for (MwGroup group = MW_GROUP_COLORS + 1; group < MW_N_GROUPS; group++) {
    MwField field = mw_field_member(root, mw_groups[group].key);
    if (group == MW_GROUP_BOOSTERS && !field.node)
      continue;
    for (int index = mw_groups[group].first; index < mw_groups[group].end; index++)
      mw_setting_read(mw_field_member(&field, mw_setting(index).export_key), index, settings);
    mw_group_check_total(field, group, settings);
    mw_drop_unknown_keys(&field);
  }
}

static MwLevel read_level(const MwField *root) {
  MwLevel level = {.seed = mw_field_int(mw_field_member(root, "seed"), MW_NO_SEED, MW_MAX_SEED)};
  MwField limit = mw_field_member(root, "limit");
  level.limit = mw_read_limit(&limit);
  mw_drop_unknown_keys(&limit);
  mw_read_portable_board(root, &level.layout);
  MwField goals = mw_field_member(root, "goals");
  level.n_goals = mw_read_goal_count(goals);
  for (int i = 0; i < level.n_goals; i++)
    level.goals[i] = read_goal(mw_field_element(&goals, i), level.layout.things);
  mw_read_stars(mw_field_member(root, "stars"), &level);
  read_settings(root, &level.settings);
  return level;
}

static void read_properties(MwField list, MwEntry *entry) {
  for (guint i = 0; i < mw_field_length(list); i++) {
    MwField pair = mw_field_element(&list, i);
    const char *key = mw_field_text(mw_field_member(&pair, "key"));
    mw_add_property(entry, key, mw_field_member(&pair, "value"));
    mw_drop_unknown_keys(&pair);
  }
}

static void read_level_file(const MwField *root, MwLoaded *loaded) {
  mw_read_header(root, LEVEL_HEADER);
  g_autofree char *id = mw_read_id(mw_field_member(root, "id"));
  MwLevel level = read_level(root);
  loaded->pack->things = level.layout.things;
  MwEntry *entry = mw_entry_new(id, &level);
  entry->stated = mw_settings_overrides(&level.settings, &loaded->pack->defaults);
  mw_read_texts(root, entry);
  entry->tutorial = mw_read_portable_tutorial(root, &level.layout);
  read_properties(mw_field_member(root, "properties"), entry);
  mw_set_text(&loaded->pack->name, mw_entry_title(entry));
  mw_loaded_add(loaded, entry, root->reader->source->name);
}

/* NULL on a fault. An index cannot point outside its folder. */
static GFile *listed_file(MwField listing) {
  MwField field = mw_field_member(&listing, "file");
  const char *name = mw_field_text(field);
  if (!mw_is_plain_file_name(name))
    mw_field_fail(field, _("This must be the name of a file beside the index."));
  if (field.reader->error)
    return NULL;
  g_autoptr(GFile) folder = g_file_get_parent(field.reader->source->file);
  return g_file_get_child(folder, name);
}

/* Only a level will do, or an index could list itself. */
static MwLoaded *load_listed_level(GFile *file, GError **error) {
  g_autoptr(MwSource) source = mw_source_load(file, error);
  if (!source)
    return NULL;
  if (mw_header_matches(source, LEVEL_HEADER))
    return mw_format_read(&mw_format_portable_json, source, error);
  g_set_error(error, MW_PACK_ERROR, MW_PACK_ERROR_INVALID,
              _("%s: The index lists this file, but it is not an exported level."), source->name);
  return NULL;
}

static void read_listed_level(MwField listing, gpointer loaded) {
  g_autoptr(GFile) file = listed_file(listing);
  if (!file)
    return;
  g_autoptr(GError) error = NULL;
  MwLoaded *level = load_listed_level(file, &error);
  if (level)
    mw_loaded_merge(loaded, level);
  else
    mw_loaded_skip(loaded, file, error);
}

static void read_index(const MwField *root, MwLoaded *loaded) {
  mw_read_header(root, INDEX_HEADER);
  mw_set_text(&loaded->pack->name, mw_field_optional_text(mw_field_member(root, "name")));
  MwField things = mw_field_member(root, "things");
  if (things.node)
    loaded->pack->things = mw_read_things_in_full(things);
  mw_field_member(root, "files"); /* for the next export, not for an import */
  mw_field_each_level(root, read_listed_level, loaded);
}

static void read_file(MwReader *reader, MwLoaded *loaded) {
  MwField root = mw_reader_root(reader);
  if (mw_header_matches(reader->source, INDEX_HEADER))
    read_index(&root, loaded);
  else
    read_level_file(&root, loaded);
  mw_drop_unknown_keys(&root);
}

gboolean mw_is_written_by_export(const MwSource *source) {
  const char *format = mw_header_format(source);
  return format && g_str_has_prefix(format, "matchwright-") && !mw_format_pack.recognizes(source);
}

const char *mw_explain_companion(const MwSource *source) {
  if (mw_header_matches(source, MW_VECTORS_HEADER))
    return _("This file holds an export’s test vectors, which are games of a level and not the "
             "level itself. Open the export’s index.json.");
  if (mw_header_matches(source, MW_ATLAS_HEADER))
    return _("This file is the index of an export’s sprite sheet, and holds no level. Open the "
             "export’s index.json.");
  return NULL;
}

static gboolean recognizes(const MwSource *source) {
  return mw_header_matches(source, INDEX_HEADER) || mw_header_matches(source, LEVEL_HEADER);
}

const MwFormat mw_format_portable_json = {
    .name = "json",
    .label = N_("Portable JSON"),
    .extension = ".json",
    .index_name = INDEX_NAME,
    .recognizes = recognizes,
    .read = read_file,
    .target = &(const MwTarget){print_level},
};
