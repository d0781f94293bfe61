/* A game as it is shown: the engine's game, which is always a whole move ahead, and the animation
 * that catches up with it. Only the time that it is given moves it on, so it needs no display.
 * transport.h has what a designer can do with it. */
#pragma once

#include "engine/game.h"
#include "render/motion/timings.h"
#include "render/noise.h"
#include "render/scene.h"

#include <glib.h>

typedef struct MwPlay MwPlay;

/* The ways in which a game can have been easier than a bot's. */
typedef enum {
  MW_ASSIST_HINT = 1 << 0,   /* one that was asked for */
  MW_ASSIST_SWAPS = 1 << 1,  /* all legal swaps were shown */
  MW_ASSIST_UNDO = 1 << 2,   /* it went back */
  MW_ASSIST_BOT = 1 << 3,    /* a bot made a move */
  MW_ASSIST_REPLAY = 1 << 4, /* it began with a script */
  MW_ASSIST_MOVES = 1 << 5,  /* moves were added */
  MW_ASSIST_SHUFFLE = 1 << 6,
  MW_ASSIST_BOOSTER = 1 << 7,
  MW_ASSIST_CLOCK = 1 << 8, /* a timed level was paused in sight, slowed or hurried */
} MwAssists;

/* Times are the frame clock's microseconds. With a script (MwMove) it plays by itself. */
MwPlay *mw_play_new(const MwLevel *level, MwSeed seed, const GArray *script,
                    const MwTimings *timings, gint64 now);
void mw_play_free(MwPlay *play);

/* They hold from the next move on, and for a deal that has not begun. */
void mw_play_set_timings(MwPlay *play, const MwTimings *timings);

/* It hears the moves as they are shown, the end, and what mw_play_sound() is given. */
void mw_play_set_listener(MwPlay *play, MwListener listener, void *data);
void mw_play_sound(const MwPlay *play, MwNoiseKind kind);

/* Returns whether anything still moves. */
gboolean mw_play_advance(MwPlay *play, gint64 now);

/* It is this game's alone, in any process, and outlasts undo. */
const char *mw_play_get_id(const MwPlay *play);

const MwGame *mw_play_get_game(const MwPlay *play);
const MwScene *mw_play_get_scene(const MwPlay *play);

/* Whether a script or a bot is to make the next move. */
gboolean mw_play_is_scripted(const MwPlay *play);

/* The moves (MwMove) that have led to the game as it stands. */
const GArray *mw_play_get_moves(const MwPlay *play);

/* Rises whenever the game becomes another, so that what was chosen on the old board can lapse. */
guint mw_play_count_changes(const MwPlay *play);

MwAssists mw_play_get_assists(const MwPlay *play);
void mw_play_note_assist(MwPlay *play, MwAssists assist);

/* No time passes while the player is away. Advance to the present first. */
void mw_play_set_away(MwPlay *play, gboolean is_away);

/* Input is locked from a swap until the board is still. */
gboolean mw_play_takes_input(const MwPlay *play);

/* The move on show ends the game, and nothing may give that away yet. */
gboolean mw_play_hides_its_end(const MwPlay *play);

static inline gboolean mw_play_seems_to_go_on(const MwPlay *play) {
  return mw_play_get_game(play)->status == MW_PLAYING || mw_play_hides_its_end(play);
}

/* Skipping a win's bonus is no assist, and does nothing at any other time. */
gboolean mw_play_shows_bonus(const MwPlay *play);
void mw_play_skip_bonus(MwPlay *play);

/* The game has ended, and its last move has been seen to the last point. */
gboolean mw_play_is_over(const MwPlay *play);

/* As far as the animation has shown them. */
int64_t mw_play_get_score(const MwPlay *play);
int64_t mw_play_get_progress(const MwPlay *play, int goal);

/* What a goal asks for. Where a move adds to that, it shows once the board is still. */
int64_t mw_play_get_target(const MwPlay *play, int goal);

/* The points that the spare moves of a win brought, with those of their stripes. */
int64_t mw_play_get_bonus(const MwPlay *play);

/* As shown: the spare moves of a win count down as its bonus spends them. */
int mw_play_get_moves_left(const MwPlay *play);

/* Milliseconds, in a timed level. */
int32_t mw_play_get_time_left(const MwPlay *play);

/* Real milliseconds until that reaches a whole second, or 0 if the clock stands. */
guint mw_play_until_next_second(const MwPlay *play);

/* Makes a move by hand, and returns whether it was made. It is ignored while input is locked.
 * Advance to the present first. `nudge` is how far, in cells, the pieces of an illegal swap move.
 */
gboolean mw_play_make(MwPlay *play, MwMove move, double nudge);

/* The cells of the scripted move that is about to be made. */
MwMask mw_play_get_pointed(const MwPlay *play);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MwPlay, mw_play_free)
