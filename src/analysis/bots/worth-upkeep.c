#include "analysis/bots/worth.h"

enum {
  WORTH_COUNTDOWN_AT_2 = -3000, /* half of it at 3, a third at 4, and so on */
  WORTH_GROWTH = -200,
  /* While a goal needs more than there is. A large crop is harvested in fewer moves, and is less
   * likely to be wiped out by a cascade. */
  WORTH_NEEDED_GROWTH = 1500,
  WORTH_LAST_ROOT = 20000,
};

static int64_t worth_of_countdowns(const MwGame *game) {
  const MwBoard *board = &game->board;
  int64_t worth = 0;
  MW_FOR_EACH_CELL(cell, mw_board_find_contents(board, MW_TICKS)) {
    int moves = mw_board_get(board, cell).layers;
    int hits = 1 + board->cover.layers[cell];
    worth += hits * WORTH_COUNTDOWN_AT_2 / (moves > 1 ? moves - 1 : 1);
  }
  return worth;
}

bool mw_countdown_runs_out(const MwGame *after) {
  if (after->stage->traits & MW_TICKS)
    MW_FOR_EACH_CELL(cell, mw_board_find_contents(&after->board, MW_TICKS))
      if (mw_board_get(&after->board, cell).layers == 1)
        return true;
  return false;
}

/* Of one kind that grows. */
typedef struct {
  int cells;
  bool has_root;
} Crop;

static Crop survey_crop(const MwGame *game, MwThing kind) {
  Crop crop = {0};
  MwMask others =
      mw_mask_minus(game->stage->cells, mw_board_find_traits(&game->board, MW_PLAIN | MW_VACANT));
  MW_FOR_EACH_CELL(cell, others) {
    const MwThingInfo *thing = mw_board_thing(&game->board, cell);
    crop.cells += thing->family == kind;
    crop.has_root |= thing->grows == kind;
  }
  return crop;
}

static int64_t worth_of_growth(const MwGame *game, MwThing kind) {
  Crop crop = survey_crop(game, kind);
  bool grows = crop.has_root && !(game->hurt & mw_thing_set(kind));
  int64_t worth = grows * WORTH_GROWTH;
  const MwLevel *level = &game->stage->level;
  for (int goal = 0; goal < level->n_goals; goal++) {
    if (level->goals[goal].family != kind)
      continue;
    if (mw_still_needed(game, goal) > crop.cells)
      return crop.has_root ? grows * WORTH_NEEDED_GROWTH : -WORTH_LAST_ROOT;
    if (level->goals[goal].amount == MW_ALL)
      worth -= grows * MW_WORTH_GOAL_LAYER;
  }
  return worth;
}

int64_t mw_worth_of_upkeep(const MwGame *after) {
  const MwStage *stage = after->stage;
  int64_t worth = stage->traits & MW_TICKS ? worth_of_countdowns(after) : 0;
  for (MwThingSet kinds = stage->growing; kinds; kinds &= kinds - 1)
    worth += worth_of_growth(after, __builtin_ctzll(kinds));
  return worth;
}
