#include "analysis/games/heat.h"

static int sign_of(int number) {
  return (number > 0) - (number < 0);
}

static void add_fall(MwHeat *heat, MwCell from, MwCell to) {
  int down = sign_of(mw_row(to) - mw_row(from)), right = sign_of(mw_col(to) - mw_col(from));
  for (MwCell cell = from; cell != to; cell = mw_cell_offset(cell, down, right)) {
    MwFlux *flux = &heat->flux[cell];
    *flux = (MwFlux){flux->pieces + 1, flux->down + down, flux->right + right};
  }
}

static void receive(const MwEvent *event, void *data) {
  MwHeat *heat = data;
  if (event->kind == MW_EVENT_FALL)
    add_fall(heat, event->from, event->cell);
  else if (event->kind == MW_EVENT_WARP)
    heat->flux[event->from].pieces++;
  else if (event->kind == MW_EVENT_GROUP)
    MW_FOR_EACH_CELL(cell, event->cells)
      heat->matches[cell]++;
}

MwSink mw_heat_sink(MwHeat *heat) {
  return (MwSink){receive, heat};
}

/* Pieces come and go, so where they lie tells nothing. */
void mw_heat_add_loss(MwHeat *heat, const MwGame *game) {
  const MwLevel *level = &game->stage->level;
  MwMask undone = MW_NO_CELLS;
  for (int goal = 0; goal < level->n_goals; goal++) {
    if (mw_game_goal_met(game, goal))
      continue;
    if (!mw_thing_is(game->board.things, level->goals[goal].family, MW_ANY_PIECE))
      undone = mw_mask_or(undone, mw_game_goal_cells(game, goal));
    heat->misses[goal].games++;
    heat->misses[goal].amount +=
        mw_game_goal_target(game, goal) - mw_game_goal_progress(game, goal);
  }
  MW_FOR_EACH_CELL(cell, undone)
    heat->goals_left[cell]++;
}

void mw_heat_add(MwHeat *heat, const MwHeat *more) {
  for (int goal = 0; goal < MW_MAX_GOALS; goal++) {
    heat->misses[goal].games += more->misses[goal].games;
    heat->misses[goal].amount += more->misses[goal].amount;
  }
  for (MwCell cell = 0; cell < MW_MAX_CELLS; cell++) {
    heat->matches[cell] += more->matches[cell];
    heat->goals_left[cell] += more->goals_left[cell];
    heat->flux[cell].pieces += more->flux[cell].pieces;
    heat->flux[cell].down += more->flux[cell].down;
    heat->flux[cell].right += more->flux[cell].right;
  }
}
