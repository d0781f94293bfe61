/* How fast one thread plays at random: 8x8, 5 colors, 30-move games.
 *
 * Given the path of a yardstick program, it runs that in turn with its own rounds, so that both
 * meet the same load on the machine, and prints the ratio. */
#include "analysis/simulate.h"
#include "engine/column.h"

#include <json-glib/json-glib.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { ROUNDS = 5, GAMES = 30000, YARDSTICK_GAMES = 1500, MOVES_PER_GAME = 30, TARGET_RATIO = 10 };

typedef struct {
  const char *name;
  gboolean specials;
  double speeds[ROUNDS];
  MwStats stats;
} Job;

static void run_job(Job *job, int round) {
  MwLevel level;
  mw_level_init(&level, 8, 8);
  level.settings.rules.specials = job->specials;
  level.limit.amount = MOVES_PER_GAME;
  clock_t start = clock();
  job->stats = mw_simulate(&level, &(MwSimulation){&mw_random_bot, GAMES, .threads = 1});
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

static int compare_doubles(const void *a, const void *b) {
  return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double median(double values[ROUNDS]) {
  qsort(values, ROUNDS, sizeof *values, compare_doubles);
  return values[ROUNDS / 2];
}

/* The same on every machine, and after any change that only makes the engine faster. */
static uint32_t signature(const MwStats *stats) {
  return mw_random_hash(mw_random_hash(mw_random_hash(stats->legal_swaps) + stats->cleared) +
                        stats->waves);
}

int main(int argc, char **argv) {
  const char *yardstick = argc > 1 ? argv[1] : NULL;
  Job jobs[] = {{"specials on", TRUE}, {"specials off", FALSE}};
  double yardstick_speeds[ROUNDS];
  for (int round = 0; round < ROUNDS; round++) {
    yardstick_speeds[round] = yardstick ? run_yardstick(yardstick) : 0;
    for (size_t i = 0; i < G_N_ELEMENTS(jobs); i++)
      run_job(&jobs[i], round);
  }

  double baseline = median(yardstick_speeds);
  printf("Random play, one thread, 8x8, 5 colors, %d-move games, %s board; median of %d rounds\n",
         MOVES_PER_GAME, MW_BOARD_KIND, ROUNDS);
  if (yardstick)
    printf("  %-13s %9.0f moves/s\n", "yardstick", baseline);
  for (size_t i = 0; i < G_N_ELEMENTS(jobs); i++) {
    printf("  %-13s %9.0f moves/s  signature %08x", jobs[i].name, median(jobs[i].speeds),
           signature(&jobs[i].stats));
    if (yardstick)
      printf("  %.1fx", median(jobs[i].speeds) / baseline);
    putchar('\n');
  }
  gboolean missed = median(jobs[0].speeds) < TARGET_RATIO * baseline;
  if (missed)
    printf("  MISSED: the target with specials on is %dx\n", TARGET_RATIO);
  return missed;
}
