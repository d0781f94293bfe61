/* No work is lost: to a bad file, a failed save, another program, or a window that closes. */
#include "window/fixture.h"

#include "app/files/opening.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <locale.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

static void open_and_edit(Fixture *f) {
  open_levels(f, "{'id': 'a', 'cells': ['. . . .']}");
  click_cell(await(f->window, "canvas"), mw_cell(0, 0));
  g_assert_true(is_modified(f));
}

static void assert_saved(Fixture *f, const char *cells) {
  g_autoptr(MwLoaded) loaded = load_file(f, "pack.mwpack");
  assert_layer(&mw_pack_entry(loaded->pack, 0)->level.layout, MW_LAYER_CONTENT, cells);
}

static void open_in_window(MwWindow *window, const char *path) {
  g_autoptr(GFile) file = g_file_new_for_path(path);
  mw_open_file(window, file);
}

static void test_opening_spares_the_open_pack(Fixture *f, gconstpointer unused) {
  open_and_edit(f);
  const char *bad =
      write_file(f, "<b>&.mwpack", "{\"format\": \"matchwright-pack\",\n  \"version\": ]");
  press("ctrl+o");
  choose_path(f->window, bad);
  assert_told(f, "<b>&.mwpack: line 2");
  assert_cells(f, "# . . .");
  g_assert_true(mw_document_can_undo(document_of(f)));

  /* Its own file is read before the question, and so is out of date after the save. */
  open_in_window(f->window, path_of(f, "pack.mwpack"));
  answer(f->window, "Save");
  assert_cells(f, "# . . .");
  assert_saved(f, "# . . .");
}

static void test_a_bad_file_leads_to_the_welcome_page(Fixture *f, gconstpointer unused) {
  open_window(f, write_file(f, "bad.mwpack", "{"));
  assert_told(f, "bad.mwpack");
  await(f->window, "MwWelcome");
}

static void test_the_window_comes_before_its_pack(Fixture *f, gconstpointer unused) {
  open_window(f, NULL);
  GtkApplication *application = gtk_window_get_application(GTK_WINDOW(f->window));
  driver_close(f->window);
  g_autoptr(GFile) file =
      g_file_new_for_path(write_levels(f, "pack.mwpack", "{'cells': ['. . . .']}"));
  g_application_open(G_APPLICATION(application), (GFile *[]){file, file}, 2, "");
  GList *windows = gtk_application_get_windows(application);
  g_assert_cmpuint(g_list_length(windows), ==, 1);
  g_set_weak_pointer(&f->window, windows->data);
  g_assert_null(document_of(f));
  await(f->window, "canvas");
}

static void save_to_a_full_disk(Fixture *f) {
  struct rlimit usual;
  g_assert_no_errno(getrlimit(RLIMIT_FSIZE, &usual));
  signal(SIGXFSZ, SIG_IGN);
  g_assert_no_errno(setrlimit(RLIMIT_FSIZE, &(struct rlimit){16, usual.rlim_max}));
  answer(f->window, "Save");
  g_assert_no_errno(setrlimit(RLIMIT_FSIZE, &usual));
}

static void test_only_a_good_save_lets_it_close(Fixture *f, gconstpointer unused) {
  open_and_edit(f);
  press("ctrl+q");
  gtk_window_close(GTK_WINDOW(f->window)); /* as a window manager can, past the question */
  answer(f->window, "Cancel");
  g_assert_null(current_dialog(f->window));
  press("ctrl+w");
  save_to_a_full_disk(f);
  assert_asked(f, g_strerror(EFBIG), "Cancel");
  g_assert_true(is_modified(f));
  assert_cells(f, "# . . .");
  assert_saved(f, ". . . .");
  press("ctrl+w");
  answer(f->window, "Save");
  wait_until(!f->window);
  assert_saved(f, "# . . .");
}

static void test_discarding(Fixture *f, gconstpointer unused) {
  open_and_edit(f);
  press("ctrl+n");
  answer(f->window, "Discard");
  g_assert_cmpint(level_in_view(f)->layout.rows, ==, 9);
  open_in_window(f->window, path_of(f, "pack.mwpack"));
  assert_cells(f, ". . . .");
  press("ctrl+d ctrl+w");
  answer(f->window, "Discard");
  wait_until(!f->window);
  g_autoptr(MwLoaded) loaded = load_file(f, "pack.mwpack");
  g_assert_cmpuint(loaded->pack->entries->len, ==, 1);
}

