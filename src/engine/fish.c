#include "engine/fish.h"

/* The list of "Fish" in docs/rules.md. */
typedef enum {
  GOAL_OBSTACLES,
  UNDER_INGREDIENTS,
  GOAL_PIECES,
  COUNTDOWNS,
  OBSTACLES,
  JELLY,
  PIECES,
  N_RANKS,
} Rank;

static void add(MwMask *rank, MwMask cells) {
  *rank = mw_mask_or(*rank, cells);
}

static MwMask find_in_the_way(const MwGame *game, MwThing ingredient) {
  MwMask ahead = MW_NO_CELLS;
  MW_FOR_EACH_CELL(cell, mw_board_find_family(&game->board, ingredient))
    if (game->stage->routes.next[cell] != MW_NO_CELL)
      mw_mask_add(&ahead, game->stage->routes.next[cell]);
  return mw_mask_and(ahead, mw_board_find_contents(&game->board, MW_ANY_PIECE | MW_BLOCKER));
}

static MwMask find_room_for_jam(const MwGame *game, const MwMask ranks[N_RANKS]) {
  MwMask clearable = mw_mask_or(ranks[PIECES], mw_board_find_traits(&game->board, MW_VACANT));
  return mw_mask_minus(clearable, mw_mask_or(ranks[OBSTACLES], game->board.jam));
}

static void rank_for_goal(const MwGame *game, const MwGoal *goal, bool from_jam,
                          MwMask ranks[N_RANKS]) {
  const MwBoard *board = &game->board;
  MwThing family = goal->family;
  if (family == MW_PIECE)
    add(&ranks[GOAL_PIECES], mw_board_find_colors(board, 1U << goal->color));
  else if (family == MW_JAM)
    add(&ranks[GOAL_PIECES], from_jam ? find_room_for_jam(game, ranks) : MW_NO_CELLS);
  else if (family == MW_TREASURE)
    add(&ranks[GOAL_OBSTACLES], mw_mask_and(game->buried, ranks[JELLY]));
  else if (mw_thing_is(board->things, family, MW_ANY_PIECE))
    add(&ranks[GOAL_PIECES], mw_board_find_family(board, family));
  else if (mw_thing_is(board->things, family, MW_LEAVES))
    add(&ranks[UNDER_INGREDIENTS], find_in_the_way(game, family));
  else if (mw_thing_peels(board->things, family))
    add(&ranks[GOAL_OBSTACLES], mw_board_find_family(board, family));
}

MwCell mw_fish_choose(MwWave *wave, bool from_jam) {
  MwGame *game = wave->game;
  const MwBoard *board = &game->board;
  const MwLevel *level = &game->stage->level;
  MwMask covers = mw_board_find_coat(board, &board->cover);
  MwMask ranks[N_RANKS] = {
      [COUNTDOWNS] = mw_board_find_contents(board, MW_TICKS),
      [OBSTACLES] = mw_mask_or(covers, mw_board_find_traits(board, MW_BLOCKER)),
      [JELLY] = mw_board_find_coat(board, &board->floor),
      [PIECES] = mw_board_find_contents(board, MW_ANY_PIECE),
  };
  for (int goal = 0; goal < level->n_goals; goal++)
    if (level->goals[goal].kind != MW_GOAL_SCORE && !mw_game_goal_met(game, goal))
      rank_for_goal(game, &level->goals[goal], from_jam, ranks);

  MwMask ruled_out = mw_mask_or(mw_mask_minus(mw_board_find_contents(board, MW_IMMUNE), covers),
                                mw_mask_or(wave->spent, wave->targets.all));
  for (Rank rank = 0; rank < N_RANKS; rank++) {
    MwMask candidates = mw_mask_minus(ranks[rank], ruled_out);
    if (mw_mask_any(candidates))
      return mw_random_pick_cell(&game->streams.fish, candidates);
  }
  return MW_NO_CELL;
}
