/* The dial of goal amounts. It scales them all alike, and leaves a goal for all of a thing alone.
 */

#include "analysis/proofs/stock.h"
#include "analysis/tuning/search.h"

/* Each position is 1% more than the one before. The ends bring any amount down to 1, or up to a
 * thousand times as much. */
#define GROWTH 1.01
enum { FIRST = -2160, LAST = 694 };

/* Not by pow(), whose last digit differs from one machine to another. */
static double factor_at(int position) {
  double factor = 1;
  for (int i = 0; i < ABS(position); i++)
    factor *= GROWTH;
  return position < 0 ? 1 / factor : factor;
}

/* Coarse numbers run 19, 20, 25 … 95, 100, 110 … 190, 200, 250. Medium ones have two significant
 * digits, and fine ones three. */
static double step_at(double amount, MwGrain grain) {
  double step = 1;
  while (amount >= step * (grain == MW_GRAIN_FINE ? 1000 : 100))
    step *= 10;
  return grain == MW_GRAIN_COARSE && amount >= step * 20 ? step * 5 : step;
}

/* A goal stops where the level has no more to collect, and the others go on. */
static int most_for(const MwStage *stage, const MwRange *range, const MwGoal *goal) {
  if (goal->kind == MW_GOAL_SCORE || mw_thing_is(stage->board.things, goal->family, MW_ANY_PIECE))
    return INT32_MAX;
  MwAmounts stock = mw_stock_of(stage, range, goal->family).collectable;
  return (int)CLAMP(stock.placed + stock.arriving, 1, INT32_MAX);
}

static void turn(MwLevel *level, int position, MwGrain grain) {
  MwStage stage;
  mw_stage_compile(&stage, level);
  MwRange range;
  mw_range_find(&range, &stage);
  double factor = factor_at(position);
  for (MwGoal *goal = level->goals; goal < level->goals + level->n_goals; goal++) {
    if (goal->amount == MW_ALL)
      continue;
    double exact = goal->amount * factor, step = step_at(exact, grain);
    double amount = round(exact / step) * step;
    /* Rounding must not take an amount the other way. */
    amount = position < 0 ? fmin(amount, goal->amount) : fmax(amount, goal->amount);
    goal->amount = (int)fmax(1, fmin(amount, most_for(&stage, &range, goal)));
  }
}

MwTuningDial mw_goals_dial(const MwLevel *level) {
  for (int goal = 0; goal < level->n_goals; goal++)
    if (level->goals[goal].amount != MW_ALL)
      return (MwTuningDial){FIRST, LAST, turn};
  return (MwTuningDial){0};
}
