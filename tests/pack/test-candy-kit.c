/* Reading levels of the Candy Match 3 Kit. */

#include "pack/fixtures.h"
#include "pack/kit-json.h"

#define ONE_CELL BOARD(1, 1, ANY)

static void assert_layer(const MwLoaded *loaded, MwLayer layer, const char *expected) {
  const MwLayout *layout = &loaded_level(loaded)->layout;
  g_autoptr(GString) tokens = g_string_new(NULL);
  MW_FOR_EACH_IN_LAYOUT(cell, layout)
    g_string_append_printf(tokens, "%s%s",
                           cell == 0           ? ""
                           : mw_col(cell) == 0 ? " / "
                                               : " ",
                           mw_item_token(layout->things, layout->items[layer][cell], layer).text);
  g_assert_cmpstr(tokens->str, ==, expected);
}

static void assert_cells(MwMask cells, const char *expected) {
  g_autoptr(GString) text = g_string_new(NULL);
  MW_FOR_EACH_CELL(cell, cells)
    g_string_append_printf(text, "%s%d,%d", text->len > 0 ? " " : "", mw_row(cell), mw_col(cell));
  g_assert_cmpstr(text->str, ==, expected);
}

static void test_tiles(void) {
  /* clang-format off */
  g_autoptr(MwLoaded) loaded = load_json(KIT(BOARD(5, 3,
      ANY CANDY("Orange") CANDY("Purple") HOLE EMPTY
      SPECIAL("RedCandyHorizontalStriped") SPECIAL("BlueCandyVerticalStriped")
          SPECIAL("YellowCandyWrapped") SPECIAL("ColorBomb") CANDY("Green")
      BLOCK("Marshmallow") BLOCK("Chocolate") BLOCK("Unbreakable") FRUIT("Cherry")
          FRUIT("Watermelon"))));
  /* clang-format on */
  assert_layer(loaded, MW_LAYER_CONTENT, ". o p # _ / r- b| y* @ g / F1 C X I Wm");
  g_assert_cmpint(loaded->pack->things->count, ==, MW_N_BUILT_INS + 1);
  g_assert_cmpuint(loaded->warnings->len, ==, 0);
}

static void test_elements(void) {
  /* clang-format off */
  g_autoptr(MwLoaded) loaded = load_json(KIT(BOARD(6, 1,
      ANY_WITH("Honey") ANY_WITH("Syrup1") ANY_WITH("Syrup2") ANY_WITH("Ice")
      TILE("SpecialBlockTile", "Marshmallow", "Ice") "{'elementType': 'Syrup1'}")));
  /* clang-format on */
  assert_layer(loaded, MW_LAYER_CONTENT, ". . . . F1 _");
  assert_layer(loaded, MW_LAYER_FLOOR, "Ho 1 2 . . 1");
  assert_layer(loaded, MW_LAYER_COVER, ". . . Ic Ic .");
  const MwThings *things = loaded->pack->things;
  MwRecipe ice = mw_things_recipe(things, mw_things_find_own(things, "Ice"));
  g_assert_cmpint(ice.like, ==, MW_LOCK);
  g_assert_true(ice.falls);
}

static void test_settings(void) {
  g_autoptr(MwLoaded) loaded =
      load_json("{" ONE_CELL "'limitType': 'Time', 'limit': 90, 'awardSpecialCandies': true,"
                "'availableColors': ['Orange', 'Red', 'Blue', 'Red'],"
                "'score1': 100, 'score2': 250, 'score3': 900}");
  const MwLevel *level = loaded_level(loaded);
  MwSettings expected = {
      .rules = {.specials = TRUE, .wrapped = MW_WRAPPED_ONCE, .bonus = MW_BONUS_STRIPES},
      .scoring = {30, 10, 10, 10, 0},
      .weights = {[MW_RED] = 200, [MW_ORANGE] = 100, [MW_BLUE] = 100},
  };
  int stars[] = {100, 250, 900};
  g_assert_cmpmem(&level->settings, sizeof expected, &expected, sizeof expected);
  g_assert_cmpmem(level->stars, sizeof stars, stars, sizeof stars);
  g_assert_cmpint(level->limit.kind, ==, MW_LIMIT_SECONDS);
  g_assert_cmpint(level->limit.amount, ==, 90);
}

