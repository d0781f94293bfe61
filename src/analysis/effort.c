#include "analysis/effort.h"

#include "analysis/ways.h"
#include "engine/deal.h"

#include <glib.h>

/* Fitted to timings of the costliest levels. docs/checker.md has the result. */
enum {
  EFFORT_OF_A_WAVE = 24,
  CELLS_PER_EFFORT_IN_A_WAVE = 5,
  EFFORT_OF_A_PIECE = 2,
  EFFORT_OF_A_PIECE_OF_THE_ONLY_COLOR = 14, /* it is in a chain of color bombs */
  SHELTERED_CELLS_PER_EFFORT_OF_A_PIECE = 5,
  FALLS_PER_EFFORT_OF_A_PIECE = 20,
  TURNS_PER_EFFORT_OF_A_PIECE = 4,
  TURNS_OF_A_JOIN = 4, /* each takes another round of settling */
  CELLS_PER_EFFORT_OF_A_FISH = 2,
  CELLS_PER_EFFORT_OF_A_COUNT = 4,
  EFFORT_OF_A_DEALT_PIECE = 2,
};

static int count_colors(const MwStage *stage) {
  return __builtin_popcount(stage->colors);
}

/* Each piece that is cleared moves all that lie upstream of it. A column's worth is in the price of
 * any piece. A turn is a bend or a portal. */
static int effort_of_the_longest_fall(const MwStage *stage) {
  const MwRoutes *routes = &stage->routes;
  const uint8_t *flows = mw_stage_fixtures(stage)->flows;
  int most = 0;
  MW_FOR_EACH_CELL(start, stage->cells) {
    int falls = 0, turns = 0;
    for (MwCell cell = start; routes->next[cell] != MW_NO_CELL; cell = routes->next[cell]) {
      falls++;
      bool bends = mw_mask_has(&routes->portals, cell) || flows[cell] != flows[routes->next[cell]];
      turns += mw_mask_has(&routes->joins, cell) ? TURNS_OF_A_JOIN : bends;
    }
    most = MAX(most, falls / FALLS_PER_EFFORT_OF_A_PIECE + turns / TURNS_PER_EFFORT_OF_A_PIECE);
  }
  return most;
}

/* Under a roof, each piece that is cleared sets off a long chain of slides. */
static int effort_of_a_piece(const MwStage *stage) {
  int sheltered = mw_mask_count(mw_find_sheltered(stage, mw_find_stops(stage, &stage->board)));
  return (count_colors(stage) == 1 ? EFFORT_OF_A_PIECE_OF_THE_ONLY_COLOR : EFFORT_OF_A_PIECE) +
         sheltered / SHELTERED_CELLS_PER_EFFORT_OF_A_PIECE + effort_of_the_longest_fall(stage);
}

/* A spawner with a least or a most counts each of its things on the board for each refill at its
 * cells. This is the average over all sources. */
static int effort_of_a_refill(const MwStage *stage) {
  int counts = 0;
  for (int i = 0; i < mw_stage_fixtures(stage)->n_spawners; i++) {
    const MwSpawner *spawner = &stage->spawners[i];
    if (spawner->least || spawner->most)
      counts += spawner->n_items * mw_mask_count(spawner->cells);
  }
  return counts * mw_mask_count(stage->cells) / CELLS_PER_EFFORT_OF_A_COUNT /
         MAX(1, mw_mask_count(stage->routes.sources));
}

/* Beyond its waves: a settling after the conveyors, and the bot's look at what is on the board. */
static int effort_of_a_forecast(const MwStage *stage, int per_wave) {
  bool has_upkeep = stage->growing || (stage->traits & (MW_TICKS | MW_LEAVES));
  int looks = has_upkeep ? MAX(1, stage->level.n_goals) : 0;
  return (2 * mw_mask_any(stage->conveyors.looped) + looks) * per_wave / 2;
}

/* With few colors, an attempt to deal goes through all its repairs. */
static int passes_of_a_deal(const MwStage *stage) {
  int enough_colors = mw_stage_rules(stage)->match == MW_MATCH_REGIONS ? 4 : 3;
  return count_colors(stage) >= enough_colors ? 1 : MW_MAX_TRIES;
}

MwBudget mw_budget_for(const MwStage *stage, int64_t effort) {
  int cells = mw_mask_count(stage->cells);
  int per_wave = EFFORT_OF_A_WAVE + cells / CELLS_PER_EFFORT_IN_A_WAVE;
  MwPrices prices = {
      .cells = cells,
      .per_wave = per_wave,
      .per_piece = effort_of_a_piece(stage),
      .per_fish = cells / CELLS_PER_EFFORT_OF_A_FISH,
      .per_forecast = effort_of_a_forecast(stage, per_wave),
      .per_refill = effort_of_a_refill(stage),
      .per_deal = cells * passes_of_a_deal(stage) * EFFORT_OF_A_DEALT_PIECE,
  };
  return (MwBudget){effort, prices};
}

MwWork mw_work_done(const MwGame *game) {
  return (MwWork){game->tally.waves, game->tally.cleared, game->collected_things[MW_FISH],
                  game->tally.deadlocks};
}

void mw_work_add(MwWork *work, const MwWork *before, const MwGame *game) {
  MwWork after = mw_work_done(game);
  work->waves += after.waves - before->waves;
  work->pieces += after.pieces - before->pieces;
  work->fish += after.fish - before->fish;
  work->deadlocks += after.deadlocks - before->deadlocks;
}

MwWork mw_work_sum(MwWork a, MwWork b) {
  return (MwWork){a.waves + b.waves, a.pieces + b.pieces, a.fish + b.fish,
                  a.deadlocks + b.deadlocks, a.forecasts + b.forecasts};
}

static void charge_work(MwBudget *budget, const MwWork *work) {
  const MwPrices *prices = &budget->prices;
  budget->left -= work->waves * prices->per_wave + work->pieces * prices->per_piece +
                  work->fish * prices->per_fish + work->forecasts * prices->per_forecast;
}

/* Unlike a forecast, play refills what it clears. Where a board deadlocks or opens with a match,
 * most attempts to arrange it fail. */
static void charge_play(MwBudget *budget, const MwWork *work, int64_t troubled_deals) {
  charge_work(budget, work);
  budget->left -= work->pieces * budget->prices.per_refill +
                  troubled_deals * MW_MAX_TRIES * budget->prices.per_deal;
}

void mw_budget_charge_opening(MwBudget *budget, const MwGame *game) {
  int waves = game->tally.opening_waves;
  MwWork work = {1 + waves, (1 + waves) * budget->prices.cells, game->collected_things[MW_FISH]};
  budget->left -= budget->prices.per_deal;
  charge_play(budget, &work, game->tally.deadlocks + (waves > 0));
}

/* A move that a bot imagines can end in a shuffle. */
void mw_budget_charge_foresight(MwBudget *budget, const MwWork *foreseen) {
  charge_work(budget, foreseen);
  budget->left -= foreseen->deadlocks * MW_MAX_TRIES * budget->prices.per_deal;
}

void mw_budget_charge_move(MwBudget *budget, const MwWork *before, const MwGame *game,
                           const MwWork *foreseen) {
  MwWork work = {0};
  mw_work_add(&work, before, game);
  charge_play(budget, &work, work.deadlocks);
  mw_budget_charge_foresight(budget, foreseen);
}
