/* What play costs, estimated from what happened in it. Budgets count this and never seconds, so
 * that a verdict does not depend on the machine. Moves would not do: with two colors, one move can
 * cost as much as thousands. The unit is about half the work of clearing one piece. */
#pragma once

#include "analysis/bots.h"

typedef struct {
  int64_t left; /* the last move may overdraw it */

  /* What things cost on this stage. */
  int cells;
  int64_t per_wave, per_piece, per_deal;
} MwBudget;

MwBudget mw_budget_for(const MwStage *stage, int64_t effort);

static inline bool mw_budget_is_spent(const MwBudget *budget) {
  return budget->left <= 0;
}

/* For a game that has just been started. */
void mw_budget_charge_opening(MwBudget *budget, const MwGame *game);

/* For the move that led from one tally to the other, and for the forecasts made to choose it. */
void mw_budget_charge_move(MwBudget *budget, const MwTally *before, const MwTally *after,
                           const MwTally *foreseen);
