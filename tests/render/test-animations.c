/* Each thing's own motion, on events written by hand. */
#include "engine/own-things.h"
#include "render/art/effects.h"
#include "render/art/scheme.h"
#include "scenes.h"

#define FISH mw_colored(MW_FISH, MW_RED)
#define STRIPE mw_colored(MW_STRIPED_ROW, MW_BLUE)

static void test_a_fish_hits_as_it_arrives(void) {
  MwLevel level = sketch_level("F1 _ _ _ r~ / _ _ _ _ _");
  g_autoptr(MwTimeline) timeline = timeline_of(
      level, WAVE, STEP(1), {MW_EVENT_HIT, mw_cell(0, 4), .item = FISH}, STEP(2),
      {MW_EVENT_FISH, 0, mw_cell(0, 4), FISH}, {MW_EVENT_HIT, 0, .item = mw_item(MW_FROSTING)});
  double hit = time_gone(timeline, 0, MW_FROSTING);
  assert_near(find_actor(scene_at(timeline, hit), MW_FISH, MW_NO_CELL)->at, 0.5, 0.5);

  const MwScene *scene = scene_at(timeline, hit / 3);
  g_assert_cmpint(scene->n_actors, ==, 1);
  g_assert_cmpfloat(scene->actors[0].at.y, >, 0.7);
  g_assert_true(scene->actors[0].is_mirrored);
  g_assert_cmpfloat(scene->actors[0].angle, <, 0);
}

static void test_a_fish_carries_its_special(void) {
  MwLevel level = sketch_level("b- r~ / _ _ / _ _ / F1 _");
  MwCell target = mw_cell(3, 0);
  g_autoptr(MwTimeline) timeline = timeline_of(
      level, {MW_EVENT_SWAP, mw_cell(0, 1), 0}, WAVE, STEP(1),
      {MW_EVENT_FISH, target, mw_cell(0, 1), FISH, .amount = 1},
      {MW_EVENT_BLAST, target, .item = STRIPE, .cells = mw_mask_rectangle(target, 1, 2)},
      {MW_EVENT_HIT, 0, .item = FISH}, {MW_EVENT_HIT, target, .item = mw_item(MW_FROSTING)},
      {MW_EVENT_HIT, mw_cell(0, 1), .item = STRIPE});
  double hit = time_gone(timeline, target, MW_FROSTING);
  const MwScene *scene = scene_at(timeline, hit - 0.2);
  g_assert_cmpint(scene->n_actors, ==, 2);
  g_assert_cmpfloat(mw_distance(scene->actors[0].at, scene->actors[1].at), <, 0.5);
  g_assert_cmpfloat(find_actor(scene, MW_STRIPED_ROW, MW_NO_CELL)->at.y, >, 1.5);
  g_assert_cmpint(count_effects(scene, MW_EFFECT_BEAM), ==, 0);
  g_assert_cmpint(count_effects(scene_at(timeline, hit), MW_EFFECT_BEAM), ==, 2);
}

static void test_a_beam_ends_at_a_swirl(void) {
  MwLevel level = sketch_level("_ _ S r r");
  g_autoptr(MwTimeline) timeline =
      timeline_of(level, WAVE, STEP(1), {MW_EVENT_BLAST, .cells = mw_mask_rectangle(0, 1, 3)});
  const MwScene *scene = scene_at(timeline, 0.05);
  assert_near(scene->effects[0].to, 2.3, 0.5);
  assert_near(scene->effects[1].to, -0.1, 0.5);
}

/* A third of the way through the breaking of a thing that is alone on its board. */
static const MwScene *break_alone(const MwThings *things, MwThing thing) {
  MwLevel level = sketch_level_with(things, "_");
  level.layout.items[mw_thing(things, thing)->layer][0] = mw_item(thing);
  g_autoptr(MwTimeline) timeline =
      timeline_of(level, WAVE, STEP(1), {MW_EVENT_HIT, .item = mw_item(thing)});
  return scene_at(timeline, 0.13);
}

