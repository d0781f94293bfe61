/* Each tool, symmetry, layers, the preview and the view, with the real pointer and keys. */
#include "app/editor/canvas/rulers.h"
#include "app/editor/captions.h"
#include "support/sketched-fixtures.h"
#include "window/painting.h"

#define PLAIN "'cells': ['. . . .', '. . . .', '. . . .']"

static void test_shapes(Fixture *f, gconstpointer unused) {
  open_levels(f, "{" PLAIN "}");
  gpointer canvas = await(f->window, "canvas");
  click(f->window, "Line");
  drag_through(canvas, "0,0 0,3 2,2");
  assert_cells(f, "# . . . / . # . . / . . # .");

  click(f->window, "Fill");
  take(f, NULL, "Solid gap");
  click_cell(canvas, mw_cell(0, 3));
  assert_cells(f, "# = = = / . # = = / . . # =");

  click(f->window, "Rectangle");
  mouse("keydown shift");
  hold_through(canvas, "0,1 2,3 1,2");
  assert_layer(&desk_of(f)->draft, MW_LAYER_CONTENT, "# . . = / . # . = / . . # =");
  mouse("mouseup 1 keyup shift");
  assert_cells(f, "# . . = / . # . = / . . # =");

  click(f->window, "Picker");
  click_cell(canvas, mw_cell(0, 0));
  drag_through(canvas, "1,0 2,1");
  click(f->window, "Eraser");
  click_cell(canvas, mw_cell(0, 3));
  assert_cells(f, "# . . . / # # . = / # # # =");
  g_assert_cmpuint(count_steps(f), ==, 5);
}

static void test_symmetry(Fixture *f, gconstpointer unused) {
  open_levels(f, "{" PLAIN "}");
  gpointer canvas = await(f->window, "canvas");
  click(f->window, "symmetry");
  click(f->window, "Both");
  wait_until(!look_for(f->window, "Both"));
  click_cell(canvas, mw_cell(0, 0));
  assert_cells(f, "# . . # / . . . . / # . . #");

  press("ctrl+z m");
  take(f, "Flow", "Portal");
  drag_through(canvas, "2,0 0,1");
  assert_fixtures(layout_in_view(f), "portal 2,0 0,1; portal 0,3 2,2");
  g_assert_cmpuint(count_steps(f), ==, 1);
}

static void test_layers(Fixture *f, gconstpointer unused) {
  open_levels(f, "{'cells': ['F1 F1 .'], 'covers': ['. . L']}");
  gpointer canvas = await(f->window, "canvas");
  click(f->window, "layers");
  click(f->window, "Lock Pieces");
  click(f->window, "Hide Covers");
  press("Escape");
  await(f->window, "1 hidden");
  press("e");
  click_cell(canvas, mw_cell(0, 0));
  await(f->window, "The layer “Pieces and Obstacles” is locked");
  click_cell(canvas, mw_cell(0, 2));
  await(f->window, "The layer “Covers” is hidden");
  await(f->window, "0,2  ·  Lock (hidden)");
  g_assert_false(is_modified(f));
}

static void test_preview(Fixture *f, gconstpointer unused) {
  open_levels(f, "{" PLAIN "}");
  click(f->window, "preview");
  g_autofree char *seed = g_strdup(gtk_label_get_text(await(f->window, "Seed ")));
  click(f->window, "reroll");
  g_assert_cmpstr(gtk_label_get_text(await(f->window, "Seed ")), !=, seed);
  g_assert_false(is_modified(f));

  click_cell(await(f->window, "canvas"), mw_cell(0, 0));
  assert_cells(f, "# . . . / . . . . / . . . .");
  MwLayout shown = mw_desk_get_shown(desk_of(f));
  g_assert_cmpint(mw_layout_content(&shown, mw_cell(0, 0)).thing, ==, MW_HOLE);
  g_assert_cmpint(mw_layout_content(&shown, mw_cell(1, 1)).color, !=, MW_NO_COLOR);
  press("v");
  g_assert_null(look_for(f->window, "Seed "));
}

