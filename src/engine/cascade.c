#include "engine/cascade.h"

#include "engine/aim.h"
#include "engine/blast.h"
#include "engine/compact.h"
#include "engine/hit.h"
#include "engine/reward.h"
#include "engine/settle.h"

/* What sets a wave off. */
typedef struct {
  MwMatches matches;
  MwMask charges;
  MwMask struck; /* the specials that the bonus sets off, or a hammer's cell */
  bool by_hammer;
  bool swap_effect;
  bool only_matches;
} Causes;

typedef struct {
  int count;
  MwReward items[MW_MAX_CELLS / 4]; /* a group that earns one has four cells or more */
} Rewards;

static bool find_causes(const MwWave *wave, const MwCascade *cascade, Causes *causes) {
  const MwBoard *board = &wave->game->board;
  bool matched = mw_matches_find(board, wave->game->stage->shapes, &causes->matches);
  bool may_have_charges = wave->game->collected_things[MW_WRAPPED] > 0;
  causes->charges = may_have_charges ? mw_board_find_traits(board, MW_PRIMED) : MW_NO_CELLS;
  causes->struck = cascade->ignites ? mw_board_find_traits(board, MW_SPECIAL) : MW_NO_CELLS;
  causes->by_hammer = cascade->hammers;
  if (cascade->hammers)
    causes->struck = mw_mask_of(cascade->target);
  causes->swap_effect =
      wave->to != MW_NO_CELL && mw_blast_has_swap_effect(board, wave->from, wave->to);
  causes->only_matches =
      !mw_mask_any(mw_mask_or(causes->charges, causes->struck)) && !causes->swap_effect;
  return matched || !causes->only_matches;
}

static void score_group(MwWave *wave, MwMask group) {
  const MwScoring *scoring = &wave->game->stage->level.settings.scoring;
  int size = mw_mask_count(group);
  MwCell first = wave->sink ? mw_mask_first_read(group) : MW_NO_CELL;
  MW_EMIT(wave->sink, MW_EVENT_GROUP, first,
          .item = mw_colored(MW_PIECE, mw_board_color(&wave->game->board, first)), .amount = size,
          .cells = group);
  mw_wave_score(wave, first, scoring->base + (int64_t)scoring->extra * (size - 3));
}

/* Scores the groups, and lists the specials that they earn. */
static void weigh_groups(MwWave *wave, const MwMatches *matches, Rewards *rewards) {
  const MwSettings *settings = &wave->game->stage->level.settings;
  rewards->count = 0;
  int size = mw_mask_count(matches->cells);
  if (!wave->sink && (size == 3 || (size % 3 == 0 && mw_matches_are_triples(matches)))) {
    mw_wave_score(wave, MW_NO_CELL, (int64_t)(size / 3) * settings->scoring.base);
    return;
  }
  for (MwMask rest = matches->cells; mw_mask_any(rest);) {
    MwMask group = mw_matches_groups(matches, mw_mask_of(mw_mask_first(&rest)));
    rest = mw_mask_minus(rest, group);
    score_group(wave, group);
    if (settings->rules.specials &&
        mw_reward_plan(wave, matches, group, &rewards->items[rewards->count]))
      rewards->count++;
  }
}

static void aim_groups(MwWave *wave, const MwMatches *matches) {
  mw_aim_match(wave, matches->cells);
  MwMask on_jam = mw_mask_and(matches->cells, wave->game->board.jam);
  if (mw_mask_any(on_jam))
    wave->targets.jammy = mw_matches_groups(matches, on_jam);
}

static void aim_struck(MwWave *wave, const Causes *causes) {
  if (causes->by_hammer)
    MW_EMIT(wave->sink, MW_EVENT_HAMMER, mw_mask_first_read(causes->struck));
  mw_aim_blast(wave, causes->struck, false);
}

static void first_step(MwWave *wave, const Causes *causes) {
  const MwBoard *board = &wave->game->board;
  Rewards rewards;
  weigh_groups(wave, &causes->matches, &rewards);
  wave->refilled = !wave->sink && causes->only_matches && rewards.count == 0 &&
                   mw_compact_matched(wave->game, causes->matches.cells);
  if (wave->refilled)
    return;

  aim_groups(wave, &causes->matches);
  if (mw_mask_any(causes->struck))
    aim_struck(wave, causes);
  if (mw_mask_any(causes->charges))
    MW_FOR_EACH_CELL(cell, causes->charges)
      mw_blast_fire(wave, (MwPlaced){cell, mw_board_get(board, cell)});
  MwPlaced charge = causes->swap_effect ? mw_blast_swap(wave) : (MwPlaced){MW_NO_CELL};

  mw_hit_targets(wave, causes->matches.cells);

  if (charge.cell != MW_NO_CELL && mw_board_is(board, charge.cell, MW_VACANT) &&
      !mw_board_is_covered(board, charge.cell))
    mw_wave_make(wave, charge.cell, charge.item);
  for (int i = 0; i < rewards.count; i++)
    mw_reward_place(wave, &rewards.items[i]);
}

static void take_step(MwWave *wave, const Causes *causes, int step) {
  wave->targets.all = wave->targets.hurtful = wave->targets.jammy = MW_NO_CELLS;
  if (step == 1) {
    first_step(wave, causes);
  } else {
    mw_blast_fire_fuses(wave);
    mw_hit_targets(wave, MW_NO_CELLS);
  }
}

static void take_reported_step(MwWave *wave, const Causes *causes, int step) {
  MwGoalProgress before = mw_game_progress(wave->game);
  MW_EMIT(wave->sink, MW_EVENT_STEP, .amount = step);
  take_step(wave, causes, step);
  mw_game_report_progress(wave->game, &before, wave->sink);
}

static void clear_in_steps(MwWave *wave, const Causes *causes) {
  wave->spent = wave->muted = MW_NO_CELLS;
  wave->n_fuses = 0;
  for (int step = 1; step == 1 || wave->n_fuses > 0; step++)
    (wave->sink ? take_reported_step : take_step)(wave, causes, step);
}

bool mw_cascade_run(MwCascade *cascade, MwGame *game, const MwSink *sink) {
  MwWave wave; /* set field by field: zeroing its list of fuses would cost more than a move */
  wave.game = game;
  wave.sink = sink;
  while (cascade->waves < MW_MAX_WAVES) {
    wave.from = cascade->from;
    wave.to = cascade->to;
    Causes causes;
    if (!find_causes(&wave, cascade, &causes))
      return true;
    *cascade = (MwCascade){MW_NO_CELL, MW_NO_CELL, .waves = cascade->waves + 1};
    MW_EMIT(sink, MW_EVENT_WAVE, .amount = cascade->waves);
    game->tally.waves++;
    int multiplier = game->stage->level.settings.rules.multiplier ? cascade->waves : 1;
    wave.multiplier = mw_game_is_opening(game) ? 0 : multiplier;
    clear_in_steps(&wave, &causes);
    if (!wave.refilled || !game->stage->stays_plain)
      mw_settle(game, sink);
  }
  return false;
}