static void test_a_file_has_one_window(Fixture *f, gconstpointer unused) {
  open_levels(f, "{'cells': ['. .']}");
  MwWindow *second = driver_open(
      write_file(f, "other.json", "{\"tiles\": [[1]], \"targetScore\": 1, \"moves\": 1}"));
  press("ctrl+s");
  choose_path(second, path_of(f, "pack"));
  assert_asked(&(Fixture){second}, "is open in another window", "Cancel");
  assert_saved(f, ". .");
  open_in_window(second, path_of(f, "pack.mwpack"));
  g_assert_null(current_dialog(second));
  g_assert_null(mw_document_get_file(mw_window_get_document(second)));
  driver_close(second);
}

static void test_folder_gone_leads_to_save_as(Fixture *f, gconstpointer unused) {
  g_assert_no_errno(g_mkdir(path_of(f, "stick"), 0700));
  open_window(f, write_levels(f, "stick/pack.mwpack", "{'cells': ['# . . .']}"));
  g_assert_no_errno(g_remove(path_of(f, "stick/pack.mwpack")));
  g_assert_no_errno(g_rmdir(path_of(f, "stick")));
  await(f->window, "“pack.mwpack” was deleted");
  press("ctrl+w");
  answer(f->window, "Save");
  assert_asked(f, "\n\nThe file cannot be written. Its folder does not exist.\n\n/", "Save As");
  choose_path(f->window, path_of(f, "pack.mwpack"));
  wait_until(!f->window);
  assert_saved(f, "# . . .");
}

static void test_reload_is_one_step(Fixture *f, gconstpointer unused) {
  open_and_edit(f);
  write_file(f, "pack.mwpack", "{\n<<<<<<< HEAD\n=======\n>>>>>>> theirs\n}");
  click(f->window, "reload");
  assert_asked(f, "lost for good", "Reload");
  assert_told(f, "line 2, column 1: A merge has left a conflict");
  assert_cells(f, "# . . .");

  write_levels(f, "pack.mwpack", "{'id': 'new', 'cells': ['r']}, {'id': 'a', 'cells': ['. b']}");
  press("alt+r");
  answer(f->window, "Reload");
  assert_ids(f, "new a");
  assert_cells(f, ". b");
  g_assert_false(is_modified(f));
  g_assert_null(look_for(f->window, "reload"));
  press("ctrl+z");
  assert_ids(f, "a");
  assert_cells(f, "# . . .");
  g_assert_true(is_modified(f));
}

static void test_overwriting_is_asked_about(Fixture *f, gconstpointer unused) {
  open_levels(f, "{'cells': ['. .']}");
  write_levels(f, "pack.mwpack", "{'cells': ['r r']}");
  click(f->window, "keep_mine");
  g_assert_null(look_for(f->window, "keep_mine"));
  g_assert_true(is_modified(f));
  press("ctrl+s");
  await_dialog(f->window);
  assert_saved(f, "r r");

  /* The answer was not about this version. */
  write_levels(f, "pack.mwpack", "{'cells': ['b b']}");
  answer(f->window, "Overwrite");
  assert_saved(f, "b b");
  assert_asked(f, "Another program has changed “pack.mwpack”", "Overwrite");
  assert_saved(f, ". .");
  g_assert_false(is_modified(f));
  g_assert_null(look_for(f->window, "keep_mine"));

  /* With nothing to lose, a reload does not ask. */
  write_levels(f, "pack.mwpack", "{'cells': ['g g']}");
  click(f->window, "reload");
  assert_cells(f, "g g");
}

/* No monitor hears of a write through a hard link. */
static void test_focus_finds_a_silent_change(Fixture *f, gconstpointer unused) {
  open_levels(f, "{'cells': ['. .']}");
  g_autofree char *original = NULL;
  g_assert_true(g_file_get_contents(path_of(f, "pack.mwpack"), &original, NULL, NULL));
  write_file(f, "link", "another version");
  g_assert_no_errno(g_remove(path_of(f, "pack.mwpack")));
  g_assert_no_errno(link(path_of(f, "link"), path_of(f, "pack.mwpack")));
  await(f->window, "reload");

  GtkWidget *terminal = gtk_window_new();
  gtk_window_present(GTK_WINDOW(terminal));
  focus_window(terminal);
  g_assert_true(g_file_set_contents_full(path_of(f, "link"), original, -1, G_FILE_SET_CONTENTS_NONE,
                                         0600, NULL));
  focus_window(f->window);
  wait_until(!look_for(f->window, "reload"));
  gtk_window_destroy(GTK_WINDOW(terminal));
}

static void close_window(Fixture *f) {
  press("ctrl+w");
  wait_until(!f->window);
}

