/* Mirroring a stroke. */
#include "engine/paint.h"
#include "pack/reshape/changes.h"
#include "pack/reshape/symmetry.h"
#include "pack/reshape/transfer.h"
#include "pack/reshaping.h"

#define CONTENT MW_LAYER_PART(MW_LAYER_CONTENT)
#define PLAIN ". . . . / . . . . / . . . . / . . . ."

static MwLayout paint(MwSymmetry symmetry, MwLayout before, MwMask touched, MwItem item) {
  MwLayout after = before;
  MW_FOR_EACH_CELL(cell, touched)
    mw_layout_paint(&after, cell, mw_thing(after.things, item.thing)->layer, item);
  return mw_symmetry_mirror(symmetry, &before, &after, touched,
                            mw_thing_part(after.things, item.thing));
}

/* Mirrors the change from one sketch of fixtures to another, on a plain board. */
static MwLayout refit(MwSymmetry symmetry, const char *old, const char *new) {
  MwLayout before = sketch(PLAIN), after = before;
  if (old)
    sketch_fixtures(&before, old);
  if (new)
    sketch_fixtures(&after, new);
  return mw_symmetry_mirror(symmetry, &before, &after, MW_NO_CELLS, 0);
}

static void test_the_images_of_a_cell(void) {
  static const char *const images[MW_N_SYMMETRIES] = {
      [MW_SYMMETRY_NONE] = ". X",
      [MW_SYMMETRY_LEFT_RIGHT] = ". X X",
      [MW_SYMMETRY_TOP_BOTTOM] = ". X / . . / . . / . X",
      [MW_SYMMETRY_BOTH] = ". X X / . . . / . . . / . X X",
      [MW_SYMMETRY_HALF_TURN] = ". X . / . . . / . . . / . . X",
      [MW_SYMMETRY_QUARTER_TURN] = ". X . . / . . . X / X . . . / . . X .",
  };
  MwLayout square = sketch(PLAIN), oblong = sketch(". . . / . . .");
  for (MwSymmetry symmetry = 0; symmetry < MW_N_SYMMETRIES; symmetry++)
    assert_mask(mw_symmetry_of_mask(symmetry, &square, sketch_mask(". X")), images[symmetry]);
  assert_mask(mw_symmetry_of_mask(MW_SYMMETRY_QUARTER_TURN, &oblong, sketch_mask("X")),
              "X . . / . . X");
}

static void test_stripes_turn(void) {
  MwLayout layout = paint(MW_SYMMETRY_QUARTER_TURN, sketch(". . / . ."), sketch_mask("X"),
                          mw_colored(MW_STRIPED_ROW, MW_RED));
  assert_contents(&layout, "r- r| / r| r-");
}

static void test_repainting_is_mirrored_in_its_layer_alone(void) {
  MwLayout before = sketch("X r g #");
  sketch_layer(&before, MW_LAYER_FLOOR, "1 1 . .");
  MwLayout layout = paint(MW_SYMMETRY_LEFT_RIGHT, before, sketch_mask("X X"), mw_item(MW_JELLY));
  assert_contents(&layout, "X r g .");
  assert_layer(&layout, MW_LAYER_FLOOR, "1 1 1 1");
}

static void test_cakes_are_mirrored_whole(void) {
  MwItem cake = mw_layered(MW_CAKE, 2);
  MwLayout layout =
      paint(MW_SYMMETRY_LEFT_RIGHT, sketch("r r r r / r r r r"), sketch_mask("X"), cake);
  assert_contents(&layout, "K2 K2 K2 K2 / K2 K2 K2 K2");
  layout = paint(MW_SYMMETRY_LEFT_RIGHT, sketch("r r r / r r r"), sketch_mask("X"), cake);
  assert_contents(&layout, "K2 K2 r / K2 K2 r");
  layout =
      paint(MW_SYMMETRY_LEFT_RIGHT, sketch("K2 K2 / K2 K2"), sketch_mask("X"), mw_item(MW_STONE));
  assert_contents(&layout, "X X / . .");
}

