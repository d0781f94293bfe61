/* Importing Jelly Garden, and refusing Juice Fresh. */

#include "pack/fixtures.h"
#include "support/sketch.h"
#include "support/sketched-fixtures.h"

#define RULES "LIMIT 0/12\nCOLOR LIMIT 4\nSTARS 100/200/300\n"
#define ORDERS(counts, items) "COLLECT COUNT " counts "\nCOLLECT ITEMS " items "\n"
#define HEAD "MODE 0\nSIZE 2/1\n" RULES
#define PLAIN HEAD ORDERS("0/0", "0/0") "10 10"
#define JELLY "MODE 3\nSIZE 4/2\n" RULES ORDERS("0/0", "1/2") "00 10 20 50\n13 24 16 57"

static void assert_goals(const MwLevel *level, const MwGoal *goals, int count) {
  g_assert_cmpmem(level->goals, level->n_goals * sizeof *goals, goals, count * sizeof *goals);
}

static void test_board(void) {
  g_autoptr(MwLoaded) loaded = load_file(write_json("7.txt", JELLY));
  const MwLayout *layout = &loaded_level(loaded)->layout;
  assert_layer(layout, MW_LAYER_CONTENT, "# . . . / . F1 X C");
  assert_layer(layout, MW_LAYER_FLOOR, ". . 1 2 / . 1 . 2");
  assert_layer(layout, MW_LAYER_COVER, ". . . . / Cg . . .");
  assert_fixtures(&loaded_level(loaded)->layout, "");
  assert_goals(loaded_level(loaded), (MwGoal[]){mw_jelly_goal(MW_ALL), mw_score_goal(100)}, 2);
  g_assert_cmpint(layout->things->count, ==, FIRST_OWN + 1);
  g_assert_cmpint(mw_thing_base(layout->things, FIRST_OWN), ==, MW_LOCK);
  g_assert_true(mw_thing_is(layout->things, FIRST_OWN, MW_FALLS));
  g_assert_cmpstr(mw_pack_entry(loaded->pack, 0)->name, ==, "Level 7");
  g_assert_cmpuint(loaded->warnings->len, ==, 0);
}

static void test_settings(void) {
  g_autoptr(MwLoaded) loaded = load_json(PLAIN);
  MwLevel expected = sketch_level(". .");
  expected.settings.rules.wrapped = MW_WRAPPED_ONCE;
  expected.settings.rules.bonus = MW_BONUS_STRIPES;
  expected.settings.rules.multiplier = FALSE;
  expected.settings.scoring = (MwScoring){.base = 30, .extra = 10, .blast = 10, .layer = 100};
  expected.settings.weights[MW_ORANGE] = 100;
  expected.settings.weights[MW_GREEN] = expected.settings.weights[MW_YELLOW] = 0;
  expected.limit.amount = 12;
  expected.goals[expected.n_goals++] = mw_score_goal(100);
  memcpy(expected.stars, (int[]){100, 200, 300}, sizeof expected.stars);
  g_assert_true(mw_level_equal(loaded_level(loaded), &expected));
}

static void test_colors(void) {
  g_autoptr(MwLoaded) two = load_json("MODE 1\nSIZE 1/1\n" RULES ORDERS("8/9", "3/6") "10");
  assert_goals(
      loaded_level(two),
      (MwGoal[]){mw_color_goal(MW_PURPLE, 8), mw_color_goal(MW_YELLOW, 9), mw_score_goal(100)}, 3);
  g_autoptr(MwLoaded) same = load_json("MODE 1\nSIZE 1/1\n" RULES ORDERS("8/9", "5/5") "10");
  assert_goals(loaded_level(same), (MwGoal[]){mw_color_goal(MW_GREEN, 9), mw_score_goal(100)}, 2);
}

