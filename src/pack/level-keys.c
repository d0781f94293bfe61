#include "pack/level-keys.h"

#include "pack/ids.h"
#include "pack/json/guard.h"

#include <glib/gi18n.h>

static const char *const limit_kinds[] = {
    [MW_LIMIT_MOVES] = "moves", [MW_LIMIT_SECONDS] = "seconds", [MW_LIMIT_NONE] = "none"};
static const char *const statuses[] = {
    [MW_NO_STATUS] = "none", [MW_DRAFT] = "draft", [MW_IN_REVIEW] = "review", [MW_FINAL] = "final"};
static const char *const goal_kinds[] = {
    [MW_GOAL_SCORE] = "score", [MW_GOAL_JELLY] = "jelly", [MW_GOAL_COLLECT] = "collect"};

const char *mw_header_format(const MwSource *source) {
  JsonNode *node = mw_source_member(source, "format");
  return node && JSON_NODE_HOLDS_VALUE(node) ? json_node_get_string(node) : NULL;
}

gboolean mw_header_matches(const MwSource *source, MwHeader header) {
  const char *format = mw_header_format(source);
  return format && mw_json_word_is(format, header.format);
}

static void read_version(MwField field, int newest) {
  int version = mw_field_int(field, 1, G_MAXINT32);
  if (version > newest)
    mw_field_fail(field,
                  _("The file needs a newer Matchwright: it has version %d, and this one "
                    "reads up to version %d."),
                  version, newest);
}

void mw_read_header(const MwField *root, MwHeader header) {
  mw_field_choice(mw_field_member(root, "format"), &header.format, 1);
  read_version(mw_field_member(root, "version"), header.version);
  MwField rules_version = mw_field_member(root, "rulesVersion");
  if (rules_version.node)
    read_version(rules_version, MW_RULES_VERSION);
}

void mw_print_header(MwPrinter *printer, MwHeader header) {
  mw_print_string(printer, "format", header.format);
  mw_print_int(printer, "version", header.version);
  mw_print_int(printer, "rulesVersion", MW_RULES_VERSION);
}

char *mw_read_id(MwField field) {
  char *id = g_strstrip(g_strdup(mw_field_text(field)));
  g_autoptr(GError) error = NULL;
  if (!mw_check_id(id, &error))
    mw_field_fail(field, "%s", error->message);
  return id;
}

void mw_read_texts(const MwField *level, MwEntry *entry) {
  mw_set_text(&entry->name, mw_field_optional_text(mw_field_member(level, "name")));
  mw_set_text(&entry->notes, mw_field_optional_text(mw_field_member(level, "notes")));
  MwField status = mw_field_member(level, "status"), tags = mw_field_member(level, "tags");
  if (status.node)
    entry->status = mw_field_choice(status, statuses, MW_N_STATUSES);
  guint n_tags = tags.node ? mw_field_length(tags) : 0;
  if (n_tags > MW_MAX_TAGS)
    mw_field_fail(tags, _("The number of tags is %u, but the most is %d."), n_tags, MW_MAX_TAGS);
  for (guint i = 0; i < MIN(n_tags, MW_MAX_TAGS); i++)
    mw_entry_add_tag(entry, mw_field_text(mw_field_element(&tags, i)));
}

void mw_print_texts(MwPrinter *printer, const MwEntry *entry, gboolean terse) {
  if (!terse || *entry->name)
    mw_print_string(printer, "name", entry->name);
  if (!terse || *entry->notes)
    mw_print_string(printer, "notes", entry->notes);
  if (!terse || entry->status != MW_NO_STATUS)
    mw_print_string(printer, "status", statuses[entry->status]);
  if (terse && !*entry->tags)
    return;
  mw_print_array(printer, "tags", MW_ONE_LINE);
  for (char **tag = entry->tags; *tag; tag++)
    mw_print_string(printer, NULL, *tag);
  mw_print_close(printer);
}

MwLimit mw_read_limit(const MwField *field) {
  MwField kind = mw_field_member(field, "kind");
  MwField amount = mw_field_member(field, "amount");
  MwLimit limit = {mw_field_choice(kind, limit_kinds, G_N_ELEMENTS(limit_kinds))};
  if (limit.kind != MW_LIMIT_NONE)
    limit.amount = mw_field_int(amount, 1, MW_MAX_LIMIT);
  return limit;
}

const char *mw_limit_kind_name(MwLimitKind kind) {
  return limit_kinds[kind];
}

int mw_read_goal_count(MwField field) {
  guint count = field.node ? mw_field_length(field) : 0;
  if (count <= MW_MAX_GOALS)
    return (int)count;
  mw_field_fail(field, _("The number of goals is %u, but the most is %d."), count, MW_MAX_GOALS);
  return 0;
}

