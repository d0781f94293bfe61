/* What is where: a level's board as painted, or a game's board as it stands. */
#pragma once

#include "engine/fixtures.h"

typedef struct {
  const MwThings *things; /* the table that its items are rows of */
  int rows, cols;
  /* Everything outside rows x cols is nothing. */
  MwItem items[MW_N_LAYERS][MW_MAX_CELLS];
  MwFixtures fixtures;
} MwLayout;

/* Visits every place within the rows and columns, holes too, in reading order. */
/* NOLINTBEGIN(bugprone-macro-parentheses): `cell` is the name of a variable. */
#define MW_FOR_EACH_IN_LAYOUT(cell, layout)                                                        \
  for (MwCell cell = 0; cell != MW_NO_CELL; cell = mw_layout_next((layout), cell))
/* NOLINTEND(bugprone-macro-parentheses) */

static inline MwCell mw_layout_next(const MwLayout *layout, MwCell cell) {
  if (mw_col(cell) + 1 < layout->cols)
    return cell + MW_MAX_SIZE;
  return mw_row(cell) + 1 < layout->rows ? mw_cell(mw_row(cell) + 1, 0) : MW_NO_CELL;
}

static inline MwItem mw_layout_content(const MwLayout *layout, MwCell cell) {
  return layout->items[MW_LAYER_CONTENT][cell];
}

/* Whether it is within the rows and columns. MW_NO_CELL is not. */
static inline bool mw_layout_contains(const MwLayout *layout, MwCell cell) {
  return cell >= 0 && mw_row(cell) < layout->rows && mw_col(cell) < layout->cols;
}

/* Whether it is within them, and neither a hole nor a gap. */
static inline bool mw_layout_is_cell(const MwLayout *layout, MwCell cell) {
  return mw_layout_contains(layout, cell) &&
         !mw_thing_is(layout->things, mw_layout_content(layout, cell).thing, MW_NOT_A_CELL);
}

/* A board full of random pieces, with the built-in things. Sizes run from 1 to MW_MAX_SIZE. */
void mw_layout_init(MwLayout *layout, int rows, int cols);

bool mw_layout_equal(const MwLayout *a, const MwLayout *b);

/* Every place within the rows and columns. */
MwMask mw_layout_places(const MwLayout *layout);

/* The places that are holes. Solid gaps are neither these nor cells. */
MwMask mw_layout_holes(const MwLayout *layout);

/* The places that are cells. */
MwMask mw_layout_cells(const MwLayout *layout);

/* The cells whose content has any of these traits. */
MwMask mw_layout_find_traits(const MwLayout *layout, unsigned traits);

/* The cells that have a thing of this family, in whichever layer it belongs to. */
MwMask mw_layout_find_family(const MwLayout *layout, MwThing family);

/* How many of a family there are: cells, but whole cakes and treasures. */
int mw_layout_count(const MwLayout *layout, MwThing family);

/* The cells that have anything in this layer. */
MwMask mw_layout_find_layer(const MwLayout *layout, MwLayer layer);
