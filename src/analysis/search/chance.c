#include "analysis/search/chance.h"

#include "engine/cascade.h"

#include <string.h>

/* A shuffle that fails puts its stream back. It would fail on any seed if planting, which tries
 * every place, could use the color of every piece that it moves, and no cascade was cut off. */
static bool luck_could_shuffle(const MwGame *game, int64_t waves) {
  MwMask unweighted = mw_board_find_colors(&game->board, MW_ALL_COLORS & ~game->stage->colors);
  return game->ending == MW_END_NO_SHUFFLE &&
         (waves >= MW_MAX_WAVES ||
          mw_mask_meets(unweighted, mw_board_find_traits(&game->board, MW_PLAIN)));
}

static MwLuck luck_since(MwStreams before, int64_t waves, const MwGame *game) {
  if (game->stage->level.seed != MW_NO_SEED)
    return MW_LUCK_NONE;
  if (memcmp(&before, &game->streams, sizeof before) == 0)
    return luck_could_shuffle(game, waves) ? MW_LUCK_AFTERWARD : MW_LUCK_NONE;
  before.growth = game->streams.growth;
  before.shuffles = game->streams.shuffles;
  return memcmp(&before, &game->streams, sizeof before) == 0 ? MW_LUCK_AFTERWARD : MW_LUCK_IN_PLAY;
}

MwLuck mw_luck_of_opening(const MwGame *game) {
  MwStreams untouched;
  mw_streams_seed(&untouched, game->seed);
  return luck_since(untouched, game->tally.opening_waves, game);
}

MwLuck mw_luck_of_move(const MwGame *before, const MwGame *after) {
  return luck_since(before->streams, after->tally.waves - before->tally.waves, after);
}
