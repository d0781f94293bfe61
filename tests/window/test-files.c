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

static void assert_told(Fixture *f, const char *part) {
  const char *body = adw_message_dialog_get_body(ADW_MESSAGE_DIALOG(await_dialog(f->window)));
  if (!strstr(body, part))
    g_error("“%s” is not in the message “%s”", part, body);
  answer(f->window, "Close");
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

static void test_export_spares_other_files(Fixture *f, gconstpointer unused) {
  open_and_edit(f);
  write_file(f, "index.json", "{}");
  press("ctrl+e");
  choose_path(f->window, f->folder);
  assert_told(f, "index.json: This file is not as an earlier export");
  g_assert_false(g_file_test(path_of(f, "a.json"), G_FILE_TEST_EXISTS));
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

static void test_import_is_one_step(Fixture *f, gconstpointer unused) {
  open_and_edit(f);
  const char *level =
      write_file(f, "crunch.json", "{\"tiles\": [[1, 0, 1]], \"targetScore\": 100, \"moves\": 3,}");
  press("ctrl+i");
  choose_path(f->window, level);
  assert_ids(f, "a crunch");
  assert_cells(f, ". # .");
  click(f->window, "Details");
  await(await_dialog(f->window), "In Cookie Crunch");
  answer(f->window, "Close");
  press("ctrl+z");
  assert_ids(f, "a");
}

static const char *write_pack_with_thing(Fixture *f, const char *file, const char *like) {
  g_autofree char *text = g_strdup_printf(
      "{'format': 'matchwright-pack', 'version': 1, 'levels': [{'cells': ['Z . .']}], "
      "'things': [{'name': 'Ice', 'token': 'Z', 'like': '%s', 'layers': 1}]}",
      like);
  return write_file(f, file, g_strdelimit(text, "'", '"'));
}

static void test_things_come_with_an_import(Fixture *f, gconstpointer unused) {
  open_window(f, write_pack_with_thing(f, "pack.mwpack", "frosting"));
  press("ctrl+i");
  choose_path(f->window, write_pack_with_thing(f, "other.mwpack", "crate"));
  click(f->window, "Details");
  g_assert_nonnull(strstr(gtk_label_get_text(await(await_dialog(f->window), "messages")), "Ice"));
  answer(f->window, "Close");
  press("ctrl+d");
  const MwLayout *copy = &level_in_view(f)->layout;
  g_assert_cmpint(mw_thing(copy->things, mw_layout_content(copy, 0).thing)->like, ==, MW_CRATE);
  press("ctrl+t");
  g_assert_cmpint(level_in_view(f)->layout.things->count, ==, MW_N_BUILT_INS + 2);
  press("ctrl+z ctrl+z ctrl+z");
  g_assert_cmpint(level_in_view(f)->layout.things->count, ==, MW_N_BUILT_INS + 1);
  g_assert_false(is_modified(f));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  add_window_test("/files/bad-file", test_bad_file);
  add_window_test("/files/prompt-on-close", test_prompt_on_close);
  add_window_test("/files/prompt-on-new", test_prompt_on_new);
  add_window_test("/files/discard-on-close", test_discard_on_close);
  add_window_test("/files/reopening", test_reopening_keeps_what_it_saves);
  add_window_test("/files/a-file-has-one-window", test_a_file_has_one_window);
  add_window_test("/files/export-spares-other-files", test_export_spares_other_files);
  add_window_test("/files/failed-save", test_failed_save_keeps_the_window);
  add_window_test("/files/comments", test_comments_are_asked_about_once);
  add_window_test("/files/import", test_import_is_one_step);
  add_window_test("/files/import-things", test_things_come_with_an_import);
  return g_test_run();
}
