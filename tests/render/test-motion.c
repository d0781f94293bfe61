/* What must hold of the timeline for any move of the real engine. */
#include "engine/game.h"
#include "engine/random-level.h"
#include "render/timeline.h"
#include "support/trials.h"

#define FRAME (1 / 60.0)

/* In cells, and as a share of a piece's size. */
#define NEAR 0.3

enum { MOVES_A_LEVEL = 4 };

/* A cascade that only the engine's limit ends takes long to watch, and shows nothing new. */
enum { MOST_EVENTS_TO_WATCH = 1500 };

typedef struct {
  MwGame before, after;
  guint n_events;
  MwTimeline *timeline;
} Played;

typedef void Check(const Played *played);

static void record(const MwEvent *event, void *events) {
  g_array_append_vals(events, event, 1);
}

static MwLayout layout_of(const MwGame *game) {
  MwLayout layout;
  mw_game_get_layout(game, &layout);
  return layout;
}

static MwMove random_move(const MwGame *game, GRand *rand) {
  if (g_rand_int_range(rand, 0, 12) == 0)
    return (MwMove){MW_MOVE_SHUFFLE, .time = MW_NO_TIME};
  return mw_swaps_nth(&game->swaps, g_rand_int_range(rand, 0, mw_swaps_count(&game->swaps)));
}

static void check_move(MwGame *game, MwMove move, Check *check) {
  g_autoptr(GArray) events = g_array_new(FALSE, FALSE, sizeof(MwEvent));
  MwGame before = *game;
  MwLayout layout = layout_of(game);
  mw_game_play(game, move, &(MwSink){record, events});
  g_autoptr(MwTimeline) timeline =
      mw_timeline_new(&mw_default_timings, &layout, (const MwEvent *)events->data, events->len);
  check(&(Played){before, *game, events->len, timeline});
}

static void check_random_moves(int n_moves, Check *check) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(n_moves);
  n_moves = trials(n_moves);
  while (n_moves > 0) {
    MwLevel level = random_level(rand);
    MwStage stage;
    MwGame game;
    mw_stage_compile(&stage, &level);
    mw_game_start(&game, &stage, n_moves);
    for (int i = 0; i < MOVES_A_LEVEL && game.status == MW_PLAYING; i++, n_moves--)
      check_move(&game, random_move(&game, rand), check);
  }
}

static MwCell cell_under(const MwActor *actor) {
  return mw_cell_offset(0, (int)floor(actor->at.y), (int)floor(actor->at.x));
}

static void check_first_frame(const Played *played) {
  MwScene scene;
  mw_timeline_sample(played->timeline, 0, &scene);
  for (const MwActor *actor = scene.actors; actor < scene.actors + scene.n_actors; actor++) {
    g_assert_cmpfloat(mw_distance(actor->at, mw_cell_center(cell_under(actor))), ==, 0);
    g_assert_cmpfloat(actor->scale, ==, 1);
    scene.board.items[MW_LAYER_CONTENT][cell_under(actor)] = actor->item;
  }
  MwLayout expected = layout_of(&played->before);
  g_assert_true(mw_layout_equal(&scene.board, &expected));
  g_assert_cmpint(scene.points, ==, 0);
}

static void check_last_frames(const Played *played) {
  MwScene scene;
  MwLayout expected = layout_of(&played->after);
  mw_timeline_sample(played->timeline, mw_timeline_still_at(played->timeline), &scene);
  g_assert_true(mw_layout_equal(&scene.board, &expected));
  g_assert_cmpint(scene.phase, ==, MW_PHASE_WAITING);
  g_assert_cmpint(scene.n_actors, ==, 0);

  mw_timeline_sample(played->timeline, mw_timeline_duration(played->timeline), &scene);
  g_assert_cmpint(scene.n_effects + scene.n_particles + scene.n_labels, ==, 0);
  g_assert_cmpint(scene.points, ==, played->after.score - played->before.score);
  for (int goal = 0; goal < played->after.stage->level.n_goals; goal++) {
    int64_t progress = mw_game_goal_progress(&played->after, goal);
    bool advanced = progress != mw_game_goal_progress(&played->before, goal);
    g_assert_cmpint(scene.goal_progress[goal], ==, advanced ? progress : -1);
  }
}

