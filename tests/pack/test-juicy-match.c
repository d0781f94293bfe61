/* Levels of Juicy Match. */

#include "engine/cakes.h"
#include "pack/fixtures.h"
#include "pack/json/guard.h"
#include "pack/things/table.h"
#include "support/sketch.h"
#include "support/sketched-fixtures.h"

#define TAG(name, text) "<" #name ">" text "</" #name ">"
#define SIZE(rows, cols) TAG(row, #rows) TAG(column, #cols)
#define RULES TAG(move, "20") TAG(fruit_count, "4")
#define TARGETS(types, counts) TAG(target_type, types) TAG(target_count, counts)
#define FILE_OF(values) TAG(level, TAG(level1, values))

/* A file of one level, which asks for five lemons in twenty moves. */
#define BOARD(rows, cols, tiles, ...)                                                              \
  FILE_OF(SIZE(rows, cols) RULES TARGETS("lemon", "5") TAG(tile, tiles) __VA_ARGS__)
#define WITH_TARGETS(types, counts) FILE_OF(ONE_CELL RULES TARGETS(types, counts))
#define WITH_RULES(moves, fruits)                                                                  \
  FILE_OF(ONE_CELL TAG(move, moves) TAG(fruit_count, fruits) TARGETS("lemon", "5"))
#define ONE_CELL SIZE(1, 1) TAG(tile, "n")
#define SMALLEST ONE_CELL RULES TARGETS("lemon", "5")

static GFile *write_xml(const char *xml) {
  return write_bytes("level.xml", xml, -1);
}

static void assert_survives_a_save(const MwPack *pack) {
  GFile *file = scratch("saved.mwpack");
  save_pack(pack, file);
  g_autoptr(MwLoaded) reopened = load_file(file);
  assert_same_levels(pack, reopened->pack);
}

static MwLoaded *load_xml(const char *xml) {
  MwLoaded *loaded = load_file(write_xml(xml));
  assert_survives_a_save(loaded->pack);
  return loaded;
}

static MwLevel level_from(const char *xml) {
  g_autoptr(MwLoaded) loaded = load_xml(xml);
  g_assert_cmpuint(loaded->warnings->len, ==, 0);
  return mw_pack_entry(loaded->pack, 0)->level;
}

static void test_tiles(void) {
  MwLevel level = level_from(BOARD(4, 4, "nhsl oRCE Iwep cdx1", ""));
  assert_layer(&level.layout, MW_LAYER_CONTENT, ". p r y / o .- .| .* / @ _ = # / B1 Cd2 I F1");
  MwRecipe candy = mw_things_recipe(level.layout.things, FIRST_OWN);
  g_assert_true(candy.like == MW_CRATE && candy.falls && candy.swaps);
  g_assert_cmpint(level.layout.things->count, ==, FIRST_OWN + 1);
}

static void test_pies(void) {
  MwLevel level = level_from(BOARD(4, 5, "00002 06093 n0000 n0708", ""));
  assert_layer(&level.layout, MW_LAYER_CONTENT,
               "K1 K1 K4 K4 F2 / K1 K1 K4 K4 F3 / . K2 K2 K3 K3 / . K2 K2 K3 K3");
  g_assert_true(level.layout.things == &mw_built_ins);

  level = level_from(BOARD(1, 3, "08n", ""));
  g_assert_cmpint(mw_mask_count(mw_cakes_find(&level.layout).leftovers), ==, 2);
}

static void test_layers(void) {
  MwLevel level = level_from(BOARD(2, 3, "nnnnnn",
                                   TAG(grid, "quwads") TAG(ices, "qWeeee") TAG(sand, "eeeaDe")
                                       TAG(hone, "qUwadS") TAG(lock, "eeXXee")));
  assert_layer(&level.layout, MW_LAYER_FLOOR, "1 2 . / Sd1 Sd2 .");
  assert_layer(&level.layout, MW_LAYER_GROUND, ". J . / . . J");
  assert_layer(&level.layout, MW_LAYER_COVER, ". . L / L . .");
}

