#include "reference/ending.h"

#include "reference/bonus.h"
#include "reference/chocolate.h"
#include "reference/conveyors.h"
#include "reference/countdowns.h"
#include "reference/deadlock.h"
#include "reference/score.h"
#include "reference/settling.h"
#include "reference/waves.h"

static bool has_met_its_goals(const RefGame *game) {
  for (int i = 0; i < game->level->n_goals; i++)
    if (!ref_goal_is_met(game, &game->level->goals[i]))
      return false;
  return game->level->n_goals > 0;
}

static void win_by_goals(RefGame *game) {
  ref_give_bonus(game);
  ref_end_game(game, MW_END_GOALS_MET);
}

void ref_end_move(RefGame *game, int last_wave) {
  if (!has_met_its_goals(game) && ref_advance_conveyors(game)) {
    ref_settle(game);
    game->visits[REF_WAVE_AFTER_CONVEYORS] += ref_run_waves(game, last_wave) > last_wave;
    game->visits[REF_WON_BY_CONVEYORS] += has_met_its_goals(game);
  }
  if (has_met_its_goals(game)) {
    win_by_goals(game);
    return;
  }
  ref_grow_chocolate(game);
  if (ref_tick_countdowns(game))
    ref_end_game(game, MW_END_COUNTDOWN);
  else if (game->level->limit.kind == MW_LIMIT_MOVES && game->moves_left == 0)
    ref_end_game(game, MW_END_OUT_OF_MOVES);
  else
    ref_check_deadlock(game);
}

void ref_end_booster(RefGame *game) {
  if (has_met_its_goals(game)) {
    game->visits[REF_WON_BY_BOOSTER]++;
    win_by_goals(game);
    return;
  }
  ref_check_deadlock(game);
  game->visits[REF_NO_SHUFFLE_BEFORE_FIRST_SWAP] +=
      game->ending == MW_END_NO_SHUFFLE && game->swaps_made == 0;
}

static bool is_win(const RefGame *game, MwEnding ending) {
  if (game->level->n_goals > 0 || ending == MW_END_COUNTDOWN)
    return ending == MW_END_GOALS_MET;
  if (ending == MW_END_NO_SHUFFLE && game->in_opening)
    return false;
  return !mw_level_has_stars(game->level) || game->score >= game->level->stars[0];
}

void ref_end_game(RefGame *game, MwEnding ending) {
  game->ending = ending;
  game->status = is_win(game, ending) ? MW_WON : MW_LOST;
}

int ref_stars(const RefGame *game) {
  if (game->status == MW_LOST)
    return 0;
  int stars = 0;
  for (int i = 0; i < MW_N_STARS; i++)
    if (mw_level_has_stars(game->level) && game->score >= game->level->stars[i])
      stars++;
  return game->status == MW_WON && stars == 0 ? 1 : stars;
}
