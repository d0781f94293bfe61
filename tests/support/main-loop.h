/* For the tests that have no window to run the main loop for them. */
#pragma once

#include <glib.h>

#define run_until(condition)                                                                       \
  while (!(condition))                                                                             \
  g_main_context_iteration(NULL, TRUE)

static inline void run_what_is_due(void) {
  while (g_main_context_iteration(NULL, FALSE))
    continue;
}
