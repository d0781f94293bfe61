/* The board in play. It feeds the pointer and the frame clock to a play, and draws its scene. */
#pragma once

#include "app/player/grip.h"
#include "app/widgets/drawing.h"

/* It emits "advanced" whenever the play may have changed. */
#define MW_TYPE_BOARD_VIEW (mw_board_view_get_type())
G_DECLARE_FINAL_TYPE(MwBoardView, mw_board_view, MW, BOARD_VIEW, MwDrawing)

/* Begins a game, in place of any other. See mw_play_new(). */
void mw_board_view_start(MwBoardView *self, const MwLevel *level, MwSeed seed,
                         const GArray *script);
void mw_board_view_stop(MwBoardView *self);

/* NULL while it is stopped. */
const MwPlay *mw_board_view_get_play(MwBoardView *self);

/* The same, brought up to the present so that it may be changed. The next frame shows the change.
 */
MwPlay *mw_board_view_reach(MwBoardView *self);

const MwGrip *mw_board_view_get_grip(MwBoardView *self);
void mw_board_view_hint(MwBoardView *self);
void mw_board_view_set_shows_swaps(MwBoardView *self, gboolean shows_swaps);
