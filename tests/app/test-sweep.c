/* Which results a pack's levels have, and in what order they get them. */
#include "analysis/blockade.h"
#include "analysis/fixtures.h"
#include "app/results/sweep.h"
#include "support/main-loop.h"
#include "support/user-folder.h"

enum { N_LEVELS = 8, LAST = N_LEVELS - 1 };

typedef struct {
  GApplication *application; /* it owns the cache */
  MwWorkers *workers;
  MwDocument *document;
  MwWorkspace *workspace;
  MwSweep *sweep;
  GCancellable *blockade;
  GString *order; /* the positions of levels, as their checks end */
} Fixture;

static MwSheet *sheet_at(Fixture *f, guint position) {
  return mw_document_get_sheet(f->document, position);
}

static gboolean is_checked(Fixture *f, guint position) {
  return !mw_assessment_is_pending(mw_assessment_of(sheet_at(f, position)));
}

static void open_pack(Fixture *f, const char *name) {
  f->application = g_application_new(NULL, G_APPLICATION_NON_UNIQUE);
  f->workers = mw_workers_new_with_threads(1);
  f->blockade = g_cancellable_new();
  f->order = g_string_new(NULL);
  f->document = mw_document_new(mw_pack_new(name), NULL, FALSE);
  for (int i = 0; i < N_LEVELS; i++) {
    MwLevel level = with_goal(open_level(5), mw_color_goal(MW_RED, i + 1));
    level.limit.amount = 3;
    mw_document_add(f->document, i, &level, name);
  }
  f->workspace = mw_workspace_new(f->workers);
  f->sweep = mw_sweep_of(f->workspace);
  mw_workspace_set_document(f->workspace, f->document);
}

static void set_up(Fixture *f, gconstpointer unused) {
  empty_user_folder();
  open_pack(f, "First");
  run_until(is_checked(f, 0));
}

static void tear_down(Fixture *f, gconstpointer unused) {
  g_object_unref(f->workspace);
  g_object_unref(f->document);
  mw_workers_free(f->workers);
  run_what_is_due();
  g_object_unref(f->blockade);
  g_string_free(f->order, TRUE);
  g_object_unref(f->application);
}

static void sweep_to_the_end(Fixture *f) {
  mw_sweep_set_running(f->sweep, TRUE);
  run_until(mw_sweep_count_done(f->sweep) == N_LEVELS);
}

static void note_order(MwAssessment *assessment, Fixture *f) {
  for (guint i = 0; i < N_LEVELS; i++)
    if (assessment == mw_assessment_of(sheet_at(f, i)) && is_checked(f, i))
      g_string_append_printf(f->order, "%u", i);
}

/* Puts the last level on the screen, lifts the blockade, and waits for so many checks. */
static void race_with_a_row(Fixture *f, guint n_checks) {
  for (guint i = 1; i < N_LEVELS; i++)
    g_signal_connect(mw_assessment_of(sheet_at(f, i)), "changed", G_CALLBACK(note_order), f);
  mw_assessment_list(mw_assessment_of(sheet_at(f, LAST)));
  mw_assessment_update(sheet_at(f, LAST), f->workers);
  g_cancellable_cancel(f->blockade);
  run_until(f->order->len == n_checks);
}

static void test_rows_on_the_screen_go_first(Fixture *f, gconstpointer unused) {
  block_lane(f->workers, MW_LANE_LONG, f->blockade);
  mw_sweep_set_running(f->sweep, TRUE);
  run_what_is_due();
  race_with_a_row(f, LAST);
  g_assert_cmpstr(f->order->str, ==, "7123456");
}

/* As when an arrow key is held down. */
static void test_levels_that_were_passed_wait(Fixture *f, gconstpointer unused) {
  block_lane(f->workers, MW_LANE_LONG, f->blockade);
  for (int i = 3; i >= 0; i--)
    mw_workspace_select(f->workspace, sheet_at(f, i));
  race_with_a_row(f, 4);
  g_assert_cmpstr(f->order->str, ==, "7321");
}

static void test_it_works_only_while_it_runs(Fixture *f, gconstpointer unused) {
  block_lane(f->workers, MW_LANE_LONG, f->blockade);
  mw_sweep_set_running(f->sweep, TRUE);
  run_what_is_due();
  mw_sweep_set_running(f->sweep, FALSE);
  g_cancellable_cancel(f->blockade);
  mw_assessment_update(sheet_at(f, LAST), f->workers);
  run_until(is_checked(f, LAST));
  g_assert_false(mw_result_of(sheet_at(f, 1), MW_TARGET_SKILLED).is_known);
  sweep_to_the_end(f);
  g_assert_cmpint(mw_result_of(sheet_at(f, 1), MW_TARGET_SKILLED).verdict, ==, MW_WINNABLE);
}

static void spoil(Fixture *f, guint position) {
  MwLevel level = mw_sheet_get_entry(sheet_at(f, position))->level;
  level.goals[0] = mw_color_goal(MW_WHITE, 1);
  mw_document_set_level(f->document, sheet_at(f, position), &level, NULL);
}

static void test_it_follows_edits_and_deletions(Fixture *f, gconstpointer unused) {
  block_lane(f->workers, MW_LANE_LONG, f->blockade);
  mw_sweep_set_running(f->sweep, TRUE);
  run_what_is_due();
  spoil(f, 1);
  g_autoptr(GPtrArray) deleted = mw_sheets_new(sheet_at(f, 2));
  mw_document_delete(f->document, deleted);
  run_what_is_due();
  g_cancellable_cancel(f->blockade);
  run_until(mw_sweep_count_done(f->sweep) == N_LEVELS - 1);
  g_assert_cmpint(mw_result_of(sheet_at(f, 1), MW_TARGET_SKILLED).verdict, ==, MW_IMPOSSIBLE);
  g_assert_false(mw_result_of(deleted->pdata[0], MW_TARGET_SKILLED).is_known);
}

