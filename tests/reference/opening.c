#include "reference/opening.h"

#include "reference/cakes.h"
#include "reference/chance.h"
#include "reference/deadlock.h"
#include "reference/dealing.h"
#include "reference/score.h"
#include "reference/settling.h"
#include "reference/treasure.h"
#include "reference/waves.h"

static void lay_out(RefGame *game) {
  ref_board_from_layout(&game->board, &game->level->layout);
  ref_find_routes(&game->board, &game->routes, game->visits);
  ref_find_cakes(game);
  ref_count_supply(game);
  if (ref_any_color_has_weight(game))
    return;
  REF_IN_READING_ORDER(at, &game->board)
    if (ref_is_uncolored(&game->board, at))
      ref_put(&game->board, at, mw_item(MW_NOTHING));
}

void ref_start(RefGame *game, const MwLevel *level, MwSeed seed) {
  *game = (RefGame){
      .level = level,
      .streams = ref_streams(level->seed == MW_NO_SEED ? seed : level->seed),
      .in_opening = true,
      .status = MW_PLAYING,
      .moves_left = level->limit.kind == MW_LIMIT_MOVES ? level->limit.amount : 0,
  };
  for (MwBooster booster = 0; booster < MW_N_BOOSTERS; booster++)
    game->boosters_left[booster] = level->settings.boosters[booster];
  lay_out(game);
  ref_collect_treasures(game);
  ref_settle_uncolored(game);
  RefSet uncolored = ref_uncolored_pieces(&game->board);
  ref_deal(game, &uncolored, &game->streams.deal);
  ref_run_waves(game, 0);
  ref_check_deadlock(game);
  game->in_opening = false;
}