static void check_ends(const Played *played) {
  check_first_frame(played);
  check_last_frames(played);
}

static MwActor resting_in(const MwScene *scene, MwLayer layer, MwCell cell) {
  return mw_pose(scene->board.items[layer][cell], mw_cell_center(cell));
}

static const MwThingInfo *thing_of(const MwScene *scene, const MwActor *actor) {
  return mw_thing(scene->board.things, actor->item.thing);
}

/* A piece may turn special where it stands, and anything may lose a layer. */
static bool could_be_same(const MwActor *a, const MwActor *b) {
  bool alike = mw_item_color(a->item) == MW_NO_COLOR ? a->item.thing == b->item.thing
                                                     : a->item.color == mw_item_color(b->item);
  return alike && fabs(a->scale - b->scale) < NEAR &&
         fabs(a->at.x - b->at.x) < NEAR + abs(a->cols - b->cols) / 2.0 &&
         fabs(a->at.y - b->at.y) < NEAR + abs(a->rows - b->rows) / 2.0;
}

static bool barely_shows(const MwActor *actor) {
  return actor->item.thing == MW_NOTHING || actor->scale < NEAR || actor->opacity < NEAR ||
         (actor->window != MW_NO_CELL &&
          mw_distance(actor->at, mw_cell_center(actor->window)) > 1 - NEAR);
}

static bool is_accounted_for(const MwActor *actor, const MwScene *other) {
  if (barely_shows(actor) || actor->item.thing == MW_TREASURE)
    return true;
  MwCell cell = cell_under(actor);
  if (cell != MW_NO_CELL &&
      could_be_same(actor, (MwActor[]){resting_in(other, thing_of(other, actor)->layer, cell)}))
    return true;
  for (int i = 0; i < other->n_actors; i++)
    if (could_be_same(actor, &other->actors[i]))
      return true;
  return false;
}

static bool all_accounted_for(const MwScene *scene, const MwScene *other) {
  for (int i = 0; i < scene->n_actors; i++)
    if (!is_accounted_for(&scene->actors[i], other))
      return false;
  for (MwLayer layer = 0; layer < MW_N_LAYERS; layer++)
    MW_FOR_EACH_IN_LAYOUT(cell, &scene->board)
      if (!is_accounted_for((MwActor[]){resting_in(scene, layer, cell)}, other))
        return false;
  return true;
}

/* However fast a piece is, a short enough step shows it barely moved. After a jump, none does. */
static void check_no_jump(const Played *played) {
  MwScene scenes[2];
  double time = 0, step = FRAME;
  mw_timeline_sample(played->timeline, time, &scenes[0]);
  for (int now = 0;
       played->n_events <= MOST_EVENTS_TO_WATCH && time < mw_timeline_still_at(played->timeline);) {
    mw_timeline_sample(played->timeline, time + step, &scenes[!now]);
    if (all_accounted_for(&scenes[0], &scenes[1]) && all_accounted_for(&scenes[1], &scenes[0])) {
      g_assert_cmpint(scenes[!now].points, >=, scenes[now].points);
      time += step;
      step = MIN(FRAME, step * 1.5);
      now = !now;
    } else {
      step /= 2;
      g_assert_cmpfloat(step, >, 1e-5);
    }
  }
}

static bool takes_room(const MwScene *scene, const MwActor *actor) {
  return thing_of(scene, actor)->layer == MW_LAYER_CONTENT && !actor->is_aloft &&
         (actor->window == MW_NO_CELL || actor->window == cell_under(actor));
}

/* Two that show only in cells of their own cannot overlap, however close they come. */
static bool are_screened(const MwActor *a, const MwActor *b) {
  return a->window != MW_NO_CELL && b->window != MW_NO_CELL && a->window != b->window;
}