static void test_shells_and_exits(void) {
  MwLevel level = level_from(BOARD(4, 6, "nnnnnn nnnnnn nnnnnn nnnnnn",
                                   TAG(shel, "VLeeMe eeeeee eeeeee Heeeee")
                                       TAG(entr, "eeeeee eeeeee eeeeeA Aeeeee")));
  assert_fixtures(&level.layout, "treasure 0,0 2,0; treasure 0,1 2,3; treasure 0,4 1,5; "
                                 "treasure 3,0 3,2; exit 2,5 3,0");
}

static void test_generators(void) {
  MwLevel level = level_from(BOARD(2, 6, "nnpnne nnnnnn", TAG(gene, "ReMMeE eCeeEe")));
  assert_fixtures(&level.layout, "spawner 0,0 .- chance=8; spawner 0,1 .| chance=8; "
                                 "spawner 1,2 0,3 .- .| chance=8; spawner 0,4 .* chance=8");
}

static void test_goals(void) {
  MwLevel level = level_from(
      WITH_TARGETS("cherry strawberry lemon cookie candy cake pie ice honey lock starfish shell",
                   "1 2 3 4 5 6 7 8 9 10 11 12"));
  const MwGoal expected[] = {
      mw_color_goal(MW_PURPLE, 1),
      mw_color_goal(MW_RED, 2),
      mw_color_goal(MW_YELLOW, 3),
      mw_thing_goal(MW_CRATE, 4),
      mw_thing_goal(mw_things_find_own(level.layout.things, "Candy"), 5),
      mw_thing_goal(MW_FROSTING, 6),
      mw_thing_goal(MW_CAKE, 7),
      mw_jelly_goal(8),
      mw_thing_goal(MW_JAM, 9),
      mw_thing_goal(MW_LOCK, 10),
      mw_thing_goal(MW_INGREDIENT, 11),
      mw_thing_goal(MW_TREASURE, 12),
  };
  g_assert_cmpmem(level.goals, level.n_goals * sizeof(MwGoal), expected, sizeof expected);
}

static void test_settings(void) {
  MwLevel level = level_from(WITH_RULES("12", "5"));
  MwSettings expected = {
      .rules = {.specials = TRUE,
                .wrapped = MW_WRAPPED_ONCE,
                .diagonal = TRUE,
                .bonus = MW_BONUS_STRIPES},
      .scoring = {.base = 30, .extra = 10, .blast = 10, .bonus = 10},
      .weights = {[MW_PURPLE] = 100,
                  [MW_RED] = 100,
                  [MW_YELLOW] = 100,
                  [MW_ORANGE] = 100,
                  [MW_WHITE] = 30},
  };
  g_assert_cmpmem(&level.settings, sizeof level.settings, &expected, sizeof expected);
  g_assert_cmpint(level.limit.amount, ==, 12);
  /* A fruit is 83 of the meter's 10,000. */
  static const int stars[] = {340, 870, 1210};
  g_assert_cmpmem(level.stars, sizeof level.stars, stars, sizeof stars);

  level = level_from(WITH_RULES("1001", "3"));
  g_assert_cmpuint(mw_level_colors(&level), ==, 1U << MW_PURPLE | 1U << MW_RED | 1U << MW_YELLOW);
  g_assert_false(mw_level_has_stars(&level));
}

static void test_tutorial(void) {
  g_autoptr(MwLoaded) loaded =
      load_xml(BOARD(2, 2, "ennn", TAG(tutorial_type, " Match_3 ") TAG(tuto, "eeen")));
  const MwEntry *entry = mw_pack_entry(loaded->pack, 0);
  g_assert_cmpstr(mw_entry_property(entry, "juicyMatchTutorial"), ==, "match_3");
  g_assert_cmpstr(mw_entry_property(entry, "juicyMatchTutorialCells"), ==, "0,1 1,0");
}

