/* The main job from end to end, as a designer does it. */
#include "window/playing.h"

static void paint_a_level(Fixture *f) {
  set_number(f->window, "columns", "6");
  set_number(f->window, "rows", "5");
  set_number(f->window, "amount", "900");
  gpointer canvas = await(f->window, "canvas");
  drag_cells(canvas, mw_cell(0, 0), mw_cell(0, 1));
  click(f->window, "Obstacles");
  click(f->window, "Frosting");
  press("2");
  drag_cells(canvas, mw_cell(4, 0), mw_cell(4, 5));
  drag_cells(canvas, mw_cell(2, 0), mw_cell(2, 5));
  assert_cells(f,
               "# # . . . . / . . . . . . / F2 F2 F2 F2 F2 F2 / . . . . . . / F2 F2 F2 F2 F2 F2");
  press("ctrl+z");
}

static void test_paint_to_export(Fixture *f, gconstpointer unused) {
  const char *painted = "# # . . . . / . . . . . . / . . . . . . / . . . . . . / F2 F2 F2 F2 F2 F2";
  open_window(f, NULL);
  click(f->window, "new_pack");
  paint_a_level(f);
  assert_cells(f, painted);
  await(f->window, "Winnable");

  press("ctrl+s");
  choose_path(f->window, path_of(f, "mine"));
  g_assert_false(is_modified(f));
  press("ctrl+w");
  wait_until(!f->window);

  open_window(f, NULL);
  press("ctrl+o");
  choose_path(f->window, path_of(f, "mine.mwpack"));
  assert_cells(f, painted);

  MwBoardView *board = start_playing(f);
  play_to_the_end(board);
  await(f->window, "Level Won");
  await(f->window, "Every goal is met.");
  click(f->window, "back_to_edit");

  click(f->window, "export");
  export_to(f, "out");
  await(f->window, "Exported 1 level");
  g_autoptr(MwLoaded) exported = load_file(f, "out/index.json");
  g_assert_true(mw_level_equal(&mw_pack_entry(exported->pack, 0)->level, level_in_view(f)));
}

static void test_cookie_crunch(Fixture *f, gconstpointer unused) {
  g_autofree char *folder = g_build_filename(g_getenv("MW_SAMPLE_LEVELS"), "cookie-crunch", NULL);
  if (!g_file_test(folder, G_FILE_TEST_IS_DIR)) {
    g_test_skip("the sample levels are absent");
    return;
  }
  open_window(f, folder);
  assert_ids(f, "level_0 level_1 level_2 level_3 level_4");
  for (int level = 0; level < 5; level++) {
    await(await(f->window, "MwStatusBar"), "Winnable");
    MwBoardView *board = start_playing(f);
    MwMove swap = mw_swaps_nth(&game_on(board)->swaps, 0);
    drag_cells(board, swap.from, swap.to);
    wait_until(game_on(board)->score >= 60);
    press("F5 ctrl+Next");
  }
  press("ctrl+e");
  export_to(f, "out");
  await(f->window, "Exported 5 levels");
  g_autoptr(MwLoaded) exported = load_file(f, "out");
  g_assert_cmpuint(exported->pack->entries->len, ==, 5);
}

static void test_starter_pack(Fixture *f, gconstpointer unused) {
  open_window(f, NULL);
  click(f->window, "open_starter");
  MwDocument *document = document_of(f);
  g_assert_null(mw_document_get_file(document));
  g_autoptr(MwSheet) first = g_list_model_get_item(G_LIST_MODEL(document), 0);
  wait_until(!mw_assessment_is_pending(mw_assessment_of(first)));
  g_assert_cmpint(mw_assessment_get_report(mw_assessment_of(first))->verdict, ==, MW_WINNABLE);
  g_assert_cmpint(gtk_widget_get_allocated_width(GTK_WIDGET(f->window)), <=, 1280);
  g_assert_cmpint(gtk_widget_get_allocated_height(GTK_WIDGET(f->window)), <=, 720);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  add_window_test("/journey/paint-undo-save-reopen-win-export", test_paint_to_export);
  add_window_test("/journey/cookie-crunch", test_cookie_crunch);
  add_window_test("/journey/starter-pack", test_starter_pack);
  return g_test_run();
}
