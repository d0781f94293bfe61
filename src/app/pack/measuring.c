#include "app/pack/measuring.h"

#include "app/pack/faces.h"

/* Shaping the text of thousands of levels would stall each edit. So a cheap guess, the bulk, picks
 * the few that are measured. The slack is for a near miss, as among digits of unequal widths. */
enum { N_SAMPLES = 16, SLACK = 2 };

typedef struct {
  int bulk;
  MwFacts facts;
} Sample;

static int count_digits(int number) {
  int count = 1;
  for (; number >= 10; number /= 10)
    count++;
  return count;
}

static int bulk_of_goals(const MwLevel *level) {
  enum { DIGITS_IN_A_SPRITE = 3, USUAL_DIGITS = 2 };
  int bulk = 0;
  for (int goal = 0; goal < level->n_goals; goal++) {
    int amount = level->goals[goal].amount;
    bulk += DIGITS_IN_A_SPRITE + (amount == MW_ALL ? USUAL_DIGITS : count_digits(amount));
  }
  return bulk;
}

static int bulk_of_tags(GStrv tags) {
  int bulk = 0;
  for (; *tags; tags++)
    bulk += (int)strlen(*tags) + 1;
  return bulk;
}

/* Levels of the same bulk are about as wide. */
static int bulk_of(const MwFacts *facts, MwColumn column) {
  const MwLevel *level = &facts->entry->level;
  switch (column) {
  case MW_COLUMN_NUMBER:
    return count_digits((int)facts->position + 1);
  case MW_COLUMN_NAME:
    return (int)strlen(mw_entry_title(facts->entry));
  case MW_COLUMN_TARGET:
    return count_digits((int)(100 * facts->target + 1));
  case MW_COLUMN_LIMIT:
    return 10 * count_digits(level->limit.amount) + (int)level->limit.kind;
  case MW_COLUMN_GOALS:
    return bulk_of_goals(level);
  case MW_COLUMN_SIZE:
    return count_digits(level->layout.cols) + count_digits(level->layout.rows);
  case MW_COLUMN_MECHANICS:
    return mw_mechanics_count(facts->mechanics);
  case MW_COLUMN_INTRODUCED:
    return mw_mechanics_count(facts->introduced);
  case MW_COLUMN_STATUS:
    return (int)facts->entry->status;
  case MW_COLUMN_TAGS:
    return bulk_of_tags(facts->entry->tags);
  default:
    return 0;
  }
}

/* The bulkiest come first. Only a few are alike, so that each status and kind of limit is there. */
static void offer(GArray *samples, const MwFacts *facts, int bulk) {
  enum { MOST_ALIKE = 4 };
  guint place = samples->len;
  while (place > 0 && g_array_index(samples, Sample, place - 1).bulk < bulk)
    place--;
  if (place == N_SAMPLES ||
      (place >= MOST_ALIKE && g_array_index(samples, Sample, place - MOST_ALIKE).bulk == bulk))
    return;
  g_array_insert_vals(samples, place, &(Sample){bulk, *facts}, 1);
  g_array_set_size(samples, MIN(samples->len, N_SAMPLES));
}

/* There is room for any result, so that the columns hold still while the levels are checked. */
static void add_results(GArray *samples, MwFacts facts) {
  static const MwResult results[] = {
      {.is_known = false},
      {.is_known = true, .verdict = MW_IMPOSSIBLE, .warnings = 1},
      {.is_known = true, .verdict = MW_UNKNOWN, .warnings = 1, .games = 1000, .wins = 1},
      {.is_known = true, .verdict = MW_WINNABLE, .warnings = 1, .games = 1000, .wins = 999},
      {.is_known = true, .verdict = MW_WINNABLE, .errors = 20, .games = 1000, .wins = 1000},
  };
  facts.is_off = facts.has_target;
  for (size_t i = 0; i < G_N_ELEMENTS(results); i++) {
    facts.result = results[i];
    g_array_append_vals(samples, &(Sample){0, facts}, 1);
  }
}

/* A status that all the levels share tells none from another. Each is among the samples. */
static gboolean is_one_status(const GArray *samples) {
  return samples->len > 1 && g_array_index(samples, Sample, 0).bulk ==
                                 g_array_index(samples, Sample, samples->len - 1).bulk;
}

static int measure_widest(GtkWidget *widget, const GArray *samples, MwColumn column) {
  int widest = 0;
  for (guint i = 0; i < samples->len; i++) {
    int width = mw_measure_field(widget, &g_array_index(samples, Sample, i).facts, column);
    widest = MAX(widest, width);
  }
  return widest > 0 ? widest + 2 * MW_COLUMN_PADDING + SLACK : 0;
}

void mw_measure_columns(GtkWidget *widget, MwDocument *document, const MwMechanicIndex *mechanics,
                        int widths[MW_N_COLUMNS]) {
  GArray *samples[MW_N_COLUMNS];
  for (MwColumn column = 0; column < MW_N_COLUMNS; column++)
    samples[column] = g_array_new(FALSE, FALSE, sizeof(Sample));
  for (guint position = 0; position < mw_document_count_levels(document); position++) {
    MwFacts facts = mw_facts_at(document, mechanics, position);
    for (MwColumn column = 0; column < MW_N_COLUMNS; column++) {
      if (column != MW_COLUMN_VERDICT && column != MW_COLUMN_WIN_RATE)
        offer(samples[column], &facts, bulk_of(&facts, column));
      else if (position == 0)
        add_results(samples[column], facts);
    }
  }
  for (MwColumn column = 0; column < MW_N_COLUMNS; column++) {
    gboolean is_idle = column == MW_COLUMN_STATUS && is_one_status(samples[column]);
    widths[column] = is_idle ? 0 : measure_widest(widget, samples[column], column);
    g_array_unref(samples[column]);
  }
}
