/* What play costs, estimated from what happened in it. Budgets count this and never seconds, so
 * that a verdict does not depend on the machine. Moves would not do: with two colors, one move can
 * cost as much as thousands. The unit is about half the work of clearing one piece. */
#pragma once

#include "engine/game.h"

/* What happened in some moves or forecasts. */
typedef struct {
  int64_t waves, pieces, fish;
  int64_t deadlocks;
  int64_t forecasts;
} MwWork;

/* All that a game has done so far. */
MwWork mw_work_done(const MwGame *game);

/* Adds what a game has done since it had done `before`. */
void mw_work_add(MwWork *work, const MwWork *before, const MwGame *game);

MwWork mw_work_sum(MwWork a, MwWork b);

/* What each of those costs on one stage. */
typedef struct {
  int cells;
  int64_t per_wave, per_piece, per_fish, per_forecast;
  int64_t per_refill, per_deal;
} MwPrices;

typedef struct {
  int64_t left; /* the last move may overdraw it */
  MwPrices prices;
} MwBudget;

MwBudget mw_budget_for(const MwStage *stage, int64_t effort);

static inline bool mw_budget_is_spent(const MwBudget *budget) {
  return budget->left <= 0;
}

/* For a game that has just been started. */
void mw_budget_charge_opening(MwBudget *budget, const MwGame *game);

/* For forecasts and imagined moves. */
void mw_budget_charge_foresight(MwBudget *budget, const MwWork *foreseen);

/* For the move that a game has made since it had done `before`, and for the forecasts made to
 * choose it. */
void mw_budget_charge_move(MwBudget *budget, const MwWork *before, const MwGame *game,
                           const MwWork *foreseen);
