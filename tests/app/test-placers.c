/* What each gesture does to a layout, with no window. */
#include "app/editor/placers/placers.h"
#include "support/sketched-fixtures.h"

#define PLAIN ". . . . / . . . . / . . . ."

static MwStroke stroke;

/* A way is spots, "ROW,COL" with spaces between, in which whole numbers are the middles of cells.
 */
static MwSpot read_spot(const char *text) {
  char *comma;
  double row = g_ascii_strtod(text, &comma);
  return (MwSpot){row + 0.5, g_ascii_strtod(comma + 1, NULL) + 0.5};
}

static void press(const MwLayout *layout, const MwPlacer *placer, MwSwatch swatch,
                  const char *way) {
  g_auto(GStrv) spots = g_strsplit(way, " ", -1);
  mw_stroke_begin(&stroke, placer, swatch, NULL, layout, read_spot(spots[0]));
  for (int i = 1; spots[i]; i++)
    mw_stroke_move(&stroke, read_spot(spots[i]));
}

static void use(MwLayout *layout, const MwPlacer *placer, MwSwatch swatch, const char *way) {
  press(layout, placer, swatch, way);
  g_assert_true(mw_stroke_release(&stroke));
  *layout = stroke.layout;
}

static void paint(MwLayout *layout, MwItem item, const char *way) {
  MwSwatch swatch = mw_item_swatch(item);
  use(layout, mw_placer_for(layout->things, swatch), swatch, way);
}

static void place(MwLayout *layout, MwFixture fixture, const char *way) {
  MwSwatch swatch = mw_fixture_swatch(fixture);
  use(layout, mw_placer_for(layout->things, swatch), swatch, way);
}

static void erase(MwLayout *layout, const char *way) {
  use(layout, &mw_top_remover, (MwSwatch){0}, way);
}

static MwLayout board(const char *cells, const char *fixtures) {
  MwLayout layout = sketch_level(cells).layout;
  if (fixtures)
    sketch_fixtures(&layout, fixtures);
  return layout;
}

static void test_items(void) {
  MwLayout layout = board(PLAIN, NULL);
  paint(&layout, mw_layered(MW_CRATE, 2), "1,-3 1,9");
  paint(&layout, mw_item(MW_MARMALADE), "0,0 2,0");
  paint(&layout, mw_item(MW_JAM), "2,3");
  paint(&layout, mw_item(MW_STONE), "-1,0 -1,3");
  assert_layer(&layout, MW_LAYER_CONTENT, ". . . . / B2 B2 B2 B2 / . . . .");
  assert_layer(&layout, MW_LAYER_COVER, "M . . . / M . . . / M . . .");
  assert_layer(&layout, MW_LAYER_GROUND, ". . . . / . . . . / . . . J");
}

static void test_cakes_lie_side_by_side(void) {
  MwLayout layout = board(". . . . . . / . . . . . . / . . . . . .", NULL);
  paint(&layout, mw_layered(MW_CAKE, 8), "0,1 0,5 2,5 2,0");
  assert_layer(&layout, MW_LAYER_CONTENT, ". K8 K8 K8 K8 . / . K8 K8 K8 K8 . / . . . . . .");
  paint(&layout, mw_layered(MW_CAKE, 3), "2,5 2,0");
  assert_layer(&layout, MW_LAYER_CONTENT, ". . . . . . / K3 K3 K3 K3 K3 K3 / K3 K3 K3 K3 K3 K3");

  layout = board(". . .", NULL);
  paint(&layout, mw_layered(MW_CAKE, 8), "0,0");
  g_assert_nonnull(stroke.complaint);
  assert_layer(&layout, MW_LAYER_CONTENT, ". . .");
}

static void test_countdown(void) {
  MwLayout layout = board("r!3 . . .", NULL);
  paint(&layout, mw_countdown(MW_BLUE, 12), "0,3");
  g_assert_cmpint(stroke.form, ==, MW_FORM_NONE);
  paint(&layout, mw_countdown(MW_BLUE, 12), "0,0");
  g_assert_cmpint(stroke.form, ==, MW_FORM_COUNTDOWN);
  assert_layer(&layout, MW_LAYER_CONTENT, "r!3 . . b!12");
  paint(&layout, mw_countdown(MW_GREEN, 5), "0,0 0,1");
  g_assert_cmpint(stroke.form, ==, MW_FORM_NONE);
  assert_layer(&layout, MW_LAYER_CONTENT, "g!5 g!5 . b!12");
}

