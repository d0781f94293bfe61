/* How much the slowest random tests try. */
#pragma once

#include <glib.h>

/* The part of `all` that MW_TRIALS_PERCENT asks for, or all of it. CI makes every trial in the
 * usual build, and has time to repeat only the first of them under the sanitizers. */
static inline int trials(int all) {
  const char *percent = g_getenv("MW_TRIALS_PERCENT");
  return percent ? (int)(all * CLAMP(g_ascii_strtoll(percent, NULL, 10), 1, 100) / 100) : all;
}

static inline gboolean makes_all_trials(void) {
  return trials(100) == 100;
}