static void test_zoom_and_pan(Fixture *f, gconstpointer unused) {
  open_levels(f, "{" PLAIN "}");
  gpointer canvas = await(f->window, "canvas");
  MwViewport fitted = mw_canvas_get_viewport(canvas);
  point_at_cell(canvas, mw_cell(0, 3));
  mouse("keydown ctrl click 4 click 4 click 4 click 4 keyup ctrl");
  g_assert_cmpint(mw_canvas_get_viewport(canvas).cell_size, >, fitted.cell_size);
  mouse("click 1");
  assert_cells(f, ". . . # / . . . . / . . . .");

  MwViewport near = mw_canvas_get_viewport(canvas);
  mouse("click 5");
  g_assert_cmpint(mw_canvas_get_viewport(canvas).y, <, near.y);
  mouse("mousedown 2 mousemove_relative 30 0 mouseup 2");
  g_assert_cmpint(mw_canvas_get_viewport(canvas).x, ==, near.x + 30);

  /* Space pans even while a button of the palette has the focus. */
  take(f, NULL, "Solid gap");
  point_at_cell(canvas, mw_cell(1, 2));
  mouse("keydown space");
  mouse("mousedown 1 mousemove_relative 20 0 mouseup 1 keyup space");
  g_assert_cmpint(mw_canvas_get_viewport(canvas).x, ==, near.x + 50);
  g_assert_cmpuint(count_steps(f), ==, 1);

  press("ctrl+0 ctrl+minus");
  await(f->window, "80%");
  click(f->window, "zoom_in");
  g_assert_cmpint(mw_canvas_get_viewport(canvas).cell_size, ==, fitted.cell_size);
}

static void test_keyboard_alone(Fixture *f, gconstpointer unused) {
  open_levels(f, "{" PLAIN "}");
  gpointer cursor = await(f->window, "MwCellCursor");
  press("Right Return Down space");
  g_assert_true(gtk_widget_has_focus(cursor));
  g_autofree char *spoken = mw_speak_cell(desk_of(f), desk_of(f)->cursor);
  g_assert_cmpstr(spoken, ==, "Row 1, column 1; Hole");
  press("shift+Return period p Right Return Right Down Return");
  assert_cells(f, ". # . . / . . = = / . . = =");

  press("b Prior period Home d Up Up Return");
  assert_conveyors(layout_in_view(f), "^ . . . / ^ . . . / ^ . . .");
  press("ctrl+z period Return Down Down Return alt+Right");
  assert_fixtures(layout_in_view(f), "portal 0,0 2,0; wall 2,0 2,1");

  press("ctrl+z ctrl+z r Up Up Right Return Return ctrl+Right ctrl+Right");
  assert_cells(f, ". . . # / . . = = / . . = =");
}

static void test_tab_passes_through(Fixture *f, gconstpointer unused) {
  open_levels(f, "{" PLAIN "}");
  press("shift+Tab");
  g_assert_true(gtk_widget_has_focus(await(f->window, "brush")));
  press("Right");
  g_assert_true(gtk_widget_has_focus(await(f->window, "fill")));
  press("Tab");
  g_assert_true(desk_of(f)->by_keys);

  press("Tab Tab Tab");
  g_assert_true(gtk_widget_has_focus(await(await(f->window, "palette"), "Hole")));
  g_assert_false(mw_mask_any(desk_of(f)->aim.places));
  press("Right Return Tab");
  g_assert_cmpint(desk_of(f)->in_hand.item.thing, ==, MW_GAP);
  g_assert_false(
      gtk_widget_is_ancestor(gtk_root_get_focus(GTK_ROOT(f->window)), await(f->window, "editor")));

  gtk_widget_grab_focus(await(f->window, "brush"));
  press("shift+Tab");
  g_assert_false(
      gtk_widget_is_ancestor(gtk_root_get_focus(GTK_ROOT(f->window)), await(f->window, "editor")));
  press("Tab");
  g_assert_true(gtk_widget_has_focus(await(f->window, "brush")));
}

static void test_page_brings_its_entry(Fixture *f, gconstpointer unused) {
  open_levels(f, "{" PLAIN "}");
  take(f, "Floor", "Jam");
  click(await(f->window, "palette_switcher"), "Obstacles");
  wait_until(desk_of(f)->in_hand.item.thing == MW_STONE);
  press("Next");
  g_assert_cmpint(desk_of(f)->in_hand.item.thing, ==, MW_JAM);
}

