#include "engine/random-level.h"

#include "engine/dice.h"
#include "engine/paint.h"
#include "engine/random-fixtures.h"
#include "engine/random-items.h"

static void choose_rules(GRand *rand, MwRules *rules) {
  rules->match = chance(rand, 30) ? MW_MATCH_REGIONS : MW_MATCH_LINES;
  rules->squares = chance(rand, 35);
  rules->specials = chance(rand, 80);
  rules->wrapped = between(rand, MW_WRAPPED_TWICE, MW_WRAPPED_CROSS);
  rules->diagonal = chance(rand, 70);
  rules->multiplier = chance(rand, 70);
  rules->refill =
      chance(rand, 40) ? MW_REFILL_RANDOM : between(rand, MW_REFILL_RANDOM, MW_REFILL_NONE);
  rules->deadlock = chance(rand, 15) ? MW_DEADLOCK_END : MW_DEADLOCK_SHUFFLE;
  rules->bonus = chance(rand, 40) ? MW_BONUS_STRIPES : MW_BONUS_POINTS;
}

static void choose_weights(GRand *rand, int weights[MW_N_COLORS]) {
  int wanted = chance(rand, 80) ? between(rand, 3, 6) : between(rand, 0, MW_N_COLORS);
  bool equal = chance(rand, 60);
  for (MwColor color = 0; color < MW_N_COLORS; color++) {
    weights[color] = 0;
    if (between(rand, 1, MW_N_COLORS - color) <= wanted) {
      weights[color] = equal ? 100 : between(rand, 1, MW_MAX_WEIGHT);
      wanted--;
    }
  }
}

static int random_points(GRand *rand) {
  return chance(rand, 3) ? INT32_MAX : sometimes_up_to(rand, 90, 300);
}

static void choose_scoring(GRand *rand, MwScoring *scoring) {
  scoring->base = random_points(rand);
  scoring->extra = random_points(rand);
  scoring->blast = random_points(rand);
  scoring->layer = random_points(rand);
  scoring->bonus = random_points(rand);
}

static void choose_special_chance(GRand *rand, MwSpecialChance *special_chance) {
  int most = chance(rand, 10) ? 50 : 8;
  special_chance->striped = sometimes_up_to(rand, 70, most);
  special_chance->wrapped = sometimes_up_to(rand, 70, most);
}

/* How many levels in a hundred have each mechanic. Some have none and many have few, so that what
 * they do have can be dense without choking the board. */
static int random_variety(GRand *rand) {
  static const int varieties[] = {0, 8, 8, 20, 20, 35, 50};
  return varieties[between(rand, 0, G_N_ELEMENTS(varieties) - 1)];
}

static void paint_pieces(GRand *rand, MwLevel *level) {
  int specials = sometimes_up_to(rand, 40, 30);
  int fixed_colors = sometimes_up_to(rand, 30, 100);
  MW_FOR_EACH_IN_LAYOUT(cell, &level->layout) {
    MwThing thing =
        chance(rand, specials) ? between(rand, MW_STRIPED_ROW, MW_COLOR_BOMB) : MW_PIECE;
    level->layout.items[MW_LAYER_CONTENT][cell] = random_item_of(rand, level, thing, fixed_colors);
  }
}

/* A cake is mostly whole, until something else is scattered over it. */
static void scatter(GRand *rand, MwLevel *level, MwThing thing, int percent) {
  MwLayout *layout = &level->layout;
  MwLayer layer = thing == MW_NOTHING ? MW_LAYER_CONTENT : mw_thing(layout->things, thing)->layer;
  bool large = mw_thing_is(layout->things, thing, MW_LARGE);
  int count = (percent * layout->rows * layout->cols + between(rand, 0, 99)) / 100;
  for (int i = 0; i < count; i += large ? 3 : 1) {
    MwCell cell = random_place(rand, layout);
    MwItem item = random_item_of(rand, level, thing, 30);
    if (large && layout->rows > 1 && layout->cols > 1 && chance(rand, 90))
      mw_layout_paint(layout, cell, layer, item);
    else
      layout->items[layer][cell] = item;
  }
}

static bool is_scattered(const MwThings *things, MwThing thing) {
  return !mw_thing_is(things, thing, MW_PLAIN | MW_SPECIAL | MW_PLAY_ONLY | MW_RECTANGLE);
}

static void bare_holes_and_gaps(MwLayout *layout) {
  MW_FOR_EACH_IN_LAYOUT(cell, layout)
    for (MwLayer layer = 0; layer < MW_N_LAYERS; layer++)
      if (layer != MW_LAYER_CONTENT && !mw_layout_is_cell(layout, cell))
        layout->items[layer][cell] = mw_item(MW_NOTHING);
}

