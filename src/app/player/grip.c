#include "app/player/grip.h"

#include "analysis/bots/bots.h"

MwGrip mw_grip_on(MwPlay *play) {
  return (MwGrip){play, mw_play_count_changes(play), .selected = MW_NO_CELL};
}

static gboolean has_lapsed(const MwGrip *grip) {
  return grip->changes != mw_play_count_changes(grip->play);
}

static gboolean begin_input(MwGrip *grip) {
  if (has_lapsed(grip))
    *grip = mw_grip_on(grip->play);
  return mw_play_takes_input(grip->play);
}

void mw_grip_swipe(MwGrip *grip, MwCell from, MwCell to, double nudge) {
  if (!begin_input(grip))
    return;
  grip->selected = MW_NO_CELL;
  mw_play_make(grip->play, mw_swap_move(from, to), nudge);
}

void mw_grip_click(MwGrip *grip, MwCell cell, double nudge) {
  if (!begin_input(grip))
    return;
  if (cell == grip->selected || !mw_board_is(&mw_play_get_game(grip->play)->board, cell, MW_SWAPS))
    grip->selected = MW_NO_CELL;
  else if (grip->selected != MW_NO_CELL && mw_cells_touch(grip->selected, cell))
    mw_grip_swipe(grip, grip->selected, cell, nudge);
  else
    grip->selected = cell;
}

void mw_grip_ask_hint(MwGrip *grip) {
  if (!begin_input(grip))
    return;
  const MwGame *game = mw_play_get_game(grip->play);
  /* Seeded by the move, so that asking again gives the same advice. */
  MwRandom random = mw_random_stream(game->tally.moves, MW_STREAM_BOT);
  grip->hint = mw_move_cells(mw_skilled_bot.choose(game, &random, NULL));
  mw_play_note_assist(grip->play, MW_ASSIST_HINT);
}

MwMask mw_grip_get_selected(const MwGrip *grip) {
  return has_lapsed(grip) || grip->selected == MW_NO_CELL ? MW_NO_CELLS
                                                          : mw_mask_of(grip->selected);
}

MwMask mw_grip_get_hint(const MwGrip *grip) {
  return has_lapsed(grip) ? MW_NO_CELLS : grip->hint;
}
