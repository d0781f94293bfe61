/* The export for a game's loader: an index and one file a level, in a subset of JSON that even
 * Unity's JsonUtility maps to classes. Its shape is a promise (docs/import-export.md): add keys,
 * but never rename, retype or drop one. */

#include "pack/error.h"
#include "pack/formats/format.h"
#include "pack/level-keys.h"
#include "pack/settings.h"

#include <glib/gi18n.h>

#define INDEX_HEADER ((MwHeader){"matchwright-index", 1})
#define LEVEL_HEADER ((MwHeader){"matchwright-level", 1})
#define INDEX_NAME "index.json"

/* Stands where other formats would have null. */
#define NONE "none"

/* The keys of a cell, contents first. */
static const struct {
  MwLayer layer;
  const char *kind_key, *layers_key;
} cell_keys[MW_N_LAYERS] = {
    {MW_LAYER_CONTENT, "content", "contentLayers"},
    {MW_LAYER_FLOOR, "floor", "floorLayers"},
    {MW_LAYER_COVER, "cover", "coverLayers"},
    {MW_LAYER_GROUND, "ground", "groundLayers"},
};

/* Lists for mechanics that the engine does not have. Loaders can count on them being there. */
static const char *const reserved_lists[] = {"things", "exits", "portals"};

static const char *kind_name(MwThing thing, MwLayer layer) {
  return thing == MW_NOTHING && layer != MW_LAYER_CONTENT ? NONE : mw_built_ins.rows[thing].name;
}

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
    mw_print_string(printer, "what", goal->kind == MW_GOAL_SCORE ? NONE : mw_goal_what(goal));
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

static void print_cell(MwPrinter *printer, const MwLayout *layout, MwCell cell) {
  MwItem content = mw_layout_content(layout, cell);
  mw_print_object(printer, NULL, MW_ONE_LINE);
  for (int i = 0; i < MW_N_LAYERS; i++) {
    MwItem item = layout->items[cell_keys[i].layer][cell];
    mw_print_string(printer, cell_keys[i].kind_key, kind_name(item.thing, cell_keys[i].layer));
    mw_print_int(printer, cell_keys[i].layers_key, item.layers);
  }
  gboolean colored = mw_thing_is(&mw_built_ins, content.thing, MW_COLORED);
  mw_print_string(printer, "color", colored ? mw_color_info(content.color)->name : NONE);
  mw_print_close(printer);
}

static void print_layout(MwPrinter *printer, const MwLayout *layout) {
  mw_print_int(printer, "rows", layout->rows);
  mw_print_int(printer, "columns", layout->cols);
  mw_print_array(printer, "cells", MW_LINE_EACH);
  MW_FOR_EACH_IN_LAYOUT(cell, layout)
    print_cell(printer, layout, cell);
  mw_print_close(printer);
  for (gsize i = 0; i < G_N_ELEMENTS(reserved_lists); i++) {
    mw_print_array(printer, reserved_lists[i], MW_LINE_EACH);
    mw_print_close(printer);
  }
}

static void print_property(JsonObject *object, const char *key, JsonNode *value, gpointer printer) {
  mw_print_object(printer, NULL, MW_ONE_LINE);
  mw_print_string(printer, "key", key);
  mw_print_string(printer, "value", json_node_get_string(value));
  mw_print_close(printer);
}

static GBytes *print_level(const MwEntry *entry) {
  const MwLevel *level = &entry->level;
  MwPrinter printer = mw_printer_begin();
  mw_print_header(&printer, LEVEL_HEADER);
  mw_print_string(&printer, "id", entry->id);
  mw_print_string(&printer, "name", entry->name);
  mw_print_string(&printer, "notes", entry->notes);
  mw_print_int(&printer, "seed", level->seed);
  print_limit(&printer, level->limit);
  print_goals(&printer, level);
  mw_print_stars(&printer, level);
  print_settings(&printer, &level->settings);
  print_layout(&printer, &level->layout);
  mw_print_array(&printer, "properties", MW_LINE_EACH);
  if (entry->properties)
    json_object_foreach_member(entry->properties, print_property, &printer);
  mw_print_close(&printer);
  return mw_printer_finish(&printer);
}