static void test_a_removal_is_mirrored(void) {
  MwLayout before = sketch("X X r F2 #"), after = sketch(". . r F2 #");
  MwLayout layout =
      mw_symmetry_mirror(MW_SYMMETRY_LEFT_RIGHT, &before, &after, sketch_mask("X X"), 0);
  assert_contents(&layout, ". . r . #");
  layout = refit(MW_SYMMETRY_LEFT_RIGHT,
                 "portal 3,0 0,1; portal 3,3 0,2; portal 1,1 3,3; wall 0,0 0,1; wall 0,2 0,3; "
                 "treasure 1,0 2,0; treasure 1,3 2,3; spawner 0,0 0,3 I; exit 3,0 3,3",
                 "portal 3,3 0,2; portal 1,1 3,3; wall 0,2 0,3; treasure 1,3 2,3; spawner 0,3 I; "
                 "exit 3,3");
  assert_fixtures(&layout, "portal 1,1 3,3");
}

static void test_fixtures_are_mirrored(void) {
  MwLayout layout = refit(MW_SYMMETRY_LEFT_RIGHT, NULL,
                          "portal 3,0 0,1; wall 0,0 0,1; wall 2,1 2,2; treasure 1,0 2,0; "
                          "spawner 0,0 I total=2; script 0,1 r g; exit 3,1");
  assert_fixtures(&layout, "portal 3,0 0,1; portal 3,3 0,2; wall 0,0 0,1; wall 0,2 0,3; "
                           "wall 2,1 2,2; treasure 1,0 2,0; treasure 1,3 2,3; "
                           "spawner 0,0 0,3 I total=2; script 0,1 r g; script 0,2 r g; "
                           "exit 3,1 3,2");
}

static void test_a_spawner_grows_and_not_its_twin(void) {
  MwLayout layout = refit(MW_SYMMETRY_LEFT_RIGHT, "spawner 0,0 I", "spawner 0,0 I; spawner 0,1 I");
  assert_fixtures(&layout, "spawner 0,0 I; spawner 0,1 0,2 I");
}

static void test_the_stroke_wins_across_the_axis(void) {
  MwLayout layout = refit(MW_SYMMETRY_LEFT_RIGHT, NULL, "portal 3,0 3,3; treasure 0,0 0,2");
  assert_fixtures(&layout, "portal 3,0 3,3; treasure 0,0 0,2");
  MwLayout before = sketch(". . . . / . . . ."), after = before;
  sketch_conveyors(&after, "> > > > / ^ < . .");
  layout = mw_symmetry_mirror(MW_SYMMETRY_LEFT_RIGHT, &before, &after, MW_NO_CELLS, 0);
  assert_conveyors(&layout, "> > > > / ^ < > ^");
}

static void test_a_drawn_flow_turns_but_an_erased_one_falls_down(void) {
  MwLayout plain = sketch(PLAIN), drawn = plain;
  sketch_flows(&drawn, ". . . . / > > . . / . . . . / . . . .");
  MwLayout before = mw_symmetry_mirror(MW_SYMMETRY_TOP_BOTTOM, &plain, &drawn,
                                       sketch_mask("X . / X X"), MW_FIXTURE_PART(MW_FIXTURE_FLOW));
  assert_flows(&before, ". . . . / > > . . / > > . . / ^ . . .");
  MwLayout after = before;
  mw_fixtures_remove(&after.fixtures, MW_FIXTURE_FLOW, sketch_mask(". / X"));
  after = mw_symmetry_mirror(MW_SYMMETRY_TOP_BOTTOM, &before, &after, sketch_mask(". / X"), 0);
  assert_flows(&after, ". . . . / . > . . / . > . . / ^ . . .");
}

/* Lays or removes one part within a region, as another layout has it. */
static MwLayout any_stroke(GRand *rand, MwSymmetry symmetry, MwLayout before, MwMask region) {
  MwLayout model = any_layout_like(rand, &before), after = before;
  MwParts part = 1U << g_rand_int_range(rand, 0, (int)g_bit_storage(MW_ALL_PARTS));
  MwMask touched = mw_mask_and(any_selection(rand, &before), region);
  gboolean removes = g_rand_int_range(rand, 0, 4) == 0;
  if (part == CONTENT)
    touched = mw_mask_minus(touched, mw_layout_find_traits(&model, MW_LARGE));
  MW_FOR_EACH_CELL(cell, touched) {
    if (part == CONTENT)
      mw_layout_paint(&after, cell, MW_LAYER_CONTENT,
                      removes ? mw_item(MW_PIECE) : mw_layout_content(&model, cell));
    else if (!removes)
      mw_layout_make_cell(&after, cell);
  }
  MwTransfer transfer = mw_transfer_turning(&model, MW_TURN_NONE);
  if (part != CONTENT && removes)
    mw_parts_clear(&after, part, touched);
  else if (part != CONTENT)
    mw_transfer(&transfer, part, touched, &after);
  return mw_symmetry_mirror(symmetry, &before, &after, touched, removes ? 0 : part);
}

