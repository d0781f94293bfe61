/* How things come, go and are carried, on events written by hand. */
#include "scenes.h"

static void test_a_new_piece_enters_along_its_flow_and_turns(void) {
  MwLevel level = sketch_level("_ _ / _ X");
  sketch_flows(&level.layout, "v < / v v");
  g_autoptr(MwTimeline) timeline =
      timeline_of(level, SETTLE, {MW_EVENT_SPAWN, mw_cell(0, 1), .item = RED},
                  {MW_EVENT_FALL, 0, mw_cell(0, 1), RED}, {MW_EVENT_FALL, mw_cell(1, 0), 0, RED});
  assert_near(find_actor(scene_at(timeline, 0), MW_PIECE, mw_cell(0, 1))->at, 2.5, 0.5);
  for (int time = 0; time < 170; time++) {
    MwPoint at = scene_at(timeline, time / 1000.0)->actors[0].at;
    g_assert_true(at.y == 0.5 || at.x == 0.5);
  }
  g_assert_cmpint(count_effects(scene_at(timeline, 0.1), MW_EFFECT_PUFF), ==, 0);
}

static void test_a_spawner_puffs(void) {
  MwLevel level = sketch_level("X / _");
  g_autoptr(MwTimeline) timeline = timeline_of(
      level, SETTLE, {MW_EVENT_SPAWN, mw_cell(1, 0), .item = mw_item(MW_CRATE), .amount = 1});
  const MwScene *scene = scene_at(timeline, 0.1);
  assert_near(find_actor(scene, MW_CRATE, mw_cell(1, 0))->at, 0.5, 1);
  g_assert_cmpint(count_effects(scene, MW_EFFECT_PUFF), ==, 1);
  assert_near(scene->effects[0].from, 0.5, 1);
}

static void test_a_portal_shows_both_ends(void) {
  MwLevel level = sketch_level("r X _");
  sketch_flows(&level.layout, "v v <");
  g_autoptr(MwTimeline) timeline =
      timeline_of(level, SETTLE, {MW_EVENT_WARP, mw_cell(0, 2), 0, RED});
  const MwScene *scene = scene_at(timeline, 0.1);
  assert_near(find_actor(scene, MW_PIECE, 0)->at, 0.5, 1);
  assert_near(find_actor(scene, MW_PIECE, mw_cell(0, 2))->at, 3, 0.5);
  g_assert_cmpint(count_effects(scene, MW_EFFECT_SHIMMER), ==, 2);
}

static void test_a_hole_hides_what_crosses_it(void) {
  MwLevel level = sketch_level("r / # / # / _");
  g_autoptr(MwTimeline) timeline =
      timeline_of(level, SETTLE, {MW_EVENT_FALL, mw_cell(3, 0), 0, RED});
  const MwScene *scene = scene_at(timeline, 0.1);
  assert_near(find_actor(scene, MW_PIECE, 0)->at, 0.5, 1);
  assert_near(find_actor(scene, MW_PIECE, mw_cell(3, 0))->at, 0.5, 3);
}

static void test_slides_that_cross_take_turns(void) {
  MwLevel level = sketch_level("r r / _ _");
  g_autoptr(MwTimeline) timeline =
      timeline_of(level, SETTLE, {MW_EVENT_FALL, mw_cell(1, 1), 0, RED},
                  {MW_EVENT_FALL, mw_cell(1, 0), mw_cell(0, 1), RED});
  const MwScene *scene = scene_at(timeline, 0.1);
  assert_near(scene->actors[0].at, 1, 1);
  assert_near(scene->actors[1].at, 1.5, 0.5);
}

static void test_an_ingredient_drops_out(void) {
  MwLevel level = sketch_level("I r");
  sketch_flows(&level.layout, "< <");
  g_autoptr(MwTimeline) timeline =
      timeline_of(level, {MW_EVENT_EXIT, 0, .item = mw_item(MW_INGREDIENT)},
                  {MW_EVENT_GOAL, .amount = 1}, SETTLE, {MW_EVENT_FALL, 0, mw_cell(0, 1), RED});
  g_assert_cmpint(scene_at(timeline, 0.1)->goal_progress[0], ==, -1);
  const MwScene *scene = scene_at(timeline, 0.28);
  g_assert_cmpfloat(find_actor(scene, MW_INGREDIENT, 0)->at.x, <, 0);
  g_assert_cmpfloat(find_actor(scene, MW_PIECE, MW_NO_CELL)->at.x, <, 1.5);
  g_assert_cmpint(scene->goal_progress[0], ==, 1);
}

