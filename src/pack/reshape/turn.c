#include "pack/reshape/turn.h"

#include "pack/reshape/transfer.h"

static bool exchanges_axes(MwTurn turn) {
  return (turn & MW_FLIP_DIAGONAL) != 0;
}

MwCell mw_turn_cell(MwTurn turn, const MwLayout *layout, MwCell cell) {
  int row = mw_row(cell), col = mw_col(cell);
  int from_bottom = layout->rows - 1 - row, from_right = layout->cols - 1 - col;
  if (exchanges_axes(turn))
    return mw_cell(turn & MW_FLIP_TOP_BOTTOM ? from_right : col,
                   turn & MW_FLIP_LEFT_RIGHT ? from_bottom : row);
  return mw_cell(turn & MW_FLIP_TOP_BOTTOM ? from_bottom : row,
                 turn & MW_FLIP_LEFT_RIGHT ? from_right : col);
}

MwMask mw_turn_mask(MwTurn turn, const MwLayout *layout, MwMask places) {
  MwTransfer transfer = mw_transfer_turning(layout, turn);
  return mw_transfer_mask(&transfer, places);
}

MwDirection mw_turn_direction(MwTurn turn, MwDirection direction) {
  static const MwDirection exchanged[MW_N_DIRECTIONS] = {
      [MW_DOWN] = MW_RIGHT, [MW_RIGHT] = MW_DOWN, [MW_UP] = MW_LEFT, [MW_LEFT] = MW_UP};
  if (exchanges_axes(turn))
    direction = exchanged[direction];
  MwTurn reversing = mw_is_sideways(direction) ? MW_FLIP_LEFT_RIGHT : MW_FLIP_TOP_BOTTOM;
  return turn & reversing ? mw_opposite(direction) : direction;
}

MwItem mw_turn_item(MwTurn turn, MwItem item) {
  if (exchanges_axes(turn) && (item.thing == MW_STRIPED_ROW || item.thing == MW_STRIPED_COLUMN))
    item.thing = item.thing == MW_STRIPED_ROW ? MW_STRIPED_COLUMN : MW_STRIPED_ROW;
  return item;
}

void mw_layout_turn(MwLayout *layout, MwTurn turn) {
  MwTransfer transfer = mw_transfer_turning(layout, turn);
  transfer.turns_gravity =
      mw_mask_meets(mw_fixtures_find(&layout->fixtures, MW_FIXTURE_FLOW), mw_layout_cells(layout));
  MwLayout turned = exchanges_axes(turn) ? mw_blank_layout(layout, layout->cols, layout->rows)
                                         : mw_blank_layout(layout, layout->rows, layout->cols);
  mw_transfer(&transfer, MW_ALL_PARTS, mw_layout_places(layout), &turned);
  *layout = turned;
}
