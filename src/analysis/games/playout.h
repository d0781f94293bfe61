/* One game, played by a bot. */
#pragma once

#include "analysis/bots/bots.h"
#include "analysis/effort.h"
#include "analysis/games/pace.h"
#include "analysis/games/stats.h"

#include <gio/gio.h>

/* A loss is a near miss if so many more moves would have won. */
enum { MW_NEAR_MISS = 2 };

/* The move limits under which a game is won: `from` and up, but below `until`. No bot looks at the
 * limit, so one game tells how it would have ended under every shorter one. */
typedef struct {
  int from, until;
} MwWinSpan;

enum { MW_NEVER = INT32_MAX };

static inline bool mw_win_span_has(MwWinSpan span, int moves) {
  return span.from <= moves && moves < span.until;
}

typedef struct {
  const MwStage *stage;
  const MwBot *bot;
  GCancellable *cancellable; /* may be NULL; cuts a long game short */
  GArray *record;            /* may be NULL; gets the game's moves (MwMove) in place of its own */
  MwBudget *budget;          /* may be NULL; cuts the game short once play has used it up */
  const MwSink *sink;        /* may be NULL */
  bool boosted;              /* the game begins with every opening special that the level allows */

  const MwGame *from; /* may be NULL; a game without a clock, to go on with in place of a deal */

  /* A game that its limit ends is played on, out of everyone's sight, to so many moves in all.
   * Near misses are counted only if that is MW_NEAR_MISS past the limit. */
  int horizon;
} MwPlayout;

/* Plays as far as it may and adds the game to the stats. The seed decides the bot's choices too, so
 * games differ even where the level pins its own. The span holds up to the limit or the horizon. */
MwWinSpan mw_playout_run(const MwPlayout *playout, MwSeed seed, MwGame *game, MwStats *stats);

/* The seeds of a run's games. Those of run 0 count up from 1, and two runs all but never share one.
 */
static inline MwSeed mw_seed_of_game(MwSeed run, int64_t game) {
  return (MwSeed)(((mw_random_hash(run) ^ mw_random_hash(0)) + 1 + game) & MW_MAX_SEED);
}
