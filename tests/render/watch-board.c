/* Where the things on the board are, from frame to frame. */
#include "watch.h"

#define FRAME (1 / 60.0)

/* In cells, and as a share of a piece's size. */
#define NEAR 0.3

static MwCell cell_under(const MwActor *actor) {
  return mw_cell_offset(0, (int)floor(actor->at.y), (int)floor(actor->at.x));
}

void assert_starts_on_the_old_board(const Played *played) {
  MwScene scene;
  mw_timeline_sample(played->timeline, 0, &scene);
  for (const MwActor *actor = scene.actors; actor < scene.actors + scene.n_actors; actor++) {
    if (actor->opacity == 0)
      continue;
    g_assert_cmpfloat(mw_distance(actor->at, mw_cell_center(cell_under(actor))), ==, 0);
    g_assert_cmpfloat(actor->scale, ==, 1);
    scene.board.items[MW_LAYER_CONTENT][cell_under(actor)] = actor->item;
  }
  MwLayout expected = layout_of(played->before);
  g_assert_true(mw_layout_equal(&scene.board, &expected));
  g_assert_cmpint(scene.points, ==, 0);
}

void assert_shows_the_new_board(const Played *played, const MwScene *scene) {
  MwLayout expected = layout_of(played->after);
  g_assert_true(mw_layout_equal(&scene->board, &expected));
  g_assert_cmpint(scene->phase, ==, MW_PHASE_WAITING);
  g_assert_cmpint(scene->n_actors, ==, 0);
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

/* `index` is where to look first. */
static bool is_accounted_for(const MwActor *actor, int index, const MwScene *other) {
  if (barely_shows(actor) || actor->item.thing == MW_TREASURE)
    return true;
  if (index < other->n_actors && could_be_same(actor, &other->actors[index]))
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
    if (!is_accounted_for(&scene->actors[i], i, other))
      return false;
  for (MwLayer layer = 0; layer < MW_N_LAYERS; layer++)
    MW_FOR_EACH_IN_LAYOUT(cell, &scene->board)
      if (!mw_item_equal(scene->board.items[layer][cell], other->board.items[layer][cell]) &&
          !is_accounted_for((MwActor[]){resting_in(scene, layer, cell)}, 0, other))
        return false;
  return true;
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

static bool stands_still(const MwActor *actor) {
  return actor->scale == 1 && actor->opacity == 1 && cell_under(actor) != MW_NO_CELL &&
         mw_distance(actor->at, mw_cell_center(cell_under(actor))) == 0;
}

/* Pieces that swap, gather or shuffle do pass over each other. */
static void assert_one_rests_in_a_cell(const MwScene *scene) {
  MwMask taken = MW_NO_CELLS;
  for (const MwActor *actor = scene->actors; actor < scene->actors + scene->n_actors; actor++) {
    if (!stands_still(actor) || !takes_room(scene, actor))
      continue;
    g_assert_cmpint(mw_layout_content(&scene->board, cell_under(actor)).thing, ==, MW_NOTHING);
    g_assert_false(mw_mask_has(&taken, cell_under(actor)));
    mw_mask_add(&taken, cell_under(actor));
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

void assert_nothing_overlaps(const MwScene *scene) {
  assert_one_rests_in_a_cell(scene);
  if (scene->phase == MW_PHASE_FALLING || scene->phase == MW_PHASE_REFILLING)
    assert_apart(scene);
}

static void assert_orderly(const MwScene *scene, MwMask doors) {
  assert_nothing_overlaps(scene);
  for (int i = 0; i < scene->n_actors; i++)
    g_assert_true(scene->actors[i].window == MW_NO_CELL ||
                  mw_mask_has(&doors, scene->actors[i].window));
}

/* However fast a piece is, a short enough step shows it barely moved. After a jump, none does. */
int watch_closely(const Played *played) {
  static MwScene scenes[2];
  /* A deal comes in wherever a train of loose things begins. */
  MwMask doors = played->before == played->after ? played->after->stage->cells
                                                 : find_doors(played->after->stage);
  double time = 0, step = FRAME;
  int frames = 0;
  mw_timeline_sample(played->timeline, time, &scenes[0]);
  while (time < mw_timeline_still_at(played->timeline)) {
    MwScene *next = &scenes[!(frames % 2)];
    mw_timeline_sample(played->timeline, time + step, next);
    if (all_accounted_for(&scenes[0], &scenes[1]) && all_accounted_for(&scenes[1], &scenes[0])) {
      assert_orderly(next, doors);
      time += step;
      step = MIN(FRAME, step * 1.5);
      frames++;
    } else {
      step /= 2;
      g_assert_cmpfloat(step, >, 1e-6);
    }
  }
  assert_shows_the_new_board(played, &scenes[frames % 2]);
  return frames;
}
