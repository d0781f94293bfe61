/* Selections and the clipboard, with the real pointer and keys. */
#include "support/sketched-fixtures.h"
#include "window/painting.h"

#define PLAIN "'cells': ['. . . .', '. . . .', '. . . .']"
#define SAMPLE "'cells': ['r- g . .', '. . X .', '. . . .']"

static void test_select_and_move(Fixture *f, gconstpointer unused) {
  open_levels(f, "{" SAMPLE "}");
  gpointer canvas = await(f->window, "canvas");
  click(f->window, "Select (R)");
  drag_through(canvas, "0,0 1,0");
  mouse("keydown shift");
  drag_through(canvas, "0,1");
  mouse("keyup shift keydown ctrl");
  drag_through(canvas, "1,0");
  mouse("keyup ctrl");
  await(f->window, "1,0  ·  Random piece  ·  2 cells in 2×1");

  drag_through(canvas, "0,0 1,1");
  assert_cells(f, ". . . . / . r- g . / . . . .");
  press("ctrl+Down x");
  assert_cells(f, ". . . . / . . X . / . g r- .");
  press("Delete");
  assert_cells(f, ". . . . / . . X . / . . . .");
  g_assert_cmpuint(count_steps(f), ==, 4);

  press("Escape z");
  assert_cells(f, ". . . / . . . / . X . / . . .");
  press("shift+z ctrl+a Delete");
  assert_cells(f, ". . . . / . . . . / . . . .");
}

static void test_copy_between_levels(Fixture *f, gconstpointer unused) {
  open_levels(f, "{" SAMPLE "}, {'name': 'Other', " PLAIN "}");
  gpointer canvas = await(f->window, "canvas");
  press("r");
  drag_through(canvas, "0,0 0,1");
  press("ctrl+x");
  assert_cells(f, ". . . . / . . X . / . . . .");
  click(f->window, "Other");
  paste(f);
  press("z");
  drag_through(canvas, "0,0 1,3");
  assert_cells(f, ". . . . / . . . r| / . . . g");
  g_assert_cmpuint(count_steps(f), ==, 2);

  point_at_cell(canvas, mw_cell(0, 0));
  paste(f);
  press("Down");
  assert_cells(f, ". . . . / r- g . r| / . . . g");
  press("ctrl+z");
  assert_cells(f, ". . . . / . . . r| / . . . g");
}

static void test_copy_between_windows(Fixture *f, gconstpointer unused) {
  open_levels(f, "{" SAMPLE "}");
  press("alt+Down ctrl+c");
  Fixture other = *f;
  other.window =
      driver_open(write_file(f, "other.mwpack",
                             "{\"format\": \"matchwright-pack\", \"version\": 1, \"levels\": "
                             "[{\"cells\": [\"b b b b\", \"b b b b\", \"b b b b\"]}]}"));
  g_assert_true(other.window != f->window);
  paste(&other);
  press("Return");
  g_assert_true(mw_layout_equal(layout_in_view(&other), layout_in_view(f)));
  assert_fixtures(layout_in_view(&other), "wall 0,0 1,0");
  driver_close(other.window);
}

static void test_text_from_elsewhere(Fixture *f, gconstpointer unused) {
  open_levels(f, "{" PLAIN "}");
  put_on_clipboard("Dear <b>diary");
  press("ctrl+v");
  await(f->window, "Nothing was pasted, as that is no board.");
  g_assert_false(is_modified(f));

  put_on_clipboard("F2 _\nX y\n");
  paste(f);
  press("Down End Return");
  assert_cells(f, ". . . . / . . F2 _ / . . X y");
}

static void test_paste_brings_its_things(Fixture *f, gconstpointer unused) {
  open_levels(f, "{" PLAIN "}");
  put_on_clipboard("{\"cells\": [\"N\"], \"things\": "
                   "[{\"name\": \"Nut\", \"token\": \"N\", \"like\": \"stone\"}]}");
  paste(f);
  press("Return");
  await(f->window, "The paste added a thing to this pack: Nut");
  click_cell(take(f, "Obstacles", "Nut"), mw_cell(0, 2));
  assert_cells(f, "N . N . / . . . . / . . . .");
  press("ctrl+z ctrl+z");
  wait_until(!is_modified(f));
  g_assert_true(layout_in_view(f)->things == &mw_built_ins);
}

static void test_fields_keep_their_keys(Fixture *f, gconstpointer unused) {
  open_levels(f, "{" SAMPLE "}");
  press("ctrl+a");
  click(f->window, "name");
  type_text("xyz, m.");
  press("ctrl+a ctrl+x ctrl+v");
  GtkEditable *name = await(f->window, "name");
  wait_until(g_str_equal(gtk_editable_get_text(name), "xyz, m."));
  press("Delete");
  assert_cells(f, "r- g . . / . . X . / . . . .");
  g_assert_cmpint(desk_of(f)->selection.state, ==, MW_RESTING);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  add_window_test("/selecting/select-and-move", test_select_and_move);
  add_window_test("/selecting/copy-between-levels", test_copy_between_levels);
  add_window_test("/selecting/copy-between-windows", test_copy_between_windows);
  add_window_test("/selecting/text-from-elsewhere", test_text_from_elsewhere);
  add_window_test("/selecting/paste-brings-its-things", test_paste_brings_its_things);
  add_window_test("/selecting/fields-keep-their-keys", test_fields_keep_their_keys);
  return run_without_bots();
}
