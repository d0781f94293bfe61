#include "app/pack/columns.h"

#include "app/levels/standing.h"

#include <glib/gi18n.h>
#include <math.h>

typedef struct {
  bool is_blank;
  double numbers[2];
  char *text; /* a key for collation, or NULL */
  MwFacts facts;
} Key;

static Key by_number(const MwFacts *facts) {
  return (Key){false, {facts->position}};
}

static Key by_name(const MwFacts *facts) {
  return (Key){.text = g_utf8_collate_key_for_filename(mw_entry_title(facts->entry), -1)};
}

static Key by_verdict(const MwFacts *facts) {
  MwResult result = facts->result;
  return (Key){!result.is_known, {mw_standing_of(result), -(result.errors + result.warnings)}};
}

static Key by_win_rate(const MwFacts *facts) {
  return (Key){facts->result.games == 0,
               {(double)facts->result.wins / MAX(facts->result.games, 1)}};
}

static Key by_target(const MwFacts *facts) {
  return (Key){!facts->has_target, {facts->target}};
}

static Key by_limit(const MwFacts *facts) {
  MwLimit limit = facts->entry->level.limit;
  return (Key){false, {limit.kind, limit.amount}};
}

/* By the first goal: levels with the same kind stand together. */
static Key by_goals(const MwFacts *facts) {
  const MwLevel *level = &facts->entry->level;
  if (level->n_goals == 0)
    return (Key){true};
  return (Key){false, {level->goals[0].family, mw_level_goal_target(level, 0)}};
}

static Key by_size(const MwFacts *facts) {
  const MwLayout *layout = &facts->entry->level.layout;
  return (Key){false, {layout->rows * layout->cols, layout->cols}};
}

static Key by_mechanics(const MwFacts *facts) {
  return (Key){false, {__builtin_popcountll(facts->mechanics), (double)facts->mechanics}};
}

/* The levels that bring something new, in the order in which a player meets them. */
static Key by_introduced(const MwFacts *facts) {
  return (Key){facts->introduced == 0, {facts->position}};
}

static Key by_status(const MwFacts *facts) {
  return (Key){facts->entry->status == MW_NO_STATUS, {facts->entry->status}};
}

static Key by_tags(const MwFacts *facts) {
  g_autofree char *tags = g_strjoinv(" ", facts->entry->tags);
  return (Key){!*tags, .text = g_utf8_collate_key_for_filename(tags, -1)};
}

static const struct {
  const char *title, *label;
  Key (*key_of)(const MwFacts *facts);
  double ems;
  int stretch; /* its share of any width that is left over */
  bool is_numeric;
} columns[MW_N_COLUMNS] = {
    /* Translators: the heading over the levels' numbers. */
    {N_("No."), N_("Number"), by_number, 3.9, 0, true},
    {N_("Name"), N_("Name"), by_name, 7.1, 3},
    {N_("Verdict"), N_("Verdict"), by_verdict, 7.7},
    {N_("Wins"), N_("Win Rate"), by_win_rate, 4.9, 0, true},
    {N_("Target"), N_("Target Win Rate"), by_target, 4.5, 0, true},
    {N_("Limit"), N_("Limit"), by_limit, 6.3, 0, true},
    {N_("Goals"), N_("Goals"), by_goals, 7.2, 2},
    {N_("Size"), N_("Size"), by_size, 3.8},
    {N_("Mechanics"), N_("Mechanics"), by_mechanics, 7, 2},
    /* Translators: the heading over the mechanics that first appear in a level. */
    {N_("New"), N_("New Mechanics"), by_introduced, 4, 1},
    {N_("Status"), N_("Status"), by_status, 5.1},
    {N_("Tags"), N_("Tags"), by_tags, 4.2, 2},
};

const char *mw_column_title(MwColumn column) {
  return _(columns[column].title);
}

const char *mw_column_label(MwColumn column) {
  return _(columns[column].label);
}

bool mw_column_is_numeric(MwColumn column) {
  return columns[column].is_numeric;
}

static int least_width(MwColumn column, double em) {
  return (int)round(columns[column].ems * em);
}

int mw_columns_least_width(double em) {
  int width = 0;
  for (MwColumn column = 0; column < MW_N_COLUMNS; column++)
    width += least_width(column, em);
  return width;
}

void mw_columns_spread(int width, double em, int edges[MW_N_COLUMNS + 1]) {
  int spare = MAX(width - mw_columns_least_width(em), 0), stretch = 0;
  for (MwColumn column = 0; column < MW_N_COLUMNS; column++)
    stretch += columns[column].stretch;
  edges[0] = 0;
  for (MwColumn column = 0; column < MW_N_COLUMNS; column++)
    edges[column + 1] =
        edges[column] + least_width(column, em) + spare * columns[column].stretch / stretch;
}

static int compare_keys(gconstpointer first, gconstpointer second, gpointer direction) {
  const Key *a = first, *b = second;
  if (a->is_blank || b->is_blank)
    return a->is_blank - b->is_blank;
  int order = g_strcmp0(a->text, b->text);
  for (size_t i = 0; order == 0 && i < G_N_ELEMENTS(a->numbers); i++)
    order = (a->numbers[i] > b->numbers[i]) - (a->numbers[i] < b->numbers[i]);
  return order * GPOINTER_TO_INT(direction);
}

void mw_sort_facts(GArray *facts, MwSort sort) {
  g_autofree Key *keys = g_new(Key, facts->len);
  for (guint i = 0; i < facts->len; i++) {
    keys[i] = columns[sort.column].key_of(&g_array_index(facts, MwFacts, i));
    keys[i].facts = g_array_index(facts, MwFacts, i);
  }
  g_qsort_with_data(keys, (int)facts->len, sizeof *keys, compare_keys,
                    GINT_TO_POINTER(sort.is_descending ? -1 : 1));
  for (guint i = 0; i < facts->len; i++) {
    g_array_index(facts, MwFacts, i) = keys[i].facts;
    g_free(keys[i].text);
  }
}
