/* What a forecast does for the goals by where things are: it lays their cells bare, aims specials
 * at them, and makes room under the spawners that bring what they count. */
#include "analysis/bots/worth.h"

enum {
  WORTH_LAYER_OVER_A_TARGET = 100,
  WORTH_TARGET_IN_AIM = 70,
  WORTH_ROOM_TO_SPAWN = 60,
  /* Shared among the targets that are left, since the last few are the hardest to hit. */
  WORTH_ALL_TARGETS = 2000,
  WORTH_ALL_TARGETS_IN_AIM = 1000,
};

static bool brings(const MwStage *stage, const MwSpawner *spawner, MwThing family) {
  for (int i = 0; i < spawner->n_items; i++)
    if (mw_thing(stage->board.things, spawner->items[i].thing)->family == family)
      return true;
  return false;
}

/* The chains that spawners of a family fill. */
static MwMask find_chutes(const MwStage *stage, MwThing family) {
  MwMask chutes = MW_NO_CELLS;
  const MwChains *chains = &stage->chains;
  for (int i = 0; i < mw_stage_fixtures(stage)->n_spawners; i++) {
    if (!brings(stage, &stage->spawners[i], family))
      continue;
    MW_FOR_EACH_CELL(head, mw_mask_and(stage->spawners[i].cells, stage->cells))
      for (int at = chains->start[chains->of[head]]; at < chains->start[chains->of[head] + 1]; at++)
        mw_mask_add(&chutes, chains->cells[at]);
  }
  return chutes;
}

static void add_places_of_goal(MwPlaces *places, const MwGame *game, int goal) {
  const MwBoard *board = &game->board;
  MwThing family = game->stage->level.goals[goal].family;
  if (family == MW_JAM) {
    MwMask ruled_out = mw_mask_or(board->jam, mw_board_find_contents(board, MW_IMMUNE));
    places->unjammed = mw_mask_minus(game->stage->cells, ruled_out);
    return;
  }
  MwMask cells = mw_game_goal_cells(game, goal);
  bool too_few = mw_mask_count(cells) < mw_still_needed(game, goal);
  bool farmed = too_few && (game->stage->growing & mw_thing_set(family));
  if (family == MW_TREASURE || mw_thing(board->things, family)->layer == MW_LAYER_FLOOR)
    places->floors = mw_mask_or(places->floors, cells);
  else if (mw_thing_peels(board->things, family) && !farmed)
    places->obstacles = mw_mask_or(places->obstacles, cells);
  places->farms |= farmed;
  if (too_few)
    places->chutes = mw_mask_or(places->chutes, find_chutes(game->stage, family));
}

MwPlaces mw_find_places(const MwGame *game) {
  const MwLevel *level = &game->stage->level;
  MwPlaces places = {0};
  for (int goal = 0; goal < level->n_goals; goal++)
    if (level->goals[goal].kind != MW_GOAL_SCORE && level->goals[goal].family != MW_PIECE &&
        mw_still_needed(game, goal) > 0)
      add_places_of_goal(&places, game, goal);
  places.n_targets =
      mw_mask_count(mw_mask_or(places.unjammed, mw_mask_or(places.floors, places.obstacles)));
  return places;
}

/* Fish and color bombs find their own targets. */
static MwMask find_aim(const MwBoard *board, MwCell special) {
  switch (mw_board_get(board, special).thing) {
  case MW_STRIPED_ROW:
    return mw_mask_around(special, 0, MW_MAX_SIZE);
  case MW_STRIPED_COLUMN:
    return mw_mask_around(special, MW_MAX_SIZE, 0);
  case MW_WRAPPED:
    return mw_mask_around(special, 1, 1);
  default:
    return MW_NO_CELLS;
  }
}

static int64_t worth_of_targets(const MwPlaces *places, const MwBoard *board) {
  MwMask obstacles =
      mw_mask_or(mw_board_find_traits(board, MW_BLOCKER), mw_board_find_coat(board, &board->cover));
  MwMask floors = mw_mask_and(places->floors, mw_board_find_coat(board, &board->floor));
  MwMask unjammed = mw_mask_minus(places->unjammed, board->jam);
  MwMask to_hit = mw_mask_or(floors, mw_mask_and(places->obstacles, obstacles));
  MwMask targets = mw_mask_or(to_hit, unjammed);

  int64_t worth = -mw_mask_count(targets) * WORTH_ALL_TARGETS / places->n_targets;
  MW_FOR_EACH_CELL(cell, mw_mask_and(mw_mask_or(floors, unjammed), obstacles))
    worth -= mw_count_layers_at(board, cell) * WORTH_LAYER_OVER_A_TARGET;
  int per_aim = WORTH_TARGET_IN_AIM + WORTH_ALL_TARGETS_IN_AIM / places->n_targets;
  MW_FOR_EACH_CELL(cell, mw_board_find_traits(board, MW_SPECIAL)) {
    bool spreads_jam = mw_mask_has(&board->jam, cell);
    worth +=
        mw_mask_count(mw_mask_and(find_aim(board, cell), spreads_jam ? targets : to_hit)) * per_aim;
  }
  return worth;
}

static int64_t worth_of_chutes(MwMask chutes, const MwBoard *board) {
  return mw_mask_count(mw_mask_and(chutes, mw_board_find_traits(board, MW_VACANT))) *
         WORTH_ROOM_TO_SPAWN;
}

int64_t mw_worth_of_places(const MwPlaces *places, const MwGame *after) {
  return (places->n_targets > 0 ? worth_of_targets(places, &after->board) : 0) +
         (mw_mask_any(places->chutes) ? worth_of_chutes(places->chutes, &after->board) : 0);
}
