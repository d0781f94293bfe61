#include "analysis/games/parallel.h"

#include <glib.h>
#include <stdatomic.h>
#include <stdbool.h>

typedef struct {
  const MwParallel *parallel;
  atomic_int next_job;
} Queue;

static void take_jobs(Queue *queue, bool report) {
  const MwParallel *parallel = queue->parallel;
  for (int job; (job = atomic_fetch_add(&queue->next_job, 1)) < parallel->n_jobs;) {
    if (report && parallel->progress)
      parallel->progress(job, parallel->data);
    parallel->run(job, parallel->data);
  }
}

static gpointer take_jobs_quietly(gpointer queue) {
  take_jobs(queue, false);
  return NULL;
}

void mw_parallel_run(const MwParallel *parallel) {
  Queue queue = {parallel};
  g_autoptr(GPtrArray) threads = g_ptr_array_new();
  for (int i = 1; i < MIN(parallel->threads, parallel->n_jobs); i++) {
    /* If the system grants fewer threads, the others take their share. */
    GThread *thread = g_thread_try_new("analysis", take_jobs_quietly, &queue, NULL);
    if (thread)
      g_ptr_array_add(threads, thread);
  }
  take_jobs(&queue, true);
  for (guint i = 0; i < threads->len; i++)
    g_thread_join(threads->pdata[i]);
}
