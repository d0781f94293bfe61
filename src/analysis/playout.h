/* One game, played by a bot. */
#pragma once

#include "analysis/bots.h"
#include "analysis/effort.h"
#include "analysis/stats.h"

#include <gio/gio.h>

enum {
  MW_BOT_PACE = 2000,     /* milliseconds a move, in a timed level */
  MW_BOT_PATIENCE = 1000, /* moves before it gives up a level that has no limit */
};

typedef struct {
  const MwStage *stage;
  const MwBot *bot;
  GCancellable *cancellable; /* may be NULL; cuts a long game short */
  GArray *record;            /* may be NULL; gets the game's moves (MwMove) in place of its own */
  MwBudget *budget;          /* may be NULL; cuts the game short once play has used it up */
} MwPlayout;

/* Plays as far as it may and adds the game to the stats. The seed decides the bot's choices too, so
 * games differ even where the level pins its own. */
void mw_playout_run(const MwPlayout *playout, MwSeed seed, MwGame *game, MwStats *stats);
