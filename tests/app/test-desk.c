/* The tools with each kind of entry, selections, and hidden and locked layers, with no window. */
#include "app/editor/desk/keying.h"
#include "app/editor/shelves.h"
#include "support/sketched-fixtures.h"

#define PLAIN ". . . . / . . . . / . . . ."

static MwDesk *desk;
static const MwLayout *layout; /* the level's */
static int n_edits, n_forms, n_notices;

static void count(int *counter) {
  ++*counter;
}

static void begin(const char *cells, const char *fixtures) {
  MwLevel level = sketch_level(cells);
  if (fixtures)
    sketch_fixtures(&level.layout, fixtures);
  g_clear_object(&desk);
  desk = mw_desk_new();
  layout = &desk->level.layout;
  mw_desk_set_level(desk, &level);
  n_edits = n_forms = n_notices = 0;
  g_signal_connect_swapped(desk, "edited", G_CALLBACK(count), &n_edits);
  g_signal_connect_swapped(desk, "asked", G_CALLBACK(count), &n_forms);
  g_signal_connect_swapped(desk, "told", G_CALLBACK(count), &n_notices);
}

static void hold(const MwTool *tool, MwSwatch swatch) {
  mw_desk_set_tool(desk, tool);
  mw_desk_set_hand(desk, &(MwHand){layout->things, swatch});
}

static void hold_item(const MwTool *tool, MwItem item) {
  hold(tool, mw_item_swatch(item));
}

static void hold_fixture(const MwTool *tool, MwFixture fixture) {
  hold(tool, mw_fixture_swatch(fixture));
}

/* A way is spots, "ROW,COL" with spaces between, in which whole numbers are the middles of cells.
 */
static void press_through(MwModifier modifier, const char *way) {
  g_auto(GStrv) numbers = g_strsplit_set(way, " ,", -1);
  for (int i = 0; numbers[i]; i += 2) {
    mw_desk_point(desk, (MwSpot){g_ascii_strtod(numbers[i], NULL) + 0.5,
                                 g_ascii_strtod(numbers[i + 1], NULL) + 0.5});
    if (i == 0)
      mw_desk_press(desk, modifier);
  }
}

static void drag_with(MwModifier modifier, const char *way) {
  press_through(modifier, way);
  mw_desk_release(desk);
}

static void drag(const char *way) {
  drag_with(MW_PLAINLY, way);
}

#define assert_cells(expected) assert_layer(layout, MW_LAYER_CONTENT, (expected))

static void try_entry(const MwTool *tool, MwSwatch entry) {
  MwHand hand;
  begin("r g b y r / g b y r g / b y r g b / y r g b y", NULL);
  mw_hand_init(&hand, layout->things);
  mw_desk_select(desk, mw_layout_places(layout), MW_PLAINLY);
  mw_desk_select(desk, mw_mask_of(mw_cell(3, 4)), MW_WITH_CONTROL);
  hold(tool, mw_hand_offer(&hand, entry));
  const MwLayout before = *layout;
  drag("1,0.4 3,3");
  g_assert_cmpint(n_notices, ==, 0);
  g_assert_cmpint(n_edits + n_forms, ==, 1);
  g_assert_true(n_forms == 1 || !mw_layout_equal(layout, &before));
}

static void test_every_tool_places_every_entry(void) {
  const MwTool *const tools[] = {&mw_brush, &mw_bucket, &mw_rectangle, &mw_line};
  for (MwShelf shelf = 0; shelf < MW_N_SHELVES; shelf++) {
    g_autoptr(GArray) entries = mw_shelf_list(shelf, &mw_built_ins);
    for (guint i = 0; i < entries->len * G_N_ELEMENTS(tools); i++)
      try_entry(tools[i % G_N_ELEMENTS(tools)],
                g_array_index(entries, MwSwatch, i / G_N_ELEMENTS(tools)));
  }
}