static void test_a_conveyor_carries_across_its_wrap(void) {
  MwLevel level = sketch_level("X _ r");
  sketch_layer(&level.layout, MW_LAYER_COVER, ". . L");
  sketch_conveyors(&level.layout, "> > >");
  MwMask belt = level.layout.fixtures.conveyors;
  g_autoptr(MwTimeline) timeline = timeline_of(level, {MW_EVENT_CONVEY, .cells = belt});
  const MwScene *scene = scene_at(timeline, mw_timeline_still_at(timeline) / 2);
  assert_near(find_actor(scene, MW_STONE, MW_NO_CELL)->at, 1, 0.5);
  assert_near(find_actor(scene, MW_PIECE, mw_cell(0, 2))->at, 3, 0.5);
  assert_near(find_actor(scene, MW_LOCK, 0)->at, 0, 0.5);
  g_assert_true(mw_mask_equal(scene->running, belt));
  g_assert_cmpfloat_with_epsilon(scene->tread, 0.5, INSTANT);
}

static void test_a_deal_follows_flows_past_what_is_fixed(void) {
  MwLevel level = sketch_level("r g X b");
  sketch_flows(&level.layout, "< < < <");
  sketch_layer(&level.layout, MW_LAYER_COVER, ". . . L");
  g_autoptr(MwTimeline) timeline = mw_timeline_new_deal(&mw_default_timings, &level.layout);
  const MwScene *scene = scene_at(timeline, 0);
  assert_layer(&scene->board, MW_LAYER_CONTENT, "_ _ X b");
  assert_near(find_actor(scene, MW_PIECE, mw_cell(0, 1))->at, 2.5, 0.5);
}

static void test_the_longest_flow_fills_quickly(void) {
  MwLayout snake;
  mw_layout_init(&snake, MW_MAX_SIZE, MW_MAX_SIZE);
  MW_FOR_EACH_IN_LAYOUT(cell, &snake) {
    bool back = mw_row(cell) % 2, turns = mw_col(cell) == (back ? 0 : MW_MAX_SIZE - 1);
    snake.fixtures.flows[cell] = turns ? MW_DOWN : back ? MW_LEFT : MW_RIGHT;
  }
  g_autoptr(MwTimeline) timeline = mw_timeline_new_deal(&mw_default_timings, &snake);
  g_assert_cmpfloat(mw_timeline_still_at(timeline), <, 1.5);
  g_assert_cmpint(scene_at(timeline, 1)->n_actors, ==, MW_MAX_CELLS);
}

/* The pool is full of what is left of five layers, and the conveyors need their part of it. */
static void test_a_full_pool_keeps_the_board(void) {
  MwLayout layout;
  mw_layout_init(&layout, MW_MAX_SIZE, MW_MAX_SIZE);
  g_autoptr(GArray) events = g_array_new(FALSE, FALSE, sizeof(MwEvent));
  g_array_append_vals(events, (MwEvent[]){WAVE, STEP(1)}, 2);
  MW_FOR_EACH_IN_LAYOUT(cell, &layout) {
    layout.items[MW_LAYER_CONTENT][cell] = mw_layered(MW_FROSTING, 9);
    mw_fixtures_set_conveyor(&layout.fixtures, cell, MW_RIGHT);
    for (int layers = 9; layers > 1; layers--)
      g_array_append_vals(
          events, (MwEvent[]){{MW_EVENT_HIT, cell, .item = mw_layered(MW_FROSTING, layers)}}, 1);
  }
  MwEvent convey = {MW_EVENT_CONVEY, .cells = layout.fixtures.conveyors};
  g_array_append_val(events, convey);
  g_autoptr(MwTimeline) timeline =
      mw_timeline_new(&mw_default_timings, &layout, (MwEvent *)events->data, events->len);
  const MwScene *scene = scene_at(timeline, 0.2);
  int carried = 0;
  for (int i = 0; i < scene->n_actors; i++)
    carried += !scene->actors[i].is_aloft;
  g_assert_cmpint(carried, ==, MW_MAX_CELLS + MW_MAX_SIZE);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/journeys/flow", test_a_new_piece_enters_along_its_flow_and_turns);
  g_test_add_func("/journeys/spawner", test_a_spawner_puffs);
  g_test_add_func("/journeys/portal", test_a_portal_shows_both_ends);
  g_test_add_func("/journeys/hole", test_a_hole_hides_what_crosses_it);
  g_test_add_func("/journeys/crossing", test_slides_that_cross_take_turns);
  g_test_add_func("/journeys/exit", test_an_ingredient_drops_out);
  g_test_add_func("/journeys/conveyor", test_a_conveyor_carries_across_its_wrap);
  g_test_add_func("/journeys/deal", test_a_deal_follows_flows_past_what_is_fixed);
  g_test_add_func("/journeys/snake", test_the_longest_flow_fills_quickly);
  g_test_add_func("/journeys/full-pool", test_a_full_pool_keeps_the_board);
  return g_test_run();
}
