/* A bot at the controls of a game on show. It thinks on a thread, since an expert's move can take
 * longer than a frame. From the opening, it plays the very game that analysis plays on that seed.
 */
#pragma once

#include "analysis/bots/bots.h"

#include <glib.h>

typedef struct MwThought MwThought;

/* All zeros is none. */
typedef struct {
  const MwBot *bot;
  MwRandom random;
  int32_t due; /* the time of its next move, in a timed level */
  int moves;   /* that it has made */
  MwThought *thought;
} MwPilot;

/* `clock` is the milliseconds that have passed in a timed level. */
void mw_pilot_engage(MwPilot *pilot, const MwBot *bot, const MwGame *game, int32_t clock);
void mw_pilot_release(MwPilot *pilot);

/* Whether a move is coming, which it is not after the end of the game. */
gboolean mw_pilot_is_flying(const MwPilot *pilot);

/* NULL until it has made up its mind. */
const MwMove *mw_pilot_next(const MwPilot *pilot);

/* Tells it that its move was made, with this result. It gives up a level that never ends. */
void mw_pilot_go_on(MwPilot *pilot, const MwGame *game);

/* Tells it that something else has changed the game. */
void mw_pilot_reconsider(MwPilot *pilot, const MwGame *game);
