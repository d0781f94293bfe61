/* Each mechanic's gesture and popover, made with the real pointer. */
#include "support/sketched-fixtures.h"
#include "window/painting.h"

#define PLAIN "'cells': ['. . . .', '. . . .', '. . . .']"

static void await_no_form(Fixture *f, const char *form) {
  wait_until(!look_for(f->window, form));
}

static void test_cake_treasure_and_layers(Fixture *f, gconstpointer unused) {
  open_levels(f, "{" PLAIN "}");
  gpointer canvas = take(f, "Obstacles", "Chocolate");
  press("Left space");
  await(f->window, "Click to place one");
  press("3");
  drag_through(canvas, "0,0 0,3");
  assert_cells(f, "K3 K3 K3 K3 / K3 K3 K3 K3 / . . . .");
  take(f, "Floor", "Treasure");
  await(f->window, "Drag a rectangle");
  drag_through(canvas, "2,3 1,1");
  assert_fixtures(layout_in_view(f), "treasure 1,1 2,3");
  assert_layer(layout_in_view(f), MW_LAYER_FLOOR, ". . . . / . 1 1 1 / . 1 1 1");

  mouse("keydown shift click 1 keyup shift");
  assert_fixtures(layout_in_view(f), NULL);
  assert_cells(f, "K3 K3 K3 K3 / K3 K3 K3 K3 / . . . .");
  press("ctrl+z ctrl+z ctrl+z");
  g_assert_false(is_modified(f));
}

static void test_paths(Fixture *f, gconstpointer unused) {
  open_levels(f, "{" PLAIN "}");
  gpointer canvas = take(f, "Flow", "Conveyor");
  drag_through(canvas, "0,0 0,3 0,2 1,2 1,0 0,0");
  assert_conveyors(layout_in_view(f), "> > v . / ^ < < . / . . . .");
  press("ctrl+z");
  g_assert_false(is_modified(f));

  take(f, NULL, "Flow");
  drag_through(canvas, "2,0 2,3");
  drag_through(canvas, "0,0");
  assert_flows(layout_in_view(f), "< . . . / . . . . / > > > >");

  hold_through(canvas, "1,0 1,2");
  press("Escape");
  point_at_cell(canvas, mw_cell(1, 3));
  mouse("mouseup 1");
  assert_flows(layout_in_view(f), "< . . . / . . . . / > > > >");
}

static void test_portals_walls_and_exits(Fixture *f, gconstpointer unused) {
  const char *all = "portal 2,0 0,1; portal 2,1 0,3; wall 0,0 1,0; wall 0,1 1,1; exit 2,2 2,3";
  open_levels(f, "{" PLAIN "}");
  gpointer canvas = take(f, "Flow", "Portal");
  drag_through(canvas, "2,0 0,1");
  drag_through(canvas, "2,1");
  drag_through(canvas, "0,3");
  take(f, NULL, "Wall");
  drag_through(canvas, "0.5,-0.2 0.5,2.2");
  drag_through(canvas, "0.4,2");
  take(f, NULL, "Exit");
  drag_through(canvas, "2,1 2,3");
  drag_through(canvas, "2,1");
  assert_fixtures(layout_in_view(f), all);

  take(f, "Layout", "Hole");
  drag_through(canvas, "0,1");
  assert_fixtures(layout_in_view(f), "portal 2,1 0,3; wall 0,0 1,0; wall 0,1 1,1; exit 2,2 2,3");
  set_number(f->window, "columns", "3");
  assert_fixtures(layout_in_view(f), "wall 0,0 1,0; wall 0,1 1,1; exit 2,2");
  press("ctrl+z ctrl+z");
  assert_fixtures(layout_in_view(f), all);

  point_at_cell(canvas, mw_cell(2, 3));
  mouse("click 3");
  await(f->window, "Click or drag to set exits");
  press("e");
  drag_through(canvas, "2,0 2,2");
  drag_through(canvas, "0.5,0");
  assert_fixtures(layout_in_view(f), "wall 0,1 1,1; exit 2,3");
}

static void test_countdown(Fixture *f, gconstpointer unused) {
  open_levels(f, "{'cells': ['r!3 . . .']}");
  gpointer canvas = take(f, "Pieces", "Countdown");
  drag_through(canvas, "0,0");
  await(f->window, "MwCountdownForm");
  press("2 5 Return");
  await_no_form(f, "MwCountdownForm");
  assert_cells(f, "r!25 . . .");
  drag_through(canvas, "0,3");
  assert_cells(f, "r!25 . . .!25");
}

static void test_spawner(Fixture *f, gconstpointer unused) {
  const char *made = "spawner 0,0 0,1 B2 b~ chance=40 most=3";
  open_levels(f, "{" PLAIN "}");
  gpointer canvas = take(f, "Flow", "Spawner");
  drag_through(canvas, "0,0 0,1");
  gpointer form = await(f->window, "MwSpawnerForm");
  click(form, "drop");
  click(await(form, "offered"), "Fish");
  click(await(form, "colors"), "Fish (Blue)");
  click(await(form, "offered"), "Crate");
  set_number(form, "layers", "2");
  click(form, "earlier");
  set_number(form, "chance", "40");
  press("Tab Tab Tab Tab 3 Escape");
  await_no_form(f, "MwSpawnerForm");
  assert_fixtures(layout_in_view(f), made);

  drag_through(canvas, "0,1 0,2");
  assert_fixtures(layout_in_view(f), "spawner 0,0 0,1 0,2 B2 b~ chance=40 most=3");
  drag_through(canvas, "-0.65,2"); /* its hood, over the rim */
  click(await(f->window, "MwSpawnerForm"), "remove_all");
  await_no_form(f, "MwSpawnerForm");
  assert_fixtures(layout_in_view(f), NULL);
  press("ctrl+z ctrl+z");
  assert_fixtures(layout_in_view(f), made);
  press("ctrl+z");
  g_assert_false(is_modified(f));
}

