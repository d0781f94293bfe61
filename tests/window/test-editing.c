/* The tools, the properties, the level list and the checker's panel. */
#include "window/playing.h"

#define PLAIN "'cells': ['. . . .', '. . . .', '. . . .']"

static void test_tools(Fixture *f, gconstpointer unused) {
  open_levels(f, "{" PLAIN "}");
  gpointer canvas = await(f->window, "canvas");
  click(f->window, "Pieces");
  click(f->window, "Piece (Green)");
  click(f->window, "Row stripe (Green)");
  drag_cells(canvas, mw_cell(0, 0), mw_cell(0, 3));
  click(f->window, "Obstacles");
  click(f->window, "Lock");
  click_cell(canvas, mw_cell(0, 1));
  assert_layer(&level_in_view(f)->layout, MW_LAYER_COVER, ". L . . / . . . . / . . . .");

  press("e");
  drag_cells(canvas, mw_cell(0, 0), mw_cell(0, 1));
  assert_cells(f, ". g- g- g- / . . . . / . . . .");
  assert_layer(&level_in_view(f)->layout, MW_LAYER_COVER, ". . . . / . . . . / . . . .");

  point_at_cell(canvas, mw_cell(0, 3));
  mouse("click 3");
  click_cell(canvas, mw_cell(2, 0));
  assert_cells(f, ". g- g- g- / . . . . / g- . . .");

  press("ctrl+z ctrl+z ctrl+z ctrl+z");
  assert_cells(f, ". . . . / . . . . / . . . .");
  g_assert_false(is_modified(f));
  press("ctrl+shift+z");
  assert_cells(f, "g- g- g- g- / . . . . / . . . .");
}

static void test_undo_of_resize_shows_its_level(Fixture *f, gconstpointer unused) {
  open_levels(f, "{'id': 'a', 'cells': ['. . . X', '. . . F3']}, {'id': 'b', " PLAIN "}");
  set_number(f->window, "columns", "2");
  assert_cells(f, ". . / . .");
  press("ctrl+Next");
  assert_cells(f, ". . . . / . . . . / . . . .");
  press("ctrl+z");
  assert_cells(f, ". . . X / . . . F3");
}

static void test_half_typed_number_stays_with_its_level(Fixture *f, gconstpointer unused) {
  open_levels(f, "{" PLAIN "}, {" PLAIN "}");
  click(await(f->window, "limit_amount"), "GtkText");
  press("ctrl+a");
  type_text("77");
  press("ctrl+Next");
  g_assert_cmpint(level_in_view(f)->limit.amount, ==, 30);
  press("ctrl+Prior");
  g_assert_cmpint(level_in_view(f)->limit.amount, ==, 77);
}

static void test_size_is_forgiving(Fixture *f, gconstpointer unused) {
  open_levels(f, "{'cells': ['. . . X']}");
  click(await(f->window, "columns"), "GtkText");
  press("ctrl+a BackSpace Tab");
  assert_cells(f, ". . . X");
  set_number(f->window, "columns", "2");
  set_number(f->window, "columns", "5");
  assert_cells(f, ". . . X .");
}

static void test_weights(Fixture *f, gconstpointer unused) {
  open_levels(f, "{" PLAIN "}");
  GtkWidget *red = await(f->window, "MwColorRow");
  await(red, "20.0%");
  set_number(red, "weight", "400");
  await(red, "50.0%");

  gpointer slider = await(red, "slider");
  point_at(slider, gtk_widget_get_width(slider) / 2.0, gtk_widget_get_height(slider) / 2.0);
  mouse("click 5");
  g_assert_cmpint(level_in_view(f)->settings.weights[MW_RED], ==, 400);
  press("ctrl+z");

  click(red, "slider");
  /* In one go, since a slider that is held still for long turns to fine tuning. */
  mouse("mousedown 1 mousemove_relative -- -200 0 mouseup 1");
  g_assert_cmpint(level_in_view(f)->settings.weights[MW_RED], ==, 0);
  await(red, "off");
}

static void test_rules(Fixture *f, gconstpointer unused) {
  open_levels(f, "{" PLAIN "}");

  click(f->window, "diagonal");
  wait_until(!level_in_view(f)->settings.rules.diagonal);
  set_number(f->window, "wrapped_chance", "60");
  set_number(f->window, "striped_chance", "70");
  set_number(f->window, "layer", "7");
  choose_last(f->window, "match");
  choose_last(f->window, "wrapped");
  choose_last(f->window, "refill");
  choose_last(f->window, "deadlock");

  MwSettings expected = mw_default_settings();
  expected.rules = (MwRules){.multiplier = TRUE,
                             .match = MW_MATCH_REGIONS,
                             .specials = TRUE,
                             .wrapped = MW_WRAPPED_CROSS,
                             .diagonal = FALSE,
                             .refill = MW_REFILL_NONE,
                             .deadlock = MW_DEADLOCK_END};
  expected.special_chance = (MwSpecialChance){70, 30};
  expected.scoring.layer = 7;

  g_assert_cmpmem(&level_in_view(f)->settings, sizeof expected, &expected, sizeof expected);
}