static void paint_board(GRand *rand, MwLevel *level, int variety) {
  const MwThings *things = level->layout.things;
  int most = chance(rand, 20) ? 30 : 8;
  paint_pieces(rand, level);
  for (MwThing thing = 0; (int)thing < things->count; thing++) {
    bool shapes_board = thing < MW_PIECE;
    int percent = shapes_board && variety > 0 ? 25 : variety / (mw_thing_is_own(thing) ? 2 : 1);
    if (!is_scattered(things, thing) || !chance(rand, percent))
      continue;
    bool is_floor = mw_thing_base(things, thing) == MW_JELLY;
    scatter(rand, level, thing, between(rand, 1, is_floor ? 150 : most));
  }
  /* A file may have jelly and covers on holes and gaps, and the rules must ignore them. */
  if (chance(rand, 90))
    bare_holes_and_gaps(&level->layout);
}

static MwLimit random_limit(GRand *rand) {
  if (chance(rand, 15))
    return (MwLimit){MW_LIMIT_NONE, 0};
  MwLimitKind kind = chance(rand, 25) ? MW_LIMIT_SECONDS : MW_LIMIT_MOVES;
  return (MwLimit){kind, chance(rand, 3) ? MW_MAX_LIMIT : between(rand, 1, 30)};
}

/* Mostly one that the board has, if a few tries find one. */
static MwThing random_goal_family(GRand *rand, const MwLayout *layout) {
  for (int tries = chance(rand, 80) ? 40 : 0;; tries--) {
    MwThing thing = between(rand, 0, layout->things->count - 1);
    if (mw_thing(layout->things, thing)->goal_name &&
        (tries <= 0 || mw_layout_count(layout, thing) > 0))
      return thing;
  }
}

static MwGoal random_goal(GRand *rand, const MwLevel *level) {
  int amount = between(rand, 1, 40);
  if (chance(rand, 15))
    return mw_score_goal(500 * amount);
  if (chance(rand, 20))
    return mw_color_goal(random_color(rand, level), amount);
  MwThing family = random_goal_family(rand, &level->layout);
  bool all = mw_goal_may_ask_all(level->layout.things, family) && chance(rand, 60);
  if (family == MW_JELLY)
    return mw_jelly_goal(all ? MW_ALL : amount);
  return mw_thing_goal(family, all ? MW_ALL : 1 + amount / 5);
}

static void choose_goals(GRand *rand, MwLevel *level) {
  level->n_goals = chance(rand, 2) ? MW_MAX_GOALS : sometimes_up_to(rand, 70, 3);
  for (int goal = 0; goal < level->n_goals; goal++)
    level->goals[goal] = random_goal(rand, level);
}

static void choose_stars(GRand *rand, int stars[MW_N_STARS]) {
  int score = 0;
  for (int star = 0; star < MW_N_STARS; star++) {
    score += 50 * between(rand, 1, 150);
    stars[star] = score;
  }
}

MwLevel random_level_of_size(GRand *rand, int rows, int cols) {
  MwLevel level;
  mw_level_init(&level, rows, cols);
  choose_rules(rand, &level.settings.rules);
  choose_weights(rand, level.settings.weights);
  if (chance(rand, 40))
    choose_scoring(rand, &level.settings.scoring);
  if (chance(rand, 25))
    choose_special_chance(rand, &level.settings.special_chance);
  int variety = random_variety(rand);
  if (variety > 0 && chance(rand, 40))
    level.layout.things = random_own_things(rand);
  paint_board(rand, &level, variety);
  add_random_fixtures(rand, &level, variety);
  level.limit = random_limit(rand);
  choose_goals(rand, &level);
  if (chance(rand, 50))
    choose_stars(rand, level.stars);
  if (chance(rand, 10))
    level.seed = (MwSeed)(g_rand_int(rand) & MW_MAX_SEED);
  return level;
}

/* Small boards come up most: they deadlock, and they are quick to play. */
MwLevel random_level(GRand *rand) {
  bool any_size = chance(rand, 25);
  int least = any_size ? 1 : 3;
  int most = any_size ? MW_MAX_SIZE : between(rand, 4, 9);
  int rows = between(rand, least, most);
  int cols = between(rand, least, most);
  return random_level_of_size(rand, rows, cols);
}

void add_random_boosters(GRand *rand, MwSettings *settings) {
  if (chance(rand, 50))
    return;
  for (MwBooster booster = 0; booster < MW_N_BOOSTERS; booster++)
    settings->boosters[booster] = chance(rand, 15) ? MW_MAX_BOOSTERS : sometimes_up_to(rand, 70, 3);
}