static void test_numbers_out_of_range(void) {
  g_autoptr(MwLoaded) loaded =
      load_json("{" ONE_CELL "'limit': 0, 'availableColors': [], 'score1': 2147483647}");
  int stars[] = {G_MAXINT32 - 2, G_MAXINT32 - 1, G_MAXINT32};
  g_assert_cmpmem(loaded_level(loaded)->stars, sizeof stars, stars, sizeof stars);
  g_assert_cmpint(loaded_level(loaded)->limit.amount, ==, 1);
}

static void test_goals(void) {
  /* clang-format off */
  g_autoptr(MwLoaded) loaded = load_json(KIT(ONE_CELL GOALS(
      SCORE_GOAL(700) CANDY_GOAL("Purple", 12) ELEMENT_GOAL("Syrup1", 3) ELEMENT_GOAL("Honey", 4)
      BLOCK_GOAL("Marshmallow", 5) BLOCK_GOAL("Unbreakable", 1) FRUIT_GOAL("Cherry", 2)
      CHOCOLATE_GOAL CANDY_GOAL("Red", 0))));
  /* clang-format on */
  MwGoal expected[] = {
      mw_score_goal(700),
      mw_color_goal(MW_PURPLE, 12),
      mw_jelly_goal(3),
      mw_thing_goal(mw_things_find_own(loaded->pack->things, "Honey"), 4),
      mw_thing_goal(MW_FROSTING, 5),
      mw_thing_goal(MW_STONE, 1),
      mw_thing_goal(MW_INGREDIENT, 2),
      mw_thing_goal(MW_CHOCOLATE, MW_ALL),
      mw_score_goal(1),
  };
  const MwLevel *level = loaded_level(loaded);
  g_assert_cmpmem(level->goals, level->n_goals * sizeof(MwGoal), expected, sizeof expected);
}

static void test_exits(void) {
  /* clang-format off */
  g_autoptr(MwLoaded) loaded = load_json(KIT(BOARD(5, 3,
      FRUIT("Cherry") ANY  ANY                  ANY                  ANY
      ANY             ANY  ANY                  BLOCK("Unbreakable") BLOCK("Unbreakable")
      ANY             HOLE BLOCK("Unbreakable") EMPTY                ANY)));
  /* clang-format on */
  assert_cells(loaded_level(loaded)->layout.fixtures.exits, "2,0 1,1 1,2 0,3 2,3 2,4");
  g_autoptr(MwLoaded) plain = load_json(KIT(ONE_CELL));
  assert_cells(loaded_level(plain)->layout.fixtures.exits, "");
}

static void test_collectables_to_come(void) {
  /* clang-format off */
  g_autoptr(MwLoaded) loaded = load_json(KIT(BOARD(4, 2,
      FRUIT("Cherry") HOLE BLOCK("Unbreakable") ANY
      ANY             ANY  ANY                  ANY)
      GOALS(FRUIT_GOAL("Cherry", 4) FRUIT_GOAL("Watermelon", 2)) "'collectableChance': 5,"));
  /* clang-format on */
  const MwFixtures *fixtures = &loaded_level(loaded)->layout.fixtures;
  g_assert_cmpint(fixtures->n_spawners, ==, 2);
  const MwSpawner *cherries = &fixtures->spawners[0], *melons = &fixtures->spawners[1];
  assert_cells(cherries->cells, "0,0 0,3");
  assert_cells(melons->cells, "1,1");
  g_assert_cmpint(cherries->items[0].thing, ==, MW_INGREDIENT);
  g_assert_cmpint(cherries->total, ==, 3);
  g_assert_cmpint(melons->total, ==, 2);
  g_assert_cmpint(melons->chance, ==, 6);
}

