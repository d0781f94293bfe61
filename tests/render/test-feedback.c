/* Flights, noises, stops and boosters, on moves of the real engine. */
#include "engine/game.h"
#include "scenes.h"

#define SWAP mw_swap_move(mw_cell(1, 2), mw_cell(0, 2))

/* Its swap matches the three reds, and nothing refills. The right side keeps a swap. */
#define THREE_REDS "r r g X b b y / X X r X X X b"

static MwLevel level_of(const char *cells, MwGoal goal) {
  MwLevel level = sketch_level(cells);
  level.settings.rules.refill = MW_REFILL_NONE;
  level.settings.rules.diagonal = false;
  level.n_goals = 2;
  level.goals[0] = mw_score_goal(INT32_MAX);
  level.goals[1] = goal;
  for (MwBooster booster = 0; booster < MW_N_BOOSTERS; booster++)
    level.settings.boosters[booster] = 1;
  return level;
}

static void record(const MwEvent *event, void *events) {
  g_array_append_vals(events, event, 1);
}

static MwTimeline *play(MwLevel level, MwMove move) {
  g_autofree MwStage *stage = g_new(MwStage, 1);
  g_autoptr(GArray) events = g_array_new(FALSE, FALSE, sizeof(MwEvent));
  MwGame game;
  MwLayout before;
  mw_stage_compile(stage, &level);
  mw_game_start(&game, stage, 1);
  mw_game_get_layout(&game, &before);
  g_assert_cmpint(mw_game_play(&game, move, &(MwSink){record, events}), ==, MW_MOVE_MADE);
  return mw_timeline_new(&mw_default_timings, &before, (MwEvent *)events->data, events->len);
}

static void test_a_goal_counts_each_landing(void) {
  g_autoptr(MwTimeline) timeline = play(level_of(THREE_REDS, mw_color_goal(MW_RED, 9)), SWAP);
  const MwScene *scene = scene_at(timeline, 0.23 + INSTANT);
  g_assert_cmpint(scene->n_flights, ==, 3);
  g_assert_cmpint(scene->flights[0].goal, ==, 1);
  g_assert_true(mw_item_equal(scene->flights[0].item, RED));
  assert_near(scene->flights[2].from, 2.5, 0.5);
  for (int landed = 1; landed <= 3; landed++) {
    double landing = 0.23 + 0.6 + 0.06 * (landed - 1);
    g_assert_cmpint(scene_at(timeline, landing - INSTANT)->n_flights, ==, 4 - landed);
    g_assert_cmpint(scene_at(timeline, landing - INSTANT)->goal_progress[1], <, landed);
    g_assert_cmpint(scene_at(timeline, landing + INSTANT)->goal_progress[1], ==, landed);
  }
  g_assert_cmpfloat(mw_timeline_still_at(timeline), <, 0.6);
}

static void test_only_what_is_wanted_flies(void) {
  g_autoptr(MwTimeline) two = play(level_of(THREE_REDS, mw_color_goal(MW_RED, 2)), SWAP);
  g_autoptr(MwTimeline) none = play(level_of(THREE_REDS, mw_color_goal(MW_BLUE, 2)), SWAP);
  g_assert_cmpint(scene_at(two, 0.3)->n_flights, ==, 2);
  g_assert_cmpint(scene_at(none, 0.3)->n_flights, ==, 0);

  MwLevel level = level_of(THREE_REDS, mw_jelly_goal(MW_ALL));
  level.layout.items[MW_LAYER_FLOOR][mw_cell(0, 0)] = mw_layered(MW_JELLY, 2);
  level.layout.items[MW_LAYER_FLOOR][mw_cell(0, 1)] = mw_item(MW_JELLY);
  g_autoptr(MwTimeline) jelly = play(level, SWAP);
  g_assert_cmpint(scene_at(jelly, 0.3)->n_flights, ==, 1);
  assert_near(scene_at(jelly, 0.3)->flights[0].from, 1.5, 0.5);
}

static void test_a_full_pool_loses_no_count(void) {
  MwLevel level;
  mw_level_init(&level, 10, 10);
  MwEvent events[103] = {WAVE, STEP(1)};
  for (int i = 0; i < 100; i++) {
    level.layout.items[MW_LAYER_CONTENT][mw_cell(i / 10, i % 10)] = RED;
    events[2 + i] = (MwEvent){MW_EVENT_HIT, mw_cell(i / 10, i % 10), .item = RED};
  }
  events[102] = (MwEvent){MW_EVENT_GOAL, .item = RED, .amount = 105, .target = 200};
  g_autoptr(MwTimeline) timeline =
      mw_timeline_new(&mw_default_timings, &level.layout, events, G_N_ELEMENTS(events));
  g_assert_cmpint(scene_at(timeline, 0.1)->n_flights, ==, MW_MAX_FLIGHTS);
  g_assert_cmpint(scene_at(timeline, 0.63 + INSTANT)->goal_progress[0], ==, 6);
  g_assert_cmpint(scene_at(timeline, 0.63 + 0.45 + INSTANT)->goal_progress[0], ==, 105);
}

