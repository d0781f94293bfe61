/* The board in play: a byte a cell in each of a few planes, so that a column is one vector. */
#pragma once

#include "engine/layout.h"

#include <stdalign.h>

/* The planes that describe a cell's content. They move together when it falls. */
typedef enum {
  /* One bit a color, so that one AND compares a column with its neighbor for all colors. */
  MW_PLANE_COLOR,
  /* The low byte of the thing's traits, less those that a cover takes away. */
  MW_PLANE_TRAITS,
  MW_PLANE_THING,
  MW_PLANE_LAYERS,
  MW_N_PLANES,
} MwPlane;

typedef struct {
  alignas(16) uint8_t plane[MW_N_PLANES][MW_MAX_CELLS];
  uint8_t jelly[MW_MAX_CELLS]; /* layers */
  uint8_t cover[MW_MAX_CELLS]; /* MwThing */
  int rows, cols;
} MwBoard;

void mw_board_from_layout(MwBoard *board, const MwLayout *layout);
void mw_board_to_layout(const MwBoard *board, MwLayout *layout);

static inline MwColor mw_color_of_bit(MwColorSet bit) {
  return __builtin_ctz(bit | 1U << MW_NO_COLOR);
}

static inline bool mw_board_is(const MwBoard *board, MwCell cell, unsigned any_of_traits) {
  return (board->plane[MW_PLANE_TRAITS][cell] & any_of_traits) != 0;
}

static inline MwColor mw_board_color(const MwBoard *board, MwCell cell) {
  return mw_color_of_bit(board->plane[MW_PLANE_COLOR][cell]);
}

static inline MwItem mw_board_get(const MwBoard *board, MwCell cell) {
  MwThing thing = board->plane[MW_PLANE_THING][cell];
  if (thing == MW_NOTHING)
    return mw_item(MW_NOTHING);
  return (MwItem){thing, mw_board_color(board, cell), board->plane[MW_PLANE_LAYERS][cell]};
}

static inline void mw_board_set_color(MwBoard *board, MwCell cell, MwColor color) {
  board->plane[MW_PLANE_COLOR][cell] = (uint8_t)(1U << color);
}

static inline void mw_board_set(MwBoard *board, MwCell cell, MwItem item) {
  unsigned traits = mw_things[item.thing].traits;
  /* Under a cover nothing moves or fires; a match beside a blocker still reaches its cell. */
  board->plane[MW_PLANE_TRAITS][cell] =
      (uint8_t)(board->cover[cell] ? traits & MW_BLOCKER : traits);
  board->plane[MW_PLANE_THING][cell] = item.thing;
  board->plane[MW_PLANE_LAYERS][cell] = item.layers;
  mw_board_set_color(board, cell, mw_item_color(item));
}

/* Neither cell may be covered. */
static inline void mw_board_exchange(MwBoard *board, MwCell a, MwCell b) {
  for (MwPlane plane = 0; plane < MW_N_PLANES; plane++) {
    uint8_t held = board->plane[plane][a];
    board->plane[plane][a] = board->plane[plane][b];
    board->plane[plane][b] = held;
  }
}

MwMask mw_board_find_traits(const MwBoard *board, unsigned any_of_traits);
MwMask mw_board_find_colors(const MwBoard *board, MwColorSet colors);

/* The pieces whose color has yet to be chosen. */
MwMask mw_board_find_undealt(const MwBoard *board);
void mw_board_uncolor(MwBoard *board, MwMask cells);