static void test_order_and_names(void) {
  g_autoptr(MwLoaded) loaded = load_xml(
      TAG(level, TAG(level10, ONE_CELL RULES TARGETS("candy", "1")) TAG(level2, SMALLEST)));
  g_assert_cmpstr(loaded->pack->name, ==, "Juicy Match");
  g_assert_cmpstr(mw_pack_entry(loaded->pack, 0)->id, ==, "level-2");
  g_assert_cmpstr(mw_pack_entry(loaded->pack, 1)->id, ==, "level-10");
  g_assert_cmpstr(mw_pack_entry(loaded->pack, 1)->name, ==, "Level 10");
  g_assert_true(mw_pack_entry(loaded->pack, 0)->level.layout.things == loaded->pack->things);
  g_assert_false(loaded->native);
}

static void test_as_editors_save_it(void) {
  MwLevel clean =
      level_from(FILE_OF(SIZE(2, 2) RULES TARGETS("ice lemon", "1 5") TAG(tile, "nslc")));
  MwLevel edited = level_from(
      "\xef\xbb\xbf<?xml version='1.0' encoding='UTF-8'?>\r\n<!DOCTYPE level>\r"
      "<!-- <level1> is > all -->\n"
      "<level xmlns:xsi='urn:example' xsi:noNamespaceSchemaLocation='a>b'>\r\n\t<Level01 >\n"
      "<ROW> 2.0 </ROW><column>&#50;</column\n><move>2<!-- x -->0</move>"
      "<fruit_count><![CDATA[4]]></fruit_count>"
      "<target_type>\n\tIce\r\n\tLEMON\n</target_type><target_count>1&#160;\t5</target_count>"
      "<tile xml:space='preserve'>\n  n s\r\n  <![CDATA[l]]>&#x63;\n</tile>"
      "</Level01></level>\n<!-- end -->\n");
  g_assert_true(mw_level_equal(&edited, &clean));
}

static void test_warnings(void) {
  static const char *const expected[] = {"“@version”: This is no level",
                                         "“notes”: This is no level",
                                         "key “lock”: Row 0, column 1 is no cell",
                                         "level “level1”, key “@hard”: This key is unknown",
                                         "“tile/@by”",
                                         "“tile/br”",
                                         "“icse”"};
  g_autoptr(MwLoaded) loaded =
      load_xml("<level version='2'><notes/><level1 hard='yes'>" SIZE(1, 2) RULES TARGETS(
          "lemon",
          "5") "<tile by='me'>n<br/>e</tile><icse>nn</icse><lock>eX</lock></level1></level>");
  g_assert_cmpuint(loaded->warnings->len, ==, G_N_ELEMENTS(expected));
  for (gsize i = 0; i < G_N_ELEMENTS(expected); i++)
    assert_contains(loaded->warnings->pdata[i], expected[i]);
}

static gboolean differs_in(const char *xml, const char *words) {
  g_autoptr(MwLoaded) loaded = load_xml(xml);
  return tells_difference(loaded, words);
}

