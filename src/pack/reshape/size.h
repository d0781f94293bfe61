/* Adding and removing rows and columns. docs/reshaping.md says what becomes of each mechanic. */
#pragma once

#include "engine/layout.h"

typedef enum { MW_ROWS, MW_COLUMNS } MwAxis;

static inline int mw_count_lines(const MwLayout *layout, MwAxis axis) {
  return axis == MW_ROWS ? layout->rows : layout->cols;
}

static inline int mw_line_of(MwCell cell, MwAxis axis) {
  return axis == MW_ROWS ? mw_row(cell) : mw_col(cell);
}

/* Puts new rows or columns before the one at `position`, which may be one past the last. False,
 * with nothing changed, if there is no such position or the board would be too large. */
bool mw_layout_insert(MwLayout *layout, MwAxis axis, int position, int count);

/* False, with nothing changed, if the board does not have them all or has no others. */
bool mw_layout_delete(MwLayout *layout, MwAxis axis, int position, int count);

/* The part of the board that stays where it is, in reading order. */
typedef enum {
  MW_ANCHOR_TOP_LEFT,
  MW_ANCHOR_TOP,
  MW_ANCHOR_TOP_RIGHT,
  MW_ANCHOR_LEFT,
  MW_ANCHOR_CENTER,
  MW_ANCHOR_RIGHT,
  MW_ANCHOR_BOTTOM_LEFT,
  MW_ANCHOR_BOTTOM,
  MW_ANCHOR_BOTTOM_RIGHT,
  MW_N_ANCHORS,
} MwAnchor;

enum { MW_ANCHORS_ACROSS = 3 };

/* The lines that a resize adds before the first. It is negative if they are deleted. */
int mw_count_added_at_start(const MwLayout *layout, MwAxis axis, int wanted, MwAnchor anchor);

/* Inserts or deletes at the edges away from the anchor. Sizes run from 1 to MW_MAX_SIZE. */
void mw_layout_set_size(MwLayout *layout, int rows, int cols, MwAnchor anchor);
