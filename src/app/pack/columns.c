#include "app/pack/columns.h"

#include "app/levels/standing.h"

#include <glib/gi18n.h>
#include <math.h>

typedef struct {
  bool is_blank;
  double numbers[3];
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

/* By their number. Levels with the same ones stand together. */
static Key by_mechanics(const MwFacts *facts) {
  MwMechanicSet set = facts->mechanics;
  return (Key){false, {mw_mechanics_count(set), (double)set.fixtures, (double)set.things}};
}

/* The levels that bring something new, in the order in which a player meets them. */
static Key by_introduced(const MwFacts *facts) {
  return (Key){mw_mechanics_count(facts->introduced) == 0, {facts->position}};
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
  bool is_numeric;
  int assured_ems;
} columns[MW_N_COLUMNS] = {
    /* Translators: the heading over the levels' numbers. */
    {N_("No."), N_("Number"), by_number, true},
    {N_("Name"), N_("Name"), by_name, .assured_ems = 14},
    {N_("Verdict"), N_("Verdict"), by_verdict, .assured_ems = 5},
    {N_("Wins"), N_("Win Rate"), by_win_rate, true},
    {N_("Target"), N_("Target Win Rate"), by_target, true},
    {N_("Limit"), N_("Limit"), by_limit, true},
    {N_("Goals"), N_("Goals"), by_goals, .assured_ems = 12},
    {N_("Size"), N_("Size"), by_size},
    {N_("Mechanics"), N_("Mechanics"), by_mechanics, .assured_ems = 7},
    /* Translators: the heading over the mechanics that first appear in a level. */
    {N_("New"), N_("New Mechanics"), by_introduced, .assured_ems = 4},
    {N_("Status"), N_("Status"), by_status},
    {N_("Tags"), N_("Tags"), by_tags, .assured_ems = 12},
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

int mw_column_least_width(MwColumn column, int whole, double em) {
  int assured = (int)round(columns[column].assured_ems * em);
  return assured > 0 ? MIN(whole, assured) : whole;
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