static void test_undoing_and_duplicating_need_no_check(Fixture *f, gconstpointer unused) {
  sweep_to_the_end(f);
  int wins = mw_result_of(sheet_at(f, LAST), MW_TARGET_SKILLED).wins;
  block_lane(f->workers, MW_LANE_LONG, f->blockade);
  g_autoptr(GPtrArray) last = mw_sheets_new(sheet_at(f, LAST));
  g_ptr_array_unref(mw_document_duplicate(f->document, last));
  run_what_is_due();
  g_assert_cmpint(mw_result_of(sheet_at(f, N_LEVELS), MW_TARGET_SKILLED).wins, ==, wins);
  spoil(f, LAST);
  g_assert_false(mw_result_of(sheet_at(f, LAST), MW_TARGET_SKILLED).is_known);
  run_what_is_due();
  mw_document_undo(f->document);
  g_assert_cmpint(mw_result_of(sheet_at(f, LAST), MW_TARGET_SKILLED).wins, ==, wins);
}

static void test_the_next_run_needs_no_check(Fixture *f, gconstpointer unused) {
  sweep_to_the_end(f);
  MwResult before = mw_result_of(sheet_at(f, LAST), MW_TARGET_SKILLED);
  g_assert_cmpint(before.wins, >, 0);
  tear_down(f, NULL);
  open_pack(f, "Renamed");
  g_assert_true(is_checked(f, 0));
  block_lane(f->workers, MW_LANE_LONG, f->blockade);
  sweep_to_the_end(f);
  g_assert_cmpint(mw_result_of(sheet_at(f, LAST), MW_TARGET_SKILLED).wins, ==, before.wins);
  g_assert_cmpint(mw_result_of(sheet_at(f, LAST), MW_TARGET_SKILLED).games, ==, before.games);
}

static void test_each_bot_has_its_own_games(Fixture *f, gconstpointer unused) {
  sweep_to_the_end(f);
  MwSheet *sheet = sheet_at(f, LAST);
  g_autoptr(MwStudy) study =
      mw_study_new(&mw_sheet_get_entry(sheet)->level, (MwStudyPlan){&mw_casual_bot});
  mw_study_play(study, 400, 1, NULL);
  MwResult casual = mw_result_of(sheet, MW_TARGET_CASUAL);
  g_assert_cmpint(casual.games, ==, study->stats.games);
  g_assert_cmpint(casual.wins, ==, study->stats.wins);
  g_assert_cmpint(casual.wins, <, mw_result_of(sheet, MW_TARGET_SKILLED).wins);
}

static void add_hopeless_step(MwEntry *entry, gconstpointer unused) {
  mw_tutorial_add(&entry->tutorial, "", (MwEdge){mw_cell(0, 0), mw_cell(0, 1)});
}

/* The cache has the levels' checks, so that only the tutorials are left to do. */
static void test_tutorials_are_rehearsed_by_workers(Fixture *f, gconstpointer unused) {
  sweep_to_the_end(f);
  int warnings = mw_result_of(sheet_at(f, LAST), MW_TARGET_SKILLED).warnings;
  block_lane(f->workers, MW_LANE_LONG, f->blockade);
  g_autoptr(GPtrArray) last = mw_sheets_new(sheet_at(f, LAST));
  mw_document_edit_entries(f->document, last, add_hopeless_step, NULL, NULL);
  run_what_is_due();
  g_assert_cmpint(mw_result_of(sheet_at(f, LAST), MW_TARGET_SKILLED).warnings, ==, warnings);
  g_cancellable_cancel(f->blockade);
  run_until(is_checked(f, LAST));
  g_assert_cmpint(mw_result_of(sheet_at(f, LAST), MW_TARGET_SKILLED).warnings, ==, warnings + 1);
  mw_document_undo(f->document);
  run_what_is_due();
  g_assert_cmpint(mw_result_of(sheet_at(f, LAST), MW_TARGET_SKILLED).warnings, ==, warnings);
}

static void test_chance_makes_no_outlier(Fixture *f, gconstpointer unused) {
  g_assert_true(mw_result_is_off((MwResult){.games = 400, .wins = 280}, 0.5));
  g_assert_true(mw_result_is_off((MwResult){.games = 400, .wins = 120}, 0.5));
  g_assert_false(mw_result_is_off((MwResult){.games = 400, .wins = 248}, 0.5));
  g_assert_false(mw_result_is_off((MwResult){.games = 10, .wins = 7}, 0.5));
  g_assert_false(mw_result_is_off((MwResult){0}, 0.9));
}

static void add(const char *name, void (*test)(Fixture *f, gconstpointer unused)) {
  g_test_add(name, Fixture, NULL, set_up, test, tear_down);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  add("/sweep/rows-on-the-screen-go-first", test_rows_on_the_screen_go_first);
  add("/sweep/levels-that-were-passed-wait", test_levels_that_were_passed_wait);
  add("/sweep/it-works-only-while-it-runs", test_it_works_only_while_it_runs);
  add("/sweep/it-follows-edits-and-deletions", test_it_follows_edits_and_deletions);
  add("/sweep/undoing-and-duplicating-need-no-check", test_undoing_and_duplicating_need_no_check);
  add("/sweep/the-next-run-needs-no-check", test_the_next_run_needs_no_check);
  add("/sweep/each-bot-has-its-own-games", test_each_bot_has_its_own_games);
  add("/sweep/tutorials-are-rehearsed-by-workers", test_tutorials_are_rehearsed_by_workers);
  add("/sweep/chance-makes-no-outlier", test_chance_makes_no_outlier);
  return run_with_user_folder();
}
