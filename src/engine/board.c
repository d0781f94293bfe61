#include "engine/board.h"

#include "engine/column.h"

void mw_board_from_layout(MwBoard *board, const MwLayout *layout) {
  *board = (MwBoard){.rows = layout->rows, .cols = layout->cols};
  MW_FOR_EACH_IN_LAYOUT(cell, layout) {
    if (mw_layout_is_cell(layout, cell)) {
      board->jelly[cell] = layout->items[MW_LAYER_FLOOR][cell].layers;
      board->cover[cell] = layout->items[MW_LAYER_COVER][cell].thing;
    }
    mw_board_set(board, cell, mw_layout_content(layout, cell));
  }
}

void mw_board_to_layout(const MwBoard *board, MwLayout *layout) {
  *layout = (MwLayout){.rows = board->rows, .cols = board->cols};
  MW_FOR_EACH_IN_LAYOUT(cell, layout) {
    layout->items[MW_LAYER_FLOOR][cell] = mw_layered(MW_JELLY, board->jelly[cell]);
    layout->items[MW_LAYER_CONTENT][cell] = mw_board_get(board, cell);
    layout->items[MW_LAYER_COVER][cell] = mw_item(board->cover[cell]);
  }
}

static MwMask find_bits(const MwBoard *board, MwPlane plane, unsigned bits) {
  MwMask found = MW_NO_CELLS;
  for (int word = 0; word * MW_WORD_COLUMNS < board->cols; word++) {
    uint64_t cells = 0;
    for (int i = 0; i < MW_WORD_COLUMNS; i++) {
      MwColumn column =
          mw_column_load(&board->plane[plane][mw_cell(0, word * MW_WORD_COLUMNS + i)]);
      cells |= (uint64_t)mw_column_find(column, bits) << i * MW_MAX_SIZE;
    }
    found.word[word] = cells;
  }
  return found;
}

MwMask mw_board_find_traits(const MwBoard *board, unsigned any_of_traits) {
  return find_bits(board, MW_PLANE_TRAITS, any_of_traits);
}

MwMask mw_board_find_colors(const MwBoard *board, MwColorSet colors) {
  return find_bits(board, MW_PLANE_COLOR, colors);
}

MwMask mw_board_find_undealt(const MwBoard *board) {
  MwMask things = find_bits(board, MW_PLANE_THING, UINT8_MAX);
  MwMask undealt = MW_NO_CELLS;
  MW_FOR_EACH_CELL(cell, mw_mask_minus(things, mw_board_find_colors(board, MW_ALL_COLORS)))
    if (mw_thing_is(board->plane[MW_PLANE_THING][cell], MW_COLORED))
      mw_mask_add(&undealt, cell);
  return undealt;
}

void mw_board_uncolor(MwBoard *board, MwMask cells) {
  MW_FOR_EACH_CELL(cell, cells)
    mw_board_set_color(board, cell, MW_NO_COLOR);
}