static void choose_on_ruler(Fixture *f, MwAxis axis, int line, const char *item) {
  gpointer rulers = await(f->window, "rulers");
  graphene_rect_t area = mw_rulers_get_area(rulers, axis, line);
  point_at(rulers, area.origin.x + area.size.width / 2, area.origin.y + area.size.height / 2);
  mouse("click 3");
  click(rulers, item);
  wait_until(!look_for(rulers, item));
}

static void test_rows_and_columns(Fixture *f, gconstpointer unused) {
  open_levels(f, "{'cells': ['r . .', '. g .', '. . b']}");
  choose_on_ruler(f, MW_ROWS, 1, "Delete Row");
  assert_cells(f, "r . . / . . b");
  click(f->window, "board_menu");
  click(f->window, "Insert Right");
  assert_cells(f, "r . . . / . . . b");
  press("g ctrl+shift+Up End ctrl+shift+Delete");
  assert_cells(f, "r . . / . . . / . . .");
  press("ctrl+z ctrl+z ctrl+z ctrl+z");
  assert_cells(f, "r . . / . g . / . . b");
  g_assert_false(is_modified(f));
}

static void test_undo_in_the_middle_of_a_gesture(Fixture *f, gconstpointer unused) {
  open_levels(f, "{'cells': ['. . X']}, {" PLAIN "}");
  gpointer canvas = await(f->window, "canvas");
  press("ctrl+shift+Down p");
  hold_through(canvas, "1,0 1,2");
  press("ctrl+z ctrl+z");
  drag_through(canvas, "0,1");
  assert_cells(f, ". . X");

  hold_through(canvas, "0,0 0,1");
  press("ctrl+Next");
  drag_through(canvas, "2,3");
  assert_cells(f, ". . . . / . . . . / . . . .");
  press("ctrl+Prior");
  assert_cells(f, "# # X");
}

static void test_keys_rest_in_other_views(Fixture *f, gconstpointer unused) {
  open_levels(f, "{'cells': ['X . . .', '. . . .', '. . . .']}");
  press("ctrl+2 x z e ctrl+3 y ctrl+1");
  g_assert_false(is_modified(f));
  g_assert_true(desk_of(f)->tool == &mw_brush);
  press("x");
  assert_cells(f, ". . . X / . . . . / . . . .");
}

static void test_dialog_leaves_no_outline(Fixture *f, gconstpointer unused) {
  open_levels(f, "{" PLAIN "}");
  gpointer canvas = await(f->window, "canvas");
  point_at_cell(canvas, mw_cell(0, 0));
  g_assert_true(mw_mask_any(desk_of(f)->aim.places));
  /* One that is small enough to leave the board in sight. */
  GtkWindow *dialog =
      g_object_new(GTK_TYPE_WINDOW, "transient-for", f->window, "modal", TRUE, NULL);
  gtk_window_present(dialog);
  await_dialog(f->window);
  wait_until(!mw_mask_any(desk_of(f)->aim.places));

  point_at(dialog, 1, 1);
  point_at_cell(canvas, mw_cell(2, 3));
  point_at_cell(canvas, mw_cell(1, 3));
  g_assert_false(mw_mask_any(desk_of(f)->aim.places));

  gtk_window_destroy(dialog);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  add_window_test("/tools/shapes", test_shapes);
  add_window_test("/tools/symmetry", test_symmetry);
  add_window_test("/tools/layers", test_layers);
  add_window_test("/tools/preview", test_preview);
  add_window_test("/tools/zoom-and-pan", test_zoom_and_pan);
  add_window_test("/tools/keyboard-alone", test_keyboard_alone);
  add_window_test("/tools/tab-passes-through", test_tab_passes_through);
  add_window_test("/tools/page-brings-its-entry", test_page_brings_its_entry);
  add_window_test("/tools/rows-and-columns", test_rows_and_columns);
  add_window_test("/tools/undo-in-a-gesture", test_undo_in_the_middle_of_a_gesture);
  add_window_test("/tools/keys-rest-in-other-views", test_keys_rest_in_other_views);
  add_window_test("/tools/dialog-leaves-no-outline", test_dialog_leaves_no_outline);
  return run_without_bots();
}
