#include "engine/board.h"

#include "engine/column.h"

void mw_board_from_layout(MwBoard *board, const MwLayout *layout) {
  *board = (MwBoard){.jam = mw_layout_find_layer(layout, MW_LAYER_GROUND),
                     .things = layout->things,
                     .rows = layout->rows,
                     .cols = layout->cols};
  MW_FOR_EACH_IN_LAYOUT(cell, layout) {
    if (mw_layout_is_cell(layout, cell)) {
      mw_coat_set(&board->floor, cell, layout->items[MW_LAYER_FLOOR][cell]);
      mw_coat_set(&board->cover, cell, layout->items[MW_LAYER_COVER][cell]);
    }
    mw_board_set(board, cell, mw_layout_content(layout, cell));
  }
}

void mw_board_to_layout(const MwBoard *board, MwLayout *layout) {
  MW_FOR_EACH_IN_LAYOUT(cell, layout) {
    layout->items[MW_LAYER_GROUND][cell] = mw_layered(MW_JAM, mw_mask_has(&board->jam, cell));
    layout->items[MW_LAYER_FLOOR][cell] = mw_coat_get(&board->floor, cell);
    layout->items[MW_LAYER_CONTENT][cell] = mw_board_get(board, cell);
    layout->items[MW_LAYER_COVER][cell] = mw_coat_get(&board->cover, cell);
  }
}

/* Under a cover nothing swaps or fires, and a match beside a blocker still reaches its cell. */
static unsigned traits_under(const MwThingInfo *cover, unsigned traits) {
  unsigned kept = cover->traits & MW_FALLS ? MW_BLOCKER | MW_FALLS | MW_VACANT : MW_BLOCKER;
  return (traits & kept) | (cover->traits & MW_BLOCKER);
}

void mw_board_refresh(MwBoard *board, MwCell cell) {
  unsigned traits = mw_board_thing(board, cell)->traits;
  if (mw_board_is_covered(board, cell))
    traits = traits_under(mw_thing(board->things, board->cover.thing[cell]), traits);
  board->plane[MW_PLANE_TRAITS][cell] = (uint8_t)traits;

  MwColorSet color = board->plane[MW_PLANE_COLOR][cell] | board->hidden[cell];
  board->hidden[cell] = color & mw_board_hides(board, cell);
  board->plane[MW_PLANE_COLOR][cell] = color & ~board->hidden[cell];
}

MW_INLINE MwColumn only_bits(const uint8_t *bytes, int col, unsigned bits) {
  return mw_column_and(mw_column_at(bytes, col), mw_column_repeat(bits));
}

static MwMask find_bits(const MwBoard *board, const uint8_t *bytes, unsigned bits) {
  return mw_scan(bytes, board->cols, only_bits, bits);
}

MwMask mw_board_find_traits(const MwBoard *board, unsigned any_of_traits) {
  return find_bits(board, board->plane[MW_PLANE_TRAITS], any_of_traits);
}

static MwMask find_filled(const MwBoard *board) {
  return find_bits(board, board->plane[MW_PLANE_THING], UINT8_MAX);
}

MwMask mw_board_find_contents(const MwBoard *board, unsigned any_of_traits) {
  /* Most of a board is plain pieces, and those are all alike. */
  MwMask plain = mw_board_find_traits(board, MW_PLAIN);
  MwMask found = mw_thing_is(board->things, MW_PIECE, any_of_traits) ? plain : MW_NO_CELLS;
  MW_FOR_EACH_CELL(cell, mw_mask_minus(find_filled(board), plain))
    if (mw_board_thing(board, cell)->traits & any_of_traits)
      mw_mask_add(&found, cell);
  return found;
}

MwMask mw_board_find_family(const MwBoard *board, MwThing family) {
  const uint8_t *by_layer[MW_N_LAYERS] = {[MW_LAYER_FLOOR] = board->floor.thing,
                                          [MW_LAYER_CONTENT] = board->plane[MW_PLANE_THING],
                                          [MW_LAYER_COVER] = board->cover.thing};
  const uint8_t *things = by_layer[mw_thing(board->things, family)->layer];
  if (!things)
    return family == MW_JAM ? board->jam : MW_NO_CELLS;
  MwMask found = MW_NO_CELLS;
  MW_FOR_EACH_CELL(cell, find_bits(board, things, UINT8_MAX))
    if (mw_thing(board->things, things[cell])->family == family)
      mw_mask_add(&found, cell);
  return found;
}

MwMask mw_board_find_coat(const MwBoard *board, const MwCoat *coat) {
  return find_bits(board, coat->thing, UINT8_MAX);
}

MwMask mw_board_find_colors(const MwBoard *board, MwColorSet colors) {
  return mw_mask_or(find_bits(board, board->plane[MW_PLANE_COLOR], colors),
                    find_bits(board, board->hidden, colors));
}

MwMask mw_board_find_undealt(const MwBoard *board) {
  return mw_mask_minus(mw_board_find_contents(board, MW_COLORED),
                       mw_board_find_colors(board, MW_ALL_COLORS));
}

void mw_board_uncolor(MwBoard *board, MwMask cells) {
  MW_FOR_EACH_CELL(cell, cells)
    mw_board_set_color(board, cell, MW_NO_COLOR);
}
