#include "engine/random-items.h"

#include "engine/dice.h"
#include "engine/own-things.h"

enum { N_TABLES = 6, VARIANTS_PER_TABLE = 2 };

static void vary_rules(MwRecipe *recipe, int variant) {
  static const int layers[] = {1, 2, 3, 1, MW_MAX_OWN_LAYERS};
  unsigned options = mw_recipe_options(recipe->like);
  if (options & MW_OPTION_LAYERS)
    recipe->layers = layers[variant % G_N_ELEMENTS(layers)];
  if (options & MW_OPTION_FALLS)
    recipe->falls = variant & 1;
  if (options & MW_OPTION_SWAPS)
    recipe->swaps = variant & 2;
  if (options & MW_OPTION_STOPS_BEAM)
    recipe->stops_beam = variant & 4;
  if (options & MW_OPTION_HURT_BY) {
    const int hurts[] = {MW_HURT_BY_MATCHES, variant % MW_N_COLORS, MW_HURT_BY_BLASTS};
    recipe->hurt_by = hurts[variant % G_N_ELEMENTS(hurts)];
  }
}

static void add_variant(MwThings *things, MwThing like, int variant) {
  int number = things->count - MW_N_BUILT_INS;
  g_autofree char *token = g_strdup_printf("Q%c", 'a' + number);
  g_autofree char *name = g_strdup_printf("own-%s-%d", mw_thing(things, like)->name, variant);
  MwRecipe recipe = mw_things_recipe(things, like);
  recipe.name = g_intern_string(name);
  recipe.token = g_intern_string(token);
  recipe.like = like;
  recipe.tint = g_str_hash(name) * 2654435761U >> 8;
  recipe.emblem = (number + variant) % MW_N_EMBLEMS;
  vary_rules(&recipe, variant);
  mw_things_add(things, &recipe);
}

static void *fill_tables(void *unused) {
  static MwThings tables[N_TABLES];
  for (int table = 0; table < N_TABLES; table++) {
    tables[table] = mw_built_ins;
    for (int i = 0; i < VARIANTS_PER_TABLE; i++)
      for (MwThing like = 0; like < MW_N_BUILT_INS; like++)
        if (mw_recipe_options(like))
          add_variant(&tables[table], like, table * VARIANTS_PER_TABLE + i);
  }
  return tables;
}

const MwThings *random_own_things(GRand *rand) {
  static GOnce once = G_ONCE_INIT;
  const MwThings *tables = g_once(&once, fill_tables, NULL);
  return &tables[between(rand, 0, N_TABLES - 1)];
}

MwColor random_color(GRand *rand, const MwLevel *level) {
  bool any_will_do = mw_level_colors(level) == 0 || chance(rand, 10);
  for (;;) {
    MwColor color = between(rand, 0, MW_N_COLORS - 1);
    if (any_will_do || level->settings.weights[color] > 0)
      return color;
  }
}

MwItem random_item_of(GRand *rand, const MwLevel *level, MwThing thing, int percent_colored) {
  int most = mw_thing(level->layout.things, thing)->max_layers;
  if (!mw_thing_has_color(thing))
    return mw_layered(thing, most > 1 ? between(rand, 1, most) : 1);
  MwColor color = chance(rand, percent_colored) ? random_color(rand, level) : MW_NO_COLOR;
  if (thing == MW_COUNTDOWN)
    return mw_countdown(color, between(rand, 1, chance(rand, 50) ? most : MIN(most, 25)));
  return mw_colored(thing, color);
}

static MwThing random_supplied_thing(GRand *rand, const MwThings *things) {
  bool must_fall = chance(rand, 90);
  for (;;) {
    MwThing thing = between(rand, MW_PIECE, things->count - 1);
    if (mw_thing(things, thing)->layer == MW_LAYER_CONTENT &&
        !mw_thing_is(things, thing, MW_PLAY_ONLY | MW_RECTANGLE) &&
        (!must_fall || mw_thing_is(things, thing, MW_FALLS)))
      return thing;
  }
}

MwItem random_supplied_item(GRand *rand, const MwLevel *level) {
  MwThing thing =
      chance(rand, 20) ? MW_INGREDIENT : random_supplied_thing(rand, level->layout.things);
  return random_item_of(rand, level, thing, 50);
}
