#include "engine/example.h"

#include "engine/own-things.h"

#include <string.h>

static const MwRecipe recipes[] = {
    {"red crate", "R", MW_CRATE, 2, .falls = true, .swaps = true, .hurt_by = MW_RED},
    {"tough ice", "T", MW_FROSTING, 1, .hurt_by = MW_HURT_BY_BLASTS},
    {"sled", "H", MW_FROSTING, 2, .swaps = true, .hurt_by = MW_HURT_BY_MATCHES},
    {"boulder", "W", MW_STONE, .falls = true, .stops_beam = true},
    {"moss", "G", MW_CHOCOLATE, 2, .hurt_by = MW_HURT_BY_MATCHES},
    {"pear", "P", MW_INGREDIENT, .falls = true, .swaps = true},
    {"red jelly", "D", MW_JELLY, 3, .hurt_by = MW_RED},
    {"glass", "N", MW_LOCK, 1, .falls = true, .hurt_by = MW_HURT_BY_MATCHES},
    {"cage", "Q", MW_LOCK, 2, .stops_beam = true, .hurt_by = MW_HURT_BY_MATCHES},
    {"vault", "V", MW_LOCK, 1, .hurt_by = MW_HURT_BY_BLASTS},
};

static const MwThings *example_things(void) {
  static MwThings things;
  if (things.count == 0) {
    things = mw_built_ins;
    for (size_t i = 0; i < G_N_ELEMENTS(recipes); i++)
      mw_things_add(&things, &recipes[i]);
  }
  return &things;
}

MwLevel example_level(const char *cells) {
  MwLevel level = sketch_level_with(example_things(), cells);
  level.settings.rules = (MwRules){
      .specials = true, .refill = MW_REFILL_NONE, .deadlock = MW_DEADLOCK_END, .multiplier = true};
  level.settings.scoring = (MwScoring){BASE, EXTRA, BLAST, LAYER};
  level.limit = (MwLimit){MW_LIMIT_NONE, 0};
  for (MwBooster booster = 0; booster < MW_N_BOOSTERS; booster++)
    level.settings.boosters[booster] = MW_MAX_BOOSTERS;
  return level;
}

void add_goal(MwLevel *level, MwGoal goal) {
  level->goals[level->n_goals++] = goal;
}

void use_colors(MwLevel *level, const char *tokens) {
  for (MwColor color = 0; color < MW_N_COLORS; color++)
    level->settings.weights[color] = strchr(tokens, mw_color_info(color)->token) ? 1 : 0;
}

static MwGoal endless_goal(const char *name) {
  for (MwColor color = 0; color < MW_N_COLORS; color++)
    if (g_str_equal(mw_color_info(color)->name, name))
      return mw_color_goal(color, G_MAXINT32);
  MwThing thing = 0;
  while (g_strcmp0(mw_thing(example_things(), thing)->goal_name, name) != 0)
    g_assert_cmpint(++thing, <, example_things()->count);
  return mw_thing_goal(thing, G_MAXINT32);
}

static MwLevel level_of(const Example *example) {
  MwLevel level = example_level(example->cells);
  if (example->jelly)
    sketch_layer(&level.layout, MW_LAYER_FLOOR, example->jelly);
  if (example->covers)
    sketch_layer(&level.layout, MW_LAYER_COVER, example->covers);
  if (example->jam)
    sketch_layer(&level.layout, MW_LAYER_GROUND, example->jam);
  if (example->flows)
    sketch_flows(&level.layout, example->flows);
  if (example->conveyors)
    sketch_conveyors(&level.layout, example->conveyors);
  if (example->fixtures)
    sketch_fixtures(&level.layout, example->fixtures);
  if (example->wanted)
    add_goal(&level, endless_goal(example->wanted));
  level.settings.rules.squares = example->squares;
  level.settings.rules.match = example->match;
  level.settings.rules.wrapped = example->wrapped;
  level.settings.rules.specials = !example->no_specials;
  level.settings.rules.diagonal = example->diagonal;
  return level;
}

static void play(Twin *twin, const MwLevel *level, const char *move) {
  twin_start(twin, level, 0);
  if (move)
    twin_make(twin, move);
}

static void assert_layer_or_bare(const MwLayout *layout, MwLayer layer, const char *expected) {
  if (expected)
    assert_layer(layout, layer, expected);
  else
    g_assert_false(mw_mask_any(mw_layout_find_layer(layout, layer)));
}

/* Plays again with jelly everywhere, which shows where the hits went. */
static void assert_reached(MwLevel level, const Example *example) {
  MW_FOR_EACH_IN_LAYOUT(cell, &level.layout)
    level.layout.items[MW_LAYER_FLOOR][cell] = mw_item(MW_JELLY);
  Twin twin;
  play(&twin, &level, example->move);

  g_autoptr(GString) reached = g_string_new(NULL);
  MW_FOR_EACH_IN_LAYOUT(cell, &twin.layout) {
    bool bare = twin.layout.items[MW_LAYER_FLOOR][cell].thing == MW_NOTHING;
    if (reached->len > 0)
      g_string_append(reached, mw_col(cell) == 0 ? " / " : " ");
    g_string_append_c(reached, bare && mw_layout_is_cell(&twin.layout, cell) ? 'x' : '.');
  }
  g_assert_cmpstr(reached->str, ==, example->reached);
}

static void run_example(const void *data) {
  const Example *example = data;
  MwLevel level = level_of(example);
  Twin twin;
  play(&twin, &level, example->move);
  assert_layer(&twin.layout, MW_LAYER_CONTENT, example->cells_after);
  assert_layer_or_bare(&twin.layout, MW_LAYER_FLOOR, example->jelly_after);
  assert_layer_or_bare(&twin.layout, MW_LAYER_COVER, example->covers_after);
  assert_layer_or_bare(&twin.layout, MW_LAYER_GROUND, example->jam_after);
  if (example->wanted)
    g_assert_cmpint(mw_game_goal_progress(&twin.game, 0), ==, example->collected);
  g_assert_cmpint(twin.game.score, ==, example->score);
  if (example->reached)
    assert_reached(level, example);
}

void add_examples(const Example *examples, int n_examples) {
  for (int i = 0; i < n_examples; i++)
    g_test_add_data_func(examples[i].path, &examples[i], run_example);
}
