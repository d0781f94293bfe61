#include "engine/cascade.h"

#include "engine/blast.h"
#include "engine/hit.h"
#include "engine/reward.h"
#include "engine/settle.h"

/* What sets a wave off. */
typedef struct {
  MwMatches matches;
  MwMask charges;
  bool swap_effect;
} Causes;

typedef struct {
  int count;
  MwReward items[MW_MAX_CELLS / 4]; /* a group that earns one has four cells or more */
} Rewards;

static bool find_causes(const MwWave *wave, Causes *causes) {
  const MwBoard *board = &wave->game->board;
  bool matched = mw_matches_find(board, mw_stage_rules(wave->game->stage)->match, &causes->matches);
  bool may_have_charges = wave->game->collected_things[MW_WRAPPED] > 0;
  causes->charges = may_have_charges ? mw_board_find_traits(board, MW_PRIMED) : MW_NO_CELLS;
  causes->swap_effect =
      wave->to != MW_NO_CELL && mw_blast_has_swap_effect(board, wave->from, wave->to);
  return matched || mw_mask_any(causes->charges) || causes->swap_effect;
}

static void score_group(MwWave *wave, MwMask group) {
  const MwScoring *scoring = &wave->game->stage->level.settings.scoring;
  int size = mw_mask_count(group);
  MwCell first = wave->sink ? mw_mask_first_read(group) : MW_NO_CELL;
  MW_EMIT(wave->sink, MW_EVENT_GROUP, first,
          .item = mw_colored(MW_PIECE, mw_board_color(&wave->game->board, first)), .amount = size);
  mw_wave_score(wave, first, scoring->base + (int64_t)scoring->extra * (size - 3));
}

/* Scores the groups, and lists the specials that they earn. */
static void weigh_groups(MwWave *wave, const MwMatches *matches, Rewards *rewards) {
  const MwSettings *settings = &wave->game->stage->level.settings;
  rewards->count = 0;
  if (!wave->sink && mw_matches_are_triples(matches)) {
    int64_t groups = mw_mask_count(matches->cells) / 3;
    mw_wave_score(wave, MW_NO_CELL, groups * settings->scoring.base);
    return;
  }
  for (MwMask rest = matches->cells; mw_mask_any(rest);) {
    MwMask group = mw_matches_group(matches, mw_mask_first(&rest));
    rest = mw_mask_minus(rest, group);
    score_group(wave, group);
    if (settings->rules.specials &&
        mw_reward_plan(wave, matches, group, &rewards->items[rewards->count]))
      rewards->count++;
  }
}

static void first_step(MwWave *wave, const Causes *causes) {
  Rewards rewards;
  weigh_groups(wave, &causes->matches, &rewards);

  MwMask targets = mw_with_blockers_beside(wave->game, causes->matches.cells);
  if (mw_mask_any(causes->charges))
    MW_FOR_EACH_CELL(cell, causes->charges) {
      MwPlaced charge = {cell, mw_board_get(&wave->game->board, cell)};
      targets = mw_mask_or(targets, mw_blast_fire(wave, charge));
    }
  MwItem left_by_swap = mw_item(MW_NOTHING);
  if (causes->swap_effect)
    targets = mw_mask_or(targets, mw_blast_swap(wave, &left_by_swap));

  mw_hit_cells(wave, targets, causes->matches.cells);

  if (left_by_swap.thing != MW_NOTHING)
    mw_wave_make(wave, wave->to, left_by_swap);
  for (int i = 0; i < rewards.count; i++)
    mw_reward_place(wave, &rewards.items[i]);
}

static void later_step(MwWave *wave) {
  MwMask targets = MW_NO_CELLS;
  for (int i = 0; i < wave->n_fuses; i++)
    targets = mw_mask_or(targets, mw_blast_fire(wave, wave->fuses[i]));
  wave->n_fuses = 0;
  mw_hit_cells(wave, targets, MW_NO_CELLS);
}

static void take_step(MwWave *wave, const Causes *causes, int step) {
  if (step == 1)
    first_step(wave, causes);
  else
    later_step(wave);
}

static void take_reported_step(MwWave *wave, const Causes *causes, int step) {
  int n_goals = wave->game->stage->level.n_goals;
  int64_t before[MW_MAX_GOALS];
  for (int goal = 0; goal < n_goals; goal++)
    before[goal] = mw_game_goal_progress(wave->game, goal);
  MW_EMIT(wave->sink, MW_EVENT_STEP, .amount = step);
  take_step(wave, causes, step);
  for (int goal = 0; goal < n_goals; goal++) {
    int64_t progress = mw_game_goal_progress(wave->game, goal);
    if (progress != before[goal])
      MW_EMIT(wave->sink, MW_EVENT_GOAL, .goal = goal, .amount = progress);
  }
}

static void clear_in_steps(MwWave *wave, const Causes *causes) {
  wave->spent = wave->muted = MW_NO_CELLS;
  wave->n_fuses = 0;
  for (int step = 1; step == 1 || wave->n_fuses > 0; step++)
    (wave->sink ? take_reported_step : take_step)(wave, causes, step);
}

bool mw_cascade(MwGame *game, MwCell from, MwCell to, const MwSink *sink) {
  MwWave wave; /* set field by field: zeroing its list of fuses would cost more than a move */
  wave.game = game;
  wave.sink = sink;
  wave.from = from;
  wave.to = to;
  for (int number = 1; number <= MW_MAX_WAVES; number++) {
    Causes causes;
    if (!find_causes(&wave, &causes))
      return true;
    MW_EMIT(sink, MW_EVENT_WAVE, .amount = number);
    game->tally.waves++;
    wave.multiplier = to == MW_NO_CELL ? 0 : number;
    clear_in_steps(&wave, &causes);
    wave.from = wave.to = MW_NO_CELL;

    MW_EMIT(sink, MW_EVENT_SETTLE);
    mw_settle(game, sink);
    if (game->refill == MW_REFILL_CALM)
      mw_settle_colors(game, sink);
  }
  return false;
}