static void test_differences(void) {
  static const Refusal cases[] = {
      {KIT(BOARD(1, 1, ANY_WITH("Ice"))), "the candy stays"},
      {KIT(BOARD(1, 1, TILE("SpecialBlockTile", "Chocolate", "Ice"))), "a block in ice"},
      {KIT(BOARD(1, 1, TILE("SpecialBlockTile", "Chocolate", "Honey"))), "syrup under it"},
      {KIT(BOARD(1, 2, ANY EMPTY)), "settles first"},
      {KIT(BOARD(3, 1, CANDY("Red") CANDY("Red") SPECIAL("RedCandyWrapped"))), "settles first"},
      {KIT(BOARD(1, 3, FRUIT("Cherry") BLOCK("Unbreakable") ANY)), "Here it stays"},
      {KIT(ONE_CELL GOALS(ELEMENT_GOAL("Syrup2", 1))), "upper layers"},
      {KIT(ONE_CELL GOALS(CANDY_GOAL("Red", 0))), "asks for nothing"},
      {KIT(ONE_CELL GOALS("{'$type': 'ReachScoreGoal', 'score': 5}")), "namespace"},
      {KIT(ONE_CELL), "without goals"},
      {KIT(ONE_CELL "'score1': 5,"), "do not rise"},
      {KIT(ONE_CELL "'awardSpecialCandies': true, 'awardedSpecialCandyType': 1,"), "wrapped"},
  };
  g_autoptr(MwLoaded) plain =
      load_json(KIT(BOARD(1, 2, BLOCK("Marshmallow") EMPTY) GOALS(SCORE_GOAL(5))));
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_test_message("%s", cases[i].cause);
    g_autoptr(MwLoaded) loaded = load_json(cases[i].json);
    g_assert_true(tells_difference(loaded, cases[i].cause));
    g_assert_false(tells_difference(plain, cases[i].cause));
  }
  g_assert_true(tells_difference(plain, "points are set"));
}

static void test_lenience(void) {
  g_autoptr(MwLoaded) loaded = load_json(
      "{'Width': 3.0, 'height': '1', 'limit': 9, 'availableColors': [' red', 0], 'extra': 1,"
      "'tiles': [{'$type': ' my.game.candytile ', 'type': 'REDCANDY', 'elementType': 3},"
      "{'elementType': 'Ice', " TYPE("HoleTile") "}, {'type': 1, " TYPE("SpecialBlockTile") "}]}");
  assert_layer(loaded, MW_LAYER_CONTENT, "r # C");
  assert_layer(loaded, MW_LAYER_FLOOR, "1 . .");
  g_assert_cmpuint(mw_level_colors(loaded_level(loaded)), ==, 1U << MW_RED | 1U << MW_BLUE);
  g_assert_cmpuint(loaded->warnings->len, ==, 2);
  assert_contains(loaded->warnings->pdata[0], "“tiles[1].elementType”: A hole can hold no element");
  assert_contains(loaded->warnings->pdata[1], "“extra”");
}

static void test_refusals(void) {
  static const Refusal refusals[] = {
      {KIT(BOARD(0, 0, "")), "“width”: This is 0, so the level has no board"},
      {KIT(BOARD(1, 17, ANY)), "“height”: This must be a whole number from 1 to 16"},
      {KIT(BOARD(2, 2, ANY ANY ANY)), "number of tiles is 3, but a board of 2 by 2 has 4"},
      {KIT(BOARD(1, 1, "7")), "“tiles[0]”"},
      {KIT(BOARD(1, 1, CANDY("Pink"))), "“tiles[0].type”: “PinkCandy” is not one of"},
      {KIT(BOARD(1, 1, TILE("FishTile", "", "None"))), "“FishTile” is not one of"},
      {KIT(BOARD(1, 1, "{'type': 'RedCandy'}")), "“tiles[0].$type”: This key is required"},
      {KIT(BOARD(1, 1, "{" TYPE("CandyTile") "}")), "“tiles[0].type”: This key is required"},
      {KIT(ONE_CELL GOALS("{" TYPE("ReachScoreGoal") "}")), "“goals[0].score”: This key is"},
      {KIT(BOARD(1, 1, "{'elementType': 5}")), "from 0 to 4"},
      {KIT(ONE_CELL GOALS(EMPTY)), "“goals[0]”"},
      {KIT(ONE_CELL GOALS("1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1")), "number of goals is 17"},
      {"{" ONE_CELL "'availableColors': []}", "“limit”: This key is required"},
      {"{" ONE_CELL "'limit': 1, 'availableColors': [0,0,0,0,0,0,0,0,0,0,0]}", "10 times at most"},
  };
  assert_all_refused(refusals, G_N_ELEMENTS(refusals));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/candy-kit/tiles", test_tiles);
  g_test_add_func("/candy-kit/elements", test_elements);
  g_test_add_func("/candy-kit/settings", test_settings);
  g_test_add_func("/candy-kit/numbers-out-of-range", test_numbers_out_of_range);
  g_test_add_func("/candy-kit/goals", test_goals);
  g_test_add_func("/candy-kit/exits", test_exits);
  g_test_add_func("/candy-kit/collectables-to-come", test_collectables_to_come);
  g_test_add_func("/candy-kit/differences", test_differences);
  g_test_add_func("/candy-kit/lenience", test_lenience);
  g_test_add_func("/candy-kit/refusals", test_refusals);
  return g_test_run();
}