static void test_treasure(void) {
  MwLayout layout = board(". . . . / . . . # / . . . .", NULL);
  sketch_layer(&layout, MW_LAYER_FLOOR, ". . . . / . . 2 . / . . . .");
  paint(&layout, mw_item(MW_TREASURE), "2,2 0,0 1,9");
  assert_fixtures(&layout, "treasure 1,2 2,3");
  assert_layer(&layout, MW_LAYER_FLOOR, ". . . . / . . 2 1 / . . 1 1");
  paint(&layout, mw_item(MW_TREASURE), "2,2 2,0");
  assert_fixtures(&layout, "treasure 2,0 2,2");
  paint(&layout, mw_item(MW_TREASURE), "2,1");
  assert_fixtures(&layout, NULL);
}

static void test_exits(void) {
  MwLayout layout = board(". # . .", NULL);
  place(&layout, MW_FIXTURE_EXIT, "0,0 0,2");
  assert_fixtures(&layout, "exit 0,0 0,2");
  place(&layout, MW_FIXTURE_EXIT, "0,2 0,3");
  assert_fixtures(&layout, "exit 0,0");
  assert_layer(&layout, MW_LAYER_CONTENT, ". # . .");
  place(&layout, MW_FIXTURE_EXIT, "0,1");
  assert_fixtures(&layout, "exit 0,0 0,1");
  assert_layer(&layout, MW_LAYER_CONTENT, ". . . .");
}

static void test_portal_by_drag(void) {
  MwLayout layout = board(". # . . / . . . . / . . . .", NULL);
  place(&layout, MW_FIXTURE_PORTAL, "2,0 0,1 0,3");
  assert_fixtures(&layout, "portal 2,0 0,3");
  assert_layer(&layout, MW_LAYER_CONTENT, ". # . . / . . . . / . . . .");
  place(&layout, MW_FIXTURE_PORTAL, "2,0 0,2");
  place(&layout, MW_FIXTURE_PORTAL, "1,1 1,9");
  place(&layout, MW_FIXTURE_PORTAL, "1,1 1,2 1,1");
  assert_fixtures(&layout, "portal 2,0 0,2");
}

static void test_portal_by_clicks(void) {
  MwLayout layout = board(PLAIN, NULL);
  press(&layout, &mw_portal_placer, mw_fixture_swatch(MW_FIXTURE_PORTAL), "2,0");
  g_assert_false(mw_stroke_release(&stroke));
  MwStroke between_clicks = stroke;
  mw_stroke_move(&stroke, read_spot("0,3"));
  g_assert_true(mw_stroke_release(&stroke));
  assert_fixtures(&stroke.layout, "portal 2,0 0,3");

  g_assert_true(mw_stroke_release(&between_clicks));
  assert_fixtures(&between_clicks.layout, NULL);
}

static void assert_conveyor_drawn(const char *cells, const char *way, const char *expected) {
  MwLayout layout = board(cells, NULL);
  place(&layout, MW_FIXTURE_CONVEYOR, way);
  assert_conveyors(&layout, expected);
}

static void test_paths(void) {
  assert_conveyor_drawn(PLAIN, "1,-2 1,9", ". . . . / > > > > / . . . .");
  assert_conveyor_drawn(PLAIN, "0,0 2,2", "v . . . / > v . . / . > > .");
  assert_conveyor_drawn("# . . #", "0,3 0,0", ". < < .");
  /* Backing up, all the way, and across itself. */
  assert_conveyor_drawn(PLAIN, "0,0 0,3 0,1 1,1", "> v . . / . v . . / . . . .");
  assert_conveyor_drawn(PLAIN, "0,0 0,3 0,0", PLAIN);
  assert_conveyor_drawn(PLAIN, "1,0 1,2 0,2 0,1 2,1", ". . . . / > v . . / . v . .");
}

static void test_loops(void) {
  assert_conveyor_drawn(PLAIN, "1,1 1,3 2,3 2,1 1,1", ". . . . / . > > v / . ^ < <");
  assert_conveyor_drawn(PLAIN, "1,1 1,3 2,3 2,1 0,1", ". . . . / . > > v / . ^ < <");
  assert_conveyor_drawn(PLAIN, "1,1 1,3 2,3 2,1 1,1 2,1", ". . . . / . > > v / . < < <");
}