static void test_rectangles(void) {
  begin(PLAIN, NULL);
  hold_fixture(&mw_rectangle, MW_FIXTURE_CONVEYOR);
  drag("0,0 2,3 2,2");
  assert_conveyors(layout, "> > v . / ^ . v . / ^ < < .");
  drag_with(MW_WITH_SHIFT, "0,0 9,9");
  hold_fixture(&mw_rectangle, MW_FIXTURE_FLOW);
  drag("1,3 0,1");
  assert_flows(layout, ". < < < / . < < < / . . . .");

  begin(PLAIN, NULL);
  hold_fixture(&mw_rectangle, MW_FIXTURE_PORTAL);
  drag("2,1 0,2");
  hold_fixture(&mw_rectangle, MW_FIXTURE_WALL);
  drag("0,0 0,1");
  assert_fixtures(layout,
                  "portal 2,1 0,1; portal 2,2 0,2; wall 0,0 1,0; wall 0,1 1,1; wall 0,1 0,2");

  begin(PLAIN, NULL);
  hold_item(&mw_rectangle, mw_layered(MW_CAKE, 8));
  drag("0,0 0,3");
  g_assert_cmpint(n_notices, ==, 1);
  drag("0,0 2,3");
  assert_cells("K8 K8 K8 K8 / K8 K8 K8 K8 / . . . .");
}

static void test_lines(void) {
  begin(PLAIN, NULL);
  hold_fixture(&mw_line, MW_FIXTURE_WALL);
  drag("0.4,0 1,2");
  assert_fixtures(layout, "wall 0,0 1,0; wall 0,1 1,1; wall 0,2 1,2");
  drag_with(MW_WITH_SHIFT, "0.6,3 0,0");
  hold_fixture(&mw_line, MW_FIXTURE_CONVEYOR);
  drag("1,3 2,2 1,0");
  assert_conveyors(layout, ". . . . / < < < < / . . . .");
}

static void test_fills(void) {
  begin(". X . . / . X . . / . X . #", NULL);
  hold_item(&mw_bucket, mw_item(MW_TREASURE));
  drag("0,3");
  assert_fixtures(layout, "treasure 0,0 1,3");
  hold_item(&mw_bucket, mw_colored(MW_PIECE, MW_RED));
  drag("0,3");
  assert_cells(". X r r / . X r r / . X r #");
  mw_desk_select(desk, mw_mask_rectangle(mw_cell(0, 0), 1, 2), MW_PLAINLY);
  mw_desk_set_tool(desk, &mw_bucket);
  drag("0,0");
  assert_cells("r r r r / . X r r / . X r #");
}

static void test_repainting_is_mirrored(void) {
  begin("X . . .", NULL);
  mw_desk_set_symmetry(desk, MW_SYMMETRY_LEFT_RIGHT);
  hold_item(&mw_brush, mw_layout_content(layout, 0));
  drag("0,0");
  assert_cells("X . . X");
  mw_desk_set_tool(desk, &mw_eraser);
  drag("0,3");
  assert_cells(". . . .");
}

static void test_move_destroys_nothing_on_its_way(void) {
  begin("r X F2 .", "portal 0,0 0,2");
  const MwLayout before = *layout;
  mw_desk_select(desk, mw_mask_of(0), MW_PLAINLY);
  drag("0,0 0,2");
  assert_cells(". X r .");
  mw_desk_nudge(desk, MW_RIGHT);
  mw_desk_nudge(desk, MW_RIGHT);
  assert_cells(". X F2 r");
  assert_fixtures(layout, "portal 0,3 0,2");
  press_through(MW_PLAINLY, "0,3 0,1");
  mw_desk_escape(desk);
  assert_layer(&desk->draft, MW_LAYER_CONTENT, ". X F2 r");
  drag("0,3 0,-5");
  g_assert_true(mw_layout_equal(layout, &before));
}

static void test_turn_that_does_not_fit_loses_nothing(void) {
  begin("r g b / . . .", NULL);
  mw_desk_select(desk, mw_mask_rectangle(0, 1, 3), MW_PLAINLY);
  mw_desk_turn(desk, MW_TURN_CLOCKWISE);
  g_assert_cmpint(n_notices, ==, 1);
  mw_desk_turn(desk, MW_TURN_CLOCKWISE);
  assert_cells("b g r / . . .");
}