static void test_goals_and_stars(Fixture *f, gconstpointer unused) {
  open_levels(f, "{'cells': ['. . . .', '. . . .', 'F1 F2 . .'], 'stars': [10, 20, 30]}");
  click(f->window, "add_goal");
  click(f->window, "add_goal");
  g_assert_cmpint(level_in_view(f)->goals[0].family, ==, MW_FROSTING);
  g_assert_cmpint(level_in_view(f)->goals[0].amount, ==, MW_ALL);
  g_assert_cmpint(mw_level_goal_target(level_in_view(f), 0), ==, 2);
  click(f->window, "remove");
  g_assert_cmpint(level_in_view(f)->n_goals, ==, 1);
  g_assert_cmpint(level_in_view(f)->goals[0].color, ==, MW_RED);

  set_number(f->window, "one_star", "500");
  g_assert_cmpmem(level_in_view(f)->stars, sizeof(int[3]), ((int[]){500, 501, 502}),
                  sizeof(int[3]));
}

static void test_names_are_text(Fixture *f, gconstpointer unused) {
  open_levels(f, "{'id': 'a', " PLAIN "}");
  click(f->window, "name");
  type_text("be <b>&i");
  await(await(f->window, "MwLevelRow"), "be <b>&i");
  g_assert_true(gtk_toggle_button_get_active(await(f->window, "brush")));
  assert_ids(f, "a");
  press("ctrl+z");
  g_assert_false(is_modified(f));
}

static void test_pencil_renames_the_pack(Fixture *f, gconstpointer unused) {
  open_levels(f, "{'cells': ['X . . .']}");
  click(await(f->window, "pack_name"), "GtkImage");
  type_text("xyz");
  g_assert_cmpstr(pack_of(f)->name, ==, "xyz");
  assert_cells(f, "X . . .");
  press("Return x");
  assert_cells(f, ". . . X");
  g_assert_cmpstr(pack_of(f)->name, ==, "xyz");
}

static void test_level_list(Fixture *f, gconstpointer unused) {
  open_levels(f, "{'id': 'a', 'name': 'Ant', " PLAIN "}, {'id': 'b', 'name': 'Bee', " PLAIN "}");
  click(f->window, "duplicate_level");
  assert_ids(f, "a ant-2 b");
  click(f->window, "move_down");
  assert_ids(f, "a b ant-2");
  drag_widget(await(f->window, "Bee"), await(f->window, "Ant"));
  wait_until(g_str_equal(entry_of(f, 0)->id, "b"));
  assert_ids(f, "b a ant-2");
  for (int i = 0; i < 3; i++)
    click(f->window, "delete_level");
  await(f->window, "No Levels");
  press("F5 ctrl+z");
  assert_ids(f, "ant-2");
  click(f->window, "add_level");
  g_assert_cmpint(level_in_view(f)->layout.rows, ==, 9);
}

static void test_problem_marks_its_cells(Fixture *f, gconstpointer unused) {
  open_levels(f,
              "{'cells': ['. . . . .', '. . . . .', '. . . . .', '. . . . .'], 'rules': "
              "{'diagonal': false}, 'goals': [{'kind': 'collect', 'what': 'white', 'amount': 1}]}");
  MwWorkspace *workspace = workspace_of(f);
  await(f->window, "Impossible");
  click(f->window, "Solid gap");
  click_cell(await(f->window, "canvas"), mw_cell(2, 4));
  click(f->window, "2 problems");
  click(f->window, "1 cell can never refill");
  g_assert_true(
      mw_mask_equal(mw_workspace_get_marked(workspace)->cells, mw_mask_of(mw_cell(3, 4))));
  press("ctrl+z");
  await(f->window, "1 problem");
  g_assert_null(mw_workspace_get_marked(workspace));
}

static void test_errors_show_unasked(Fixture *f, gconstpointer unused) {
  open_levels(f, "{'cells': ['. . . . . . .', '. . . . . . .', '. . . . . . .', '. . . . K8 . .', "
                 "'. . . . . . .', '. . . . . . .', '. . . . . . .']}");
  gpointer canvas = await(f->window, "canvas"), row = await(f->window, "MwLevelRow");
  await(row, "1 problem");
  point_at_cell(canvas, mw_cell(3, 4));
  await(canvas, "This is only part of a cake");
  press("e");
  click_cell(canvas, mw_cell(3, 4));
  wait_until(!look_for(row, "1 problem") && !gtk_widget_get_tooltip_text(canvas));
}

static void test_goal_names_fit(Fixture *f, gconstpointer unused) {
  open_levels(f, "{" PLAIN ", 'goals': [{'kind': 'collect', 'what': 'marmalade', 'amount': 100}]}");
  GtkLabel *name = await(await(f->window, "what"), "GtkLabel");
  await(await(f->window, "MwGoalRow"), "all");
  g_assert_cmpstr(gtk_label_get_text(name), ==, "Marmalade");
  g_assert_false(pango_layout_is_ellipsized(gtk_label_get_layout(name)));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  add_window_test("/editing/tools", test_tools);
  add_window_test("/editing/undo-of-resize-shows-its-level", test_undo_of_resize_shows_its_level);
  add_window_test("/editing/half-typed-number", test_half_typed_number_stays_with_its_level);
  add_window_test("/editing/size-is-forgiving", test_size_is_forgiving);
  add_window_test("/editing/weights", test_weights);
  add_window_test("/editing/rules", test_rules);
  add_window_test("/editing/goals-and-stars", test_goals_and_stars);
  add_window_test("/editing/names-are-text", test_names_are_text);
  add_window_test("/editing/pencil-renames-the-pack", test_pencil_renames_the_pack);
  add_window_test("/editing/level-list", test_level_list);
  add_window_test("/editing/problem-marks-its-cells", test_problem_marks_its_cells);
  add_window_test("/editing/errors-show-unasked", test_errors_show_unasked);
  add_window_test("/editing/goal-names-fit", test_goal_names_fit);
  return run_without_bots();
}