/* The index comes last, so that it never lists a file that is not there yet. */
static void export_levels(const MwPack *pack, const GPtrArray *entries, GPtrArray *outputs) {
  MwPrinter index = mw_printer_begin();
  mw_print_header(&index, INDEX_HEADER);
  mw_print_string(&index, "name", pack->name);
  mw_print_array(&index, "levels", MW_LINE_EACH);
  for (guint i = 0; i < entries->len; i++) {
    const MwEntry *entry = g_ptr_array_index(entries, i);
    char *name = g_strconcat(entry->id, mw_format_portable_json.extension, NULL);
    mw_print_object(&index, NULL, MW_ONE_LINE);
    mw_print_string(&index, "id", entry->id);
    mw_print_string(&index, "name", entry->name);
    mw_print_string(&index, "file", name);
    mw_print_close(&index);
    mw_outputs_add(outputs, name, print_level(entry));
  }
  mw_print_close(&index);
  mw_outputs_add(outputs, g_strdup(INDEX_NAME), mw_printer_finish(&index));
}

/* Reading */

static MwGoal read_goal(MwField field) {
  MwGoal goal = mw_jelly_goal(MW_ALL);
  if (mw_field_bool(mw_field_member(&field, "all"))) {
    const char *only_kind = mw_goal_kind_name(goal.kind);
    mw_field_choice(mw_field_member(&field, "kind"), &only_kind, 1);
  } else {
    goal = mw_read_goal(&field);
  }
  /* Where these two were not needed, they follow from the rest. */
  mw_field_member(&field, "what");
  mw_field_member(&field, "amount");
  mw_drop_unknown_keys(&field);
  return goal;
}

static MwColor read_color(MwField field, MwColor last) {
  const char *names[MW_NO_COLOR + 1];
  for (MwColor color = 0; color <= last; color++)
    names[color] = mw_color_info(color)->name;
  return mw_field_choice(field, names, last + 1);
}

static void read_colors(MwField list, MwSettings *settings) {
  MwColorSet seen = 0;
  memset(settings->weights, 0, sizeof settings->weights);
  for (guint i = 0; i < mw_field_length(list); i++) {
    MwField pair = mw_field_element(&list, i);
    MwColor color = read_color(mw_field_member(&pair, "color"), MW_N_COLORS - 1);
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
    for (int index = mw_groups[group].first; index < mw_groups[group].end; index++)
      mw_setting_read(mw_field_member(&field, mw_setting(index).export_key), index, settings);
    mw_group_check_total(field, group, settings);
    mw_drop_unknown_keys(&field);
  }
}

static MwThing read_kind(MwField field, MwLayer layer) {
  const char *names[MW_N_BUILT_INS] = {[MW_NOTHING] = kind_name(MW_NOTHING, layer)};
  for (MwThing thing = MW_NOTHING + 1; thing < MW_N_BUILT_INS; thing++)
    if (mw_built_ins.rows[thing].layer == layer && !mw_thing_is(&mw_built_ins, thing, MW_PLAY_ONLY))
      names[thing] = kind_name(thing, layer);
  return mw_field_choice(field, names, MW_N_BUILT_INS);
}

static void read_cell(MwField field, MwCell cell, MwLayout *layout) {
  MwField color = mw_field_member(&field, "color");
  for (int i = 0; i < MW_N_LAYERS; i++) {
    MwLayer layer = cell_keys[i].layer;
    MwThing thing = read_kind(mw_field_member(&field, cell_keys[i].kind_key), layer);
    int layers = mw_field_int(mw_field_member(&field, cell_keys[i].layers_key), thing != MW_NOTHING,
                              mw_built_ins.rows[thing].max_layers);
    MwItem item = mw_thing_is(&mw_built_ins, thing, MW_COLORED)
                      ? mw_colored(thing, read_color(color, MW_NO_COLOR))
                      : mw_layered(thing, layers);
    mw_place_item(field, layout, cell, layer, item);
  }
  mw_drop_unknown_keys(&field);
}