static void test_ingredients(void) {
  g_autoptr(MwLoaded) loaded =
      load_json("MODE 2\nSIZE 6/3\nLIMIT 0/5\nCOLOR LIMIT 4\nSTARS 1/2/3\n" ORDERS(
          "3/1", "1/2") "10 14 00 16 00 10\n10 10 10 10 00 10\n10 00 10 10 00 16");
  const MwLevel *level = loaded_level(loaded);
  assert_goals(
      level,
      (MwGoal[]){mw_thing_goal(FIRST_OWN, 3), mw_thing_goal(FIRST_OWN + 1, 1), mw_score_goal(1)},
      3);
  assert_fixtures(&level->layout,
                  "exit 2,0 1,1 2,2 2,3; spawner 0,0 0,5 Ch chance=40 total=3 least=2; "
                  "spawner 0,1 1,2 Nu chance=40 total=1 least=1");
}

static void test_one_ingredient(void) {
  g_autoptr(MwLoaded) loaded =
      load_json("MODE 2\nSIZE 2/2\n" RULES ORDERS("0/4", "1/2") "10 10\n10 10");
  g_assert_cmpint(loaded->pack->things->count, ==, FIRST_OWN + 1);
  assert_fixtures(&loaded_level(loaded)->layout,
                  "exit 1,0 1,1; spawner 0,0 0,1 Nu chance=8 total=4 least=1");
}

static void test_one_column_for_two_ingredients(void) {
  g_autoptr(MwLoaded) loaded = load_json("MODE 2\nSIZE 1/2\n" RULES ORDERS("1/1", "1/2") "10\n10");
  assert_fixtures(&loaded_level(loaded)->layout, "exit 1,0; spawner 0,0 Ch Nu chance=17 least=1");
}

static void test_stars_that_do_not_rise(void) {
  g_autoptr(MwLoaded) loaded =
      load_json("MODE 3\nSIZE 1/1\nLIMIT 0/5\nCOLOR LIMIT 4\nSTARS 0/50/50\n20");
  g_assert_cmpmem(loaded_level(loaded)->stars, 3 * sizeof(int), ((int[]){1, 50, 51}),
                  3 * sizeof(int));
  assert_goals(loaded_level(loaded), (MwGoal[]){mw_jelly_goal(MW_ALL)}, 1);
  g_assert_true(tells_difference(loaded, "raised"));
}

static void test_differences(void) {
  static const struct {
    const char *text, *difference;
  } cases[] = {
      {HEAD "10 13", "cage"},
      {HEAD "10 14", "block also breaks"},
      {HEAD "10 17", "growing"},
      {"MODE 2\nSIZE 1/1\n" RULES ORDERS("1/0", "1/2") "10", "may start anywhere"},
      {"MODE 2\nSIZE 1/1\n" RULES ORDERS("1/0", "1/2") "13", "leaves from a cage"},
      {"MODE 0\nSIZE 1/1\nLIMIT 1/60\nCOLOR LIMIT 4\nSTARS 1/2/3\n10", "add seconds"},
      {"MODE 0\nSIZE 1/1\nLIMIT 0/17\nCOLOR LIMIT 4\nSTARS 1/2/3\n10", "fifteen"},
  };
  g_autoptr(MwLoaded) plain = load_json(PLAIN);
  g_assert_true(tells_difference(plain, "three new pieces"));
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(MwLoaded) loaded = load_json(cases[i].text);
    g_assert_true(tells_difference(loaded, cases[i].difference));
    g_assert_false(tells_difference(plain, cases[i].difference));
  }
}

static void test_hand_edits(void) {
  g_autoptr(MwLoaded) clean = load_json(JELLY);
  g_autoptr(MwLoaded) edited =
      load_json("// By hand\r\n  size 4 / 2.0\rMode\t3 /* jelly,\nall of it */\r\n\r\n"
                "00\t10  20\xc2\xa0"
                "50 // top\n 13 24 16 57 \nLimit 0/12\ncolor   limit 4\nSTARS 100/200/300\n\n");
  g_assert_true(mw_level_equal(loaded_level(clean), loaded_level(edited)));
  g_assert_cmpuint(edited->warnings->len, ==, 0);
}