static void test_each_obstacle_breaks_its_own_way(void) {
  static const struct {
    MwThing thing;
    MwParticleKind debris;
  } ways[] = {{MW_FROSTING, MW_PARTICLE_SHARD},
              {MW_CRATE, MW_PARTICLE_SPLINTER},
              {MW_SWIRL, MW_PARTICLE_SPARK},
              {MW_CHOCOLATE, MW_PARTICLE_CRUMB},
              {MW_MARMALADE, MW_PARTICLE_DROP}};
  for (gsize i = 0; i < G_N_ELEMENTS(ways); i++) {
    MwThings things = mw_built_ins;
    MwRecipe recipe = mw_things_recipe(&things, ways[i].thing);
    const MwThing alike[] = {ways[i].thing, mw_things_add(&things, &recipe)};
    for (int j = 0; j < 2; j++) {
      const MwScene *scene = break_alone(&things, alike[j]);
      g_assert_cmpint(scene->particles[0].kind, ==, ways[i].debris);
      g_assert_cmpint(scene->particles[0].item.thing, ==, alike[j]);
      g_assert_cmpfloat(find_actor(scene, alike[j], MW_NO_CELL)->opacity, <, 1);
    }
  }
}

static void test_a_cake_wobbles_and_then_bursts(void) {
  MwLevel level = sketch_level("K2 K2 / K2 K2");
  MwMask whole = mw_mask_rectangle(0, 2, 2);
  g_autoptr(MwTimeline) timeline = timeline_of(
      level, WAVE, STEP(1), {MW_EVENT_HIT, .item = mw_layered(MW_CAKE, 2), .cells = whole}, WAVE,
      STEP(1), {MW_EVENT_HIT, .item = mw_item(MW_CAKE), .cells = whole});
  const MwScene *scene = scene_at(timeline, 0.07);
  assert_layer(&scene->board, MW_LAYER_CONTENT, "_ _ / _ _");
  g_assert_cmpint(scene->n_actors, ==, 1);
  g_assert_cmpint(scene->actors[0].rows * scene->actors[0].cols, ==, 4);
  g_assert_cmpint(scene->actors[0].item.layers, ==, 1);
  g_assert_cmpfloat(scene->actors[0].squash, >, 0.05);
  assert_near(scene->actors[0].at, 1, 1);

  scene = scene_at(timeline, 0.5);
  g_assert_cmpint(scene->n_actors, ==, 1);
  g_assert_cmpfloat(scene->actors[0].scale, >, 1.2);
  g_assert_cmpint(count_effects(scene, MW_EFFECT_RIPPLE), ==, 1);
}

static void test_the_ground_holds_nothing_up(void) {
  MwLevel level = sketch_level("r _ / _ _");
  sketch_fixtures(&level.layout, "treasure 1,0 1,1");
  g_autoptr(MwTimeline) timeline =
      timeline_of(level, WAVE, STEP(1), {MW_EVENT_JAM, .item = mw_item(MW_JAM)},
                  {MW_EVENT_TREASURE, mw_cell(1, 0), .item = mw_item(MW_TREASURE),
                   .cells = mw_mask_rectangle(mw_cell(1, 0), 1, 2)},
                  SETTLE, {MW_EVENT_FALL, mw_cell(1, 0), 0, RED});
  const MwScene *scene = scene_at(timeline, 0.1);
  g_assert_cmpint(scene->phase, ==, MW_PHASE_FALLING);
  g_assert_cmpfloat(find_actor(scene, MW_JAM, MW_NO_CELL)->scale, <, 1);
  g_assert_cmpint(count_effects(scene, MW_EFFECT_SPLASH), ==, 1);
  g_assert_cmpint(scene->board.fixtures.n_treasures, ==, 0);

  scene = scene_at(timeline, 0.6);
  const MwActor *treasure = find_actor(scene, MW_TREASURE, MW_NO_CELL);
  g_assert_cmpint(treasure->cols, ==, 2);
  g_assert_true(treasure->at.y < 1.2 && treasure->opacity < 1);
  g_assert_cmpint(count_effects(scene, MW_EFFECT_SHINE), ==, 1);
}

static void test_chocolate_grows_while_countdowns_tick(void) {
  MwLevel level = sketch_level("CF r g!2");
  g_autoptr(MwTimeline) timeline =
      timeline_of(level, {MW_EVENT_GROW, mw_cell(0, 1), 0, mw_item(MW_CHOCOLATE)},
                  {MW_EVENT_TICK, mw_cell(0, 2), .item = mw_countdown(MW_GREEN, 1)});
  const MwScene *scene = scene_at(timeline, 0.19);
  g_assert_cmpfloat(find_actor(scene, MW_CHOCOLATE, MW_NO_CELL)->at.x, <, 1.3);
  g_assert_cmpfloat(find_actor(scene, MW_PIECE, MW_NO_CELL)->scale, <, 1);
  g_assert_cmpint(count_effects(scene, MW_EFFECT_OOZE), ==, 1);
  const MwActor *countdown = find_actor(scene, MW_COUNTDOWN, MW_NO_CELL);
  g_assert_cmpfloat(countdown->scale, >, 1.1);
  g_assert_cmpint(countdown->item.layers, ==, 1);
  g_assert_cmpint(count_effects(scene_at(timeline, 0.35), MW_EFFECT_EXPLOSION), ==, 0);
}

