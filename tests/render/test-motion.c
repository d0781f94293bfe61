/* What must hold of the timeline for any move of the real engine. */
#include "engine/game.h"
#include "engine/random-level.h"
#include "render/timeline.h"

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
      mw_timeline_new(&layout, (const MwEvent *)events->data, events->len);
  check(&(Played){before, *game, events->len, timeline});
}

static void check_random_moves(int n_moves, Check *check) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(n_moves);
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

static MwActor resting_in(const MwScene *scene, MwCell cell) {
  return (MwActor){mw_layout_content(&scene->board, cell), mw_cell_center(cell), 1, 1,
                   MW_NO_CEILING};
}

static bool is_piece(const MwActor *actor) {
  return mw_thing_is(&mw_built_ins, actor->item.thing, MW_FALLS);
}

/* Only the color counts, since a piece may turn special where it stands. */
static bool could_be_same(const MwActor *a, const MwActor *b) {
  return is_piece(b) && a->item.color == b->item.color && fabs(a->at.x - b->at.x) < NEAR &&
         fabs(a->at.y - b->at.y) < NEAR && fabs(a->scale - b->scale) < NEAR;
}

static bool is_accounted_for(const MwActor *actor, const MwScene *other) {
  bool barely_shows = actor->scale < NEAR || actor->at.y + 0.5 < actor->ceiling + NEAR;
  if (!is_piece(actor) || barely_shows)
    return true;
  MwCell cell = cell_under(actor);
  if (cell != MW_NO_CELL && could_be_same(actor, (MwActor[]){resting_in(other, cell)}))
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
  MW_FOR_EACH_IN_LAYOUT(cell, &scene->board)
    if (!is_accounted_for((MwActor[]){resting_in(scene, cell)}, other))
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

static void assert_apart(const MwScene *scene) {
  for (int i = 0; i < scene->n_actors; i++) {
    const MwActor *actor = &scene->actors[i];
    MwCell cell = cell_under(actor);
    if (cell != MW_NO_CELL && mw_distance(actor->at, mw_cell_center(cell)) < NEAR)
      g_assert_false(is_piece((MwActor[]){resting_in(scene, cell)}));
    for (int j = 0; j < i; j++)
      g_assert_cmpfloat(mw_distance(actor->at, scene->actors[j].at), >, NEAR);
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
  return g_test_run();
}
