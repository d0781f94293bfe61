/* Jobs in the background. The threads are its own, so that GIO's stay free for files. */
#pragma once

#include "analysis/report.h"

#include <gio/gio.h>

typedef struct MwWorkers MwWorkers;

/* A job waits only for others in its own lane. */
typedef enum {
  MW_LANE_LONG,
  MW_LANE_TURNS,  /* for work that is cut into short jobs, so that several kinds can take turns */
  MW_LANE_URGENT, /* mostly idle: for the one short job that somebody is waiting for */
  MW_N_JOB_LANES
} MwLane;

/* One for every core but one, which is left to the window. */
int mw_workers_usual_threads(void);

/* With that many in each lane. */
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
  MwLane lane;
} MwJob;

/* Takes the job's input. The callback is always called, in the caller's main context. */
void mw_workers_run_async(MwWorkers *workers, const MwJob *job, GCancellable *cancellable,
                          GAsyncReadyCallback callback, gpointer data);

/* What the job returned; NULL if it was cancelled, even after its work was done. */
gpointer mw_workers_run_finish(GAsyncResult *result);

/* A job that checks a copy of the level, and adds the casual bot's figures to the report. */
void mw_workers_check_async(MwWorkers *workers, const MwLevel *level, int priority,
                            GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data);
MwReport *mw_workers_check_finish(GAsyncResult *result);
