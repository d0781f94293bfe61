#include "analysis/simulate.h"

#include <stdatomic.h>

/* Few enough to keep the threads level at the end, and enough that they rarely meet. */
enum { GAMES_PER_BATCH = 8 };

typedef struct {
  const MwSimulation *simulation;
  MwStage stage;
  atomic_llong next_game;
} Run;

/* Hashed, so that neighboring seeds give runs with no games in common. */
static MwSeed seed_of_game(const MwSimulation *simulation, int64_t game) {
  return (MwSeed)((mw_random_hash(simulation->seed) + game) & MW_MAX_SEED);
}

static MwStats play_batches(Run *run, bool report) {
  const MwSimulation *simulation = run->simulation;
  MwPlayout playout = {&run->stage, simulation->bot};
  MwStats stats = {0};
  for (;;) {
    int64_t first = atomic_fetch_add(&run->next_game, GAMES_PER_BATCH);
    if (first >= simulation->games)
      return stats;
    if (report && simulation->progress)
      simulation->progress((int)first, simulation->progress_data);
    for (int64_t i = first; i < MIN(first + GAMES_PER_BATCH, simulation->games); i++) {
      MwGame game;
      mw_playout_run(&playout, seed_of_game(simulation, i), &game, &stats);
    }
  }
}

static gpointer help(gpointer run) {
  MwStats stats = play_batches(run, false);
  return g_memdup2(&stats, sizeof stats);
}

MwStats mw_simulate(const MwLevel *level, const MwSimulation *simulation) {
  g_autofree Run *run = g_new0(Run, 1);
  run->simulation = simulation;
  mw_stage_compile(&run->stage, level);

  g_autoptr(GPtrArray) helpers = g_ptr_array_new();
  for (int i = 1; i < simulation->threads && i * GAMES_PER_BATCH < simulation->games; i++) {
    /* If the system grants fewer threads, the others play their share. */
    GThread *helper = g_thread_try_new("simulate", help, run, NULL);
    if (helper)
      g_ptr_array_add(helpers, helper);
  }
  MwStats stats = play_batches(run, true);
  for (guint i = 0; i < helpers->len; i++) {
    g_autofree MwStats *share = g_thread_join(helpers->pdata[i]);
    mw_stats_add(&stats, share);
  }
  return stats;
}
