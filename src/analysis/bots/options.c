#include "analysis/bots/options.h"

enum {
  WORTH_ANY_PIECE = 10,
  WORTH_NEW_PIECE = 45, /* refills bring cascades and specials that no forecast shows */
  WORTH_ANY_OBSTACLE_LAYER = 70,
  WORTH_PLACE_DOWNSTREAM = 3, /* a low match stirs more of the board */
  WORTH_PAIR_IN_HAND = 500,
  WORTH_COLOR_BOMB_TO_PAIR = 840, /* besides its worth in hand */
};

/* Own things are never specials. */
static const int worth_in_hand[MW_N_BUILT_INS] = {
    [MW_FISH] = 240,    [MW_STRIPED_ROW] = 260, [MW_STRIPED_COLUMN] = 260,
    [MW_WRAPPED] = 420, [MW_COLOR_BOMB] = 700,
};

static int64_t worth_of_room(const MwOutlook *outlook, const MwGame *after) {
  const MwGame *before = outlook->game;
  int64_t layers = 0;
  for (MwThingSet things = after->stage->things; things; things &= things - 1) {
    MwThing thing = __builtin_ctzll(things);
    if (mw_thing(after->board.things, thing)->layer != MW_LAYER_FLOOR)
      layers += after->peeled[thing] - before->peeled[thing];
  }
  bool wants_cascades = before->refill != MW_REFILL_NONE && !outlook->places.farms;
  int per_piece = WORTH_ANY_PIECE + wants_cascades * WORTH_NEW_PIECE;
  return layers * WORTH_ANY_OBSTACLE_LAYER +
         (after->tally.cleared - before->tally.cleared) * per_piece;
}

static int64_t worth_of_specials(const MwOutlook *outlook, const MwBoard *board) {
  MwMask specials = mw_board_find_traits(board, MW_SPECIAL);
  int64_t worth = 0;
  MW_FOR_EACH_CELL(cell, specials) {
    MwThing thing = mw_board_get(board, cell).thing;
    worth += worth_in_hand[thing];
    if (thing == MW_COLOR_BOMB && outlook->plans_pairs)
      worth += WORTH_COLOR_BOMB_TO_PAIR;
  }
  return worth + (mw_mask_meets(specials, mw_mask_neighbors(specials)) ? WORTH_PAIR_IN_HAND : 0);
}

/* How far a cell lies from the edge that its flow comes from. */
static int depth_of(const MwStage *stage, MwCell cell) {
  const int depths[MW_N_DIRECTIONS] = {
      [MW_DOWN] = mw_row(cell),
      [MW_UP] = stage->board.rows - 1 - mw_row(cell),
      [MW_LEFT] = stage->board.cols - 1 - mw_col(cell),
      [MW_RIGHT] = mw_col(cell),
  };
  return depths[mw_stage_fixtures(stage)->flows[cell]];
}

MwValue mw_weigh(const MwOutlook *outlook, MwMove swap, const MwGame *after) {
  const MwGame *game = outlook->game;
  int depth = depth_of(game->stage, swap.from) + depth_of(game->stage, swap.to);
  int64_t worth = worth_of_room(outlook, after) + depth * WORTH_PLACE_DOWNSTREAM;
  if (mw_game_goals_met(after))
    return (MwValue){MW_WINS, worth};
  worth += mw_worth_for_goals(outlook, after) + mw_worth_of_places(&outlook->places, after) +
           mw_worth_of_upkeep(after) + worth_of_specials(outlook, &after->board);
  return (MwValue){mw_countdown_runs_out(after) ? MW_LOSES : MW_GOES_ON, worth};
}

void mw_foresee(MwMind *mind, const MwGame *game, MwMove swap, MwGame *after) {
  mw_game_forecast(game, swap, (MwRandom){mw_random_next(mind->random)}, after);
  mw_mind_count(mind, game, after);
}

void mw_mind_count(MwMind *mind, const MwGame *game, const MwGame *after) {
  if (!mind->foreseen)
    return;
  MwWork before = mw_work_done(game);
  mw_work_add(mind->foreseen, &before, after);
  mind->foreseen->forecasts++;
}

int mw_list_choices(const MwGame *game, MwMove swaps[MW_MAX_CHOICES]) {
  MwMove legal[MW_MAX_SWAPS];
  int count = 0;
  for (int i = 0, n_legal = mw_swaps_list(&game->swaps, legal); i < n_legal; i++) {
    MwMove swap = swaps[count++] = legal[i];
    if (mw_board_is(&game->board, swap.from, MW_SPECIAL) &&
        mw_board_is(&game->board, swap.to, MW_SPECIAL))
      swaps[count++] = mw_swap_move(swap.to, swap.from);
  }
  return count;
}

void mw_best_consider(MwBestOption *best, MwSwapOption option, MwRandom *random) {
  int64_t lead = best->ties == 0 ? 1 : mw_value_compare(option.value, best->option.value);
  if (lead > 0)
    *best = (MwBestOption){option, 1};
  else if (lead == 0 && mw_random_below(random, ++best->ties) == 0)
    best->option = option;
}

MwSwapOption mw_appraise(MwMind *mind, const MwOutlook *outlook, const MwGame *game, MwMove swap) {
  MwGame after;
  mw_foresee(mind, game, swap, &after);
  return (MwSwapOption){swap, mw_weigh(outlook, swap, &after)};
}

MwSwapOption mw_find_best(MwMind *mind, const MwOutlook *outlook, const MwGame *game) {
  MwMove swaps[MW_MAX_CHOICES];
  MwBestOption best = {0};
  for (int i = 0, count = mw_list_choices(game, swaps); i < count; i++)
    mw_best_consider(&best, mw_appraise(mind, outlook, game, swaps[i]), mind->random);
  return best.option;
}
