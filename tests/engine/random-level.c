#include "engine/random-level.h"

/* How often each thing is painted, in percent. A level leaves most of them out, so that what it
 * does have can be dense without choking the board. */
typedef struct {
  int holes, gaps, empty, stone, frosting, specials, fixed_colors, jelly, locks;
} Density;

static int between(GRand *rand, int least, int most) {
  return g_rand_int_range(rand, least, most + 1);
}

static bool chance(GRand *rand, int percent) {
  return between(rand, 0, 99) < percent;
}

static int sometimes_up_to(GRand *rand, int percent, int most) {
  return chance(rand, percent) ? between(rand, 1, most) : 0;
}

/* Mostly one that has weight, since only those go on matching. */
static MwColor random_color(GRand *rand, const MwLevel *level) {
  bool any_will_do = mw_level_colors(level) == 0 || chance(rand, 10);
  for (;;) {
    MwColor color = between(rand, 0, MW_N_COLORS - 1);
    if (any_will_do || level->settings.weights[color] > 0)
      return color;
  }
}

static void choose_rules(GRand *rand, MwRules *rules) {
  rules->match = chance(rand, 30) ? MW_MATCH_REGIONS : MW_MATCH_LINES;
  rules->specials = chance(rand, 80);
  rules->wrapped = between(rand, MW_WRAPPED_TWICE, MW_WRAPPED_CROSS);
  rules->diagonal = chance(rand, 70);
  rules->refill =
      chance(rand, 40) ? MW_REFILL_RANDOM : between(rand, MW_REFILL_RANDOM, MW_REFILL_NONE);
  rules->deadlock = chance(rand, 15) ? MW_DEADLOCK_END : MW_DEADLOCK_SHUFFLE;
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
}

static void choose_special_chance(GRand *rand, MwSpecialChance *special_chance) {
  int most = chance(rand, 10) ? 50 : 8;
  special_chance->striped = sometimes_up_to(rand, 70, most);
  special_chance->wrapped = sometimes_up_to(rand, 70, most);
}

static Density random_density(GRand *rand) {
  Density density;
  int most = chance(rand, 25) ? 35 : 12;
  density.holes = sometimes_up_to(rand, 35, most);
  density.gaps = sometimes_up_to(rand, 25, most);
  density.empty = sometimes_up_to(rand, 25, most);
  density.stone = sometimes_up_to(rand, 25, most);
  density.frosting = sometimes_up_to(rand, 40, most);
  density.specials = sometimes_up_to(rand, 40, 30);
  density.fixed_colors = sometimes_up_to(rand, 30, 100);
  density.jelly = sometimes_up_to(rand, 50, 100);
  density.locks = sometimes_up_to(rand, 35, most);
  return density;
}

static MwItem random_piece(GRand *rand, const MwLevel *level, const Density *density) {
  MwThing thing =
      chance(rand, density->specials) ? between(rand, MW_STRIPED_ROW, MW_COLOR_BOMB) : MW_PIECE;
  MwColor color = chance(rand, density->fixed_colors) ? random_color(rand, level) : MW_NO_COLOR;
  return mw_colored(thing, color);
}

static MwItem random_layers_of(GRand *rand, MwThing thing) {
  return mw_layered(thing, between(rand, 1, mw_built_ins.rows[thing].max_layers));
}

static MwItem random_content(GRand *rand, const MwLevel *level, const Density *density) {
  if (chance(rand, density->holes))
    return mw_item(MW_HOLE);
  if (chance(rand, density->gaps))
    return mw_item(MW_GAP);
  if (chance(rand, density->empty))
    return mw_item(MW_NOTHING);
  if (chance(rand, density->stone))
    return mw_item(MW_STONE);
  if (chance(rand, density->frosting))
    return random_layers_of(rand, MW_FROSTING);
  return random_piece(rand, level, density);
}

static void paint_board(GRand *rand, MwLevel *level) {
  MwLayout *layout = &level->layout;
  Density density = random_density(rand);
  /* A file may have jelly and locks on holes and gaps, and the rules must ignore them. */
  bool careless = chance(rand, 10);
  MW_FOR_EACH_IN_LAYOUT(cell, layout) {
    layout->items[MW_LAYER_CONTENT][cell] = random_content(rand, level, &density);
    if (!careless && !mw_layout_is_cell(layout, cell))
      continue;
    if (chance(rand, density.jelly))
      layout->items[MW_LAYER_FLOOR][cell] = random_layers_of(rand, MW_JELLY);
    if (chance(rand, density.locks))
      layout->items[MW_LAYER_COVER][cell] = mw_item(MW_LOCK);
  }
}

static MwLimit random_limit(GRand *rand) {
  if (chance(rand, 15))
    return (MwLimit){MW_LIMIT_NONE, 0};
  MwLimitKind kind = chance(rand, 25) ? MW_LIMIT_SECONDS : MW_LIMIT_MOVES;
  return (MwLimit){kind, chance(rand, 3) ? MW_MAX_LIMIT : between(rand, 1, 30)};
}

static MwThing random_goal_family(GRand *rand) {
  for (;;) {
    MwThing thing = between(rand, 0, MW_N_BUILT_INS - 1);
    if (mw_built_ins.rows[thing].goal_name && thing != MW_JELLY)
      return thing;
  }
}

static MwGoal random_goal(GRand *rand, const MwLevel *level) {
  int amount = between(rand, 1, 40);
  switch (between(rand, 0, 3)) {
  case 0:
    return mw_score_goal(500 * amount);
  case 1:
    return mw_jelly_goal(chance(rand, 60) ? MW_ALL : amount);
  case 2:
    return mw_color_goal(random_color(rand, level), amount);
  default:
    return mw_thing_goal(random_goal_family(rand), 1 + amount / 8);
  }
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
  paint_board(rand, &level);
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
