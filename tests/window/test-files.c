/* No work is lost: to a bad file, a failed save, or a window that closes. */
#include "window/fixture.h"

#include <glib/gstdio.h>

static void open_and_edit(Fixture *f) {
  open_levels(f, "{'id': 'a', 'cells': ['. . . .']}");
  click_cell(await(f->window, "canvas"), mw_cell(0, 0));
  g_assert_true(is_modified(f));
}

static void assert_saved(Fixture *f, const char *cells) {
  g_autoptr(MwLoaded) loaded = load_file(f, "pack.mwpack");
  assert_layer(&mw_pack_entry(loaded->pack, 0)->level.layout, MW_LAYER_CONTENT, cells);
}

static void test_bad_file(Fixture *f, gconstpointer unused) {
  open_and_edit(f);
  const char *bad =
      write_file(f, "<b>&.mwpack", "{\"format\": \"matchwright-pack\",\n  \"version\": ]");
  press("ctrl+o");
  choose_path(f->window, bad);
  assert_told(f, "<b>&.mwpack: line 2");
  assert_cells(f, "# . . .");
  press("ctrl+z");
  assert_cells(f, ". . . .");
}

static void test_prompt_on_close(Fixture *f, gconstpointer unused) {
  open_and_edit(f);
  press("ctrl+q");
  answer(f->window, "Cancel");
  assert_saved(f, ". . . .");
  press("ctrl+w");
  answer(f->window, "Save");
  wait_until(!f->window);
  assert_saved(f, "# . . .");
}

static void test_prompt_on_new(Fixture *f, gconstpointer unused) {
  open_and_edit(f);
  press("ctrl+n");
  answer(f->window, "Discard");
  g_assert_cmpint(level_in_view(f)->layout.rows, ==, 9);
  assert_saved(f, ". . . .");
}

static void test_discard_on_close(Fixture *f, gconstpointer unused) {
  open_and_edit(f);
  press("ctrl+w");
  answer(f->window, "Discard");
  wait_until(!f->window);
  assert_saved(f, ". . . .");
}

static void test_reopening_keeps_what_it_saves(Fixture *f, gconstpointer unused) {
  open_and_edit(f);
  press("ctrl+o");
  choose_path(f->window, path_of(f, "pack.mwpack"));
  answer(f->window, "Save");
  assert_cells(f, "# . . .");
  assert_saved(f, "# . . .");
}

static void test_a_file_has_one_window(Fixture *f, gconstpointer unused) {
  open_and_edit(f);
  MwWindow *second = driver_open(
      write_file(f, "other.json", "{\"tiles\": [[1]], \"targetScore\": 1, \"moves\": 1}"));
  press("ctrl+o");
  choose_path(second, path_of(f, "pack.mwpack"));
  g_assert_null(current_dialog(second));
  g_assert_null(mw_document_get_file(mw_window_get_document(second)));
  driver_close(second);
}

static void test_failed_save_keeps_the_window(Fixture *f, gconstpointer unused) {
  open_and_edit(f);
  const char *path = path_of(f, "pack.mwpack");
  g_assert_cmpint(g_remove(path), ==, 0);
  g_assert_cmpint(g_mkdir(path, 0700), ==, 0);
  press("ctrl+w");
  answer(f->window, "Save");
  assert_told(f, "pack.mwpack");
  g_assert_true(is_modified(f));
  assert_cells(f, "# . . .");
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
  add_window_test("/files/bad-file", test_bad_file);
  add_window_test("/files/prompt-on-close", test_prompt_on_close);
  add_window_test("/files/prompt-on-new", test_prompt_on_new);
  add_window_test("/files/discard-on-close", test_discard_on_close);
  add_window_test("/files/reopening", test_reopening_keeps_what_it_saves);
  add_window_test("/files/a-file-has-one-window", test_a_file_has_one_window);
  add_window_test("/files/failed-save", test_failed_save_keeps_the_window);
  add_window_test("/files/comments", test_comments_are_asked_about_once);
  return g_test_run();
}
