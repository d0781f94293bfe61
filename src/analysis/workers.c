#include "analysis/workers.h"

#include "analysis/check.h"

struct MwWorkers {
  GThreadPool *lanes[MW_N_JOB_LANES];
  guint64 n_jobs;
  GCancellable *closing;
};

/* A job, with its place in the order of arrival. */
typedef struct {
  MwJob job;
  guint64 serial;
} Ticket;

static void free_ticket(gpointer data) {
  g_autofree Ticket *ticket = data;
  if (ticket->job.free_input)
    ticket->job.free_input(ticket->job.input);
}

static void pass_on(GCancellable *closing, gpointer cancellable) {
  g_cancellable_cancel(cancellable);
}

static void run_job(gpointer data, gpointer owner) {
  g_autoptr(GTask) task = data;
  MwWorkers *workers = owner;
  GCancellable *cancellable = g_task_get_cancellable(task);
  const MwJob *job = &((const Ticket *)g_task_get_task_data(task))->job;
  gulong link = g_cancellable_connect(workers->closing, G_CALLBACK(pass_on), cancellable, NULL);
  gpointer result =
      g_cancellable_is_cancelled(cancellable) ? NULL : job->run(job->input, cancellable);
  g_cancellable_disconnect(workers->closing, link);
  g_task_return_pointer(task, result, result ? job->free_result : NULL);
}

static int compare_jobs(gconstpointer first, gconstpointer second, gpointer unused) {
  const Ticket *a = g_task_get_task_data(G_TASK(first));
  const Ticket *b = g_task_get_task_data(G_TASK(second));
  if (a->job.priority != b->job.priority)
    return a->job.priority < b->job.priority ? -1 : 1;
  return a->serial < b->serial ? -1 : 1;
}

static GThreadPool *new_lane(MwWorkers *workers, int threads) {
  GThreadPool *lane = g_thread_pool_new(run_job, workers, threads, FALSE, NULL);
  g_thread_pool_set_sort_function(lane, compare_jobs, NULL);
  return lane;
}

int mw_workers_usual_threads(void) {
  return MAX(1, (int)g_get_num_processors() - 1);
}

MwWorkers *mw_workers_new(void) {
  return mw_workers_new_with_threads(mw_workers_usual_threads());
}

MwWorkers *mw_workers_new_with_threads(int threads_per_lane) {
  MwWorkers *workers = g_new0(MwWorkers, 1);
  workers->closing = g_cancellable_new();
  for (MwLane lane = 0; lane < MW_N_JOB_LANES; lane++)
    workers->lanes[lane] = new_lane(workers, threads_per_lane);
  return workers;
}

void mw_workers_free(MwWorkers *workers) {
  g_cancellable_cancel(workers->closing);
  for (MwLane lane = 0; lane < MW_N_JOB_LANES; lane++)
    g_thread_pool_free(workers->lanes[lane], FALSE, TRUE);
  g_object_unref(workers->closing);
  g_free(workers);
}

void mw_workers_run_async(MwWorkers *workers, const MwJob *job, GCancellable *cancellable,
                          GAsyncReadyCallback callback, gpointer data) {
  Ticket ticket = {*job, workers->n_jobs++};
  g_autoptr(GCancellable) own = cancellable ? NULL : g_cancellable_new();
  GTask *task = g_task_new(NULL, cancellable ? cancellable : own, callback, data);
  g_task_set_task_data(task, g_memdup2(&ticket, sizeof ticket), free_ticket);
  g_thread_pool_push(workers->lanes[job->lane], task, NULL);
}

gpointer mw_workers_run_finish(GAsyncResult *result) {
  return g_task_propagate_pointer(G_TASK(result), NULL);
}

static gpointer check(gpointer level, GCancellable *cancellable) {
  MwReport *report = mw_check(level, cancellable);
  if (report && report->verdict != MW_IMPOSSIBLE)
    report->casual = mw_measure_casual_bot(level, cancellable);
  return report;
}

void mw_workers_check_async(MwWorkers *workers, const MwLevel *level, int priority,
                            GCancellable *cancellable, GAsyncReadyCallback callback,
                            gpointer data) {
  MwJob job = {check,    g_memdup2(level, sizeof *level),
               g_free,   (GDestroyNotify)mw_report_free,
               priority, MW_LANE_LONG};
  mw_workers_run_async(workers, &job, cancellable, callback, data);
}

MwReport *mw_workers_check_finish(GAsyncResult *result) {
  return mw_workers_run_finish(result);
}
