/* Levels come in by dialog and by drag and drop, with a report first. */
#include "window/fixture.h"

#define COOKIE_LEVEL "{\"tiles\": [[1, 0, 1]], \"targetScore\": 100, \"moves\": 3,}"

static void test_import_is_one_step(Fixture *f, gconstpointer unused) {
  open_levels(f, "{'id': 'a', 'cells': ['. . . .']}");
  press("ctrl+i");
  choose_path(f->window, write_file(f, "crunch.json", COOKIE_LEVEL));
  await(await_dialog(f->window), "In Cookie Crunch");
  assert_ids(f, "a");
  answer(f->window, "Add");
  assert_ids(f, "a crunch");
  assert_cells(f, ". # .");
  press("ctrl+z");
  assert_ids(f, "a");
}

static const char *write_pack_with_thing(Fixture *f, const char *file, const char *like) {
  g_autofree char *text = g_strdup_printf(
      "{'format': 'matchwright-pack', 'version': 1, 'levels': [{'cells': ['Z . .']}], "
      "'things': [{'name': '<b>Ice', 'token': 'Z', 'like': '%s', 'layers': 1}]}",
      like);
  return write_file(f, file, g_strdelimit(text, "'", '"'));
}

static void test_things_come_with_an_import(Fixture *f, gconstpointer unused) {
  open_window(f, write_pack_with_thing(f, "pack.mwpack", "frosting"));
  press("ctrl+i");
  choose_path(f->window, write_pack_with_thing(f, "other.mwpack", "crate"));
  answer(f->window, "Add");
  click(f->window, "Details");
  await(await_dialog(f->window), "The pack has another thing named “<b>Ice”");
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

static void test_a_save_spares_the_source(Fixture *f, gconstpointer unused) {
  const char *source = write_file(f, "misnamed.mwpack", COOKIE_LEVEL);
  open_window(f, source);
  press("ctrl+s");
  choose_path(f->window, path_of(f, "misnamed"));
  answer(f->window, "Replace");
  assert_asked(f, "This is one of the imported files", "Cancel");
  g_autoptr(MwLoaded) loaded = load_file(f, "misnamed.mwpack");
  g_assert_false(loaded->native);
}

/* Drags files from a small window, as from a file manager, which offers only a list of URIs. */
static void drop(Fixture *f, const char *const *names) {
  g_autoptr(GString) uris = g_string_new(NULL);
  for (; *names; names++) {
    g_autofree char *uri = g_filename_to_uri(path_of(f, *names), NULL, NULL);
    g_string_append_printf(uris, "%s\r\n", uri);
  }
  g_autoptr(GBytes) bytes = g_bytes_new(uris->str, uris->len);
  g_autoptr(GdkContentProvider) content =
      gdk_content_provider_new_for_bytes("text/uri-list", bytes);
  GtkWidget *files = gtk_label_new("files");
  gtk_widget_add_controller(files, g_object_new(GTK_TYPE_DRAG_SOURCE, "content", content, NULL));
  GtkWindow *manager = g_object_new(GTK_TYPE_WINDOW, "child", files, "decorated", FALSE,
                                    "default-width", 100, "default-height", 100, NULL);
  MwDocument *before = document_of(f);
  gtk_window_present(manager);
  focus_window(manager);
  drag_widget(files, f->window);
  wait_until(current_dialog(f->window) || document_of(f) != before);
  gtk_window_destroy(manager);
}

static void test_dropping_files(Fixture *f, gconstpointer unused) {
  open_levels(f, "{'id': 'a', 'cells': ['. . . .']}");
  write_file(f, "L10.json", COOKIE_LEVEL);
  write_file(f, "L2.json", COOKIE_LEVEL);
  write_file(f, "broken.json", "{");
  drop(f, (const char *[]){"L10.json", "broken.json", "L2.json", NULL});
  await(await_dialog(f->window), path_of(f, "broken.json"));
  answer(f->window, "As a");
  assert_ids(f, "l2 l10");
  g_assert_null(mw_document_get_file(document_of(f)));
}

static void test_dropping_a_pack(Fixture *f, gconstpointer unused) {
  write_pack_with_thing(f, "pack.mwpack", "crate");
  open_window(f, NULL);
  drop(f, (const char *[]){"pack.mwpack", NULL});
  g_assert_nonnull(mw_document_get_file(document_of(f)));
  g_assert_false(is_modified(f));
}

static void test_many_files_share_a_window(Fixture *f, gconstpointer unused) {
  open_window(f, NULL);
  GtkApplication *application = gtk_window_get_application(GTK_WINDOW(f->window));
  driver_close(f->window);
  g_autoptr(GFile) ten = g_file_new_for_path(write_file(f, "L10.json", COOKIE_LEVEL));
  g_autoptr(GFile) two = g_file_new_for_path(write_file(f, "L2.json", COOKIE_LEVEL));
  g_application_open(G_APPLICATION(application), (GFile *[]){ten, two}, 2, "");
  GList *windows = gtk_application_get_windows(application);
  g_assert_cmpuint(g_list_length(windows), ==, 1);
  g_set_weak_pointer(&f->window, windows->data);
  await_dialog(f->window);
  press("Return");
  wait_until(document_of(f));
  assert_ids(f, "l2 l10");
}

static void test_a_folder_from_the_welcome_page(Fixture *f, gconstpointer unused) {
  g_assert_no_errno(g_mkdir_with_parents(path_of(f, "levels"), 0700));
  write_file(f, "levels/L10.json", COOKIE_LEVEL);
  write_file(f, "levels/L2.json", COOKIE_LEVEL);
  open_window(f, NULL);
  click(f->window, "Import a Folder");
  choose_path(f->window, path_of(f, "levels"));
  await(await_dialog(f->window), "In Cookie Crunch");
  press("Return");
  wait_until(document_of(f));
  assert_ids(f, "l2 l10");
}

static void test_opening_a_folder_counts_what_it_skips(Fixture *f, gconstpointer unused) {
  write_file(f, "L2.json", COOKIE_LEVEL);
  write_file(f, "broken.json", "{");
  open_window(f, f->folder);
  await(f->window, "Imported 1 level, and skipped 1 file");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  add_window_test("/importing/one-step", test_import_is_one_step);
  add_window_test("/importing/things", test_things_come_with_an_import);
  add_window_test("/importing/a-save-spares-the-source", test_a_save_spares_the_source);
  add_window_test("/importing/dropping-files", test_dropping_files);
  add_window_test("/importing/dropping-a-pack", test_dropping_a_pack);
  add_window_test("/importing/many-files", test_many_files_share_a_window);
  add_window_test("/importing/a-folder", test_a_folder_from_the_welcome_page);
  add_window_test("/importing/skipped-files", test_opening_a_folder_counts_what_it_skips);
  return run_without_bots();
}