MwColor mw_read_color(MwField field, MwColor last) {
  const char *names[MW_NO_COLOR + 1];
  for (MwColor color = 0; color <= last; color++)
    names[color] = mw_color_info(color)->name;
  return mw_field_choice(field, names, last + 1);
}

static MwGoal read_collect_goal(MwField what, const MwThings *things) {
  const char *names[MW_N_COLORS + MW_MAX_THINGS];
  for (MwColor color = 0; color < MW_N_COLORS; color++)
    names[color] = mw_color_info(color)->name;
  MW_FOR_EACH_THING(thing, things)
    names[MW_N_COLORS + thing] = mw_thing(things, thing)->goal_name;
  int choice = mw_field_choice(what, names, MW_N_COLORS + things->count);
  return choice < MW_N_COLORS ? mw_color_goal(choice, MW_ALL)
                              : mw_thing_goal(choice - MW_N_COLORS, MW_ALL);
}

MwGoal mw_read_goal(const MwField *field, const MwThings *things, gboolean all) {
  MwGoalKind kind =
      mw_field_choice(mw_field_member(field, "kind"), goal_kinds, G_N_ELEMENTS(goal_kinds));
  MwGoal goal = kind == MW_GOAL_JELLY ? mw_jelly_goal(MW_ALL) : mw_score_goal(MW_ALL);
  if (kind == MW_GOAL_COLLECT)
    goal = read_collect_goal(mw_field_member(field, "what"), things);
  if (!all || !mw_goal_may_ask_all(things, goal.family))
    goal.amount = mw_field_int(mw_field_member(field, "amount"), 1, G_MAXINT32);
  return goal;
}

const char *mw_goal_kind_name(MwGoalKind kind) {
  return goal_kinds[kind];
}

const char *mw_goal_what(const MwThings *things, const MwGoal *goal) {
  return goal->family == MW_PIECE ? mw_color_info(goal->color)->name
                                  : mw_thing(things, goal->family)->goal_name;
}

void mw_read_stars(MwField field, MwLevel *level) {
  if (!field.node || mw_field_length(field) == 0)
    return;
  if (mw_field_length(field) != MW_N_STARS)
    mw_field_fail(field, _("There must be three scores, one for each star."));
  for (int star = 0; star < MW_N_STARS; star++) {
    level->stars[star] = mw_field_int(mw_field_element(&field, star), 1, G_MAXINT32);
    if (star > 0 && level->stars[star] <= level->stars[star - 1])
      mw_field_fail(field, _("Each star needs a higher score than the one before."));
  }
}

void mw_print_stars(MwPrinter *printer, const MwLevel *level) {
  mw_print_array(printer, "stars", MW_ONE_LINE);
  for (int star = 0; mw_level_has_stars(level) && star < MW_N_STARS; star++)
    mw_print_int(printer, NULL, level->stars[star]);
  mw_print_close(printer);
}

const char *mw_layer_name(MwLayer layer) {
  static const char *const names[MW_N_LAYERS] = {[MW_LAYER_CONTENT] = "content",
                                                 [MW_LAYER_FLOOR] = "floor",
                                                 [MW_LAYER_COVER] = "cover",
                                                 [MW_LAYER_GROUND] = "ground"};
  return names[layer];
}

void mw_read_board_size(MwField rows, guint cols, MwLayout *layout) {
  const MwThings *things = layout->things;
  guint n_rows = mw_field_length(rows);
  if (n_rows < 1 || n_rows > MW_MAX_SIZE)
    mw_field_fail(rows, _("The number of rows is %u, but must be from 1 to %d."), n_rows,
                  MW_MAX_SIZE);
  else if (cols < 1 || cols > MW_MAX_SIZE)
    mw_field_fail(rows, _("The number of columns is %u, but must be from 1 to %d."), cols,
                  MW_MAX_SIZE);
  else
    mw_layout_init(layout, (int)n_rows, (int)cols);
  layout->things = things;
}

gboolean mw_check_row_length(MwField rows, int row, guint length, const MwLayout *layout) {
  if (length == (guint)layout->cols)
    return TRUE;
  mw_field_fail(rows, _("The length of row %d is %u, but the board’s width is %d."), row, length,
                layout->cols);
  return FALSE;
}

void mw_place_item(MwField field, MwLayout *layout, MwCell cell, MwLayer layer, MwItem item) {
  if (layer == MW_LAYER_CONTENT || mw_layout_is_cell(layout, cell)) {
    layout->items[layer][cell] = item;
  } else if (item.thing != MW_NOTHING) {
    g_autofree char *message = g_strdup_printf(
        _("Row %d, column %d is no cell, so what is written for it here is dropped."), mw_row(cell),
        mw_col(cell));
    mw_field_warn(field, message);
  }
}

void mw_add_property(MwEntry *entry, const char *key, MwField value) {
  if (mw_entry_property(entry, key))
    mw_field_fail(value, _("The key “%s” is given twice."), key);
  mw_entry_set_property(entry, key, mw_field_text(value));
}
