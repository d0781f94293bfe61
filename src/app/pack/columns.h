/* The columns of the table: what each is called, how wide it is, and how it sorts. */
#pragma once

#include "app/pack/facts.h"

typedef enum {
  MW_COLUMN_NUMBER,
  MW_COLUMN_NAME,
  MW_COLUMN_VERDICT,
  MW_COLUMN_WIN_RATE,
  MW_COLUMN_TARGET,
  MW_COLUMN_LIMIT,
  MW_COLUMN_GOALS,
  MW_COLUMN_SIZE,
  MW_COLUMN_MECHANICS,
  MW_COLUMN_INTRODUCED,
  MW_COLUMN_STATUS,
  MW_COLUMN_TAGS,
  MW_N_COLUMNS,
} MwColumn;

/* All zeros is the pack's own order. */
typedef struct {
  MwColumn column;
  bool is_descending;
} MwSort;

static inline bool mw_sort_equal(MwSort a, MwSort b) {
  return a.column == b.column && a.is_descending == b.is_descending;
}

/* Both translated. The title is short, for the table's heading. */
const char *mw_column_title(MwColumn column);
const char *mw_column_label(MwColumn column);

bool mw_column_is_numeric(MwColumn column);

/* How much of its whole width it gets where room is short. A list or the designer's own text can be
 * of any length, and is assured only of so much. `em` is the size of the font in pixels. */
int mw_column_least_width(MwColumn column, int whole, double em);

/* Sorts MwFacts. Those with nothing in the column come last either way, and ties keep their order.
 */
void mw_sort_facts(GArray *facts, MwSort sort);