static void test_warnings(void) {
  static const Refusal cases[] = {
      {HEAD "MODEL 4\n10 10", "line 6, column 1: This line is unknown"},
      {HEAD "10 07", "line 6, column 4: This obstacle is on a hole"},
      {HEAD ORDERS("3/0", "1/2") "10 10", "line 6, column 1: This mode collects nothing"},
      {"MODE 1\nSIZE 1/1\n" RULES ORDERS("3/0", "0/2") "10", "A count has no item"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(MwLoaded) loaded = load_json(cases[i].json);
    g_assert_cmpuint(loaded->warnings->len, ==, 1);
    assert_contains(loaded->warnings->pdata[0], cases[i].cause);
  }
}

static void test_faults(void) {
  static const Refusal refusals[] = {
      {"MODE 0", "line 1, column 7: The file ends without a line “SIZE”"},
      {"MODE 1\nSIZE 1/1\n" RULES "10", "without a line “COLLECT COUNT”"},
      {"MODE 0\nSIZE 17/1", "line 2, column 6: This number of “SIZE” must be a whole one from 1"},
      {"MODE 0\nLIMIT 0/2.5", "line 2, column 9: This number of “LIMIT”"},
      {"MODE 0\nSTARS 1/2/99999999999", "line 2, column 11"},
      {"MODE 0\nSTARS 500/1.000/2.000", "line 2, column 11: This number of “STARS”"},
      {"MODE 0\nSTARS 1/2", "“STARS” takes 3 numbers"},
      {"MODE 0/1", "line 1, column 8: “MODE” takes 1 number"},
      {HEAD "mode 1\n10 10", "line 6, column 1: The key “MODE” is given twice"},
      {HEAD "COLLECT COUNT 0/", "“COLLECT COUNT” takes 2 numbers"},
      {"MODE 2\nSIZE 1/1\n" RULES ORDERS("1/1", "1/3") "10", "line 7, column 1: An ingredient"},
      {HEAD, "ends with 0 of the 1 rows"},
      {HEAD "10", "line 6, column 1: The length of row 0 is 1"},
      {HEAD "10 10 10", "The length of row 0 is 3"},
      {HEAD "10 10\n10 10", "line 7, column 1: There are more rows"},
      {HEAD "10 1", "line 6, column 4: A cell must be two digits"},
      {HEAD "/* é */ 10 30", "line 6, column 12: A cell must be two digits"},
      {HEAD "10 12", "A cell must be two digits"},
  };
  assert_all_refused(refusals, G_N_ELEMENTS(refusals));
  g_autofree char *padding = g_strnfill(1 << 20, '\n');
  g_autofree char *large = g_strconcat(PLAIN, padding, NULL);
  assert_file_refused(write_json("large.txt", large), "larger than the limit of 16 KiB");
}

static void test_every_cut_is_refused(void) {
  for (gsize length = 0; length < strlen(JELLY); length++) {
    g_autoptr(GError) error = NULL;
    g_assert_null(mw_load(write_bytes("cut.txt", JELLY, (gssize)length), &error));
    g_assert_null(strstr(error->message, "Juice Fresh"));
  }
}

static void test_juice_fresh(void) {
  static const char *const texts[] = {
      HEAD "CAGE 3\n10 10",
      HEAD "BOMBS 2/9\n10 10",
      HEAD "getstars 1\n10 10",
      "MODE 4\nSIZE 2/1\n" RULES "10 10",
      HEAD "10 18",
      HEAD "10 15",
      HEAD "60 10",
      HEAD "COLLECT ITEMS \r\n10 10",
      HEAD ORDERS("5/5/", "0/1/") "10 10",
  };
  for (gsize i = 0; i < G_N_ELEMENTS(texts); i++)
    assert_file_refused(write_json("1.txt", texts[i]), "a level of Juice Fresh");
}

#define TARGET(type, count) "    - type: " type "\n      color: 0\n      " count "\n"

static void test_targets(void) {
  GFile *file = write_json("Resources/Levels/4.txt", JELLY);
  write_json("Resources/Targets/Level4.asset",
             TARGET("3", "count: 6") TARGET("0", "targetCount: 100") "      countCollected: 9\n");
  g_autoptr(MwLoaded) same = load_file(file);
  g_assert_false(tells_difference(same, "Targets"));
  g_assert_null(mw_pack_entry(same->pack, 0)->properties);

  write_json("Resources/Targets/Level4.asset", TARGET("3", "count: 2") TARGET("1", "count: 30"));
  g_autoptr(MwLoaded) other = load_file(file);
  g_assert_true(tells_difference(other, "Targets"));
  g_assert_cmpstr(mw_entry_property(mw_pack_entry(other->pack, 0), "jellyGardenTargets"), ==,
                  "2 jelly layers, 30 of color 1");
}

static void test_folder(void) {
  write_json("Levels/10.txt", "MODE 2\nSIZE 2/1\n" RULES ORDERS("1/1", "1/2") "13 10");
  write_json("Levels/10.txt.meta", "fileFormatVersion: 2\nguid: 0123\nTextScriptImporter:\n");
  write_json("Levels/2.txt", JELLY);
  write_json("Levels/3.txt", HEAD "CAGE 1\n10 10");
  g_autoptr(MwLoaded) loaded = load_file(scratch("Levels"));
  g_assert_cmpuint(loaded->pack->entries->len, ==, 2);
  g_assert_cmpstr(mw_pack_entry(loaded->pack, 1)->id, ==, "10");
  g_assert_cmpint(loaded->pack->things->count, ==, FIRST_OWN + 3);
  g_assert_cmpuint(loaded->warnings->len, ==, 1);
  assert_contains(loaded->warnings->pdata[0], "3.txt: line 6, column 1: This is a level of Juice");

  save_pack(loaded->pack, scratch("saved.mwpack"));
  g_autoptr(MwLoaded) saved = load_file(scratch("saved.mwpack"));
  assert_same_levels(loaded->pack, saved->pack);
}

static void test_samples(void) {
  GFile *folder = sample("jelly-garden");
  if (!folder)
    return;
  g_autoptr(MwLoaded) loaded = load_file(folder);
  g_assert_cmpuint(loaded->pack->entries->len, ==, 100);
  g_assert_cmpuint(loaded->warnings->len, ==, 0);
  save_pack(loaded->pack, scratch("saved.mwpack"));
  g_autoptr(MwLoaded) saved = load_file(scratch("saved.mwpack"));
  assert_same_levels(loaded->pack, saved->pack);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/jelly-garden/board", test_board);
  g_test_add_func("/jelly-garden/settings", test_settings);
  g_test_add_func("/jelly-garden/colors", test_colors);
  g_test_add_func("/jelly-garden/ingredients/two", test_ingredients);
  g_test_add_func("/jelly-garden/ingredients/one", test_one_ingredient);
  g_test_add_func("/jelly-garden/ingredients/one-column", test_one_column_for_two_ingredients);
  g_test_add_func("/jelly-garden/stars-that-do-not-rise", test_stars_that_do_not_rise);
  g_test_add_func("/jelly-garden/differences", test_differences);
  g_test_add_func("/jelly-garden/hand-edits", test_hand_edits);
  g_test_add_func("/jelly-garden/warnings", test_warnings);
  g_test_add_func("/jelly-garden/faults", test_faults);
  g_test_add_func("/jelly-garden/every-cut-is-refused", test_every_cut_is_refused);
  g_test_add_func("/jelly-garden/juice-fresh", test_juice_fresh);
  g_test_add_func("/jelly-garden/targets", test_targets);
  g_test_add_func("/jelly-garden/folder", test_folder);
  g_test_add_func("/jelly-garden/samples", test_samples);
  return g_test_run();
}