static void assert_apart(const MwScene *scene) {
  for (const MwActor *actor = scene->actors; actor < scene->actors + scene->n_actors; actor++) {
    if (!takes_room(scene, actor))
      continue;
    MwCell cell = cell_under(actor);
    if (cell != MW_NO_CELL && mw_distance(actor->at, mw_cell_center(cell)) < NEAR)
      g_assert_cmpint(mw_layout_content(&scene->board, cell).thing, ==, MW_NOTHING);
    for (const MwActor *other = scene->actors; other < actor; other++)
      if (takes_room(scene, other) && !are_screened(actor, other))
        g_assert_cmpfloat(mw_distance(actor->at, other->at), >, NEAR);
  }
}

static void check_no_pile_up(const Played *played) {
  MwScene scene = {MW_PHASE_SWAPPING};
  for (int frame = 0; played->n_events <= MOST_EVENTS_TO_WATCH && scene.phase != MW_PHASE_WAITING;
       frame++) {
    mw_timeline_sample(played->timeline, frame * FRAME, &scene);
    if (scene.phase == MW_PHASE_FALLING || scene.phase == MW_PHASE_REFILLING)
      assert_apart(&scene);
  }
}

/* The cells in which a thing may slide into sight or out of it. */
static MwMask find_doors(const MwStage *stage) {
  const MwLayout *layout = &stage->level.layout;
  MwMask doors = mw_mask_or(stage->routes.sources, layout->fixtures.exits);
  doors = mw_mask_or(doors, mw_fixtures_find(&layout->fixtures, MW_FIXTURE_PORTAL));
  doors = mw_mask_or(doors, mw_mask_neighbors(mw_layout_holes(layout)));
  MW_FOR_EACH_CELL(cell, stage->conveyors.wrapping) {
    mw_mask_add(&doors, cell);
    mw_mask_add(&doors, stage->conveyors.next[cell]);
  }
  return doors;
}

static void check_doors(const Played *played) {
  MwMask doors = find_doors(played->before.stage);
  MwScene scene = {MW_PHASE_SWAPPING};
  for (int frame = 0; played->n_events <= MOST_EVENTS_TO_WATCH && scene.phase != MW_PHASE_WAITING;
       frame++) {
    mw_timeline_sample(played->timeline, frame * FRAME, &scene);
    for (int i = 0; i < scene.n_actors; i++)
      g_assert_true(scene.actors[i].window == MW_NO_CELL ||
                    mw_mask_has(&doors, scene.actors[i].window));
  }
}

static void test_doors(void) {
  check_random_moves(400, check_doors);
}

static void test_deals(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  for (int i = 0; i < 100; i++) {
    MwLevel level = random_level(rand);
    MwStage stage;
    MwGame game;
    mw_stage_compile(&stage, &level);
    mw_game_start(&game, &stage, i);
    MwLayout layout = layout_of(&game);
    g_autoptr(MwTimeline) timeline = mw_timeline_new_deal(&mw_default_timings, &layout);
    Played dealt = {game, game, 0, timeline};
    check_last_frames(&dealt);
    check_no_jump(&dealt);
    check_no_pile_up(&dealt);
  }
}

static void test_ends(void) {
  check_random_moves(1000, check_ends);
}

static void test_no_jump(void) {
  check_random_moves(500, check_no_jump);
}

static void test_no_pile_up(void) {
  check_random_moves(800, check_no_pile_up);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/motion/goes-from-the-old-board-to-the-new", test_ends);
  g_test_add_func("/motion/no-piece-jumps", test_no_jump);
  g_test_add_func("/motion/no-two-pieces-share-a-cell", test_no_pile_up);
  g_test_add_func("/motion/things-vanish-only-where-the-board-leads-on", test_doors);
  g_test_add_func("/motion/a-deal-is-as-orderly", test_deals);
  return g_test_run();
}
