/* One game as a player sees it: the board, the scoreboard and the end panel. It knows no document.
 * Its host adds widgets by three properties: "controls" goes under the scoreboard, "end-aside"
 * beside the end panel's result, and "end-controls" at its foot. */
#pragma once

#include "app/boilerplate.h"
#include "app/player/play.h"
#include "pack/entry.h"

/* Signals:
 *   "started"   a game has begun
 *   "advanced"  the play may have changed
 *   "ended"     the end of the game has come into sight */
#define MW_TYPE_ARENA (mw_arena_get_type())
G_DECLARE_FINAL_TYPE(MwArena, mw_arena, MW, ARENA, AdwBin)

/* Begins a game, in place of any other. See mw_play_new(). */
void mw_arena_start(MwArena *self, const MwEntry *entry, MwSeed seed, const GArray *script);
void mw_arena_stop(MwArena *self);

/* These are NULL while it is stopped. */
const MwEntry *mw_arena_get_entry(MwArena *self);
const MwPlay *mw_arena_get_play(MwArena *self);

/* See mw_board_view_reach(). */
MwPlay *mw_arena_reach(MwArena *self);

/* Marks every legal swap, in this game and the next. That is an assist. */
void mw_arena_set_shows_swaps(MwArena *self, gboolean shows_swaps);

/* A start sets these to the level's name and its seed. */
void mw_arena_set_title(MwArena *self, const char *title);
void mw_arena_set_subtitle(MwArena *self, const char *subtitle);

/* Short enough to read out or type into the command line. */
static inline MwSeed mw_fresh_seed(void) {
  return g_random_int_range(1, 100000);
}
