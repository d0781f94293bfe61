/* How a game stands against its goals and stars. Declared in game.h and score.h. */
#include "engine/score.h"

int64_t mw_game_goal_progress(const MwGame *game, int goal) {
  const MwGoal *wanted = &game->stage->level.goals[goal];
  if (wanted->kind == MW_GOAL_SCORE)
    return game->score;
  if (wanted->family == MW_PIECE)
    return game->collected_colors[wanted->color];
  return game->collected_things[wanted->family];
}

int64_t mw_game_goal_target(const MwGame *game, int goal) {
  const MwGoal *wanted = &game->stage->level.goals[goal];
  int64_t target = game->stage->goal_targets[goal];
  if (wanted->amount != MW_ALL)
    return target;
  target += game->arrived[wanted->family];
  /* What the bonus's refills have left on the board cannot reopen a goal. */
  int64_t progress = mw_game_goal_progress(game, goal);
  return game->ending == MW_END_GOALS_MET && progress < target ? progress : target;
}

static MwMask find_room_for_jam(const MwGame *game) {
  const MwBoard *board = &game->board;
  MwMask stones = mw_mask_minus(mw_board_find_contents(board, MW_IMMUNE),
                                mw_board_find_contents(board, MW_LEAVES));
  return mw_mask_minus(game->stage->cells, mw_mask_or(stones, board->jam));
}

MwMask mw_game_goal_cells(const MwGame *game, int goal) {
  const MwGoal *wanted = &game->stage->level.goals[goal];
  if (wanted->kind == MW_GOAL_SCORE)
    return MW_NO_CELLS;
  if (wanted->family == MW_PIECE)
    return mw_board_find_colors(&game->board, 1U << wanted->color);
  if (wanted->family == MW_JAM)
    return find_room_for_jam(game);
  return wanted->family == MW_TREASURE ? game->buried
                                       : mw_board_find_family(&game->board, wanted->family);
}

bool mw_game_goals_met(const MwGame *game) {
  int n_goals = game->stage->level.n_goals;
  for (int goal = 0; goal < n_goals; goal++)
    if (!mw_game_goal_met(game, goal))
      return false;
  return n_goals > 0;
}

MwGoalProgress mw_game_progress(const MwGame *game) {
  MwGoalProgress progress = {{0}};
  for (int goal = 0; goal < game->stage->level.n_goals; goal++)
    progress.of_goal[goal] = mw_game_goal_progress(game, goal);
  return progress;
}

void mw_game_report_progress(const MwGame *game, const MwGoalProgress *before, const MwSink *sink) {
  for (int goal = 0; goal < game->stage->level.n_goals; goal++) {
    int64_t progress = mw_game_goal_progress(game, goal);
    const MwGoal *wanted = &game->stage->level.goals[goal];
    if (progress != before->of_goal[goal])
      MW_EMIT(sink, MW_EVENT_GOAL, .item = mw_colored(wanted->family, wanted->color), .goal = goal,
              .amount = progress, .target = mw_game_goal_target(game, goal));
  }
}

int mw_game_stars(const MwGame *game) {
  int stars = mw_level_stars_for(&game->stage->level, game->score);
  if (game->status == MW_LOST)
    return 0;
  return game->status == MW_WON && stars == 0 ? 1 : stars;
}
