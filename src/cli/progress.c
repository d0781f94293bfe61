#include "cli/progress.h"

#include <stdio.h>
#include <unistd.h>

enum { BAR_WIDTH = 40, MICROSECONDS_BETWEEN_BARS = 100 * 1000 };

void mw_progress_bar_show(MwProgressBar *bar, double done) {
  gint64 now = g_get_monotonic_time();
  if (now - bar->drawn_at < MICROSECONDS_BETWEEN_BARS || !isatty(STDERR_FILENO))
    return;
  bar->drawn_at = now;
  double fraction = (bar->level + done) / bar->n_levels;
  g_autofree char *filled = g_strnfill((gsize)(fraction * BAR_WIDTH), '#');
  fprintf(stderr, "\r[%-*s] %3d%%", BAR_WIDTH, filled, (int)(100 * fraction));
}

void mw_progress_bar_hide(MwProgressBar *bar) {
  if (bar->drawn_at)
    fputs("\r\033[K", stderr);
  bar->drawn_at = 0;
}