static void read_layout(const MwField *root, MwLayout *layout) {
  int rows = mw_field_int(mw_field_member(root, "rows"), 1, MW_MAX_SIZE);
  int cols = mw_field_int(mw_field_member(root, "columns"), 1, MW_MAX_SIZE);
  MwField cells = mw_field_member(root, "cells");
  if (mw_field_length(cells) != (guint)(rows * cols))
    mw_field_fail(cells, _("The number of cells is %u, but the rows and columns make %d."),
                  mw_field_length(cells), rows * cols);
  mw_layout_init(layout, rows, cols);
  MW_FOR_EACH_IN_LAYOUT(cell, layout)
    read_cell(mw_field_element(&cells, mw_row(cell) * cols + mw_col(cell)), cell, layout);
  for (gsize i = 0; i < G_N_ELEMENTS(reserved_lists); i++) {
    MwField list = mw_field_member(root, reserved_lists[i]);
    if (list.node && mw_field_length(list) > 0)
      mw_field_warn(list, _("This version of Matchwright does not import this key."));
  }
}

static MwLevel read_level(const MwField *root) {
  MwLevel level = {.seed = mw_field_int(mw_field_member(root, "seed"), MW_NO_SEED, MW_MAX_SEED)};
  MwField limit = mw_field_member(root, "limit");
  level.limit = mw_read_limit(&limit);
  mw_drop_unknown_keys(&limit);
  MwField goals = mw_field_member(root, "goals");
  level.n_goals = mw_read_goal_count(goals);
  for (int i = 0; i < level.n_goals; i++)
    level.goals[i] = read_goal(mw_field_element(&goals, i));
  mw_read_stars(mw_field_member(root, "stars"), &level);
  read_settings(root, &level.settings);
  read_layout(root, &level.layout);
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
  MwEntry *entry = mw_entry_new(id, &level);
  entry->stated = mw_settings_overrides(&level.settings, &loaded->pack->defaults);
  mw_read_texts(root, entry);
  read_properties(mw_field_member(root, "properties"), entry);
  mw_set_text(&loaded->pack->name, mw_entry_title(entry));
  mw_loaded_add(loaded, entry, root->reader->source->name);
}

/* NULL on a fault. An index cannot point outside its folder. */
static GFile *listed_file(MwField listing) {
  MwField field = mw_field_member(&listing, "file");
  const char *name = mw_field_text(field);
  if (*name == '\0' || *name == '.' || strpbrk(name, "/\\"))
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

static void read_index(const MwField *root, MwLoaded *loaded) {
  mw_read_header(root, INDEX_HEADER);
  mw_set_text(&loaded->pack->name, mw_field_optional_text(mw_field_member(root, "name")));
  MwField levels = mw_field_member(root, "levels");
  g_autoptr(MwIds) ids = mw_ids_new(NULL);
  for (guint i = 0; i < mw_field_length(levels); i++) {
    g_autoptr(GFile) file = listed_file(mw_field_element(&levels, i));
    if (!file)
      return;
    g_autoptr(GError) error = NULL;
    MwLoaded *level = load_listed_level(file, &error);
    if (level)
      mw_loaded_merge(loaded, level, ids);
    else
      mw_loaded_skip(loaded, error);
  }
}

static void read_file(MwReader *reader, MwLoaded *loaded) {
  MwField root = mw_reader_root(reader);
  if (mw_header_matches(reader->source, INDEX_HEADER))
    read_index(&root, loaded);
  else
    read_level_file(&root, loaded);
  mw_drop_unknown_keys(&root);
}

static gboolean recognizes(const MwSource *source) {
  return mw_header_matches(source, INDEX_HEADER) || mw_header_matches(source, LEVEL_HEADER);
}

const MwFormat mw_format_portable_json = {
    .name = "json",
    .extension = ".json",
    .index_name = INDEX_NAME,
    .recognizes = recognizes,
    .read = read_file,
    .export = export_levels,
};