static void test_path_meets_another(void) {
  MwLayout layout = board(PLAIN, NULL);
  place(&layout, MW_FIXTURE_CONVEYOR, "0,0 0,2 1,2");
  place(&layout, MW_FIXTURE_CONVEYOR, "1,2 1,0 0,0");
  assert_conveyors(&layout, "> > v . / ^ < < . / . . . .");
  place(&layout, MW_FIXTURE_CONVEYOR, "2,0 2,3");
  place(&layout, MW_FIXTURE_CONVEYOR, "2,3 2,0");
  assert_conveyors(&layout, "> > v . / ^ < < . / < < < <");
}

static void test_click_turns(void) {
  MwLayout layout = board(". .", NULL);
  const char *conveyors[] = {"> .", "v .", "< .", "^ .", "> ."};
  for (size_t i = 0; i < G_N_ELEMENTS(conveyors); i++) {
    place(&layout, MW_FIXTURE_CONVEYOR, "0,0");
    assert_conveyors(&layout, conveyors[i]);
  }
  layout = board(". . .", NULL);
  place(&layout, MW_FIXTURE_FLOW, "0,0 0,1");
  place(&layout, MW_FIXTURE_FLOW, "0,2");
  assert_flows(&layout, "> > <");
  place(&layout, MW_FIXTURE_FLOW, "0,0");
  assert_flows(&layout, ". > <");
  /* A drag along the rim is no click, though it enters no second cell. */
  place(&layout, MW_FIXTURE_FLOW, "0,0 -0.7,0 -0.7,2");
  assert_flows(&layout, "> > >");
}

static void test_wall_by_click(void) {
  MwLayout layout = board(PLAIN, NULL);
  place(&layout, MW_FIXTURE_WALL, "1,1.3");
  place(&layout, MW_FIXTURE_WALL, "0.45,2.4");
  assert_fixtures(&layout, "wall 1,1 1,2; wall 0,2 1,2");
  place(&layout, MW_FIXTURE_WALL, "1,1.6");
  assert_fixtures(&layout, "wall 0,2 1,2");
  /* The rim takes no wall. */
  place(&layout, MW_FIXTURE_WALL, "2.45,0.1");
  assert_fixtures(&layout, "wall 0,2 1,2; wall 2,0 2,1");
}

static void test_wall_by_drag(void) {
  MwLayout layout = board(PLAIN, NULL);
  /* From a corner, with an unsteady hand, and around a bend. */
  place(&layout, MW_FIXTURE_WALL, "0.6,0.48 0.3,1.4 0.7,2.5 1.4,2.6");
  assert_fixtures(&layout, "wall 0,1 1,1; wall 0,2 1,2; wall 1,2 1,3");
  place(&layout, MW_FIXTURE_WALL, "0.5,2 0.5,-1");
  assert_fixtures(&layout, "wall 1,2 1,3");
}

static void test_spawners(void) {
  MwLayout layout = board(PLAIN, "spawner 0,0 B2 total=3; spawner 0,2 0,3 S");
  place(&layout, MW_FIXTURE_SPAWNER, "0,3");
  g_assert_cmpint(stroke.form, ==, MW_FORM_SPAWNER);
  g_assert_cmpint(stroke.subject, ==, mw_cell(0, 3));
  place(&layout, MW_FIXTURE_SPAWNER, "0,0 0,2");
  g_assert_cmpint(stroke.form, ==, MW_FORM_NONE);
  assert_fixtures(&layout, "spawner 0,0 0,1 0,2 B2 total=3; spawner 0,3 S");
  place(&layout, MW_FIXTURE_SPAWNER, "1,3 0,3");
  g_assert_cmpint(stroke.form, ==, MW_FORM_SPAWNER);
  assert_fixtures(&layout, "spawner 0,0 0,1 0,2 B2 total=3; spawner 0,3 1,3 I chance=10");
}

static void test_script_goes_to_the_source(void) {
  MwLayout layout = board("# . . . / . . = . / . . . .", "portal 2,0 0,1; script 2,3 r");
  place(&layout, MW_FIXTURE_SCRIPT, "2,1");
  g_assert_cmpint(stroke.form, ==, MW_FORM_SCRIPT);
  g_assert_cmpint(stroke.subject, ==, mw_cell(1, 0));
  place(&layout, MW_FIXTURE_SCRIPT, "2,3");
  g_assert_cmpint(stroke.subject, ==, mw_cell(2, 3));
  place(&layout, MW_FIXTURE_SCRIPT, "2,2");
  g_assert_nonnull(stroke.complaint);
  g_assert_cmpint(stroke.form, ==, MW_FORM_NONE);
}

