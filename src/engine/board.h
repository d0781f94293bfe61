/* The board in play: a byte a cell in each of a few planes, so that a column is one vector. */
#pragma once

#include "engine/layout.h"

#include <stdalign.h>

/* The planes that describe a cell's content. They move together when it falls. */
typedef enum {
  /* One bit a color, so that one AND compares a column with its neighbor for all colors. A hidden
   * piece has none here. */
  MW_PLANE_COLOR,
  /* The low byte of the thing's traits, as its cover changes them. */
  MW_PLANE_TRAITS,
  MW_PLANE_THING,
  MW_PLANE_LAYERS,
  MW_N_PLANES,
} MwPlane;

/* In the layers plane, on a countdown that entered in this move. */
enum { MW_JUST_ENTERED = 0x80 };

/* A layer whose items have no color. */
typedef struct {
  uint8_t thing[MW_MAX_CELLS], layers[MW_MAX_CELLS];
} MwCoat;

typedef struct {
  alignas(16) uint8_t plane[MW_N_PLANES][MW_MAX_CELLS];
  uint8_t hidden[MW_MAX_CELLS]; /* the color bit of each hidden piece */
  MwCoat floor, cover;
  MwMask jam;
  const MwThings *things;
  int rows, cols;
} MwBoard;

void mw_board_from_layout(MwBoard *board, const MwLayout *layout);

/* Replaces the items of a layout of the board's size. */
void mw_board_to_layout(const MwBoard *board, MwLayout *layout);

static inline MwItem mw_coat_get(const MwCoat *coat, MwCell cell) {
  return mw_layered(coat->thing[cell], coat->layers[cell]);
}

/* A cover is set by mw_board_set_cover() instead. */
static inline void mw_coat_set(MwCoat *coat, MwCell cell, MwItem item) {
  coat->thing[cell] = item.thing;
  coat->layers[cell] = item.layers;
}

static inline MwColor mw_color_of_bit(MwColorSet bit) {
  return __builtin_ctz(bit | 1U << MW_NO_COLOR);
}

static inline bool mw_board_is(const MwBoard *board, MwCell cell, unsigned any_of_traits) {
  return (board->plane[MW_PLANE_TRAITS][cell] & any_of_traits) != 0;
}

static inline bool mw_board_is_covered(const MwBoard *board, MwCell cell) {
  return board->cover.thing[cell] != MW_NOTHING;
}

/* The content's row of the table. */
static inline const MwThingInfo *mw_board_thing(const MwBoard *board, MwCell cell) {
  return mw_thing(board->things, board->plane[MW_PLANE_THING][cell]);
}

static inline MwColor mw_board_color(const MwBoard *board, MwCell cell) {
  return mw_color_of_bit(board->plane[MW_PLANE_COLOR][cell] | board->hidden[cell]);
}

static inline MwItem mw_board_get(const MwBoard *board, MwCell cell) {
  MwThing thing = board->plane[MW_PLANE_THING][cell];
  if (thing == MW_NOTHING)
    return mw_item(MW_NOTHING);
  return (MwItem){thing, mw_board_color(board, cell),
                  board->plane[MW_PLANE_LAYERS][cell] & ~MW_JUST_ENTERED};
}

/* The colors that the cell's cover would hide. */
static inline MwColorSet mw_board_hides(const MwBoard *board, MwCell cell) {
  const MwThingInfo *cover = mw_thing(board->things, board->cover.thing[cell]);
  return cover->traits & MW_HIDES ? MW_ALL_COLORS : cover->resists;
}

/* Works out the cell's traits, and whether its piece is hidden, from its content and its cover. */
void mw_board_refresh(MwBoard *board, MwCell cell);

static inline void mw_board_set_color(MwBoard *board, MwCell cell, MwColor color) {
  board->plane[MW_PLANE_COLOR][cell] = (uint8_t)(1U << color);
  if (mw_board_is_covered(board, cell)) {
    board->hidden[cell] = 0;
    mw_board_refresh(board, cell);
  }
}

static inline void mw_board_set(MwBoard *board, MwCell cell, MwItem item) {
  board->plane[MW_PLANE_TRAITS][cell] = (uint8_t)mw_thing(board->things, item.thing)->traits;
  board->plane[MW_PLANE_THING][cell] = item.thing;
  board->plane[MW_PLANE_LAYERS][cell] = item.layers;
  mw_board_set_color(board, cell, mw_item_color(item));
}

/* The cell must not be covered. */
static inline void mw_board_empty(MwBoard *board, MwCell cell) {
  board->plane[MW_PLANE_COLOR][cell] = 0;
  board->plane[MW_PLANE_TRAITS][cell] = MW_VACANT;
  board->plane[MW_PLANE_THING][cell] = MW_NOTHING;
  board->plane[MW_PLANE_LAYERS][cell] = 0;
}

static inline void mw_board_set_cover(MwBoard *board, MwCell cell, MwItem cover) {
  mw_coat_set(&board->cover, cell, cover);
  mw_board_refresh(board, cell);
}

static inline void mw_exchange_bytes(uint8_t *bytes, MwCell a, MwCell b) {
  uint8_t held = bytes[a];
  bytes[a] = bytes[b];
  bytes[b] = held;
}

/* The two contents trade places, and any covers stay. */
static inline void mw_board_exchange(MwBoard *board, MwCell a, MwCell b) {
  for (MwPlane plane = 0; plane < MW_N_PLANES; plane++)
    mw_exchange_bytes(board->plane[plane], a, b);
  if (board->cover.thing[a] | board->cover.thing[b]) {
    mw_exchange_bytes(board->hidden, a, b);
    mw_board_refresh(board, a);
    mw_board_refresh(board, b);
  }
}

/* By the traits plane: only the low byte of traits, and as covers change them. */
MwMask mw_board_find_traits(const MwBoard *board, unsigned any_of_traits);

/* By the table: the contents that have any of these traits, covered or not. */
MwMask mw_board_find_contents(const MwBoard *board, unsigned any_of_traits);

/* The cells that have a thing of this family, in whichever layer it belongs to. */
MwMask mw_board_find_family(const MwBoard *board, MwThing family);

/* The cells that have anything in the board's floor or cover. */
MwMask mw_board_find_coat(const MwBoard *board, const MwCoat *coat);

static inline MwMask mw_board_uncovered(const MwBoard *board, MwMask cells) {
  return mw_mask_minus(cells, mw_board_find_coat(board, &board->cover));
}

/* Hidden pieces too. */
MwMask mw_board_find_colors(const MwBoard *board, MwColorSet colors);

/* The pieces whose color has yet to be chosen. */
MwMask mw_board_find_undealt(const MwBoard *board);
void mw_board_uncolor(MwBoard *board, MwMask cells);
