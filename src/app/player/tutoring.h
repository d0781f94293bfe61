/* A play that follows a tutorial. Its step follows from the moves that are made, and so keeps up
 * with undo. While a step is on, a timed level's clock stands. */
#pragma once

#include "app/player/play.h"
#include "pack/tutorial.h"

/* A step as it stands before the player. */
typedef struct {
  int step, n_steps; /* `n_steps` is 0 if no step is on */
  const char *text;
  MwEdge swap; /* MW_ANY_SWAP also where the step's own is not legal */
} MwLesson;

/* What a play keeps of it. */
typedef struct {
  MwTutorial tutorial;
  bool is_dismissed[MW_MAX_TUTORIAL_STEPS];
  guint n_refusals;
} MwTutoring;

/* It keeps a copy. A play that began with a script takes none. */
void mw_play_set_tutorial(MwPlay *play, const MwTutorial *tutorial);

/* The same for the whole game, even once it is over or skipped. It may have no steps. */
const MwTutorial *mw_play_get_tutorial(const MwPlay *play);

/* No step is on for a bot or a script, nor once a swap has been made that was not its step's. */
MwLesson mw_play_get_lesson(const MwPlay *play);

static inline gboolean mw_play_is_tutored(const MwPlay *play) {
  return mw_play_get_lesson(play).n_steps > 0;
}

/* Whether only the lesson's swap is accepted. */
static inline gboolean mw_play_is_guided(const MwPlay *play) {
  return mw_play_get_lesson(play).swap.a != MW_NO_CELL;
}

/* The cells of the lesson's swap, and all that it will match, blast or hit before anything falls.
 */
MwMask mw_play_find_lesson_cells(const MwPlay *play);

/* Whether the lesson lets the player take hold of this cell. */
gboolean mw_play_lesson_offers(const MwPlay *play, MwCell cell);

/* Whether it lets this move be made by hand. It counts those that it turns down. */
gboolean mw_play_lesson_admits(MwPlay *play, MwMove move);
guint mw_play_count_refusals(const MwPlay *play);

/* Advance to the present before these. The first puts away one step, the second all, for the rest
 * of the game. */
void mw_play_dismiss_lesson(MwPlay *play);
void mw_play_skip_tutorial(MwPlay *play);
