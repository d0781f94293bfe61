/* The time from starting a process to its first painted frame, for Matchwright and for a bare
 * libadwaita window. Usage: bench-startup PROBE BARE-WINDOW MATCHWRIGHT PACK */

#include "rounds.h"

#include <gio/gio.h>
#include <stdio.h>

#define TARGET 1.5

typedef enum { FIRST_FRAME, AWAITED_FRAME, PROCESSOR, N_TIMES } Time;
enum { BARE, PLAIN, WITH_PACK, N_STARTS };

typedef struct {
  const char *argv[3];
  const char *awaited; /* the type of a widget */
  double milliseconds[N_TIMES][ROUNDS];
} Start;

static void run(Start *start, const char *probe, int round) {
  g_autoptr(GError) error = NULL;
  g_autofree char *output = NULL;
  g_autoptr(GSubprocessLauncher) launcher =
      g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_STDOUT_PIPE);
  g_subprocess_launcher_setenv(launcher, "LD_PRELOAD", probe, TRUE);
  g_subprocess_launcher_setenv(launcher, "MW_AWAITED", start->awaited, TRUE);
  gint64 began = g_get_monotonic_time();
  g_autoptr(GSubprocess) process = g_subprocess_launcher_spawnv(launcher, start->argv, &error);
  if (!process || !g_subprocess_communicate_utf8(process, NULL, NULL, &output, NULL, &error))
    g_error("%s", error->message);
  g_auto(GStrv) times = g_strsplit(output, " ", -1);
  if (g_strv_length(times) != N_TIMES)
    g_error("%s ended without a frame", start->argv[0]);
  for (Time time = 0; time < N_TIMES; time++) {
    gint64 microseconds = g_ascii_strtoll(times[time], NULL, 10) - (time == PROCESSOR ? 0 : began);
    start->milliseconds[time][round] = (double)microseconds / 1000;
  }
}

/* Returns the ratio, which is taken round by round. */
static double report(const char *title, const Start *start, const Start *bare, Time time) {
  double times[ROUNDS], ratios[ROUNDS];
  for (int round = 0; round < ROUNDS; round++) {
    times[round] = start->milliseconds[time][round];
    ratios[round] = times[round] / bare->milliseconds[time][round];
  }
  printf("  %-36s %5.0f ms  %.2f times\n", title, median(times), median(ratios));
  return median(ratios);
}

static gboolean report_all(const Start *starts) {
  const Start *bare = &starts[BARE];
  printf("Start-up, by the wall clock\n");
  report("A bare window", bare, bare, FIRST_FRAME);
  double ratio = report("Matchwright", &starts[PLAIN], bare, AWAITED_FRAME);
  report("With a pack, to the first frame", &starts[WITH_PACK], bare, FIRST_FRAME);
  report("With a pack, to the board", &starts[WITH_PACK], bare, AWAITED_FRAME);
  printf("The processor time of all threads\n");
  report("A bare window", bare, bare, PROCESSOR);
  report("Matchwright", &starts[PLAIN], bare, PROCESSOR);
  report("With a pack, to the board", &starts[WITH_PACK], bare, PROCESSOR);
  printf("Target: Matchwright's first frame within %.1f times a bare window's: %s\n", TARGET,
         ratio <= TARGET ? "met" : "MISSED");
  return ratio <= TARGET;
}

int main(int argc, char **argv) {
  if (argc != 5) {
    g_printerr("Usage: %s PROBE BARE-WINDOW MATCHWRIGHT PACK\n", argv[0]);
    return 2;
  }
  Start starts[N_STARTS] = {
      [BARE] = {{argv[2]}, "AdwHeaderBar"},
      [PLAIN] = {{argv[3]}, "MwWelcome"},
      [WITH_PACK] = {{argv[3], argv[4]}, "MwCanvas"},
  };
  /* The first round is run twice, since it fills the caches of fonts and files. */
  for (int round = -1; round < ROUNDS; round++)
    for (int i = 0; i < N_STARTS; i++)
      run(&starts[i], argv[1], MAX(round, 0));
  return report_all(starts) ? 0 : 1;
}
