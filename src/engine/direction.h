/* The four ways that things fall and conveyors run. */
#pragma once

#include "engine/mask.h"

typedef enum { MW_DOWN, MW_UP, MW_LEFT, MW_RIGHT, MW_N_DIRECTIONS } MwDirection;

static inline MwDirection mw_opposite(MwDirection direction) {
  return direction ^ 1;
}

static inline bool mw_is_sideways(MwDirection direction) {
  return direction == MW_LEFT || direction == MW_RIGHT;
}

/* The two directions across this one, the one that comes first in reading order as side 0. */
static inline MwDirection mw_across(MwDirection direction, int side) {
  return mw_is_sideways(direction) ? (side ? MW_DOWN : MW_UP) : (side ? MW_RIGHT : MW_LEFT);
}

/* The neighbor that way, or MW_NO_CELL past the edge of the largest board. */
static inline MwCell mw_cell_step(MwCell cell, MwDirection direction) {
  return mw_cell_offset(cell, (direction == MW_DOWN) - (direction == MW_UP),
                        (direction == MW_RIGHT) - (direction == MW_LEFT));
}

/* The way from one cell to another in its row or column. */
static inline MwDirection mw_direction_to(MwCell from, MwCell to) {
  if (mw_col(from) == mw_col(to))
    return to > from ? MW_DOWN : MW_UP;
  return to > from ? MW_RIGHT : MW_LEFT;
}

static inline MwMask mw_mask_step(MwMask mask, MwDirection direction) {
  if (mw_is_sideways(direction))
    return direction == MW_LEFT ? mw_mask_left(mask) : mw_mask_right(mask);
  return direction == MW_UP ? mw_mask_up(mask) : mw_mask_down(mask);
}

/* What lies between two places that touch. */
typedef struct {
  MwCell a, b;
} MwEdge;

/* A set of edges. The edge between two neighbors is marked on the upper or left one. */
typedef struct {
  MwMask right, down;
} MwLinks;

/* For these two, the cells must touch. */

static inline bool mw_links_has(const MwLinks *links, MwCell a, MwCell b) {
  return mw_mask_has(mw_row(a) == mw_row(b) ? &links->right : &links->down, a < b ? a : b);
}

static inline void mw_links_set(MwLinks *links, MwCell a, MwCell b, bool linked) {
  mw_mask_set(mw_row(a) == mw_row(b) ? &links->right : &links->down, a < b ? a : b, linked);
}

/* The cells on both sides of the edges. */
static inline MwMask mw_links_cells(const MwLinks *links) {
  return mw_mask_or(mw_mask_or(links->right, mw_mask_right(links->right)),
                    mw_mask_or(links->down, mw_mask_down(links->down)));
}

/* The cells that lie across one of the edges from these. */
static inline MwMask mw_links_step(const MwLinks *links, MwMask cells) {
  MwMask across = mw_mask_or(mw_mask_right(mw_mask_and(cells, links->right)),
                             mw_mask_and(mw_mask_left(cells), links->right));
  MwMask down = mw_mask_or(mw_mask_down(mw_mask_and(cells, links->down)),
                           mw_mask_and(mw_mask_up(cells), links->down));
  return mw_mask_or(across, down);
}

/* The edges with one of these cells on both sides. */
static inline MwLinks mw_links_within(MwMask cells) {
  return (MwLinks){mw_mask_and(cells, mw_mask_left(cells)), mw_mask_and(cells, mw_mask_up(cells))};
}

/* The edges with a cell of one set on one side, and a cell of the other on the other. */
static inline MwLinks mw_links_between(MwMask a, MwMask b) {
  return (MwLinks){mw_mask_or(mw_mask_and(a, mw_mask_left(b)), mw_mask_and(b, mw_mask_left(a))),
                   mw_mask_or(mw_mask_and(a, mw_mask_up(b)), mw_mask_and(b, mw_mask_up(a)))};
}

static inline MwLinks mw_links_or(MwLinks a, MwLinks b) {
  return (MwLinks){mw_mask_or(a.right, b.right), mw_mask_or(a.down, b.down)};
}

static inline MwLinks mw_links_and(MwLinks a, MwLinks b) {
  return (MwLinks){mw_mask_and(a.right, b.right), mw_mask_and(a.down, b.down)};
}