static void test_spawner_without_a_limit(Fixture *f, gconstpointer unused) {
  open_levels(f, "{" PLAIN
                 ", 'spawners': [{'cells': ['0,0'], 'things': ['S'], 'chance': 5, 'most': 3}]}");
  drag_through(take(f, "Flow", "Spawner"), "0,0");
  gpointer form = await(f->window, "MwSpawnerForm");
  await(await(form, "total"), "No limit");
  g_assert_null(look_for(await(form, "most"), "No limit"));
  set_number(form, "total", "12");
  press("Tab Tab BackSpace Tab");
  await(await(form, "most"), "No limit");
  click(form, "done");
  await_no_form(f, "MwSpawnerForm");
  assert_fixtures(layout_in_view(f), "spawner 0,0 S chance=5 total=12");
}

static void add_to_script(Fixture *f, const char *cell, const char *piece) {
  drag_through(await(f->window, "canvas"), cell);
  click(await(await(f->window, "MwScriptForm"), "offered"), piece);
}

static void test_script_meets_shortcuts(Fixture *f, gconstpointer unused) {
  open_levels(f, "{" PLAIN "}, {'cells': ['. .']}");
  take(f, "Flow", "Scripted refill");
  add_to_script(f, "2,1", "Piece (Red)");
  press("ctrl+Next");
  await_no_form(f, "MwScriptForm");
  assert_fixtures(layout_in_view(f), NULL);
  press("ctrl+Prior");
  assert_fixtures(layout_in_view(f), "script 0,1 r");

  add_to_script(f, "1,1", "Piece (Blue)");
  press("ctrl+z");
  await_no_form(f, "MwScriptForm");
  assert_fixtures(layout_in_view(f), "script 0,1 r");
  press("ctrl+shift+z");
  assert_fixtures(layout_in_view(f), "script 0,1 r b");

  /* No user can reach past the popover to do this. It must do no harm all the same. */
  add_to_script(f, "1,3", "Piece (Red)");
  MwWorkspace *workspace = workspace_of(f);
  mw_document_delete(mw_workspace_get_document(workspace), mw_workspace_get_selection(workspace));
  await_no_form(f, "MwScriptForm");
  assert_cells(f, ". .");
  assert_fixtures(layout_in_view(f), NULL);
}

static void test_full_list_says_so(Fixture *f, gconstpointer unused) {
  open_levels(f, "{" PLAIN "}");
  MwLevel level = *level_in_view(f);
  mw_layout_init(&level.layout, MW_MAX_SPAWNERS, 2);
  for (int row = 0; row < MW_MAX_SPAWNERS; row++)
    mw_fixtures_add_spawner(&level.layout.fixtures, &(MwSpawner){mw_mask_of(mw_cell(row, 0))});
  mw_workspace_edit(workspace_of(f), &level, NULL);
  drag_through(take(f, "Flow", "Spawner"), "0,1");
  await(f->window, "This level has as many spawners");
  g_assert_true(mw_level_equal(level_in_view(f), &level));
}

static void test_own_thing_comes_and_goes(Fixture *f, gconstpointer unused) {
  open_levels(f, "{" PLAIN "}");
  gpointer canvas = await(f->window, "canvas"), palette = await(f->window, "palette");
  press("e");
  MwRecipe recipe = mw_things_recipe(&mw_built_ins, MW_CRATE);
  recipe.name = "<b>Ice & Co";
  recipe.token = "IC";
  g_assert_true(mw_document_add_thing(document_of(f), &recipe, NULL));
  gtk_widget_activate_action(GTK_WIDGET(f->window), "view.take-thing", "i", MW_N_BUILT_INS);
  g_assert_true(gtk_toggle_button_get_active(await(palette, "<b>Ice & Co, 3 layers")));
  drag_through(canvas, "0,0");
  assert_cells(f, "IC3 . . . / . . . . / . . . .");

  click(palette, "edit_thing");
  await_dialog(f->window);
  press("Escape");
  wait_until(!current_dialog(f->window));
  focus_window(f->window);
  press("ctrl+z ctrl+z");
  g_assert_null(look_for(palette, "<b>Ice"));
  g_assert_null(look_for(palette, "edit_thing"));
  drag_through(canvas, "0,1");
  assert_cells(f, ". B1 . . / . . . . / . . . .");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  add_window_test("/placing/cake-treasure-and-layers", test_cake_treasure_and_layers);
  add_window_test("/placing/paths", test_paths);
  add_window_test("/placing/portals-walls-and-exits", test_portals_walls_and_exits);
  add_window_test("/placing/countdown", test_countdown);
  add_window_test("/placing/spawner", test_spawner);
  add_window_test("/placing/spawner-without-a-limit", test_spawner_without_a_limit);
  add_window_test("/placing/script-meets-shortcuts", test_script_meets_shortcuts);
  add_window_test("/placing/full-list-says-so", test_full_list_says_so);
  add_window_test("/placing/own-thing-comes-and-goes", test_own_thing_comes_and_goes);
  return run_without_bots();
}