static void test_flashes_leave_room_for_beams(void) {
  MwLevel level;
  mw_level_init(&level, MW_MAX_SIZE, MW_MAX_SIZE);
  MwEvent events[MW_MAX_CELLS + 4] = {WAVE, STEP(1)};
  for (MwCell cell = 0; cell < MW_MAX_CELLS; cell++) {
    level.layout.items[MW_LAYER_CONTENT][cell] = RED;
    events[2 + cell] = (MwEvent){MW_EVENT_HIT, cell, .item = RED};
  }
  events[MW_MAX_CELLS + 2] = STEP(2);
  events[MW_MAX_CELLS + 3] = (MwEvent){MW_EVENT_BLAST, .cells = mw_mask_rectangle(0, 1, 9)};
  g_autoptr(MwTimeline) timeline =
      mw_timeline_new(&mw_default_timings, &level.layout, events, G_N_ELEMENTS(events));
  g_assert_cmpint(count_effects(scene_at(timeline, 0.1), MW_EFFECT_BEAM), ==, 2);
}

static void write_down(MwNoise noise, void *text) {
  static const char *const names[MW_N_NOISES] = {
      [MW_NOISE_SWAP] = "swap",     [MW_NOISE_BOUNCE] = "bounce",   [MW_NOISE_MATCH] = "match",
      [MW_NOISE_CLEAR] = "clear",   [MW_NOISE_COLLECT] = "collect", [MW_NOISE_CRACK] = "crack",
      [MW_NOISE_HAMMER] = "hammer", [MW_NOISE_FORM] = "form"};
  g_assert_nonnull(names[noise.kind]);
  g_string_append_printf(text, "%s%.0d ", names[noise.kind], noise.wave);
}

static void assert_heard(const MwTimeline *timeline, double step, const char *expected) {
  g_autoptr(GString) heard = g_string_new("");
  mw_timeline_listen(timeline, 0, 0, write_down, heard);
  for (int i = 0; i * step <= mw_timeline_duration(timeline); i++)
    mw_timeline_listen(timeline, i * step, (i + 1) * step, write_down, heard);
  g_assert_cmpstr(g_strchomp(heard->str), ==, expected);
}

static void test_noises(void) {
  MwLevel level = level_of(THREE_REDS, mw_color_goal(MW_RED, 9));
  g_autoptr(MwTimeline) match = play(level, SWAP);
  assert_heard(match, 0.001, "swap match1 clear collect collect collect");
  assert_heard(match, 60, "swap match1 clear collect");
  g_autoptr(MwTimeline) bounce =
      mw_timeline_new_bounce(&mw_default_timings, &level.layout, 0, mw_cell(0, 1), 0.1);
  assert_heard(bounce, 0.01, "bounce");
}

static void test_stops_and_rising_chimes(void) {
  MwLevel level = sketch_level("r g");
  MwEvent group = {MW_EVENT_GROUP, .item = RED, .cells = mw_mask_of(0)};
  g_autoptr(MwTimeline) timeline =
      timeline_of(level, {MW_EVENT_SWAP, mw_cell(0, 1), 0}, WAVE, STEP(1), group, group,
                  {MW_EVENT_WAVE, .amount = 2}, STEP(1), group);
  assert_heard(timeline, 0.01, "swap match1 match2");
  assert_heard(timeline, 60, "swap match2");
  double first = mw_timeline_next_wave(timeline, 0);
  double second = mw_timeline_next_wave(timeline, first);
  g_assert_cmpfloat_with_epsilon(first, 0.2, INSTANT);
  g_assert_cmpfloat_with_epsilon(second, 0.55, INSTANT);
  assert_layer(&scene_at(timeline, first)->board, MW_LAYER_CONTENT, "g r");
  g_assert_cmpfloat(mw_timeline_next_wave(timeline, second), ==, mw_timeline_duration(timeline));
}

static void test_the_bonus_spends_moves_in_turn(void) {
  MwLevel level = sketch_level("r");
  g_autoptr(MwTimeline) timeline = timeline_of(level, {MW_EVENT_BONUS, .amount = 5});
  g_assert_cmpint(scene_at(timeline, 0.4 - INSTANT)->bonus_moves, ==, 0);
  for (int spent = 1; spent <= 5; spent++)
    g_assert_cmpint(scene_at(timeline, 0.4 + 0.09 * (spent - 0.5))->bonus_moves, ==, spent);
  g_assert_cmpint(scene_at(timeline, 9)->bonus_moves, ==, 5);
}

