/* Independent jobs, shared out among threads. */
#pragma once

typedef struct {
  int n_jobs;
  int threads; /* the caller's own among them */
  void (*run)(int job, void *data);

  /* May be NULL. Called now and then on the caller's own thread. */
  void (*progress)(int jobs_begun, void *data);
  void *data;
} MwParallel;

/* Runs each job once, in no fixed order, and returns when all are done. */
void mw_parallel_run(const MwParallel *parallel);