static void test_differences(void) {
  static const struct {
    const char *words, *with, *without;
  } cases[] = {
      {"from the right", BOARD(2, 1, "1n", ""), BOARD(2, 1, "c1", "")},
      {"blocked pipe", BOARD(3, 1, "epn", ""), BOARD(3, 1, "npn", "")},
      {"before the first move", BOARD(1, 3, "sss", ""), BOARD(1, 3, "ssl", "")},
      {"before the first move", BOARD(2, 2, "n11w", ""), BOARD(2, 2, "11nw", "")},
      {"before the first move", BOARD(2, 1, "pw", ""), BOARD(3, 1, "epw", "")},
      {"every twelfth", BOARD(1, 1, "n", TAG(gene, "M")), BOARD(1, 1, "n", TAG(gene, "e"))},
      {"one hit in a wave", BOARD(1, 1, "2", ""), BOARD(1, 1, "1", "")},
      {"breaks sooner", BOARD(2, 2, "0009", ""), BOARD(1, 1, "3", "")},
      {"obstacles beside", BOARD(1, 2, "nc", TAG(lock, "Xe")), BOARD(1, 2, "nn", TAG(lock, "Xe"))},
      {"only a blast", BOARD(1, 2, "nc", TAG(lock, "eX")), BOARD(1, 2, "nc", TAG(lock, "Xe"))},
      {"its lock breaks", BOARD(1, 1, "n", TAG(lock, "X")), BOARD(1, 1, "n", "")},
      {"an empty cell", BOARD(1, 1, "w", TAG(ices, "o")), BOARD(1, 1, "n", TAG(ices, "o"))},
      {"side by side", BOARD(1, 1, "n", TAG(hone, "O")), BOARD(1, 1, "n", TAG(hone, "o"))},
      {"marked area", BOARD(1, 2, "nn", TAG(hone, "Oe")), BOARD(1, 2, "nn", TAG(hone, "Zx"))},
      {"only sand", BOARD(1, 3, "nnn", TAG(shel, "Hee") TAG(ices, "oee")),
       BOARD(1, 3, "nnn", TAG(shel, "Hee") TAG(sand, "oee"))},
      {"without sand", BOARD(1, 3, "nnn", TAG(shel, "Hee")),
       BOARD(1, 3, "nnn", TAG(shel, "Hee") TAG(sand, "oee"))},
      {"both ice and sand", BOARD(1, 1, "n", TAG(ices, "o") TAG(sand, "o")),
       BOARD(1, 2, "nn", TAG(ices, "oe") TAG(sand, "eo"))},
      {"overlap", BOARD(1, 4, "nnnn", TAG(shel, "HHee")), BOARD(1, 4, "nnnn", TAG(shel, "eHee"))},
      {"has one already", BOARD(2, 1, "nn", TAG(gene, "RE")), BOARD(2, 1, "nn", TAG(gene, "eE"))},
      {"not shown", BOARD(1, 1, "n", TAG(tuto, "e")), BOARD(1, 1, "n", "")},
      {"without limit", BOARD(1, 1, "n", TAG(tutorial_type, "glove")),
       BOARD(1, 1, "n", TAG(tutorial_type, "ice"))},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_test_message("%s", cases[i].words);
    g_assert_true(differs_in(cases[i].with, cases[i].words));
    g_assert_false(differs_in(cases[i].without, cases[i].words));
  }
}

static void test_wrong_values(void) {
  static const Refusal refusals[] = {
      {BOARD(2, 2, "nnn", ""), "level “level1”, key “tile”: The number of characters is 3"},
      {BOARD(1, 2, "nn", TAG(grid, "nnn")), "“grid”: The number of characters is 3"},
      {BOARD(2, 2, "nnén", ""), "“é” in row 1, column 0 is unknown"},
      {BOARD(1, 1, "n", TAG(ices, "E")), "“ices”: The character “E”"},
      {BOARD(17, 1, "n", ""), "“row”: This must be a whole number from 1 to 16"},
      {BOARD(2, 2, "nnnn", TAG(shel, "eMee")), "shell in row 0, column 1 reaches past"},
      {BOARD(1, 1, "n", TAG(Move, "3")), "“move” is given twice"},
      {FILE_OF(SIZE(1, 1) RULES TARGETS("lemon", "5")), "“tile”: This key is required"},
      {FILE_OF(ONE_CELL RULES), "“target_type”: This key is required"},
      {WITH_RULES("2.5", "4"), "“move”: This must be a whole number"},
      {WITH_RULES("20", "6"), "“fruit_count”: This must be a whole number from 1 to 5"},
      {WITH_TARGETS("ice plum", "1 2"), "“plum” is not one of: cherry"},
      {WITH_TARGETS("ice lock", "1"), "counts is 1, but the number of targets is 2"},
      {WITH_TARGETS("ice Ice", "1 2"), "“Ice” is given twice"},
      {WITH_TARGETS("ice", "0"), "“target_count[0]”"},
      {WITH_TARGETS("ice", "1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1"), "at most 16 goals"},
      {TAG(level, TAG(level1, SMALLEST) TAG(level01, SMALLEST)), "“level1” has this number too"},
  };
  assert_all_refused(refusals, G_N_ELEMENTS(refusals));
}

