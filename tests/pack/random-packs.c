#include "pack/random-packs.h"

#include "engine/random-level.h"
#include "pack/things/recipes.h"

MwRecipe random_recipe(GRand *rand) {
  static const char *const tokens[] = {"A", "Aa", "Ab", "Fx", "CFF", "Z", "Zz"};
  MwRecipe recipe = {random_text(rand), tokens[g_rand_int_range(rand, 0, G_N_ELEMENTS(tokens))]};
  while (!mw_recipe_options(recipe.like))
    recipe.like = g_rand_int_range(rand, 0, MW_N_BUILT_INS);
  recipe.layers = g_rand_int_range(rand, 1, MW_MAX_OWN_LAYERS + 1);
  recipe.falls = g_rand_boolean(rand);
  recipe.swaps = g_rand_boolean(rand);
  recipe.stops_beam = g_rand_boolean(rand);
  recipe.hurt_by = g_rand_int_range(rand, 0, MW_HURT_BY_BLASTS + 1);
  recipe.tint = g_rand_int(rand) >> 8;
  recipe.emblem = g_rand_int_range(rand, 0, MW_N_EMBLEMS);
  return recipe;
}

MwLevel random_pack_level(GRand *rand) {
  MwLevel level = random_level(rand);
  MW_FOR_EACH_IN_LAYOUT(cell, &level.layout)
    for (MwLayer layer = 0; layer < MW_N_LAYERS; layer++)
      if (layer != MW_LAYER_CONTENT && !mw_layout_is_cell(&level.layout, cell))
        level.layout.items[layer][cell] = mw_item(MW_NOTHING);
  add_random_boosters(rand, &level.settings);
  return level;
}

const char *random_text(GRand *rand) {
  static const char *const texts[] = {
      "",        "Jelly Well", " spaces ", "Crème brûlée",       "果冻 🍬",        "index",
      "../../x", "a\nb\tc\r",  "\x01\x7f", "<b>\"\\u0041\"</b>", "// not /* one", "Well (2)",
  };
  return texts[g_rand_int_range(rand, 0, G_N_ELEMENTS(texts))];
}

static MwEdge random_swap(GRand *rand, const MwLayout *layout) {
  int row = g_rand_int_range(rand, 0, layout->rows), col = g_rand_int_range(rand, 0, layout->cols);
  MwEdge swap = {mw_cell(row, col)};
  swap.b = mw_cell_step(swap.a, g_rand_int_range(rand, 0, MW_N_DIRECTIONS));
  return mw_layout_contains(layout, swap.b) ? swap : MW_ANY_SWAP;
}

static MwEntry *random_entry(GRand *rand, const MwPack *pack) {
  MwLevel level = random_pack_level(rand);
  if (g_rand_boolean(rand))
    level.settings = pack->defaults;
  MwEntry *entry = mw_entry_new(random_text(rand), &level);
  mw_set_text(&entry->name, random_text(rand));
  mw_set_text(&entry->notes, random_text(rand));
  entry->status = g_rand_int_range(rand, 0, MW_N_STATUSES);
  while (g_rand_boolean(rand)) {
    mw_entry_set_property(entry, random_text(rand), random_text(rand));
    mw_entry_add_tag(entry, random_text(rand));
  }
  for (int steps = g_rand_int_range(rand, -2, 4); steps > 0; steps--) {
    MwEdge swap = random_swap(rand, &level.layout);
    mw_tutorial_add(&entry->tutorial, random_text(rand), swap);
  }
  return entry;
}

MwPack *random_pack(GRand *rand) {
  MwPack *pack = mw_pack_new(random_text(rand));
  if (g_rand_boolean(rand))
    pack->defaults = random_pack_level(rand).settings;
  MwRecipe recipe = random_recipe(rand);
  if (mw_check_recipe(pack->things, MW_NOTHING, &recipe, NULL))
    pack->things = mw_things_with(pack->things, &recipe);
  for (int count = g_rand_int_range(rand, 1, 6); count > 0; count--) {
    g_autoptr(MwEntry) entry = random_entry(rand, pack);
    mw_pack_adopt(pack, entry);
  }
  return pack;
}
