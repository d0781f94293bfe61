#include "engine/slants.h"

#include "engine/dice.h"
#include "engine/random-fixtures.h"
#include "engine/random-items.h"
#include "engine/random-level.h"

static MwThing random_thing_like(GRand *rand, const MwThings *things, MwThing built_in) {
  for (;;) {
    MwThing thing = between(rand, 0, things->count - 1);
    if (mw_thing_base(things, thing) == built_in)
      return thing;
  }
}

/* Over so many cells in a hundred. */
static void sprinkle(GRand *rand, MwLevel *level, MwThing like, int percent) {
  MwLayout *layout = &level->layout;
  MwThing thing = random_thing_like(rand, layout->things, like);
  MW_FOR_EACH_IN_LAYOUT(cell, layout)
    if (chance(rand, percent))
      layout->items[mw_thing(layout->things, thing)->layer][cell] =
          random_item_of(rand, level, thing, 0);
}

static void fix_colors(GRand *rand, MwLevel *level) {
  MW_FOR_EACH_IN_LAYOUT(cell, &level->layout)
    if (mw_item_is_undealt(mw_layout_content(&level->layout, cell)))
      level->layout.items[MW_LAYER_CONTENT][cell].color = random_color(rand, level);
}

/* Groups in the opening, whose homes are covered or get a charge. */
static void toward_crowded_homes(GRand *rand, MwLevel *level) {
  level->settings.rules.wrapped = MW_WRAPPED_TWICE;
  sprinkle(rand, level, MW_WRAPPED, 70);
  sprinkle(rand, level, MW_LOCK, 35);
  fix_colors(rand, level);
}

/* Every pair of specials, and charges that end up under covers. */
static void toward_fireworks(GRand *rand, MwLevel *level) {
  level->settings.rules.wrapped = MW_WRAPPED_TWICE;
  sprinkle(rand, level, MW_COUNTDOWN, 15);
  for (MwThing special = MW_STRIPED_ROW; special <= MW_COLOR_BOMB; special++)
    sprinkle(rand, level, special, special == MW_WRAPPED || special == MW_FISH ? 15 : 4);
  sprinkle(rand, level, MW_LOCK, 15);
  sprinkle(rand, level, MW_MARMALADE, 10);
}

/* Fish that have goals to choose between. */
static void toward_fishing(GRand *rand, MwLevel *level) {
  static const MwThing wanted[] = {MW_INGREDIENT, MW_JAM, MW_CRATE, MW_CHOCOLATE, MW_JELLY};
  level->settings.rules.squares = true;
  sprinkle(rand, level, MW_FISH, 30);
  level->n_goals = between(rand, 1, 2);
  for (int goal = 0; goal < level->n_goals; goal++) {
    MwThing thing = wanted[between(rand, 0, G_N_ELEMENTS(wanted) - 1)];
    sprinkle(rand, level, thing, 15);
    level->goals[goal] = thing == MW_JELLY ? mw_jelly_goal(MW_ALL) : mw_thing_goal(thing, MW_ALL);
  }
}

/* Spawners that feed exits directly. */
static void toward_harvest(GRand *rand, MwLevel *level) {
  MwLayout *layout = &level->layout;
  MwSpawner spawner = {
      .cells = mw_mask_rectangle(0, 1, layout->cols),
      .items = {mw_item(random_thing_like(rand, layout->things, MW_INGREDIENT))},
      .n_items = 1,
      .chance = chance(rand, 40) ? 100 : between(rand, 10, 90),
      .least = between(rand, 0, 2),
      .most = sometimes_up_to(rand, 60, 4),
  };
  mw_fixtures_add_spawner(&layout->fixtures, &spawner);
  layout->fixtures.exits = mw_mask_rectangle(mw_cell(between(rand, 0, layout->rows - 1), 0),
                                             between(rand, 1, 3), layout->cols);
  layout->fixtures.exits = mw_mask_and(layout->fixtures.exits, mw_layout_places(layout));
  sprinkle(rand, level, MW_LOCK, 10);
}

/* Routes that cross, merge and run in circles, with room for things to travel. */
static void toward_maze(GRand *rand, MwLevel *level) {
  sprinkle(rand, level, MW_FROSTING, 10);
  sprinkle(rand, level, MW_CAKE, 3);
  add_random_fixtures(rand, level, 100);
}

/* Boards on which neither a shuffle nor a deal is likely to find a swap. */
static void toward_deadlock(GRand *rand, MwLevel *level) {
  level->settings.rules.match = MW_MATCH_LINES;
  level->settings.rules.squares = true;
  level->settings.rules.deadlock = MW_DEADLOCK_SHUFFLE;
  for (MwColor color = 0; color < MW_N_COLORS; color++)
    level->settings.weights[color] = 100;
  sprinkle(rand, level, MW_STONE, 20);
}

/* Puzzles in which no color has weight, so that all that enters is scripted. */
static void toward_puzzle(GRand *rand, MwLevel *level) {
  MwLayout *layout = &level->layout;
  fix_colors(rand, level);
  for (int col = 0; col < layout->cols; col++) {
    MwScriptedRefill script = {.cell = mw_cell(0, col), .length = between(rand, 1, 8)};
    for (int i = 0; i < script.length; i++)
      script.items[i] = random_item_of(rand, level, MW_PIECE, 85);
    mw_fixtures_add_script(&layout->fixtures, &script);
  }
  for (MwColor color = 0; color < MW_N_COLORS; color++)
    level->settings.weights[color] = 0;
}

static const struct {
  void (*bend)(GRand *rand, MwLevel *level);
  int least_size, most_size;
} slants[] = {
    {toward_fireworks, 4, 8},     {toward_fishing, 4, 8},  {toward_harvest, 3, 6},
    {toward_maze, 4, 8},          {toward_deadlock, 2, 3}, {toward_puzzle, 3, 6},
    {toward_crowded_homes, 4, 6},
};

MwLevel random_slanted_level(GRand *rand) {
  int slant = between(rand, 0, G_N_ELEMENTS(slants) - 1);
  int rows = between(rand, slants[slant].least_size, slants[slant].most_size);
  int cols = between(rand, slants[slant].least_size, slants[slant].most_size);
  MwLevel level = random_level_of_size(rand, rows, cols);
  if (level.layout.things == &mw_built_ins)
    level.layout.things = random_own_things(rand);
  slants[slant].bend(rand, &level);
  return level;
}