static void assert_symmetric(const MwLayout *layout, MwTurn turn) {
  MwLayout image = *layout;
  mw_layout_turn(&image, turn);
  for (MwParts part = 1; part < MW_ALL_PARTS; part <<= 1)
    if (part != MW_FIXTURE_PART(MW_FIXTURE_FLOW) || turn == MW_FLIP_LEFT_RIGHT)
      g_assert_false(mw_mask_any(mw_part_changes(layout, &image, part)));
}

static void a_symmetric_board_stays_so(GRand *rand, MwLayout layout) {
  static const MwTurn turns[MW_N_SYMMETRIES][2] = {
      [MW_SYMMETRY_LEFT_RIGHT] = {MW_FLIP_LEFT_RIGHT},
      [MW_SYMMETRY_TOP_BOTTOM] = {MW_FLIP_TOP_BOTTOM},
      [MW_SYMMETRY_BOTH] = {MW_FLIP_LEFT_RIGHT, MW_FLIP_TOP_BOTTOM},
      [MW_SYMMETRY_HALF_TURN] = {MW_TURN_HALF},
      [MW_SYMMETRY_QUARTER_TURN] = {MW_TURN_CLOCKWISE},
  };
  MwSymmetry symmetry = g_rand_int_range(rand, 1, MW_N_SYMMETRIES);
  int size = g_rand_int_range(rand, 4, 8), half = size / 2;
  mw_layout_init(&layout, size, size);
  for (int i = 0; i < 12; i++) {
    MwCell corner = mw_cell(g_rand_boolean(rand) ? 0 : size - half, 0);
    layout = any_stroke(rand, symmetry, layout, mw_mask_rectangle(corner, half, half));
    assert_symmetric(&layout, turns[symmetry][0]);
    assert_symmetric(&layout, turns[symmetry][1]);
  }
}

static void any_mirrored_stroke_can_be_saved(GRand *rand, MwLayout layout) {
  layout = tidied(layout);
  for (int i = 0; i < 4; i++)
    layout = any_stroke(rand, g_rand_int_range(rand, 0, MW_N_SYMMETRIES), layout,
                        mw_layout_places(&layout));
  assert_saves(&layout);
  g_assert_false(has_half_a_cake(&layout));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/symmetry/the-images-of-a-cell", test_the_images_of_a_cell);
  g_test_add_func("/symmetry/stripes-turn", test_stripes_turn);
  g_test_add_func("/symmetry/repainting-is-mirrored-in-its-layer-alone",
                  test_repainting_is_mirrored_in_its_layer_alone);
  g_test_add_func("/symmetry/cakes-are-mirrored-whole", test_cakes_are_mirrored_whole);
  g_test_add_func("/symmetry/a-removal-is-mirrored", test_a_removal_is_mirrored);
  g_test_add_func("/symmetry/fixtures-are-mirrored", test_fixtures_are_mirrored);
  g_test_add_func("/symmetry/a-spawner-grows-and-not-its-twin",
                  test_a_spawner_grows_and_not_its_twin);
  g_test_add_func("/symmetry/the-stroke-wins-across-the-axis",
                  test_the_stroke_wins_across_the_axis);
  g_test_add_func("/symmetry/a-drawn-flow-turns-but-an-erased-one-falls-down",
                  test_a_drawn_flow_turns_but_an_erased_one_falls_down);
  add_property("/symmetry/a-symmetric-board-stays-so", a_symmetric_board_stays_so);
  add_property("/symmetry/any-mirrored-stroke-can-be-saved", any_mirrored_stroke_can_be_saved);
  return g_test_run();
}