static void test_a_countdown_explodes_at_zero(void) {
  MwLevel level = sketch_level("g!1 r");
  g_autoptr(MwTimeline) timeline =
      timeline_of(level, {MW_EVENT_TICK, .item = mw_countdown(MW_GREEN, 0)});
  const MwScene *scene = scene_at(timeline, 0.4);
  g_assert_cmpint(count_effects(scene, MW_EFFECT_EXPLOSION), ==, 1);
  g_assert_cmpfloat(find_actor(scene, MW_PIECE, MW_NO_CELL)->squash, !=, 0);
  g_assert_cmpint(scene_at(timeline, mw_timeline_still_at(timeline))->n_effects, ==, 0);
}

static MwTimeline *new_bonus(int stripes) {
  MwLayout layout;
  mw_layout_init(&layout, MW_MAX_SIZE, MW_MAX_SIZE);
  MwEvent events[2 + MW_MAX_CELLS] = {{MW_EVENT_BONUS, .amount = stripes},
                                      {MW_EVENT_SCORE, MW_NO_CELL, .amount = 900}};
  for (MwCell cell = 0; cell < stripes; cell++)
    events[2 + cell] = (MwEvent){MW_EVENT_CHANGE, cell, .item = STRIPE};
  return mw_timeline_new(&mw_default_timings, &layout, events, 2 + stripes);
}

static void test_the_bonus_hands_out_stripes_in_turn(void) {
  g_autoptr(MwTimeline) few = new_bonus(3);
  g_autoptr(MwTimeline) many = new_bonus(MW_MAX_CELLS);
  const MwScene *scene = scene_at(few, 0.3);
  g_assert_cmpint(scene->labels[0].kind, ==, MW_LABEL_BONUS);
  g_assert_cmpint(scene->labels[1].amount, ==, 900);
  g_assert_cmpfloat(time_gone(few, 1, MW_PIECE) - time_gone(few, 0, MW_PIECE), >, 0.05);
  g_assert_cmpint(scene_at(few, time_gone(few, 0, MW_PIECE))->n_labels, ==, 0);
  g_assert_cmpfloat(mw_timeline_still_at(many), <, 2.2);
}

/* An effect has no size as it begins, and one bad transform would blank the rest of the frame. */
static void test_every_effect_can_be_drawn_throughout(void) {
  cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 4, 4);
  cairo_t *cr = cairo_create(surface);
  for (MwEffectKind kind = 0; kind < MW_N_EFFECTS; kind++)
    for (int tenths = 0; tenths <= 10; tenths++)
      for (int length = 0; length < 2; length++)
        mw_draw_effect(cr, &(MwEffect){kind, RED, MW_ORIGIN, {length, 0}, tenths / 10.0}, &mw_gold);
  g_assert_cmpint(cairo_status(cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy(cr);
  cairo_surface_destroy(surface);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/animations/fish", test_a_fish_hits_as_it_arrives);
  g_test_add_func("/animations/fish-with-load", test_a_fish_carries_its_special);
  g_test_add_func("/animations/stopped-beam", test_a_beam_ends_at_a_swirl);
  g_test_add_func("/animations/obstacles", test_each_obstacle_breaks_its_own_way);
  g_test_add_func("/animations/cake", test_a_cake_wobbles_and_then_bursts);
  g_test_add_func("/animations/jam-and-treasure", test_the_ground_holds_nothing_up);
  g_test_add_func("/animations/upkeep", test_chocolate_grows_while_countdowns_tick);
  g_test_add_func("/animations/explosion", test_a_countdown_explodes_at_zero);
  g_test_add_func("/animations/bonus", test_the_bonus_hands_out_stripes_in_turn);
  g_test_add_func("/animations/effects", test_every_effect_can_be_drawn_throughout);
  return g_test_run();
}
