/* What looks after a workspace's files: its recovery copy, its watch and its bookmark. */

#include "app/files/bookmark.h"
#include "app/files/file-watch.h"
#include "app/files/keeper.h"
#include "app/files/memory.h"
#include "pack/fixtures.h"
#include "support/main-loop.h"
#include "support/user-folder.h"

#define TWO_LEVELS PACK("'levels': [{'id': 'a', 'cells': ['r']}, {'id': 'b', 'cells': ['g']}]")

typedef struct {
  MwWorkers *workers;
  MwWorkspace *workspace;
  MwKeeper *keeper;
  MwFileWatch *watch;
  MwBookmark *bookmark;
  MwDocument *document;
} Fixture;

static void open_file(Fixture *f, GFile *file) {
  g_autoptr(MwTies) ties = mw_ties_new(NULL);
  g_autoptr(MwLoaded) loaded = mw_load_tied(file, ties, NULL);
  g_clear_object(&f->document);
  f->document = mw_document_new_tied(g_steal_pointer(&loaded->pack), ties, FALSE);
  mw_workspace_set_document(f->workspace, f->document);
}

static void set_up(Fixture *f, gconstpointer unused) {
  empty_user_folder();
  f->workers = mw_workers_new_with_threads(1);
  f->workspace = mw_workspace_new(f->workers);
  f->keeper = mw_keeper_new(f->workspace);
  f->watch = mw_file_watch_new(f->workspace);
  f->bookmark = mw_bookmark_new(f->workspace);
  open_file(f, write_json("pack", TWO_LEVELS));
}

static void tear_down(Fixture *f, gconstpointer unused) {
  g_object_unref(f->keeper);
  g_object_unref(f->watch);
  g_object_unref(f->bookmark);
  g_object_unref(f->workspace);
  g_object_unref(f->document);
  mw_workers_free(f->workers);
  run_what_is_due();
}

/* The limit is only there to turn a hang into a failure. */
static void run_a_little(int turns) {
  g_assert_cmpint(turns, <, 6000);
  g_usleep(10 * G_TIME_SPAN_MILLISECOND);
  run_what_is_due();
}

static gboolean exists(MwRecovery *copy) {
  return g_file_query_exists(mw_recovery_get_file(copy), NULL);
}

/* Makes the keeper's copy one that the test can look at. */
static MwRecovery *begin_work(Fixture *f) {
  MwRecovery *copy = mw_recovery_new();
  mw_keeper_adopt(f->keeper, copy);
  mw_document_rename_pack(f->document, "Work", "typing");
  return copy;
}

static void test_editing_does_not_put_the_copy_off(Fixture *f, gconstpointer unused) {
  g_autoptr(MwRecovery) copy = begin_work(f);
  for (int turns = 0; !exists(copy); turns++) {
    mw_document_rename_pack(f->document, turns % 2 ? "Odd" : "Even", "typing");
    run_a_little(turns);
  }
  mw_document_undo(f->document);
  g_assert_false(exists(copy));
}

static guint count_left_behind(Fixture *f) {
  mw_keeper_set_aside(f->keeper);
  g_autoptr(GPtrArray) copies = mw_recovery_claim_abandoned();
  return copies->len;
}

static void test_saved_work_leaves_no_copy(Fixture *f, gconstpointer unused) {
  mw_document_rename_pack(f->document, "Work", NULL);
  g_assert_true(mw_document_save(f->document, scratch("pack"), NULL));
  g_assert_cmpuint(count_left_behind(f), ==, 0);
}

static void test_discarded_work_leaves_no_copy(Fixture *f, gconstpointer unused) {
  mw_document_rename_pack(f->document, "Work", NULL);
  mw_keeper_discard(f->keeper);
  mw_document_rename_pack(f->document, "As the focus leaves", NULL);
  g_assert_cmpuint(count_left_behind(f), ==, 0);
}

static void test_undo_past_a_save_is_work(Fixture *f, gconstpointer unused) {
  mw_document_rename_pack(f->document, "Work", NULL);
  g_assert_true(mw_document_save(f->document, scratch("pack"), NULL));
  mw_document_undo(f->document);
  g_assert_cmpuint(count_left_behind(f), ==, 1);
}

static void test_a_pack_that_goes_unasked_is_kept(Fixture *f, gconstpointer unused) {
  g_autoptr(GPtrArray) sources = g_ptr_array_new();
  g_ptr_array_add(sources, scratch("source"));
  mw_document_protect_sources(f->document, sources);
  g_autoptr(MwRecovery) copy = begin_work(f);
  mw_turn_to_level(f->workspace, "b");
  open_file(f, write_json("other", TWO_LEVELS));

  g_autoptr(MwLoaded) loaded = load_file(mw_recovery_get_file(copy));
  g_autoptr(MwRecoveryNote) note = mw_recovery_read_note(copy);
  g_assert_cmpstr(loaded->pack->name, ==, "Work");
  g_assert_cmpstr(note->level, ==, "b");
  g_autoptr(MwDocument) restored =
      mw_document_new_tied(g_steal_pointer(&loaded->pack), note->ties, TRUE);
  g_assert_false(mw_document_save(restored, scratch("source"), NULL));
  g_assert_true(mw_document_save(restored, mw_document_get_file(restored), NULL));
  g_assert_true(mw_document_is_in(restored, scratch("pack")));
}

