/* How fast one thread plays at random.
 *
 * Given a yardstick program, it runs that before and after each of its own rounds, and takes the
 * ratio round by round: a shared machine changes its speed from one second to the next. */
#include "analysis/games/simulate.h"
#include "engine/column.h"
#include "pack/files.h"
#include "rounds.h"

#include <json-glib/json-glib.h>
#include <stdio.h>
#include <time.h>

enum { GAMES = 10000, YARDSTICK_GAMES = 300, MOVES_PER_GAME = 30 };

typedef struct {
  const char *name;
  int target;     /* times the yardstick */
  GArray *levels; /* MwLevel; they share the games */
  double speeds[ROUNDS];
  double ratios[ROUNDS];
  MwStats stats;
} Job;

static GArray *plain_board(bool specials) {
  GArray *levels = g_array_new(FALSE, FALSE, sizeof(MwLevel));
  MwLevel level;
  mw_level_init(&level, 8, 8);
  level.settings.rules.specials = specials;
  level.limit.amount = MOVES_PER_GAME;
  return g_array_append_val(levels, level);
}

static GArray *levels_in(const char *path) {
  g_autoptr(GFile) file = g_file_new_for_path(path);
  g_autoptr(GError) error = NULL;
  g_autoptr(MwLoaded) loaded = mw_load(file, &error);
  if (!loaded)
    g_error("%s", error->message);
  GArray *levels = g_array_new(FALSE, FALSE, sizeof(MwLevel));
  for (guint i = 0; i < loaded->pack->entries->len; i++)
    g_array_append_vals(levels, &mw_pack_entry(loaded->pack, i)->level, 1);
  return levels;
}

static void run_job(Job *job, int round) {
  MwSimulation simulation = {&mw_random_bot, GAMES / (int)job->levels->len, .threads = 1};
  job->stats = (MwStats){0};
  clock_t start = clock();
  for (guint i = 0; i < job->levels->len; i++) {
    MwStats stats = mw_simulate(&g_array_index(job->levels, MwLevel, i), &simulation);
    mw_stats_add(&job->stats, &stats);
  }
  job->speeds[round] = (double)job->stats.moves * CLOCKS_PER_SEC / (double)(clock() - start);
}

/* It takes the colors, the games and the moves a game, and prints {"movesPerSecond": N}. */
static double run_yardstick(const char *path) {
  g_autofree char *games = g_strdup_printf("%d", YARDSTICK_GAMES);
  g_autofree char *moves = g_strdup_printf("%d", MOVES_PER_GAME);
  g_autoptr(GError) error = NULL;
  g_autofree char *output = NULL;
  g_autoptr(GSubprocess) process =
      g_subprocess_new(G_SUBPROCESS_FLAGS_STDOUT_PIPE, &error, path, "5", games, moves, NULL);
  if (!process || !g_subprocess_communicate_utf8(process, NULL, NULL, &output, NULL, &error))
    g_error("%s: %s", path, error->message);
  g_autoptr(JsonNode) result = json_from_string(output, NULL);
  if (!result || !JSON_NODE_HOLDS_OBJECT(result))
    g_error("%s printed no figures", path);
  return json_object_get_double_member(json_node_get_object(result), "movesPerSecond");
}

/* The same on every machine, and after any change that only makes the engine faster. */
static uint32_t signature(const MwStats *stats) {
  return mw_random_hash(mw_random_hash(mw_random_hash(stats->legal_swaps) + stats->cleared) +
                        stats->waves);
}

/* Returns whether it met its target, which it takes a yardstick to miss. */
static bool report(Job *job, bool has_yardstick) {
  printf("  %-17s %9.0f moves/s  signature %08x", job->name, median(job->speeds),
         signature(&job->stats));
  bool met = !has_yardstick || median(job->ratios) >= job->target;
  if (has_yardstick)
    printf("  %.1fx (target: %dx)%s", median(job->ratios), job->target, met ? "" : "  MISSED");
  putchar('\n');
  return met;
}

/* Returns the yardstick's speed at the end of the round, or 0 if there is none. */
static double run_round(Job *jobs, size_t n_jobs, int round, const char *yardstick) {
  double before = yardstick ? run_yardstick(yardstick) : 0;
  for (Job *job = jobs; job < jobs + n_jobs; job++) {
    run_job(job, round);
    if (!yardstick)
      continue;
    double after = run_yardstick(yardstick);
    job->ratios[round] = 2 * job->speeds[round] / (before + after);
    before = after;
  }
  return before;
}

/* The arguments, which may be empty, are the yardstick and the folder of Juicy Match's levels. */
int main(int argc, char **argv) {
  const char *yardstick = argc > 1 && *argv[1] ? argv[1] : NULL;
  const char *samples = argc > 2 && *argv[2] ? argv[2] : NULL;
  Job jobs[] = {{"8x8, no specials", 30, plain_board(false)},
                {"8x8, specials", 15, plain_board(true)},
                {"Juicy Match", 6, samples ? levels_in(samples) : NULL}};
  size_t n_jobs = G_N_ELEMENTS(jobs) - !samples;
  double yardstick_speeds[ROUNDS];
  for (int round = 0; round < ROUNDS; round++)
    yardstick_speeds[round] = run_round(jobs, n_jobs, round, yardstick);

  printf("Random play, one thread, %s board; median of %d rounds\n", MW_BOARD_KIND, ROUNDS);
  if (yardstick)
    printf("  %-17s %9.0f moves/s\n", "yardstick", median(yardstick_speeds));
  bool met = true;
  for (size_t i = 0; i < n_jobs; i++) {
    met &= report(&jobs[i], yardstick != NULL);
    g_array_unref(jobs[i].levels);
  }
  return !met;
}