static MwCell cell_drawn_at(const MwLayout *layout, const char *spot) {
  return mw_cell_at(layout, mw_spot_drawn_in(layout, read_spot(spot)));
}

static void test_jutting_parts(void) {
  MwLayout layout = board(". # . / . . . / . . .", "spawner 1,0 1,1 0,2 I; exit 2,0; script 2,2 r");
  sketch_flows(&layout, ". . . / . . . / . . <");
  g_assert_cmpint(cell_drawn_at(&layout, "-0.7,2"), ==, mw_cell(0, 2));
  g_assert_cmpint(cell_drawn_at(&layout, "0.3,1"), ==, mw_cell(1, 1));
  g_assert_cmpint(cell_drawn_at(&layout, "2.7,0"), ==, mw_cell(2, 0));
  g_assert_cmpint(cell_drawn_at(&layout, "2,2.7"), ==, mw_cell(2, 2));
  /* Not from another cell, from further off, or on another side. */
  g_assert_cmpint(cell_drawn_at(&layout, "0.3,0"), ==, mw_cell(0, 0));
  g_assert_cmpint(cell_drawn_at(&layout, "0,1"), ==, mw_cell(0, 1));
  g_assert_cmpint(cell_drawn_at(&layout, "0,2.7"), ==, MW_NO_CELL);
  g_assert_cmpint(cell_drawn_at(&layout, "-0.7,0"), ==, MW_NO_CELL);
}

static void test_full_lists_complain(void) {
  MwLayout layout;
  mw_layout_init(&layout, MW_MAX_SIZE, MW_MAX_SIZE);
  for (MwCell cell = 0; cell < MW_MAX_TREASURES; cell++) {
    mw_fixtures_add_treasure(&layout.fixtures, (MwTreasure){cell, 1, 1});
    mw_fixtures_add_spawner(&layout.fixtures, &(MwSpawner){mw_mask_of(cell)});
    mw_fixtures_add_script(&layout.fixtures, &(MwScriptedRefill){cell, 1, {mw_item(MW_PIECE)}});
  }
  const MwSwatch swatches[] = {mw_item_swatch(mw_item(MW_TREASURE)),
                               mw_fixture_swatch(MW_FIXTURE_SPAWNER),
                               mw_fixture_swatch(MW_FIXTURE_SCRIPT)};
  for (size_t i = 0; i < G_N_ELEMENTS(swatches); i++) {
    MwLayout changed = layout;
    use(&changed, mw_placer_for(layout.things, swatches[i]), swatches[i], "9,9");
    g_assert_nonnull(stroke.complaint);
    g_assert_cmpint(stroke.form, ==, MW_FORM_NONE);
    g_assert_true(mw_layout_equal(&changed, &layout));
    use(&changed, mw_placer_for(layout.things, swatches[i]), swatches[i], "0,0");
    g_assert_null(stroke.complaint);
  }
}

static MwLayout crowded_board(void) {
  MwLayout layout =
      board("r .", "script 0,0 r; spawner 0,0 I; portal 0,1 0,0; exit 0,0; treasure 0,0 0,1; "
                   "wall 0,0 0,1");
  sketch_layer(&layout, MW_LAYER_COVER, "L .");
  sketch_layer(&layout, MW_LAYER_FLOOR, "2 .");
  sketch_layer(&layout, MW_LAYER_GROUND, "J .");
  sketch_conveyors(&layout, "> .");
  sketch_flows(&layout, "^ .");
  return layout;
}

static void test_eraser_takes_what_the_picker_does(void) {
  const MwSwatch order[MW_MAX_PILE] = {
      mw_fixture_swatch(MW_FIXTURE_SCRIPT),    mw_fixture_swatch(MW_FIXTURE_SPAWNER),
      mw_fixture_swatch(MW_FIXTURE_PORTAL),    mw_fixture_swatch(MW_FIXTURE_EXIT),
      mw_item_swatch(mw_item(MW_LOCK)),        mw_item_swatch(mw_colored(MW_PIECE, MW_RED)),
      mw_item_swatch(mw_layered(MW_JELLY, 2)), mw_item_swatch(mw_item(MW_JAM)),
      mw_item_swatch(mw_item(MW_TREASURE)),    mw_fixture_swatch(MW_FIXTURE_CONVEYOR),
      mw_fixture_swatch(MW_FIXTURE_FLOW),      mw_fixture_swatch(MW_FIXTURE_WALL),
  };
  MwLayout layout = crowded_board(), blank = board(". .", NULL);
  for (int i = 0; i < MW_MAX_PILE; i++) {
    g_assert_true(mw_swatch_equal(mw_swatch_on_top(&layout, read_spot("0,0"), 0), order[i]));
    erase(&layout, "0,0");
  }
  g_assert_true(mw_layout_equal(&layout, &blank));
}

