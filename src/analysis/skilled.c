/* The skilled bot: it forecasts each swap and weighs the outcome. */
#include "analysis/bots.h"

#include <glib.h>

/* What things are worth, where a piece that a goal asks for is 100. Integers, so that the bot
 * chooses alike on every machine. */
enum {
  WORTH_WIN = 1000000000,
  WORTH_GOAL_PIECE = 100,
  WORTH_GOAL_LAYER = 220,
  WORTH_GOAL_SPECIAL = 900,
  WORTH_SCORE_OF_A_MATCH = 150,
  WORTH_ANY_PIECE = 10,
  WORTH_ANY_OBSTACLE_LAYER = 70,
  WORTH_ROW_LOWER = 3, /* a low match stirs more of the board */
  WORTH_PAIR_IN_HAND = 500,
};

static const int worth_in_hand[MW_N_BUILT_INS] = {
    [MW_STRIPED_ROW] = 260,
    [MW_STRIPED_COLUMN] = 260,
    [MW_WRAPPED] = 420,
    [MW_COLOR_BOMB] = 700,
};

static int64_t still_needed(const MwGame *game, int goal) {
  return MAX(0, game->stage->goal_targets[goal] - mw_game_goal_progress(game, goal));
}

static int64_t worth_of_points(const MwGame *game, int64_t points) {
  const MwScoring *scoring = &game->stage->level.settings.scoring;
  return points * WORTH_SCORE_OF_A_MATCH / MAX(1, MAX(scoring->base, scoring->blast));
}

static int count_on_board(const MwGame *game, MwThing family) {
  int count = 0;
  MW_FOR_EACH_CELL(cell, mw_board_find_traits(&game->board, MW_SPECIAL))
    count += mw_built_ins.rows[mw_board_get(&game->board, cell).thing].family == family;
  return count;
}

static int64_t worth_for_goal(const MwGame *before, const MwGame *after, int goal) {
  const MwGoal *wanted = &before->stage->level.goals[goal];
  int64_t needed = still_needed(before, goal);
  int64_t gained = needed - still_needed(after, goal);
  if (needed == 0)
    return 0;
  if (wanted->kind == MW_GOAL_SCORE)
    return worth_of_points(before, gained);
  if (wanted->family == MW_PIECE)
    return gained * WORTH_GOAL_PIECE;
  /* Making a special is half the way to collecting it. */
  if (mw_thing_is(&mw_built_ins, wanted->family, MW_SPECIAL))
    return gained * WORTH_GOAL_SPECIAL +
           count_on_board(after, wanted->family) * WORTH_GOAL_SPECIAL / 2;
  return (int64_t)(after->peeled[wanted->family] - before->peeled[wanted->family]) *
         WORTH_GOAL_LAYER;
}

static int64_t worth_of_room(const MwGame *before, const MwGame *after) {
  int64_t layers = 0;
  for (MwThing thing = 0; thing < MW_N_BUILT_INS; thing++)
    if (mw_built_ins.rows[thing].layer != MW_LAYER_FLOOR)
      layers += after->peeled[thing] - before->peeled[thing];
  return layers * WORTH_ANY_OBSTACLE_LAYER +
         (after->tally.cleared - before->tally.cleared) * WORTH_ANY_PIECE;
}

static int64_t worth_of_specials(const MwBoard *board) {
  MwMask specials = mw_board_find_traits(board, MW_SPECIAL);
  int64_t worth = 0;
  MW_FOR_EACH_CELL(cell, specials)
    worth += worth_in_hand[mw_board_get(board, cell).thing];
  bool paired = mw_mask_any(mw_mask_and(specials, mw_mask_neighbors(specials)));
  return worth + (paired ? WORTH_PAIR_IN_HAND : 0);
}

static int64_t weigh(const MwGame *game, MwMove swap, const MwGame *after) {
  const MwLevel *level = &game->stage->level;
  int64_t worth =
      worth_of_room(game, after) + (mw_row(swap.from) + mw_row(swap.to)) * WORTH_ROW_LOWER;
  if (mw_game_goals_met(after))
    return WORTH_WIN + worth;
  for (int goal = 0; goal < level->n_goals; goal++)
    worth += worth_for_goal(game, after, goal);
  if (level->n_goals == 0)
    worth += worth_of_points(game, after->score - game->score);
  /* A special that is still in hand after the last move was wasted. */
  return game->moves_left == 1 ? worth : worth + worth_of_specials(&after->board);
}

typedef struct {
  MwMove swap;
  int64_t worth;
  int ties;
  MwTally *foreseen;
} Choice;

/* Ties go by lot, so that the bot favors neither side of the board. */
static void consider(Choice *best, const MwGame *game, MwMove swap, MwRandom *random) {
  MwGame after;
  mw_game_forecast(game, swap, (MwRandom){mw_random_next(random)}, &after);
  best->foreseen->waves += after.tally.waves - game->tally.waves;
  best->foreseen->cleared += after.tally.cleared - game->tally.cleared;

  int64_t worth = weigh(game, swap, &after);
  if (best->ties == 0 || worth > best->worth)
    *best = (Choice){swap, worth, 1, best->foreseen};
  else if (worth == best->worth && mw_random_below(random, ++best->ties) == 0)
    best->swap = swap;
}

static MwMove choose(const MwGame *game, MwRandom *random, MwTally *foreseen) {
  MwMove swaps[MW_MAX_SWAPS];
  int count = mw_swaps_list(&game->swaps, swaps);
  Choice best = {.foreseen = foreseen ? foreseen : &(MwTally){0}};
  for (int i = 0; i < count; i++) {
    MwMove swap = swaps[i];
    consider(&best, game, swap, random);
    /* Only a pair of specials cares which is moved into which. */
    if (mw_board_is(&game->board, swap.from, MW_SPECIAL) &&
        mw_board_is(&game->board, swap.to, MW_SPECIAL))
      consider(&best, game, mw_swap_move(swap.to, swap.from), random);
  }
  return best.swap;
}

const MwBot mw_skilled_bot = {"skilled", choose};
