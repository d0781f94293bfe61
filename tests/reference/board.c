#include "reference/board.h"

void ref_exchange(RefBoard *board, RefPos a, RefPos b) {
  RefPlace held = *ref_place(board, a);
  ref_place(board, a)->content = ref_place(board, b)->content;
  ref_place(board, a)->entered = ref_place(board, b)->entered;
  ref_place(board, b)->content = held.content;
  ref_place(board, b)->entered = held.entered;
}

bool ref_holds(const RefBoard *board, RefPos at, MwThing built_in) {
  return ref_kind(board->things, ref_thing(board, at)).like == built_in;
}

bool ref_holds_blocker(const RefBoard *board, RefPos at) {
  return ref_is_blocker(board->things, ref_thing(board, at));
}

bool ref_holds_piece(const RefBoard *board, RefPos at) {
  return ref_is_piece(ref_thing(board, at));
}

bool ref_has_marmalade(const RefBoard *board, RefPos at) {
  return ref_kind(board->things, ref_cover(board, at)).like == MW_MARMALADE;
}

bool ref_holds_unbreakable(const RefBoard *board, RefPos at) {
  return ref_holds(board, at, MW_STONE) || ref_holds(board, at, MW_FOUNTAIN) ||
         ref_holds(board, at, MW_INGREDIENT);
}

bool ref_is_cell(const RefBoard *board, RefPos at) {
  return ref_thing(board, at) != MW_HOLE && ref_thing(board, at) != MW_GAP;
}

bool ref_is_uncolored(const RefBoard *board, RefPos at) {
  return ref_needs_color(ref_content(board, at));
}

bool ref_swaps(const RefBoard *board, RefPos at) {
  return ref_kind(board->things, ref_thing(board, at)).swaps && !ref_is_covered(board, at);
}

bool ref_would_hide(const RefBoard *board, RefPos at, MwColor color) {
  return ref_is_covered(board, at) &&
         (ref_has_marmalade(board, at) || ref_resists(board->things, ref_cover(board, at), color));
}

bool ref_is_walled(const RefBoard *board, RefPos a, RefPos b) {
  return ref_on_board(board, a) && ref_on_board(board, b) &&
         mw_links_has(&board->fixtures->walls, ref_cell(a), ref_cell(b));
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
  *board = (RefBoard){layout->things, &layout->fixtures, layout->rows, layout->cols};
  REF_IN_READING_ORDER(at, board) {
    RefPlace *place = ref_place(board, at);
    place->content = layout->items[MW_LAYER_CONTENT][ref_cell(at)];
    if (ref_is_cell(board, at)) {
      place->cover = layout->items[MW_LAYER_COVER][ref_cell(at)];
      place->jelly = layout->items[MW_LAYER_FLOOR][ref_cell(at)];
      place->jam = layout->items[MW_LAYER_GROUND][ref_cell(at)].thing == MW_JAM;
    }
  }
}

void ref_board_to_layout(const RefBoard *board, MwLayout *layout) {
  *layout = (MwLayout){board->things, board->rows, board->cols, .fixtures = *board->fixtures};
  REF_IN_READING_ORDER(at, board) {
    const RefPlace *place = &board->places[at.row][at.col];
    layout->items[MW_LAYER_GROUND][ref_cell(at)] = mw_item(place->jam ? MW_JAM : MW_NOTHING);
    layout->items[MW_LAYER_FLOOR][ref_cell(at)] = place->jelly;
    layout->items[MW_LAYER_CONTENT][ref_cell(at)] = place->content;
    layout->items[MW_LAYER_COVER][ref_cell(at)] = place->cover;
  }
  for (int i = 0; i < board->fixtures->n_treasures; i++)
    if (board->treasure_collected[i])
      mw_fixtures_remove_treasures(&layout->fixtures,
                                   mw_mask_of(board->fixtures->treasures[i].corner));
}
