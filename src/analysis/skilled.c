/* The skilled bot: it forecasts each swap and weighs the outcome. */
#include "analysis/bots.h"

#include "analysis/worth.h"

enum {
  WORTH_ANY_PIECE = 10,
  WORTH_ANY_OBSTACLE_LAYER = 70,
  WORTH_PLACE_DOWNSTREAM = 3, /* a low match stirs more of the board */
  WORTH_PAIR_IN_HAND = 500,
};

/* Own things are never specials. */
static const int worth_in_hand[MW_N_BUILT_INS] = {
    [MW_FISH] = 240,    [MW_STRIPED_ROW] = 260, [MW_STRIPED_COLUMN] = 260,
    [MW_WRAPPED] = 420, [MW_COLOR_BOMB] = 700,
};

static int64_t worth_of_room(const MwGame *before, const MwGame *after) {
  int64_t layers = 0;
  for (MwThingSet hurt = after->hurt; hurt; hurt &= hurt - 1) {
    MwThing thing = __builtin_ctzll(hurt);
    if (mw_thing(after->board.things, thing)->layer != MW_LAYER_FLOOR)
      layers += after->peeled[thing] - before->peeled[thing];
  }
  return layers * WORTH_ANY_OBSTACLE_LAYER +
         (after->tally.cleared - before->tally.cleared) * WORTH_ANY_PIECE;
}

static int64_t worth_of_specials(const MwBoard *board) {
  MwMask specials = mw_board_find_traits(board, MW_SPECIAL);
  int64_t worth = 0;
  MW_FOR_EACH_CELL(cell, specials)
    worth += worth_in_hand[mw_board_get(board, cell).thing];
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

/* No worth makes up for a worse fate. */
typedef enum { LOSES, GOES_ON, WINS } Fate;

typedef struct {
  Fate fate;
  int64_t worth;
} Value;

static Value weigh(const MwOutlook *outlook, MwMove swap, const MwGame *after) {
  const MwGame *game = outlook->game;
  int depth = depth_of(game->stage, swap.from) + depth_of(game->stage, swap.to);
  int64_t worth = worth_of_room(game, after) + depth * WORTH_PLACE_DOWNSTREAM;
  if (mw_game_goals_met(after))
    return (Value){WINS, worth};
  worth += mw_worth_for_goals(outlook, after) + mw_worth_of_upkeep(after) +
           worth_of_specials(&after->board);
  return (Value){mw_countdown_runs_out(after) ? LOSES : GOES_ON, worth};
}

/* Above 0 if the first is better, and below if it is worse. */
static int64_t compare(Value a, Value b) {
  return a.fate != b.fate ? (int)a.fate - (int)b.fate : a.worth - b.worth;
}

typedef struct {
  MwMove swap;
  Value value;
  int ties;
  MwWork *foreseen;
} Choice;

/* Ties go by lot, so that the bot favors neither side of the board. */
static void consider(Choice *best, const MwOutlook *outlook, MwMove swap, MwRandom *random) {
  const MwGame *game = outlook->game;
  MwGame after;
  mw_game_forecast(game, swap, (MwRandom){mw_random_next(random)}, &after);
  best->foreseen->forecasts++;
  MwWork before = mw_work_done(game);
  mw_work_add(best->foreseen, &before, &after);

  Value value = weigh(outlook, swap, &after);
  int64_t lead = best->ties == 0 ? 1 : compare(value, best->value);
  if (lead > 0)
    *best = (Choice){swap, value, 1, best->foreseen};
  else if (lead == 0 && mw_random_below(random, ++best->ties) == 0)
    best->swap = swap;
}

static MwMove choose(const MwGame *game, MwRandom *random, MwWork *foreseen) {
  MwOutlook outlook;
  mw_outlook_init(&outlook, game);
  MwMove swaps[MW_MAX_SWAPS];
  int count = mw_swaps_list(&game->swaps, swaps);
  Choice best = {.foreseen = foreseen ? foreseen : &(MwWork){0}};
  for (int i = 0; i < count; i++) {
    MwMove swap = swaps[i];
    consider(&best, &outlook, swap, random);
    /* Only a pair of specials cares which is moved into which. */
    if (mw_board_is(&game->board, swap.from, MW_SPECIAL) &&
        mw_board_is(&game->board, swap.to, MW_SPECIAL))
      consider(&best, &outlook, mw_swap_move(swap.to, swap.from), random);
  }
  return best.swap;
}

const MwBot mw_skilled_bot = {"skilled", choose};
