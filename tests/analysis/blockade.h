/* Keeps a worker's thread busy for exactly as long as a test wants. */
#pragma once

#include "analysis/workers.h"

static inline gpointer wait_to_be_cancelled(gpointer has_begun, GCancellable *cancellable) {
  g_atomic_int_set((gint *)has_begun, TRUE);
  GPollFD cancelling;
  g_assert_true(g_cancellable_make_pollfd(cancellable, &cancelling));
  while (!g_cancellable_is_cancelled(cancellable))
    g_poll(&cancelling, 1, -1);
  g_cancellable_release_fd(cancellable);
  return NULL;
}

/* Returns once a thread of the lane is taken. It is free again when `blockade` is cancelled. */
static inline void block_lane(MwWorkers *workers, MwLane lane, GCancellable *blockade) {
  gint has_begun = FALSE;
  MwJob job = {wait_to_be_cancelled, &has_begun, .priority = G_MININT, lane};
  mw_workers_run_async(workers, &job, blockade, NULL, NULL);
  while (!g_atomic_int_get(&has_begun))
    g_usleep(1000);
}
