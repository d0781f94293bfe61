/* Flipping and rotating a board. */
#include "engine/conveyors.h"
#include "engine/routes.h"
#include "pack/reshape/turn.h"
#include "pack/reshaping.h"

static const MwTurn turns[] = {MW_FLIP_LEFT_RIGHT, MW_FLIP_TOP_BOTTOM, MW_TURN_HALF,
                               MW_TURN_CLOCKWISE, MW_TURN_COUNTERCLOCKWISE};

static MwLayout turned(MwLayout layout, MwTurn turn) {
  mw_layout_turn(&layout, turn);
  return layout;
}

static gboolean has_flows(const MwLayout *layout) {
  return mw_mask_meets(mw_fixtures_find(&layout->fixtures, MW_FIXTURE_FLOW),
                       mw_layout_cells(layout));
}

static MwLayout furnished(void) {
  MwLayout layout = sketch("r- K2 K2 / # K2 K2");
  sketch_layer(&layout, MW_LAYER_FLOOR, "2 . . / . . .");
  sketch_conveyors(&layout, "> > v / . . .");
  sketch_fixtures(&layout, "exit 1,2; portal 1,1 0,0; wall 0,0 0,1; treasure 0,0 0,1; "
                           "spawner 0,1 0,2 g| total=2; script 0,0 b- y");
  return layout;
}

static void test_a_flip_carries_everything(void) {
  MwLayout layout = turned(furnished(), MW_FLIP_LEFT_RIGHT);
  assert_contents(&layout, "K2 K2 r- / K2 K2 #");
  assert_layer(&layout, MW_LAYER_FLOOR, ". . 2 / . . .");
  g_assert_true(has_fixtures(&layout,
                             "exit 1,0; portal 1,1 0,2; wall 0,1 0,2; treasure 0,1 0,2; "
                             "spawner 0,0 0,1 g| total=2; script 0,2 b- y",
                             "v < < / . . .", NULL));
}

static void test_a_rotation_turns_stripes_too(void) {
  MwLayout layout = turned(furnished(), MW_TURN_CLOCKWISE);
  assert_contents(&layout, "# r| / K2 K2 / K2 K2");
  g_assert_true(has_fixtures(&layout,
                             "exit 2,0; portal 1,0 0,1; wall 0,1 1,1; treasure 0,1 1,1; "
                             "spawner 1,1 2,1 g- total=2; script 0,1 b| y",
                             ". v / . v / . <", NULL));
}

static void test_gravity_turns_with_a_drawn_path(void) {
  MwLayout layout = sketch(". . # / . . .");
  sketch_flows(&layout, "> . . / . > >");
  mw_layout_turn(&layout, MW_TURN_COUNTERCLOCKWISE);
  assert_contents(&layout, "# . / . . / . .");
  assert_flows(&layout, ". ^ / > ^ / ^ >");
}

static void a_plain_board_still_falls_down(GRand *rand, MwLayout layout) {
  mw_fixtures_remove(&layout.fixtures, MW_FIXTURE_FLOW, mw_layout_places(&layout));
  for (gsize i = 0; i < G_N_ELEMENTS(turns); i++) {
    MwLayout result = turned(layout, turns[i]);
    g_assert_false(has_flows(&result));
  }
}

/* A board whose flows have all come to point down is a plain one, and forgets that it turned. */
static void assert_comes_round(MwLayout layout, MwTurn turn, int times) {
  MwLayout result = layout;
  for (int i = 0; i < times; i++) {
    if (has_flows(&layout) && !has_flows(&result))
      return;
    mw_layout_turn(&result, turn);
  }
  assert_equal(&result, &layout);
}

static void turns_come_round(GRand *rand, MwLayout layout) {
  assert_comes_round(layout, MW_FLIP_LEFT_RIGHT, 2);
  layout = tidied(layout);
  assert_comes_round(layout, MW_FLIP_TOP_BOTTOM, 2);
  assert_comes_round(layout, MW_TURN_CLOCKWISE, 4);
  assert_comes_round(layout, MW_TURN_COUNTERCLOCKWISE, 4);
}

static MwCell image_of(MwTurn turn, const MwLayout *layout, MwCell cell) {
  return cell == MW_NO_CELL ? MW_NO_CELL : mw_turn_cell(turn, layout, cell);
}

static void assert_routes_turn(const MwLayout *layout, MwTurn turn) {
  MwLayout result = turned(*layout, turn);
  MwRoutes old, new;
  mw_routes_compile(&old, layout);
  mw_routes_compile(&new, &result);
  g_assert_true(mw_mask_equal(new.sources, mw_turn_mask(turn, layout, old.sources)));
  MW_FOR_EACH_IN_LAYOUT(cell, layout) {
    MwCell image = image_of(turn, layout, cell);
    g_assert_cmpint(new.next[image], ==, image_of(turn, layout, old.next[cell]));
    g_assert_cmpint(new.feeder[image], ==, image_of(turn, layout, old.feeder[cell]));
  }
}

static void the_flow_graph_is_the_image(GRand *rand, MwLayout layout) {
  for (gsize i = 0; i < G_N_ELEMENTS(turns); i++)
    if (turns[i] == MW_FLIP_LEFT_RIGHT || has_flows(&layout))
      assert_routes_turn(&layout, turns[i]);
}

static void conveyors_and_cakes_stay_whole(GRand *rand, MwLayout layout) {
  MwTurn turn = turns[g_rand_int_range(rand, 0, G_N_ELEMENTS(turns))];
  MwLayout result = turned(layout, turn);
  assert_saves(&result);
  g_assert_cmpint(has_half_a_cake(&result), ==, has_half_a_cake(&layout));
  MwConveyors old, new;
  mw_conveyors_compile(&old, &layout);
  mw_conveyors_compile(&new, &result);
  MW_FOR_EACH_IN_LAYOUT(cell, &layout)
    g_assert_cmpint(new.next[image_of(turn, &layout, cell)], ==,
                    image_of(turn, &layout, old.next[cell]));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/turning/a-flip-carries-everything", test_a_flip_carries_everything);
  g_test_add_func("/turning/a-rotation-turns-stripes-too", test_a_rotation_turns_stripes_too);
  g_test_add_func("/turning/gravity-turns-with-a-drawn-path", test_gravity_turns_with_a_drawn_path);
  add_property("/turning/a-plain-board-still-falls-down", a_plain_board_still_falls_down);
  add_property("/turning/turns-come-round", turns_come_round);
  add_property("/turning/the-flow-graph-is-the-image", the_flow_graph_is_the_image);
  add_property("/turning/conveyors-and-cakes-stay-whole", conveyors_and_cakes_stay_whole);
  return g_test_run();
}
