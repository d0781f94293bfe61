#include "analysis/games/study.h"

#include "analysis/games/parallel.h"

#include <string.h>

enum { WHOLE = 1000 };

MwStudy *mw_study_new(const MwLevel *level, MwStudyPlan plan) {
  MwStudy *study = g_new0(MwStudy, 1);
  int limit = mw_pace_moves(level->limit);
  bool endless = level->limit.kind == MW_LIMIT_NONE;
  plan.horizon = endless ? limit : MAX(MIN(plan.horizon, MW_MAX_LIMIT), limit + MW_NEAR_MISS);
  study->level = *level;
  study->plan = plan;
  study->trials = g_array_new(FALSE, FALSE, sizeof(MwTrial));
  return study;
}

MwStudy *mw_study_copy(const MwStudy *study) {
  MwStudy *copy = g_memdup2(study, sizeof *study);
  copy->trials = g_array_copy(study->trials);
  return copy;
}

void mw_study_free(MwStudy *study) {
  g_array_unref(study->trials);
  g_free(study);
}

static int share_undone(int64_t progress, int64_t target) {
  return progress >= target ? 0 : (int)((target - progress) * WHOLE / target);
}

static int shortfall_of(const MwGame *game) {
  const MwLevel *level = &game->stage->level;
  if (level->n_goals == 0)
    return share_undone(game->score, level->stars[0]);
  int sum = 0;
  for (int goal = 0; goal < level->n_goals; goal++)
    sum += share_undone(mw_game_goal_progress(game, goal), mw_game_goal_target(game, goal));
  return sum / level->n_goals;
}

/* Some more games, kept apart from the study until all are played. */
typedef struct {
  const MwStudy *study;
  MwStage stage;
  GCancellable *cancellable;
  MwTrial *trials;

  GMutex totals_lock;
  MwStats stats;
  MwHeat heat;
} Turn;

static void play_game(int index, void *data) {
  Turn *turn = data;
  const MwStudyPlan *plan = &turn->study->plan;
  if (g_cancellable_is_cancelled(turn->cancellable))
    return;
  g_autofree MwHeat *heat = plan->wants_heat ? g_new0(MwHeat, 1) : NULL;
  MwSink sink = mw_heat_sink(heat);
  MwPlayout playout = {&turn->stage, plan->bot, turn->cancellable, .sink = heat ? &sink : NULL,
                       .horizon = plan->horizon};
  MwSeed seed = mw_seed_of_game(plan->seed, turn->study->trials->len + index);
  MwGame game;
  MwStats stats = {0};
  MwWinSpan wins = mw_playout_run(&playout, seed, &game, &stats);
  turn->trials[index] =
      (MwTrial){seed, game.status, game.ending, shortfall_of(&game), wins, game.score};
  if (heat && game.status != MW_WON)
    mw_heat_add_loss(heat, &game);

  g_mutex_lock(&turn->totals_lock);
  mw_stats_add(&turn->stats, &stats);
  if (heat)
    mw_heat_add(&turn->heat, heat);
  g_mutex_unlock(&turn->totals_lock);
}

bool mw_study_play(MwStudy *study, int games, int threads, GCancellable *cancellable) {
  g_autofree MwTrial *trials = g_new(MwTrial, games);
  Turn turn = {study, .cancellable = cancellable, .trials = trials};
  mw_stage_compile(&turn.stage, &study->level);
  g_mutex_init(&turn.totals_lock);
  mw_parallel_run(&(MwParallel){games, threads, play_game, NULL, &turn});
  g_mutex_clear(&turn.totals_lock);
  if (g_cancellable_is_cancelled(cancellable))
    return false;
  g_array_append_vals(study->trials, trials, games);
  mw_stats_add(&study->stats, &turn.stats);
  mw_heat_add(&study->heat, &turn.heat);
  return true;
}

GArray *mw_study_replay(const MwStudy *study, const MwTrial *trial, GCancellable *cancellable) {
  GArray *moves = g_array_new(FALSE, FALSE, sizeof(MwMove));
  MwStage stage;
  mw_stage_compile(&stage, &study->level);
  MwGame game;
  mw_playout_run(&(MwPlayout){&stage, study->plan.bot, cancellable, moves}, trial->seed, &game,
                 &(MwStats){0});
  return moves;
}

/* Stars only grade a win, but for the first in a level without goals. No bot uses a booster. */
bool mw_levels_play_alike(const MwLevel *a, const MwLevel *b) {
  MwLevel regraded = *a;
  memcpy(regraded.stars, b->stars, sizeof regraded.stars);
  memcpy(regraded.settings.boosters, b->settings.boosters, sizeof b->settings.boosters);
  bool same_bar = a->stars[0] == b->stars[0] && mw_level_has_stars(a) == mw_level_has_stars(b);
  return (a->n_goals > 0 || same_bar) && mw_level_equal(&regraded, b);
}

MwStudy *mw_study_project(const MwStudy *study, const MwLevel *level) {
  MwLevel relimited = study->level;
  relimited.limit.amount = level->limit.amount;
  int moves = mw_pace_moves(level->limit);
  if (moves > study->plan.horizon || !mw_levels_play_alike(&relimited, level))
    return NULL;
  MwStudy *projection = mw_study_copy(study);
  projection->level = *level;
  if (level->limit.kind == MW_LIMIT_NONE)
    return projection;
  projection->stats.wins = 0;
  for (guint i = 0; i < projection->trials->len; i++) {
    MwTrial *trial = &g_array_index(projection->trials, MwTrial, i);
    trial->status = mw_win_span_has(trial->wins, moves) ? MW_WON : MW_LOST;
    projection->stats.wins += trial->status == MW_WON;
  }
  return projection;
}
