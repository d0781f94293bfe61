#include "analysis/fixtures.h"
#include "analysis/workers.h"

typedef struct {
  MwWorkers *workers;
  GCancellable *blockade;
  GString *reported; /* the names of the requests that got a report, in order */
  int pending;
} Fixture;

typedef struct {
  Fixture *fixture;
  char name;
} Request;

static void on_checked(GObject *source, GAsyncResult *result, gpointer data) {
  g_autofree Request *request = data;
  g_autoptr(MwReport) report = mw_workers_check_finish(result);
  if (report)
    g_string_append_c(request->fixture->reported, request->name);
  request->fixture->pending--;
}

static void request(Fixture *fixture, char name, MwLevel level, int priority,
                    GCancellable *cancellable) {
  fixture->pending++;
  mw_workers_check_async(fixture->workers, &level, priority, cancellable, on_checked,
                         g_memdup2(&(Request){fixture, name}, sizeof(Request)));
}

static void request_quick(Fixture *fixture, char name, int priority, GCancellable *cancellable) {
  request(fixture, name, sketch_level("X"), priority, cancellable);
}

/* One thread, with more urgent work than it could finish before the blockade is cancelled. */
static void block(Fixture *fixture) {
  *fixture = (Fixture){mw_workers_new_with_threads(1), g_cancellable_new(), g_string_new(NULL)};
  for (int i = 0; i < 500; i++)
    request(fixture, '#', hopeless_level(), G_MININT, fixture->blockade);
}

static void unblock_and_expect(Fixture *fixture, const char *reported) {
  g_cancellable_cancel(fixture->blockade);
  while (fixture->pending > 0)
    g_main_context_iteration(NULL, TRUE);
  g_assert_cmpstr(fixture->reported->str, ==, reported);
  g_clear_pointer(&fixture->workers, mw_workers_free);
  g_object_unref(fixture->blockade);
  g_string_free(fixture->reported, TRUE);
}

static void test_urgent_first_then_oldest(void) {
  Fixture fixture;
  block(&fixture);
  request_quick(&fixture, 'd', G_PRIORITY_LOW, NULL);
  request_quick(&fixture, 'b', G_PRIORITY_DEFAULT, NULL);
  request_quick(&fixture, 'e', G_PRIORITY_LOW, NULL);
  request_quick(&fixture, 'a', G_PRIORITY_HIGH, NULL);
  request_quick(&fixture, 'c', G_PRIORITY_DEFAULT, NULL);
  unblock_and_expect(&fixture, "abcde");
}

static void test_cancelling_one_spares_the_others(void) {
  Fixture fixture;
  block(&fixture);
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  request_quick(&fixture, 'a', 0, NULL);
  request_quick(&fixture, 'b', 0, cancellable);
  request_quick(&fixture, 'c', 0, NULL);
  g_cancellable_cancel(cancellable);
  unblock_and_expect(&fixture, "ac");
}

static void test_a_finished_check_can_still_be_cancelled(void) {
  Fixture fixture = {mw_workers_new(), g_cancellable_new(), g_string_new(NULL)};
  request_quick(&fixture, 'a', 0, fixture.blockade);
  while (!g_main_context_pending(NULL))
    g_thread_yield();
  unblock_and_expect(&fixture, "");
}

static void test_freeing_answers_every_request(void) {
  Fixture fixture;
  block(&fixture);
  request_quick(&fixture, 'a', 0, NULL);
  g_clear_pointer(&fixture.workers, mw_workers_free);
  unblock_and_expect(&fixture, "");
}

static gpointer wait_to_be_cancelled(gpointer input, GCancellable *cancellable) {
  while (!g_cancellable_is_cancelled(cancellable))
    g_usleep(1000);
  return NULL;
}

static gpointer begin_and_wait(gpointer has_begun, GCancellable *cancellable) {
  g_atomic_int_set((gint *)has_begun, TRUE);
  return wait_to_be_cancelled(NULL, cancellable);
}

/* Or quitting would hang on whatever a window had left running. */
static void test_freeing_cancels_a_running_job(void) {
  MwWorkers *workers = mw_workers_new_with_threads(1);
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  gint has_begun = FALSE;
  mw_workers_run_async(workers, &(MwJob){begin_and_wait, &has_begun}, cancellable, NULL, NULL);
  while (!g_atomic_int_get(&has_begun))
    g_thread_yield();
  mw_workers_free(workers);
  g_assert_true(g_cancellable_is_cancelled(cancellable));
  while (g_main_context_iteration(NULL, FALSE))
    continue;
}

static gpointer shout(gpointer text, GCancellable *cancellable) {
  return g_ascii_strup(text, -1);
}

static void keep_answer(GObject *source, GAsyncResult *result, gpointer answer) {
  *(char **)answer = mw_workers_run_finish(result);
}

static void test_a_brief_job_passes_a_long_one(void) {
  Fixture fixture = {mw_workers_new_with_threads(1), g_cancellable_new(), g_string_new(NULL)};
  g_autofree char *answer = NULL;
  mw_workers_run_async(fixture.workers, &(MwJob){wait_to_be_cancelled, .priority = G_MININT},
                       fixture.blockade, NULL, NULL);
  MwJob brief = {shout, g_strdup("done"), g_free, g_free, .is_brief = true};
  mw_workers_run_async(fixture.workers, &brief, NULL, keep_answer, (gpointer)&answer);
  while (!answer)
    g_main_context_iteration(NULL, TRUE);
  g_assert_cmpstr(answer, ==, "DONE");
  unblock_and_expect(&fixture, "");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/workers/urgent-first-then-oldest", test_urgent_first_then_oldest);
  g_test_add_func("/workers/cancelling-one-spares-the-others",
                  test_cancelling_one_spares_the_others);
  g_test_add_func("/workers/a-finished-check-can-still-be-cancelled",
                  test_a_finished_check_can_still_be_cancelled);
  g_test_add_func("/workers/freeing-answers-every-request", test_freeing_answers_every_request);
  g_test_add_func("/workers/freeing-cancels-a-running-job", test_freeing_cancels_a_running_job);
  g_test_add_func("/workers/a-brief-job-passes-a-long-one", test_a_brief_job_passes_a_long_one);
  return g_test_run();
}