static void await_news(Fixture *f, MwFileNews news) {
  for (int turns = 0; mw_document_get_file_news(f->document) != news; turns++)
    run_a_little(turns);
}

/* The first change is found by the look that follows an opening, and the second by a monitor. */
static void test_watch_follows_a_link(Fixture *f, gconstpointer unused) {
  GFile *link = scratch("elsewhere/link");
  g_assert_true(g_file_make_symbolic_link(link, "../pack", NULL, NULL));
  open_file(f, link);
  write_json("pack", "another version");
  await_news(f, MW_FILE_CHANGED);
  write_json("pack", TWO_LEVELS);
  await_news(f, MW_FILE_NO_NEWS);
}

static void assert_level_of(GFile *file, const char *expected) {
  g_autofree char *id = mw_recall_level(file);
  g_assert_cmpstr(id, ==, expected);
}

static void test_bookmark_follows_save_as(Fixture *f, gconstpointer unused) {
  mw_turn_to_level(f->workspace, "b");
  g_assert_true(mw_document_save(f->document, scratch("copy"), NULL));
  mw_turn_to_level(f->workspace, "a");
  open_file(f, scratch("pack"));
  mw_turn_to_last_level(f->workspace);
  mw_bookmark_flush(f->bookmark);
  assert_level_of(scratch("copy"), "a");
  assert_level_of(scratch("pack"), "b");
  g_autoptr(GPtrArray) recent = mw_recall_packs();
  g_assert_true(g_file_equal(recent->pdata[0], scratch("pack")));
  g_assert_true(g_file_equal(recent->pdata[1], scratch("copy")));
}

static void test_old_packs_are_forgotten(Fixture *f, gconstpointer unused) {
  mw_bookmark_flush(f->bookmark);
  assert_level_of(scratch("pack"), "a");
  for (int i = 0; i < MW_MOST_RECENT_PACKS; i++)
    mw_remember_pack(scratch((char[]){'a' + i, '\0'}));
  assert_level_of(scratch("pack"), NULL);
  mw_forget_pack(scratch("a"));
  g_autoptr(GPtrArray) recent = mw_recall_packs();
  g_assert_cmpuint(recent->len, ==, MW_MOST_RECENT_PACKS - 1);
}

static void rename_pack(Fixture *f) {
  mw_document_rename_pack(f->document, "Half typed", NULL);
}

static void test_an_edit_spares_the_selection(Fixture *f, gconstpointer unused) {
  const GPtrArray *selection = mw_workspace_get_selection(f->workspace);
  g_signal_connect_swapped(f->workspace, "flush", G_CALLBACK(rename_pack), f);
  mw_workspace_select_many(f->workspace, selection);
  g_assert_true(mw_document_is_modified(f->document));
  g_assert_true(mw_workspace_get_selection(f->workspace) == selection);
  g_assert_cmpuint(selection->len, ==, 1);
}

static void test_window_shape(void) {
  MwWindowShape shape;
  mw_remember_window((MwWindowShape){900, 700, TRUE});
  g_assert_true(mw_recall_window(&shape));
  g_assert_true(shape.width == 900 && shape.height == 700 && shape.is_maximized);
  mw_remember_window((MwWindowShape){-5, 700});
  g_assert_false(mw_recall_window(&shape));
}

static void add(const char *name, void (*test)(Fixture *f, gconstpointer unused)) {
  g_test_add(name, Fixture, NULL, set_up, test, tear_down);
}

int main(int argc, char **argv) {
  g_setenv("GSETTINGS_BACKEND", "memory", TRUE);
  g_test_init(&argc, &argv, NULL);
  add("/keeper/continuous-editing", test_editing_does_not_put_the_copy_off);
  add("/keeper/saved", test_saved_work_leaves_no_copy);
  add("/keeper/discarded", test_discarded_work_leaves_no_copy);
  add("/keeper/undo-past-a-save", test_undo_past_a_save_is_work);
  add("/keeper/goes-unasked", test_a_pack_that_goes_unasked_is_kept);
  add("/workspace/selection", test_an_edit_spares_the_selection);
  add("/watch/link", test_watch_follows_a_link);
  add("/memory/save-as", test_bookmark_follows_save_as);
  add("/memory/old-packs", test_old_packs_are_forgotten);
  g_test_add_func("/memory/window-shape", test_window_shape);
  return run_with_user_folder();
}
