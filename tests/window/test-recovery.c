/* Unsaved work outlives its process. The one that dies is this program, run again as a child. */
#include "window/fixture.h"

#include "pack/recovery.h"

#include <glib/gstdio.h>
#include <signal.h>

#define LEVELS "{'id': 'a', 'cells': ['r']}, {'id': 'b', 'cells': ['. . . .']}"

static const char *program;

/* The child */

static void paint_a_hole(MwWindow *window) {
  click_cell(await(window, "canvas"), mw_cell(0, 0));
  g_assert_true(mw_document_is_modified(mw_window_get_document(window)));
}

/* An import, since the bots would play a new pack's large board for as long as this lives. */
static void edit_a_pack_without_a_file(const char *beside) {
  g_autofree char *path = g_strconcat(beside, ".json", NULL);
  g_assert_true(g_file_set_contents(path, "{\"tiles\": [[1, 1]], \"targetScore\": 1, \"moves\": 1}",
                                    -1, NULL));
  paint_a_hole(driver_open(path));
}

/* It waits so that it ends by itself if its parent fails. */
static void work_until_killed(const char *how, const char *path) {
  MwWindow *window = driver_open(path);
  press("ctrl+Next");
  paint_a_hole(window);
  if (g_str_equal(how, "--terminate"))
    raise(SIGTERM);
  else
    edit_a_pack_without_a_file(path);
  wait_until(FALSE);
}

/* The parent */

/* Without the bus, over which it would hand its file to this process. */
static GSubprocess *start_child(Fixture *f, const char *how) {
  g_autoptr(GSubprocessLauncher) launcher = g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_NONE);
  g_subprocess_launcher_setenv(launcher, "DBUS_SESSION_BUS_ADDRESS", "disabled:", TRUE);
  const char *path = write_levels(f, "pack.mwpack", LEVELS);
  GSubprocess *child = g_subprocess_launcher_spawn(launcher, NULL, program, how, path, NULL);
  g_assert_nonnull(child);
  return child;
}

static void assert_dies_of(GSubprocess *child, int signal_number) {
  g_assert_true(g_subprocess_wait(child, NULL, NULL));
  g_assert_true(g_subprocess_get_if_signaled(child));
  g_assert_cmpint(g_subprocess_get_term_sig(child), ==, signal_number);
}

static int count_copies(void) {
  g_autofree char *folder =
      g_build_filename(g_get_user_state_dir(), "matchwright", "recovery", NULL);
  g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
  int count = 0;
  for (const char *name; dir && (name = g_dir_read_name(dir));) {
    g_autofree char *pack = g_build_filename(folder, name, "pack.mwpack", NULL);
    count += g_file_test(pack, G_FILE_TEST_EXISTS);
  }
  return count;
}

static MwWindow *find_other_window(Fixture *f) {
  GList *link = gtk_application_get_windows(gtk_window_get_application(GTK_WINDOW(f->window)));
  while (link && link->data == f->window)
    link = link->next;
  return link ? link->data : NULL;
}

static void look_for_copies(Fixture *f) {
  g_action_group_activate_action(G_ACTION_GROUP(f->window), "recover", NULL);
}

static void test_sigkill(Fixture *f, gconstpointer unused) {
  g_autoptr(GSubprocess) child = start_child(f, "--wait");
  wait_until(count_copies() == 2);
  g_autoptr(GPtrArray) on_offer = mw_recovery_claim_abandoned();
  g_assert_cmpuint(on_offer->len, ==, 0);
  g_subprocess_send_signal(child, SIGKILL);
  assert_dies_of(child, SIGKILL);

  open_window(f, path_of(f, "pack.mwpack"));
  assert_asked(f, "It was never saved", "Restore");
  MwWindow *untitled = find_other_window(f);
  assert_asked(&(Fixture){untitled}, path_of(f, "pack.mwpack"), "Restore");
  const MwLevel *level = mw_workspace_get_level(mw_window_get_workspace(untitled));
  g_assert_false(mw_layout_is_cell(&level->layout, mw_cell(0, 0)));
  g_assert_cmpint(count_copies(), ==, 2);
  press("ctrl+w");
  answer(untitled, "Discard");
  g_assert_cmpint(count_copies(), ==, 1);

  focus_window(f->window);
  assert_cells(f, "# . . .");
  g_assert_true(is_modified(f));
  press("ctrl+s");
  g_assert_cmpint(count_copies(), ==, 0);
  g_autoptr(MwLoaded) saved = load_file(f, "pack.mwpack");
  assert_layer(&mw_pack_entry(saved->pack, 1)->level.layout, MW_LAYER_CONTENT, "# . . .");
}

