/* The time from starting a process to its first painted frame, for Matchwright and for a bare
 * libadwaita window. Given a pack, Matchwright shows its window first, so the first frame with the
 * board is timed apart. Usage: bench-startup PROBE BARE-WINDOW MATCHWRIGHT PACK */

#include "rounds.h"

#include <gio/gio.h>
#include <stdio.h>

#define TARGET 1.5

typedef enum { FIRST_FRAME, AWAITED_FRAME, N_FRAMES } Frame;
typedef enum { WALL, PROCESSOR, N_CLOCKS } Clock;
enum { BARE, PLAIN, WITH_PACK, N_STARTS };

typedef struct {
  const char *argv[3];
  const char *awaited; /* the type of a widget */
  double milliseconds[N_FRAMES][N_CLOCKS][ROUNDS];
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
  if (g_strv_length(times) != N_FRAMES * N_CLOCKS)
    g_error("%s ended without a frame", start->argv[0]);
  for (int i = 0; times[i]; i++) {
    Clock clock = i % N_CLOCKS;
    gint64 microseconds = g_ascii_strtoll(times[i], NULL, 10) - (clock == WALL ? began : 0);
    start->milliseconds[i / N_CLOCKS][clock][round] = (double)microseconds / 1000;
  }
}

/* Returns the ratio to the bare window's first frame, which is taken round by round. */
static double report(const char *title, const double *times, const double *bare) {
  double sorted[ROUNDS], ratios[ROUNDS];
  for (int round = 0; round < ROUNDS; round++) {
    sorted[round] = times[round];
    ratios[round] = times[round] / bare[round];
  }
  printf("  %-36s %5.0f ms  %.2f times\n", title, median(sorted), median(ratios));
  return median(ratios);
}

/* Returns the ratio of the slower of Matchwright's two first frames. */
static double report_clock(const char *heading, const Start *starts, Clock clock) {
  const double *bare = starts[BARE].milliseconds[FIRST_FRAME][clock];
  printf("%s\n", heading);
  report("A bare window", bare, bare);
  double plain =
      report("To the welcome page", starts[PLAIN].milliseconds[AWAITED_FRAME][clock], bare);
  double with_pack = report("With a pack, to the first frame",
                            starts[WITH_PACK].milliseconds[FIRST_FRAME][clock], bare);
  report("With a pack, to its board", starts[WITH_PACK].milliseconds[AWAITED_FRAME][clock], bare);
  return MAX(plain, with_pack);
}

static gboolean report_all(const Start *starts) {
  gboolean is_met = report_clock("Start-up, by the wall clock", starts, WALL) <= TARGET;
  report_clock("The processor time of all threads", starts, PROCESSOR);
  printf("Target: both first frames within %.1f times a bare window's: %s\n", TARGET,
         is_met ? "met" : "MISSED");
  return is_met;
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
