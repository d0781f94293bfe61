/* What the window says of an own thing, and of a change to one. */
#include "app/things/draft.h"
#include "app/widgets/describe.h"
#include "support/sketch.h"

static MwRecipe recipe_like(MwThing like) {
  MwRecipe recipe = mw_things_recipe(&mw_built_ins, like);
  recipe.name = "<b>&%s";
  recipe.token = "Z";
  return recipe;
}

static void assert_rule(MwRecipe recipe, const char *expected) {
  MwThings things = mw_draft_table(&recipe);
  g_autofree char *rule = mw_describe_rule(&things, MW_DRAFT);
  g_assert_cmpstr(rule, ==, expected);
}

static void test_rule_follows_the_recipe(void) {
  MwRecipe recipe = recipe_like(MW_CRATE);
  assert_rule(recipe, "Swaps and falls. A match beside it or a blast takes a layer.");
  recipe.swaps = false;
  recipe.stops_beam = true;
  recipe.hurt_by = MW_HURT_BY_BLASTS;
  assert_rule(recipe, "Falls, but never swaps. Stops a stripe’s beam. Only a blast takes a layer.");

  recipe = recipe_like(MW_LOCK);
  recipe.falls = true;
  recipe.hurt_by = MW_GREEN;
  assert_rule(recipe, "Covers a piece, which cannot be swapped. Things fall through it. Only a "
                      "match of Green in its cell or a blast takes a layer. A piece under it "
                      "matches only if that would hurt it.");

  assert_rule(recipe_like(MW_STONE), "Never breaks. Neither swaps nor falls.");
  assert_rule(recipe_like(MW_JELLY),
              "Lies under the pieces. A match in its cell or a blast takes a layer.");
}

static void test_name_stays_text(void) {
  MwRecipe recipe = recipe_like(MW_CRATE);
  MwThings things = mw_draft_table(&recipe);
  g_autofree char *label = mw_describe_item(&things, mw_layered(MW_DRAFT, 2));
  g_assert_cmpstr(label, ==, "<b>&%s, 2 layers");
}

static void add_level(MwPack *pack, const char *cells, const char *covers, const char *fixtures) {
  MwLevel level = sketch_level(". . / . .");
  level.layout.things = pack->things;
  sketch_layer(&level.layout, MW_LAYER_CONTENT, cells);
  sketch_layer(&level.layout, MW_LAYER_COVER, covers);
  sketch_fixtures(&level.layout, fixtures);
  g_autoptr(MwEntry) entry = mw_entry_new("level", &level);
  mw_pack_adopt(pack, entry);
}

static guint erasures_as(const MwPack *pack, MwThing like) {
  MwRecipe recipe = recipe_like(like);
  return mw_draft_count_erasures(pack, MW_N_BUILT_INS, &recipe);
}

static void test_erasures(void) {
  g_autoptr(MwPack) pack = mw_pack_new("");
  MwRecipe recipe = recipe_like(MW_CRATE);
  pack->things = mw_things_with(pack->things, &recipe);
  add_level(pack, "Z3 Z3 / Z3 Z3", ". . / . .", "exit 1,0");
  add_level(pack, "Z1 . / . .", "L . / . .", "exit 1,0");
  add_level(pack, ". . / . .", ". . / . .", "spawner 0,0 Z2");
  g_assert_cmpuint(erasures_as(pack, MW_SWIRL), ==, 0);
  g_assert_cmpuint(erasures_as(pack, MW_CAKE), ==, 1);
  g_assert_cmpuint(erasures_as(pack, MW_JELLY), ==, 1);
  g_assert_cmpuint(erasures_as(pack, MW_LOCK), ==, 2);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/own-things/rule", test_rule_follows_the_recipe);
  g_test_add_func("/own-things/name", test_name_stays_text);
  g_test_add_func("/own-things/erasures", test_erasures);
  return g_test_run();
}
