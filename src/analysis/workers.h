/* Jobs in the background. The threads are its own, so that GIO's stay free for files. */
#pragma once

#include "analysis/report.h"

#include <gio/gio.h>

typedef struct MwWorkers MwWorkers;

/* Each of its two lanes (see MwJob) has a thread for every core but one. */
MwWorkers *mw_workers_new(void);
MwWorkers *mw_workers_new_with_threads(int threads_per_lane);

/* Cancels every job, and waits for those that are running to notice. */
void mw_workers_free(MwWorkers *workers);

typedef struct {
  /* Called on a worker's thread. It should return soon after it is cancelled. */
  gpointer (*run)(gpointer input, GCancellable *cancellable);
  gpointer input;
  GDestroyNotify free_input, free_result; /* each may be NULL, and is called on any thread */

  /* Of the jobs that are waiting, the lowest goes first, as with G_PRIORITY_*, and among equals the
   * oldest. */
  int priority;

  /* Brief jobs have a lane of their own, so that they never wait for a long one to end. */
  bool is_brief;
} MwJob;

/* Takes the job's input. The callback is always called, in the caller's main context. */
void mw_workers_run_async(MwWorkers *workers, const MwJob *job, GCancellable *cancellable,
                          GAsyncReadyCallback callback, gpointer data);

/* What the job returned; NULL if it was cancelled, even after its work was done. */
gpointer mw_workers_run_finish(GAsyncResult *result);

/* A job that checks a copy of the level. */
void mw_workers_check_async(MwWorkers *workers, const MwLevel *level, int priority,
                            GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data);
MwReport *mw_workers_check_finish(GAsyncResult *result);
