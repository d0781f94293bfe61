#include "analysis/games/simulate.h"

#include "analysis/games/parallel.h"

/* Few enough to keep the threads level at the end, and enough that they rarely meet. */
enum { GAMES_PER_BATCH = 8 };

typedef struct {
  const MwSimulation *simulation;
  MwStage stage;
  GMutex total_lock;
  MwStats total;
} Run;

static void play_batch(int batch, void *data) {
  Run *run = data;
  const MwSimulation *simulation = run->simulation;
  MwPlayout playout = {&run->stage, simulation->bot,
                       .boosted = mw_settings_allow_opening_specials(&run->stage.level.settings),
                       .horizon = mw_pace_moves(run->stage.level.limit) + MW_NEAR_MISS};
  MwStats stats = {0};
  int64_t first = (int64_t)batch * GAMES_PER_BATCH;
  for (int64_t i = first; i < MIN(first + GAMES_PER_BATCH, simulation->games); i++) {
    MwGame game;
    mw_playout_run(&playout, mw_seed_of_game(simulation->seed, i), &game, &stats);
  }
  g_mutex_lock(&run->total_lock);
  mw_stats_add(&run->total, &stats);
  g_mutex_unlock(&run->total_lock);
}

static void report_progress(int batches, void *data) {
  const MwSimulation *simulation = ((Run *)data)->simulation;
  if (simulation->progress)
    simulation->progress(batches * GAMES_PER_BATCH, simulation->progress_data);
}

MwStats mw_simulate(const MwLevel *level, const MwSimulation *simulation) {
  Run run = {simulation};
  MwLevel boosted = *level;
  memcpy(boosted.settings.boosters, simulation->boosters, sizeof simulation->boosters);
  mw_stage_compile(&run.stage, &boosted);
  g_mutex_init(&run.total_lock);
  int batches = simulation->games / GAMES_PER_BATCH + (simulation->games % GAMES_PER_BATCH > 0);
  mw_parallel_run(&(MwParallel){batches, simulation->threads, play_batch, report_progress, &run});
  g_mutex_clear(&run.total_lock);
  return run.total;
}
