/* The steps of docs/first-level.md, in its order. */
#include "camera.h"
#include "scenes.h"
#include "window/painting.h"
#include "window/playing.h"

static void name_the_pack(Fixture *f) {
  click(await(f->window, "pack_name"), "GtkImage");
  type_text("My Puzzles");
  press("Return");
  g_assert_cmpstr(pack_of(f)->name, ==, "My Puzzles");
}

static void paint_the_board(Fixture *f) {
  gpointer canvas = await(f->window, "canvas");
  press("m");
  drag_through(canvas, "1,0 0,0 0,1");
  drag_through(canvas, "7,0 8,0 8,1");
  take(f, "Obstacles", "Frosting");
  press("2");
  drag_through(canvas, "5,0 5,2");
  take(f, "Floor", "Jelly");
  press("p");
  drag_through(canvas, "6,2 8,4");
}

static void set_the_goals(Fixture *f) {
  click(f->window, "Remove the Goal");
  click(f->window, "Add a Goal");
  click(f->window, "Add a Goal");
  g_assert_cmpint(level_in_view(f)->goals[0].family, ==, MW_FROSTING);
  g_assert_cmpint(level_in_view(f)->goals[1].family, ==, MW_JELLY);
}

static void tune(Fixture *f) {
  click(await(f->window, "side_switcher"), "Analysis");
  await_results(f);
  click(f->window, "Casual");
  click(f->window, "Tune…");
  GtkWindow *dialog = await_dialog(f->window);
  await_results(f);
  set_number(dialog, "target", "90");
  click(dialog, "start");
  await(dialog, "1 Level Fitted");
  take_picture(f->window, "tune");
  accept_dialog(f->window);
  await_results(f);
  click(f->window, "suggest");
  g_assert_cmpint(level_in_view(f)->stars[0], >, 0);
}

void scene_first_level(Fixture *f, gconstpointer unused) {
  open_window(f, NULL);
  frame_window(f->window);
  click(f->window, "new_pack");
  name_the_pack(f);
  paint_the_board(f);
  set_the_goals(f);
  await_results(f);
  take_picture(f->window, "first-level");
  tune(f);

  play_to_the_end(start_playing_instantly(f));
  press("F5 ctrl+s");
  choose_path(f->window, path_of(f, "levels"));
  click(f->window, "export");
  export_to(f, "out");
  await(f->window, "Exported 1 level");
  g_assert_true(g_file_test(path_of(f, "levels.mwpack"), G_FILE_TEST_EXISTS));
  g_assert_true(g_file_test(path_of(f, "out/level-1.json"), G_FILE_TEST_EXISTS));
}