static void test_wrong_xml(void) {
  static const Refusal refusals[] = {
      {"<level>\r <level1>\r  <é>1</row>", "line 3, column 7: This is not well-formed XML"},
      {"<level>\n<level1>\n <row>&seven;</row>", "line 3, column 2: This is not well-formed XML"},
      {"<level>\n<level1><row>7", "line 2, column 15: This is not well-formed XML"},
      {"<level>\n<level1/>\n <level1/></level>", "line 3, column 2: The element “level1” is given"},
      {"<level><level1>\n<row/> 7</level1></level>", "line 2, column 1: The text after this tag"},
      {"<level/>\n<level/>", "line 2, column 1: The outermost element has ended"},
      {"<level></level>", "holds no level"},
      {"<level-list/>", "none of the formats"},
  };
  assert_all_refused(refusals, G_N_ELEMENTS(refusals));
}

static void assert_repetition_refused(const char *start, const char *part, int times,
                                      const char *cause) {
  g_autoptr(GString) xml = g_string_new(start);
  for (int i = 0; i < times; i++)
    g_string_append(xml, part);
  assert_file_refused(write_xml(xml->str), cause);
}

static void test_limits(void) {
  assert_repetition_refused("<level>", "<a>", MW_JSON_MAX_DEPTH, "deeper than the limit of 32");
  assert_repetition_refused("<level>", "<level1/>", MW_MAX_LEVELS + 1, "over the limit of 50000");
  assert_repetition_refused("<level><level1>", "<a/>", 2000000, "number of tags is over");
  assert_repetition_refused("<level a='", "<b", 150000, "longer than the limit of 256 KiB");
}

/* Appends the level's id for each goal that asks for other than all that the board has. */
static void list_partial_goals(const MwEntry *entry, GString *ids) {
  MwLevel all = entry->level;
  for (int goal = 0; goal < all.n_goals; goal++) {
    if (all.goals[goal].family == MW_PIECE)
      continue;
    all.goals[goal].amount = MW_ALL;
    if (entry->level.goals[goal].amount != mw_level_goal_target(&all, goal))
      g_string_append_printf(ids, "%s ", entry->id);
  }
}

static void test_samples(void) {
  GFile *file = sample("juicy-match/level.xml");
  if (!file)
    return;
  g_autoptr(MwLoaded) loaded = load_file(file);
  g_assert_cmpuint(loaded->pack->entries->len, ==, 100);
  g_assert_cmpuint(loaded->warnings->len, ==, 0);
  int n_goals = 0;
  g_autoptr(GString) partial = g_string_new(NULL);
  for (guint i = 0; i < loaded->pack->entries->len; i++) {
    const MwEntry *entry = mw_pack_entry(loaded->pack, i);
    list_partial_goals(entry, partial);
    g_assert_false(mw_mask_any(mw_cakes_find(&entry->level.layout).leftovers));
    n_goals += entry->level.n_goals;
  }
  g_assert_cmpint(n_goals, ==, 235);
  /* These two have two cakes to spare. */
  g_assert_cmpstr(partial->str, ==, "level-56 level-89 ");
  assert_survives_a_save(loaded->pack);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/juicy-match/tiles", test_tiles);
  g_test_add_func("/juicy-match/pies", test_pies);
  g_test_add_func("/juicy-match/layers", test_layers);
  g_test_add_func("/juicy-match/shells-and-exits", test_shells_and_exits);
  g_test_add_func("/juicy-match/generators", test_generators);
  g_test_add_func("/juicy-match/goals", test_goals);
  g_test_add_func("/juicy-match/settings", test_settings);
  g_test_add_func("/juicy-match/tutorial", test_tutorial);
  g_test_add_func("/juicy-match/order-and-names", test_order_and_names);
  g_test_add_func("/juicy-match/as-editors-save-it", test_as_editors_save_it);
  g_test_add_func("/juicy-match/warnings", test_warnings);
  g_test_add_func("/juicy-match/differences", test_differences);
  g_test_add_func("/juicy-match/wrong-values", test_wrong_values);
  g_test_add_func("/juicy-match/wrong-xml", test_wrong_xml);
  g_test_add_func("/juicy-match/limits", test_limits);
  g_test_add_func("/juicy-match/samples", test_samples);
  return g_test_run();
}
