#include "analysis/blockade.h"
#include "analysis/fixtures.h"
#include "support/main-loop.h"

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

static void request(Fixture *fixture, char name, int priority, GCancellable *cancellable) {
  MwLevel level = sketch_level("X");
  fixture->pending++;
  mw_workers_check_async(fixture->workers, &level, priority, cancellable, on_checked,
                         g_memdup2(&(Request){fixture, name}, sizeof(Request)));
}

static void block(Fixture *fixture) {
  *fixture = (Fixture){mw_workers_new_with_threads(1), g_cancellable_new(), g_string_new(NULL)};
  block_lane(fixture->workers, MW_LANE_LONG, fixture->blockade);
}

static void unblock_and_expect(Fixture *fixture, const char *reported) {
  g_cancellable_cancel(fixture->blockade);
  run_until(fixture->pending == 0);
  g_assert_cmpstr(fixture->reported->str, ==, reported);
  g_clear_pointer(&fixture->workers, mw_workers_free);
  g_object_unref(fixture->blockade);
  g_string_free(fixture->reported, TRUE);
}

static void test_urgent_first_then_oldest(void) {
  Fixture fixture;
  block(&fixture);
  request(&fixture, 'd', G_PRIORITY_LOW, NULL);
  request(&fixture, 'b', G_PRIORITY_DEFAULT, NULL);
  request(&fixture, 'e', G_PRIORITY_LOW, NULL);
  request(&fixture, 'a', G_PRIORITY_HIGH, NULL);
  request(&fixture, 'c', G_PRIORITY_DEFAULT, NULL);
  unblock_and_expect(&fixture, "abcde");
}

static void test_cancelling_one_spares_the_others(void) {
  Fixture fixture;
  block(&fixture);
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  request(&fixture, 'a', 0, NULL);
  request(&fixture, 'b', 0, cancellable);
  request(&fixture, 'c', 0, NULL);
  g_cancellable_cancel(cancellable);
  unblock_and_expect(&fixture, "ac");
}

static void test_a_finished_check_can_still_be_cancelled(void) {
  Fixture fixture = {mw_workers_new(), g_cancellable_new(), g_string_new(NULL)};
  request(&fixture, 'a', 0, fixture.blockade);
  while (!g_main_context_pending(NULL))
    g_thread_yield();
  unblock_and_expect(&fixture, "");
}

/* The running job too, or quitting would hang on whatever a window had left behind. */
static void test_freeing_cancels_every_request(void) {
  Fixture fixture;
  block(&fixture);
  request(&fixture, 'a', 0, NULL);
  g_clear_pointer(&fixture.workers, mw_workers_free);
  unblock_and_expect(&fixture, "");
}

static gpointer shout(gpointer text, GCancellable *cancellable) {
  return g_ascii_strup(text, -1);
}

static void keep_answer(GObject *source, GAsyncResult *result, gpointer answer) {
  *(char **)answer = mw_workers_run_finish(result);
}

static void test_a_brief_job_passes_a_long_one(void) {
  Fixture fixture;
  block(&fixture);
  g_autofree char *answer = NULL;
  MwJob brief = {shout, g_strdup("done"), g_free, g_free, .lane = MW_LANE_TURNS};
  mw_workers_run_async(fixture.workers, &brief, NULL, keep_answer, (gpointer)&answer);
  run_until(answer);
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
  g_test_add_func("/workers/freeing-cancels-every-request", test_freeing_cancels_every_request);
  g_test_add_func("/workers/a-brief-job-passes-a-long-one", test_a_brief_job_passes_a_long_one);
  return g_test_run();
}