static void test_a_hammer_hits_as_it_comes_down(void) {
  MwCell cell = mw_cell(2, 0);
  g_autoptr(MwTimeline) timeline =
      play(level_of(THREE_REDS " / F1 X X X X X X", mw_score_goal(INT32_MAX)),
           mw_boost_move(MW_BOOSTER_HAMMER, cell, cell));
  double hit = time_gone(timeline, cell, MW_FROSTING);
  g_assert_cmpfloat(find_actor(scene_at(timeline, 0.75 * hit), MW_NOTHING, MW_NO_CELL)->angle, >,
                    1);
  const MwActor *hammer = find_actor(scene_at(timeline, hit), MW_NOTHING, MW_NO_CELL);
  g_assert_true(hammer->is_hammer);
  g_assert_cmpfloat_with_epsilon(hammer->angle, 0, 0.02);
  assert_heard(timeline, 60, "crack hammer");
}

static void test_the_pieces_of_a_free_swap_circle(void) {
  g_autoptr(MwTimeline) timeline =
      play(level_of(THREE_REDS, mw_score_goal(INT32_MAX)),
           mw_boost_move(MW_BOOSTER_FREE_SWAP, mw_cell(0, 1), mw_cell(0, 2)));
  const MwScene *scene = scene_at(timeline, mw_default_timings.free_swap / 2);
  g_assert_cmpfloat(fabs(scene->actors[0].at.y - scene->actors[1].at.y), >, 0.8);
}

static void test_an_opening_special_blooms(void) {
  g_autoptr(MwTimeline) timeline =
      play(level_of(THREE_REDS, mw_score_goal(INT32_MAX)),
           mw_boost_move(MW_BOOSTER_COLOR_BOMB, MW_NO_CELL, MW_NO_CELL));
  g_assert_cmpfloat(find_actor(scene_at(timeline, 0.14), MW_PIECE, MW_NO_CELL)->scale, <, 0.3);
  g_assert_cmpfloat(find_actor(scene_at(timeline, 0.33), MW_COLOR_BOMB, MW_NO_CELL)->scale, >, 1.2);
  assert_heard(timeline, 0.01, "form");
}

static void test_a_pair_merges_before_it_fires(void) {
  g_autoptr(MwTimeline) timeline =
      play(level_of("r g b- X b b y / X X r| X X X b", mw_score_goal(INT32_MAX)), SWAP);
  const MwScene *scene = scene_at(timeline, 0.43 - INSTANT);
  g_assert_cmpint(count_effects(scene, MW_EFFECT_BEAM) + scene->n_labels, ==, 0);
  assert_near(find_actor(scene, MW_STRIPED_ROW, MW_NO_CELL)->at, 2.5, 0.5);
  assert_near(find_actor(scene, MW_STRIPED_COLUMN, MW_NO_CELL)->at, 2.5, 0.5);
  g_assert_cmpint(count_effects(scene_at(timeline, 0.44), MW_EFFECT_BEAM), ==, 4);
}

static void test_a_number_makes_way_for_the_next(void) {
  MwLevel level = sketch_level("F2");
  MwEvent score = {MW_EVENT_SCORE, .amount = 10};
  g_autoptr(MwTimeline) timeline =
      timeline_of(level, WAVE, STEP(1), {MW_EVENT_HIT, .item = mw_layered(MW_FROSTING, 2)}, score,
                  WAVE, STEP(1), {MW_EVENT_HIT, .item = mw_item(MW_FROSTING)}, score);
  g_assert_cmpint(scene_at(timeline, 0.3)->n_labels, ==, 1);
  g_assert_cmpint(scene_at(timeline, 0.5)->n_labels, ==, 1);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/feedback/landings", test_a_goal_counts_each_landing);
  g_test_add_func("/feedback/wanted", test_only_what_is_wanted_flies);
  g_test_add_func("/feedback/full-pool", test_a_full_pool_loses_no_count);
  g_test_add_func("/feedback/room-for-beams", test_flashes_leave_room_for_beams);
  g_test_add_func("/feedback/noises", test_noises);
  g_test_add_func("/feedback/stops", test_stops_and_rising_chimes);
  g_test_add_func("/feedback/bonus", test_the_bonus_spends_moves_in_turn);
  g_test_add_func("/feedback/hammer", test_a_hammer_hits_as_it_comes_down);
  g_test_add_func("/feedback/free-swap", test_the_pieces_of_a_free_swap_circle);
  g_test_add_func("/feedback/opening", test_an_opening_special_blooms);
  g_test_add_func("/feedback/pair", test_a_pair_merges_before_it_fires);
  g_test_add_func("/feedback/numbers", test_a_number_makes_way_for_the_next);
  return g_test_run();
}