static void test_sigterm_and_later(Fixture *f, gconstpointer unused) {
  g_autoptr(GSubprocess) child = start_child(f, "--terminate");
  assert_dies_of(child, SIGTERM);
  write_levels(f, "pack.mwpack", "{'cells': ['g']}");
  open_window(f, NULL);
  assert_asked(f, "“Test” has unsaved changes", "Later");
  g_assert_null(document_of(f));
  look_for_copies(f);
  answer(f->window, "Restore");
  assert_cells(f, "# . . .");
  await(f->window, "“pack.mwpack” has changed");
}

/* Returns the copy's pack file. */
static GFile *leave_a_copy(const char *path) {
  g_autoptr(GFile) file = g_file_new_for_path(path);
  g_autoptr(MwTies) ties = mw_ties_new(NULL);
  g_autoptr(MwLoaded) loaded = mw_load_tied(file, ties, NULL);
  g_autoptr(MwRecoveryNote) note = mw_recovery_note_new("Test", "b", ties);
  g_autoptr(MwRecovery) copy = mw_recovery_new();
  g_assert_true(mw_recovery_write(copy, loaded->pack, note, NULL));
  return g_object_ref(mw_recovery_get_file(copy));
}

static void test_copies_spare_newer_work(Fixture *f, gconstpointer unused) {
  open_levels(f, LEVELS);
  paint_a_hole(f->window);
  g_autoptr(GFile) damaged = leave_a_copy(path_of(f, "pack.mwpack"));
  g_assert_true(g_file_set_contents(g_file_peek_path(damaged), "{\"format\": ", -1, NULL));
  look_for_copies(f);
  answer(f->window, "Restore");
  assert_asked(f, g_file_peek_path(damaged), "Later");
  g_assert_true(g_file_query_exists(damaged, NULL));
  look_for_copies(f);
  answer(f->window, "Discard");
  g_assert_false(g_file_query_exists(damaged, NULL));

  g_object_unref(leave_a_copy(path_of(f, "pack.mwpack")));
  look_for_copies(f);
  answer(f->window, "Restore");
  assert_cells(f, "#");
  MwWindow *restored = find_other_window(f);
  g_assert_null(mw_document_get_file(mw_window_get_document(restored)));
  driver_close(restored);
}

static void test_no_place_for_copies(Fixture *f, gconstpointer unused) {
  g_assert_true(g_file_set_contents(g_get_user_state_dir(), "not a folder", -1, NULL));
  open_levels(f, LEVELS);
  paint_a_hole(f->window);
  await(f->window, "No recovery copy can be kept");
  await(f->window, g_get_user_state_dir());
}

int main(int argc, char **argv) {
  if (argc == 3 && (g_str_equal(argv[1], "--wait") || g_str_equal(argv[1], "--terminate")))
    work_until_killed(argv[1], argv[2]);
  program = argv[0];
  g_test_init(&argc, &argv, NULL);
  add_window_test("/recovery/sigkill", test_sigkill);
  add_window_test("/recovery/sigterm-and-later", test_sigterm_and_later);
  add_window_test("/recovery/damaged-and-older-copies", test_copies_spare_newer_work);
  add_window_test("/recovery/no-place-for-copies", test_no_place_for_copies);
  return run_without_bots();
}
