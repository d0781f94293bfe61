/* The export dialog, and exporting on every save. */
#include "window/fixture.h"

#define LEVEL "{'id': 'a', 'cells': ['. . . .']}"

static void assert_exported(Fixture *f, const char *cells) {
  g_autoptr(MwLoaded) loaded = load_file(f, "<out>&");
  assert_layer(&mw_pack_entry(loaded->pack, 0)->level.layout, MW_LAYER_CONTENT, cells);
}

static void test_warnings_come_first(Fixture *f, gconstpointer unused) {
  open_levels(f, "{'id': 'stuck', 'cells': ['. F1']}");
  press("ctrl+e");
  GtkWindow *dialog = await_dialog(f->window);
  await(dialog, "Impossible to win");
  g_assert_false(gtk_widget_is_sensitive(await(dialog, "accept")));
  export_to(f, "out");
  await(f->window, "Exported 1 level to “out”, despite errors");
}

static void test_choices_outlast_the_window(Fixture *f, gconstpointer unused) {
  open_levels(f, LEVEL);
  press("ctrl+e");
  click(await_dialog(f->window), "on_save");
  export_to(f, "<out>&");
  await(f->window, "Exported 1 level to “<out>&”");
  g_assert_false(is_modified(f));
  driver_close(f->window);

  open_window(f, path_of(f, "pack.mwpack"));
  click_cell(await(f->window, "canvas"), mw_cell(0, 0));
  assert_exported(f, ". . . .");
  press("ctrl+s");
  await(f->window, "Exported 1 level");
  assert_exported(f, "# . . .");
}

static void test_other_files_are_asked_about(Fixture *f, gconstpointer unused) {
  open_levels(f, LEVEL);
  g_assert_no_errno(g_mkdir_with_parents(path_of(f, "out"), 0700));
  write_file(f, "out/index.json", "{}");
  write_file(f, "out/a.json", "{}");
  press("ctrl+e");
  export_to(f, "out");
  await(await_dialog(f->window), "a.json, index.json");
  wait_until(!look_for(f->window, "Exporting"));
  g_assert_null(look_for(f->window, "Nothing was exported"));
  answer(f->window, "Cancel");
  g_autofree char *spared = NULL;
  g_assert_true(g_file_get_contents(path_of(f, "out/a.json"), &spared, NULL, NULL));
  g_assert_cmpstr(spared, ==, "{}");
  press("ctrl+e");
  await(await_dialog(f->window), "a.json, index.json");
  accept_dialog(f->window);
  answer(f->window, "Replace");
  await(f->window, "Exported 1 level");
  g_autoptr(MwLoaded) exported = load_file(f, "out/a.json");
  g_assert_cmpuint(exported->pack->entries->len, ==, 1);
}

static void test_levels_go_by_their_titles(Fixture *f, gconstpointer unused) {
  open_levels(f, "{'id': 'x', 'name': '<b>Ice 1', 'cells': ['. .']},"
                 "{'id': 'y', 'name': '<b>Ice 2', 'cells': ['. .']}," LEVEL);
  press("ctrl+e");
  await(await_dialog(f->window), "2 levels: <b>Ice 1–2");
  press("Escape");
}

static void test_removals_are_told(Fixture *f, gconstpointer unused) {
  open_levels(f, "{'id': 'gone', 'cells': ['. . . .']}," LEVEL);
  press("ctrl+e");
  export_to(f, "out");
  await(f->window, "Exported 2 levels");
  MwDocument *document = document_of(f);
  mw_document_delete(document, mw_workspace_get_selection(workspace_of(f)));
  press("ctrl+e");
  await(await_dialog(f->window), "Files That Will Be Removed");
  await(await_dialog(f->window), "gone.json");
  g_assert_true(g_file_test(path_of(f, "out/gone.json"), G_FILE_TEST_EXISTS));
  accept_dialog(f->window);
  await(f->window, "Exported 1 level");
  g_assert_false(g_file_test(path_of(f, "out/gone.json"), G_FILE_TEST_EXISTS));
  click(f->window, "Details");
  await(await_dialog(f->window), "gone.json");
  answer(f->window, "Close");
}

static void test_a_failure_is_told(Fixture *f, gconstpointer unused) {
  open_levels(f, LEVEL);
  g_assert_no_errno(g_mkdir_with_parents(path_of(f, "out/index.json"), 0700));
  press("ctrl+e");
  export_to(f, "out");
  assert_told(f, "index.json: The file cannot be written");
  g_assert_false(g_file_test(path_of(f, "out/a.json"), G_FILE_TEST_EXISTS));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  add_window_test("/exporting/warnings-come-first", test_warnings_come_first);
  add_window_test("/exporting/choices-outlast-the-window", test_choices_outlast_the_window);
  add_window_test("/exporting/other-files-are-asked-about", test_other_files_are_asked_about);
  add_window_test("/exporting/a-failure-is-told", test_a_failure_is_told);
  add_window_test("/exporting/levels-go-by-their-titles", test_levels_go_by_their_titles);
  add_window_test("/exporting/removals-are-told", test_removals_are_told);
  return run_without_bots();
}
