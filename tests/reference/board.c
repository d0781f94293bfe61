#include "reference/board.h"

void ref_exchange(RefBoard *board, RefPos a, RefPos b) {
  MwItem held = ref_content(board, a);
  ref_put(board, a, ref_content(board, b));
  ref_put(board, b, held);
}

bool ref_is_stripe(MwThing thing) {
  return thing == MW_STRIPED_ROW || thing == MW_STRIPED_COLUMN;
}

bool ref_is_special(MwThing thing) {
  return ref_is_stripe(thing) || thing == MW_WRAPPED || thing == MW_COLOR_BOMB;
}

bool ref_is_piece(MwThing thing) {
  return thing == MW_PIECE || ref_is_special(thing);
}

bool ref_is_blocker(MwThing thing) {
  return thing == MW_FROSTING;
}

bool ref_is_cell(const RefBoard *board, RefPos at) {
  return ref_thing(board, at) != MW_HOLE && ref_thing(board, at) != MW_GAP;
}

bool ref_is_covered(const RefBoard *board, RefPos at) {
  return ref_on_board(board, at) && board->places[at.row][at.col].cover != MW_NOTHING;
}

bool ref_is_uncolored(const RefBoard *board, RefPos at) {
  MwThing thing = ref_thing(board, at);
  return ref_is_piece(thing) && thing != MW_COLOR_BOMB && ref_color(board, at) == MW_NO_COLOR;
}

bool ref_is_vacant(const RefBoard *board, RefPos at) {
  return ref_thing(board, at) == MW_NOTHING && !ref_is_covered(board, at);
}

bool ref_is_loose(const RefBoard *board, RefPos at) {
  MwThing thing = ref_thing(board, at);
  return (ref_is_piece(thing) || thing == MW_CHARGE) && !ref_is_covered(board, at);
}

bool ref_swaps(const RefBoard *board, RefPos at) {
  return ref_is_piece(ref_thing(board, at)) && !ref_is_covered(board, at);
}

RefSet ref_uncolored_pieces(const RefBoard *board) {
  RefSet pieces = {0};
  REF_IN_READING_ORDER(at, board)
    if (ref_is_uncolored(board, at))
      ref_add(&pieces, at);
  return pieces;
}

void ref_uncolor(RefBoard *board, const RefSet *pieces) {
  REF_IN_READING_ORDER(at, board)
    if (ref_has(pieces, at))
      ref_set_color(board, at, MW_NO_COLOR);
}

void ref_board_from_layout(RefBoard *board, const MwLayout *layout) {
  *board = (RefBoard){.rows = layout->rows, .cols = layout->cols};
  REF_IN_READING_ORDER(at, board) {
    MwCell cell = mw_cell(at.row, at.col);
    RefPlace *place = ref_place(board, at);
    place->content = layout->items[MW_LAYER_CONTENT][cell];
    if (ref_is_cell(board, at)) {
      place->jelly = layout->items[MW_LAYER_FLOOR][cell].layers;
      place->cover = layout->items[MW_LAYER_COVER][cell].thing;
    }
  }
}

void ref_board_to_layout(const RefBoard *board, MwLayout *layout) {
  mw_layout_init(layout, board->rows, board->cols);
  REF_IN_READING_ORDER(at, board) {
    MwCell cell = mw_cell(at.row, at.col);
    const RefPlace *place = &board->places[at.row][at.col];
    layout->items[MW_LAYER_FLOOR][cell] = mw_layered(MW_JELLY, place->jelly);
    layout->items[MW_LAYER_CONTENT][cell] = place->content;
    layout->items[MW_LAYER_COVER][cell] = mw_item(place->cover);
  }
}
