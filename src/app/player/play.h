/* A game as it is shown: the engine's game, which is always a whole move ahead, and the animation
 * that catches up with it. Only the time that it is given moves it on, so it needs no display. */
#pragma once

#include "engine/game.h"
#include "render/scene.h"

#include <glib.h>

typedef struct MwPlay MwPlay;

/* Times are the frame clock's microseconds. With a script (MwMove) it plays by itself. */
MwPlay *mw_play_new(const MwLevel *level, MwSeed seed, const GArray *script, gint64 now);
void mw_play_free(MwPlay *play);

/* Returns whether anything still moves. */
gboolean mw_play_advance(MwPlay *play, gint64 now);

const MwGame *mw_play_get_game(const MwPlay *play);
const MwScene *mw_play_get_scene(const MwPlay *play);
gboolean mw_play_is_scripted(const MwPlay *play);

/* Input is locked from a swap until the board is still. */
gboolean mw_play_takes_input(const MwPlay *play);

/* The game has ended, and its last move has been seen. */
gboolean mw_play_is_over(const MwPlay *play);

/* As far as the animation has shown them. */
int64_t mw_play_get_score(const MwPlay *play);
int64_t mw_play_get_progress(const MwPlay *play, int goal);

/* What a goal asks for. Where a move adds to that, it shows once the board is still. */
int64_t mw_play_get_target(const MwPlay *play, int goal);

/* The points that the spare moves of a win brought, with those of their stripes. */
int64_t mw_play_get_bonus(const MwPlay *play);

/* Milliseconds, in a timed level. */
int32_t mw_play_get_time_left(const MwPlay *play);

/* Input, which is ignored while it is locked. Advance to the present first. `nudge` is how far, in
 * cells, the pieces of an illegal swap move. */
void mw_play_swipe(MwPlay *play, MwCell from, MwCell to, double nudge);
void mw_play_click(MwPlay *play, MwCell cell, double nudge);
void mw_play_ask_hint(MwPlay *play);

MwMask mw_play_get_selected(const MwPlay *play);
MwMask mw_play_get_hint(const MwPlay *play);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MwPlay, mw_play_free)