static void test_eraser_spares_what_it_uncovers(void) {
  MwLayout layout = board("K2 K2 / K2 K2", NULL);
  sketch_layer(&layout, MW_LAYER_FLOOR, "1 1 / 1 1");
  erase(&layout, "0,0 0,1 1,1 0,0");
  assert_layer(&layout, MW_LAYER_CONTENT, ". . / . .");
  assert_layer(&layout, MW_LAYER_FLOOR, "1 1 / 1 1");
}

static void test_eraser_on_a_wall(void) {
  MwLayout layout = board("X X X / X X X", "wall 0,0 1,0; wall 0,2 1,2; wall 0,0 0,1");
  g_assert_true(mw_swatch_equal(mw_swatch_on_top(&layout, read_spot("0.4,0"), 0),
                                mw_fixture_swatch(MW_FIXTURE_WALL)));
  erase(&layout, "0.4,0 0.4,2.3");
  assert_fixtures(&layout, "wall 0,0 0,1");
  assert_layer(&layout, MW_LAYER_CONTENT, "X X X / X X X");
}

/* Each leaves the pile as it was, but for itself. */
static void test_removing_one_kind(void) {
  MwLayout crowded = crowded_board();
  MwSwatch pile[MW_MAX_PILE], rest[MW_MAX_PILE];
  g_assert_cmpint(mw_swatches_at(&crowded, 0, pile), ==, MW_MAX_PILE);
  for (int i = 0; i < MW_MAX_PILE; i++) {
    MwLayout layout = crowded;
    use(&layout, mw_remover_for(pile[i]), pile[i], "0,0");
    g_assert_cmpint(mw_swatches_at(&layout, 0, rest), ==, MW_MAX_PILE - 1);
    for (int j = 0; j < MW_MAX_PILE - 1; j++)
      g_assert_true(mw_swatch_equal(rest[j], pile[j < i ? j : j + 1]));
  }
  MwLayout layout = board("F2 X F5", NULL);
  MwSwatch frosting = mw_item_swatch(mw_item(MW_FROSTING));
  use(&layout, mw_remover_for(frosting), frosting, "0,0 0,2");
  assert_layer(&layout, MW_LAYER_CONTENT, ". X .");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/placers/items", test_items);
  g_test_add_func("/placers/cakes-lie-side-by-side", test_cakes_lie_side_by_side);
  g_test_add_func("/placers/countdown", test_countdown);
  g_test_add_func("/placers/treasure", test_treasure);
  g_test_add_func("/placers/exits", test_exits);
  g_test_add_func("/placers/portal-by-drag", test_portal_by_drag);
  g_test_add_func("/placers/portal-by-clicks", test_portal_by_clicks);
  g_test_add_func("/placers/paths", test_paths);
  g_test_add_func("/placers/loops", test_loops);
  g_test_add_func("/placers/path-meets-another", test_path_meets_another);
  g_test_add_func("/placers/click-turns", test_click_turns);
  g_test_add_func("/placers/wall-by-click", test_wall_by_click);
  g_test_add_func("/placers/wall-by-drag", test_wall_by_drag);
  g_test_add_func("/placers/spawners", test_spawners);
  g_test_add_func("/placers/script-goes-to-the-source", test_script_goes_to_the_source);
  g_test_add_func("/placers/jutting-parts", test_jutting_parts);
  g_test_add_func("/placers/full-lists-complain", test_full_lists_complain);
  g_test_add_func("/placers/eraser-takes-what-the-picker-does",
                  test_eraser_takes_what_the_picker_does);
  g_test_add_func("/placers/eraser-spares-what-it-uncovers", test_eraser_spares_what_it_uncovers);
  g_test_add_func("/placers/eraser-on-a-wall", test_eraser_on_a_wall);
  g_test_add_func("/placers/removing-one-kind", test_removing_one_kind);
  return g_test_run();
}