static void test_what_is_remembered(Fixture *f, gconstpointer unused) {
  open_levels(f, "{'cells': ['r']}, {'cells': ['g']}");
  press("ctrl+Next");
  open_in_window(f->window, write_levels(f, "<b>&.mwpack", "{'cells': ['b']}"));
  click(f->window, "Recent Packs");
  click(await(f->window, "MwRecentList"), "pack.mwpack");
  assert_cells(f, "g");
  focus_window(f->window);
  mouse("getwindowfocus windowsize 1450 850");
  wait_until(gtk_widget_get_width(GTK_WIDGET(f->window)) > 1400);
  int width = gtk_widget_get_width(GTK_WIDGET(f->window));
  int height = gtk_widget_get_height(GTK_WIDGET(f->window));
  close_window(f);

  g_assert_no_errno(g_remove(path_of(f, "<b>&.mwpack")));
  open_window(f, NULL);
  g_assert_cmpint(gtk_widget_get_width(GTK_WIDGET(f->window)), ==, width);
  g_assert_cmpint(gtk_widget_get_height(GTK_WIDGET(f->window)), ==, height);
  GtkWidget *row = await(f->window, path_of(f, "<b>&.mwpack"));
  await(row, "Missing");
  click(row, "forget");
  g_assert_null(look_for(f->window, "<b>&.mwpack"));
  g_assert_null(look_for(f->window, "Missing"));
  click(f->window, "pack.mwpack");
  assert_cells(f, "g");
}

static void save_and_reopen(Fixture *f) {
  g_assert_true(is_modified(f));
  press("ctrl+s");
  open_in_window(f->window, path_of(f, "pack.mwpack"));
  g_assert_null(current_dialog(f->window));
  g_assert_false(mw_document_can_undo(document_of(f)));
}

static void test_empty_things_reopen(Fixture *f, gconstpointer unused) {
  open_levels(f, "{'cells': ['# .']}");
  click_cell(await(f->window, "canvas"), mw_cell(0, 1));
  save_and_reopen(f);
  assert_cells(f, "# #");
  g_assert_true(gtk_widget_activate_action(GTK_WIDGET(f->window), "pack.delete", NULL));
  save_and_reopen(f);
  assert_ids(f, "");
}

static void test_decimal_comma(Fixture *f, gconstpointer unused) {
  if (!setlocale(LC_NUMERIC, "de_DE.UTF-8")) {
    g_test_skip("No locale with a decimal comma is installed");
    return;
  }
  open_levels(f, "{'cells': ['. .'], 'speed': 1.25}");
  setlocale(LC_NUMERIC, "de_DE.UTF-8"); /* GTK sets its own as it starts */
  click_cell(await(f->window, "canvas"), mw_cell(0, 0));
  save_and_reopen(f);
  setlocale(LC_NUMERIC, "C");
  assert_cells(f, "# .");
  g_autofree char *text = NULL;
  g_assert_true(g_file_get_contents(path_of(f, "pack.mwpack"), &text, NULL, NULL));
  g_assert_nonnull(strstr(text, "\"speed\": 1.25"));
}

static void test_comments_are_asked_about_once(Fixture *f, gconstpointer unused) {
  open_levels(f, "/* keep */ {'cells': ['. . . .']}");
  click_cell(await(f->window, "canvas"), mw_cell(0, 0));
  press("ctrl+s");
  answer(f->window, "Save");
  click_cell(await(f->window, "canvas"), mw_cell(0, 1));
  press("ctrl+s");
  assert_saved(f, "# # . .");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  add_window_test("/files/opening", test_opening_spares_the_open_pack);
  add_window_test("/files/a-bad-start", test_a_bad_file_leads_to_the_welcome_page);
  add_window_test("/files/window-first", test_the_window_comes_before_its_pack);
  add_window_test("/files/closing-and-a-full-disk", test_only_a_good_save_lets_it_close);
  add_window_test("/files/discarding", test_discarding);
  add_window_test("/files/a-file-has-one-window", test_a_file_has_one_window);
  add_window_test("/files/folder-gone", test_folder_gone_leads_to_save_as);
  add_window_test("/files/reload", test_reload_is_one_step);
  add_window_test("/files/keep-mine", test_overwriting_is_asked_about);
  add_window_test("/files/focus", test_focus_finds_a_silent_change);
  add_window_test("/files/remembered", test_what_is_remembered);
  add_window_test("/files/empty", test_empty_things_reopen);
  add_window_test("/files/decimal-comma", test_decimal_comma);
  add_window_test("/files/comments", test_comments_are_asked_about_once);
  return run_without_bots();
}
