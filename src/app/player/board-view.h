/* The board in play. It feeds the frame clock to a play, and draws its scene. While it is out of
 * sight, the play stands still. */
#pragma once

#include "app/player/idle-hint.h"
#include "app/widgets/drawing.h"

/* It emits "advanced" whenever the play or the grip may have changed. */
#define MW_TYPE_BOARD_VIEW (mw_board_view_get_type())
G_DECLARE_FINAL_TYPE(MwBoardView, mw_board_view, MW, BOARD_VIEW, MwDrawing)

/* Begins a game, in place of any other. See mw_play_new(). */
void mw_board_view_start(MwBoardView *self, const MwLevel *level, MwSeed seed,
                         const GArray *script);
void mw_board_view_stop(MwBoardView *self);

/* These are NULL while it is stopped. */
const MwPlay *mw_board_view_get_play(MwBoardView *self);
const MwGrip *mw_board_view_get_grip(MwBoardView *self);

/* The same, brought up to the present so that they may be changed. The next frame shows the change.
 */
MwPlay *mw_board_view_reach(MwBoardView *self);
MwGrip *mw_board_view_reach_grip(MwBoardView *self);

const MwIdleHint *mw_board_view_get_idle_hint(MwBoardView *self);

/* A timed game is paused while its window does not have the focus. */
gboolean mw_board_view_is_paused(MwBoardView *self);

void mw_board_view_set_shows_swaps(MwBoardView *self, gboolean shows_swaps);

/* For as long as something lies over it. */
void mw_board_view_set_dimmed(MwBoardView *self, gboolean is_dimmed);

/* Keeps the board out of so many pixels of the view. It may be called during a layout. */
void mw_board_view_leave_free(MwBoardView *self, int left, int top);

/* Only while it has a game. The second is for mw_play_make(). */
MwViewport mw_board_view_get_viewport(MwBoardView *self);
double mw_board_view_get_nudge(MwBoardView *self);
