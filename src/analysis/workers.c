#include "analysis/workers.h"

#include "analysis/check.h"

struct MwWorkers {
  GThreadPool *pool;
  guint64 n_jobs;
  gint closing; /* atomic */
};

typedef struct {
  MwLevel level;
  int priority;
  guint64 serial;
} Job;

static void run_job(gpointer data, gpointer owner) {
  g_autoptr(GTask) task = data;
  MwWorkers *workers = owner;
  GCancellable *cancellable = g_task_get_cancellable(task);
  const Job *job = g_task_get_task_data(task);
  gboolean wanted =
      !g_atomic_int_get(&workers->closing) && !g_cancellable_is_cancelled(cancellable);
  MwReport *report = wanted ? mw_check(&job->level, cancellable) : NULL;
  g_task_return_pointer(task, report, report ? (GDestroyNotify)mw_report_free : NULL);
}

static int compare_jobs(gconstpointer first, gconstpointer second, gpointer unused) {
  const Job *a = g_task_get_task_data(G_TASK(first));
  const Job *b = g_task_get_task_data(G_TASK(second));
  if (a->priority != b->priority)
    return a->priority < b->priority ? -1 : 1;
  return a->serial < b->serial ? -1 : 1;
}

MwWorkers *mw_workers_new(void) {
  return mw_workers_new_with_threads(MAX(1, (int)g_get_num_processors() - 1));
}

MwWorkers *mw_workers_new_with_threads(int threads) {
  MwWorkers *workers = g_new0(MwWorkers, 1);
  workers->pool = g_thread_pool_new(run_job, workers, threads, FALSE, NULL);
  g_thread_pool_set_sort_function(workers->pool, compare_jobs, NULL);
  return workers;
}

void mw_workers_free(MwWorkers *workers) {
  g_atomic_int_set(&workers->closing, TRUE);
  g_thread_pool_free(workers->pool, FALSE, TRUE);
  g_free(workers);
}

void mw_workers_check_async(MwWorkers *workers, const MwLevel *level, int priority,
                            GCancellable *cancellable, GAsyncReadyCallback callback,
                            gpointer data) {
  Job *job = g_new(Job, 1);
  *job = (Job){*level, priority, workers->n_jobs++};
  GTask *task = g_task_new(NULL, cancellable, callback, data);
  g_task_set_task_data(task, job, g_free);
  g_thread_pool_push(workers->pool, task, NULL);
}

MwReport *mw_workers_check_finish(GAsyncResult *result) {
  return g_task_propagate_pointer(G_TASK(result), NULL);
}