static void test_guarded_layers(void) {
  begin("X . .", NULL);
  hold_item(&mw_rectangle, mw_item(MW_JELLY));
  drag("0,0 0,1");
  mw_desk_set_strata(desk, MW_STRATUM_BIT(MW_STRATUM_PIECES), 0);
  mw_desk_set_tool(desk, &mw_eraser);
  drag("0,0");
  assert_layer(layout, MW_LAYER_FLOOR, ". 1 .");
  g_assert_cmpint(n_notices, ==, 0);

  mw_desk_set_strata(desk, 0,
                     MW_STRATUM_BIT(MW_STRATUM_FLOOR) | MW_STRATUM_BIT(MW_STRATUM_FIXTURES));
  mw_desk_select(desk, mw_mask_rectangle(0, 1, 2), MW_PLAINLY);
  mw_desk_nudge(desk, MW_RIGHT);
  assert_cells(". X .");
  assert_layer(layout, MW_LAYER_FLOOR, ". 1 .");
  hold_fixture(&mw_brush, MW_FIXTURE_SCRIPT);
  drag("0,0");
  g_assert_cmpint(n_forms, ==, 0);
  g_assert_cmpint(n_notices, ==, 2);
}

/* Lifted and stamped where it lay, a selection need not be the same to the byte. */
static void test_click_on_selection_shows_no_change(void) {
  begin("K8 K8 . / K8 K8 .", "portal 0,2 1,2; spawner 0,0 0,2 I; spawner 0,1 I");
  for (int cols = 1; cols <= 3; cols++) {
    mw_desk_select(desk, mw_mask_rectangle(0, 1, cols), MW_PLAINLY);
    drag("0,0");
    g_assert_true(mw_layout_equal(&desk->draft, layout));
    press_through(MW_PLAINLY, "0,0 0,1");
    mw_desk_escape(desk);
    g_assert_true(mw_layout_equal(&desk->draft, layout));
  }
  g_assert_cmpint(n_edits, ==, 0);
}

static void test_move_leaves_only_what_is_locked(void) {
  begin("r- . = #", NULL);
  hold_item(&mw_rectangle, mw_item(MW_JELLY));
  drag("0,0 0,1");
  mw_desk_set_strata(desk, 0, MW_STRATUM_BIT(MW_STRATUM_FLOOR));
  mw_desk_select(desk, mw_mask_rectangle(0, 1, 2), MW_PLAINLY);
  drag("0,0 0,2");
  assert_cells(". . r- .");
  assert_layer(layout, MW_LAYER_FLOOR, "1 1 . .");
  g_assert_cmpint(n_notices, ==, 1);
}

static void test_joining_like_spawners_is_an_edit(void) {
  begin(". . .", "spawner 0,0 I; spawner 0,1 I");
  hold_fixture(&mw_brush, MW_FIXTURE_SPAWNER);
  drag("0,0 0,1");
  assert_fixtures(layout, "spawner 0,0 0,1 I");
}

static void test_size_has_limits(void) {
  begin(".", NULL);
  mw_desk_delete_line(desk, MW_ROWS);
  for (int i = 0; i < MW_MAX_SIZE; i++)
    mw_desk_insert_line(desk, MW_LEFT);
  g_assert_cmpint(layout->cols, ==, MW_MAX_SIZE);
  g_assert_cmpint(n_notices, ==, 2);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/desk/every-tool-places-every-entry", test_every_tool_places_every_entry);
  g_test_add_func("/desk/rectangles", test_rectangles);
  g_test_add_func("/desk/lines", test_lines);
  g_test_add_func("/desk/fills", test_fills);
  g_test_add_func("/desk/repainting-is-mirrored", test_repainting_is_mirrored);
  g_test_add_func("/desk/move-destroys-nothing", test_move_destroys_nothing_on_its_way);
  g_test_add_func("/desk/turn-that-does-not-fit", test_turn_that_does_not_fit_loses_nothing);
  g_test_add_func("/desk/guarded-layers", test_guarded_layers);
  g_test_add_func("/desk/move-leaves-only-what-is-locked", test_move_leaves_only_what_is_locked);
  g_test_add_func("/desk/click-on-selection", test_click_on_selection_shows_no_change);
  g_test_add_func("/desk/joining-like-spawners", test_joining_like_spawners_is_an_edit);
  g_test_add_func("/desk/size-has-limits", test_size_has_limits);
  return g_test_run();
}
