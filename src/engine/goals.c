/* How a game stands against its goals and stars. Declared in game.h. */
#include "engine/game.h"

int64_t mw_game_goal_progress(const MwGame *game, int goal) {
  const MwGoal *wanted = &game->stage->level.goals[goal];
  if (wanted->kind == MW_GOAL_SCORE)
    return game->score;
  if (wanted->family == MW_PIECE)
    return game->collected_colors[wanted->color];
  return game->collected_things[wanted->family];
}

bool mw_game_goals_met(const MwGame *game) {
  int n_goals = game->stage->level.n_goals;
  for (int goal = 0; goal < n_goals; goal++)
    if (mw_game_goal_progress(game, goal) < game->stage->goal_targets[goal])
      return false;
  return n_goals > 0;
}

int mw_game_stars(const MwGame *game) {
  int stars = mw_level_stars_for(&game->stage->level, game->score);
  if (game->status == MW_LOST)
    return 0;
  return game->status == MW_WON && stars == 0 ? 1 : stars;
}
