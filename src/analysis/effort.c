#include "analysis/effort.h"

#include "analysis/reach.h"
#include "engine/deal.h"

#include <glib.h>

/* Fitted to timings of the costliest levels. docs/checker.md has the result. */
enum {
  EFFORT_OF_A_WAVE = 24,
  CELLS_PER_EFFORT_IN_A_WAVE = 5,
  EFFORT_OF_A_PIECE = 2,
  EFFORT_OF_A_PIECE_OF_THE_ONLY_COLOR = 14, /* it is in a chain of color bombs */
  SHELTERED_CELLS_PER_EFFORT_OF_A_PIECE = 5,
  EFFORT_OF_A_DEALT_PIECE = 2,
};

static int count_colors(const MwStage *stage) {
  return __builtin_popcount(stage->colors);
}

/* Under a roof, each piece that is cleared sets off a long chain of slides. */
static int effort_of_a_piece(const MwStage *stage) {
  int sheltered = mw_mask_count(mw_find_sheltered(stage, mw_find_stops(stage, &stage->board)));
  return (count_colors(stage) == 1 ? EFFORT_OF_A_PIECE_OF_THE_ONLY_COLOR : EFFORT_OF_A_PIECE) +
         sheltered / SHELTERED_CELLS_PER_EFFORT_OF_A_PIECE;
}

/* With few colors, an attempt to deal goes through all its repairs. */
static int passes_of_a_deal(const MwStage *stage) {
  int enough_colors = mw_stage_rules(stage)->match == MW_MATCH_REGIONS ? 4 : 3;
  return count_colors(stage) >= enough_colors ? 1 : MW_MAX_TRIES;
}

MwBudget mw_budget_for(const MwStage *stage, int64_t effort) {
  int cells = mw_mask_count(stage->cells);
  return (MwBudget){
      .left = effort,
      .cells = cells,
      .per_wave = EFFORT_OF_A_WAVE + cells / CELLS_PER_EFFORT_IN_A_WAVE,
      .per_piece = effort_of_a_piece(stage),
      .per_deal = cells * passes_of_a_deal(stage) * EFFORT_OF_A_DEALT_PIECE,
  };
}

static void charge_waves(MwBudget *budget, int64_t waves, int64_t pieces) {
  budget->left -= waves * budget->per_wave + pieces * budget->per_piece;
}

/* Where a board deadlocks or opens with a match, most attempts to arrange it fail. */
static void charge_troubled_deals(MwBudget *budget, int count) {
  budget->left -= count * MW_MAX_TRIES * budget->per_deal;
}

void mw_budget_charge_opening(MwBudget *budget, const MwGame *game) {
  int waves = game->tally.opening_waves;
  budget->left -= budget->per_deal;
  charge_waves(budget, 1 + waves, (1 + waves) * budget->cells);
  charge_troubled_deals(budget, game->tally.deadlocks + (waves > 0));
}

void mw_budget_charge_move(MwBudget *budget, const MwTally *before, const MwTally *after,
                           const MwTally *foreseen) {
  charge_waves(budget, after->waves - before->waves, after->cleared - before->cleared);
  charge_waves(budget, foreseen->waves, foreseen->cleared);
  charge_troubled_deals(budget, after->deadlocks - before->deadlocks);
}
