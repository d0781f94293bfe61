/* What must hold of the timeline of any move, whatever its timings. */
#pragma once

#include "engine/game.h"
#include "render/timeline.h"

typedef struct {
  const MwGame *before, *after;
  const MwTimings *timings;
  const MwTimeline *timeline;
} Played;

/* watch-board.c */

/* Each frame follows from the one before: no piece jumps, runs into another, or vanishes where the
 * board does not lead on. Only for timings in which motions take time. Returns the frames seen. */
int watch_closely(const Played *played);

void assert_nothing_overlaps(const MwScene *scene);
void assert_starts_on_the_old_board(const Played *played);
void assert_shows_the_new_board(const Played *played, const MwScene *scene);

/* watch-frames.c */

typedef struct {
  int frames, flights;
  int noises[MW_N_NOISES];
} Seen;

/* At an uneven rate of so many frames a second, until `cut`, and then straight to the end. */
void watch_at_rate(const Played *played, GRand *rand, double rate, double cut, Seen *seen);

static inline MwLayout layout_of(const MwGame *game) {
  MwLayout layout;
  mw_game_get_layout(game, &layout);
  return layout;
}
