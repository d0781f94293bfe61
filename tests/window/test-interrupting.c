/* What must not disturb the board, and what the board must not disturb. */
#include "support/sketched-fixtures.h"
#include "window/painting.h"

#define BOARD "{'cells': ['r g b', '. . X']}"

static void test_field_keeps_keys_that_it_has_no_use_for(Fixture *f, gconstpointer unused) {
  open_levels(f, BOARD);
  click(f->window, "name");
  press("ctrl+shift+Delete ctrl+shift+Up Page_Down a");
  wait_until(g_str_equal(gtk_editable_get_text(await(f->window, "name")), "a"));
  assert_cells(f, "r g b / . . X");
  g_assert_cmpint(desk_of(f)->in_hand.item.thing, ==, MW_HOLE);
}

static void test_notes_keep_their_spaces(Fixture *f, gconstpointer unused) {
  open_levels(f, BOARD);
  click(await(f->window, "side_switcher"), "Notes");
  click(await(f->window, "MwDetailsForm"), "notes");
  point_at_cell(await(f->window, "canvas"), mw_cell(0, 0));
  point_at_cell(await(f->window, "canvas"), mw_cell(0, 1));
  type_text("a maze");
  assert_cells(f, "r g b / . . X");
  MwSheet *sheet = mw_workspace_get_sheet(workspace_of(f));
  wait_until(g_strcmp0(mw_sheet_get_entry(sheet)->notes, "a maze") == 0);
}

static void test_escape_passes_a_toast(Fixture *f, gconstpointer unused) {
  open_levels(f, BOARD);
  put_on_clipboard("y y y y");
  paste(f);
  await(f->window, "AdwToastWidget");
  press("Escape");
  g_assert_false(mw_selection_exists(&desk_of(f)->selection));
  wait_until(!look_for(f->window, "AdwToastWidget"));
}

static void test_late_paste_stays_out_of_another_level(Fixture *f, gconstpointer unused) {
  open_levels(f, BOARD ", " BOARD);
  put_on_clipboard("y");
  g_assert_true(gtk_widget_activate_action(await(f->window, "canvas"), "board.paste", NULL));
  mw_workspace_select(workspace_of(f), mw_document_get_sheet(document_of(f), 1));
  /* The clipboard answers in turn. */
  g_free(read_clipboard());
  g_assert_cmpint(desk_of(f)->selection.state, ==, MW_RESTING);
}

static void test_flip_keeps_the_spawner_being_drawn(Fixture *f, gconstpointer unused) {
  open_levels(f, BOARD);
  hold_through(take(f, "Flow", "Spawner"), "0,0 0,1");
  press("x");
  mouse("mouseup 1");
  assert_cells(f, "b g r / X . .");
  assert_fixtures(layout_in_view(f), "spawner 0,1 0,2 I chance=10");
}

static void test_space_adds_no_click_to_an_ended_drag(Fixture *f, gconstpointer unused) {
  open_levels(f, BOARD);
  press("g");
  mouse("keydown space key Right key Escape keyup space");
  press("Down Return");
  assert_cells(f, "r g b / . # X");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  add_window_test("/interrupting/field-keeps-keys", test_field_keeps_keys_that_it_has_no_use_for);
  add_window_test("/interrupting/notes-keep-spaces", test_notes_keep_their_spaces);
  add_window_test("/interrupting/escape-passes-a-toast", test_escape_passes_a_toast);
  add_window_test("/interrupting/late-paste", test_late_paste_stays_out_of_another_level);
  add_window_test("/interrupting/flip-keeps-spawner", test_flip_keeps_the_spawner_being_drawn);
  add_window_test("/interrupting/space-adds-no-click", test_space_adds_no_click_to_an_ended_drag);
  return run_without_bots();
}
