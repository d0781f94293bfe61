/* What the keys of a pack file mean. */

#include "pack/fixtures.h"
#include "support/sketch.h"

static const MwLevel *level_at(const MwPack *pack, guint position) {
  return &mw_pack_entry(pack, position)->level;
}

static void test_only_cells_are_required(void) {
  g_autoptr(MwLoaded) loaded = load_json(PACK("'levels': [{'cells': ['r- @ F2', '# = _']}]"));
  MwLevel expected = sketch_level("r- @ F2 / # = _");
  g_assert_true(mw_level_equal(level_at(loaded->pack, 0), &expected));
  g_assert_true(loaded->native);
  g_assert_cmpuint(loaded->origins->len, ==, 1);
  g_assert_cmpuint(loaded->warnings->len, ==, 0);
}

static void test_level_keys(void) {
  g_autoptr(MwPack) pack = pack_from_json(
      LEVEL("'seed': 0, 'limit': {'kind': 'seconds', 'amount': 90}, 'stars': [1, 2, 3],"
            "'jelly': ['2 .'], 'covers': ['. L'], 'properties': {'Music': 'calm'},"
            "'goals': [{'kind': 'score', 'amount': 5}, {'kind': 'jelly'},"
            "{'kind': 'collect', 'what': 'jelly', 'amount': 2},"
            "{'kind': 'collect', 'what': 'white', 'amount': 7}]"));
  MwLevel expected = {
      .layout = sketch_level(". .").layout,
      .settings = mw_default_settings(),
      .limit = {MW_LIMIT_SECONDS, 90},
      .n_goals = 4,
      .goals = {mw_score_goal(5), mw_jelly_goal(MW_ALL), mw_thing_goal(MW_JELLY, 2),
                mw_color_goal(MW_WHITE, 7)},
      .stars = {1, 2, 3},
  };
  sketch_layer(&expected.layout, MW_LAYER_FLOOR, "2 .");
  sketch_layer(&expected.layout, MW_LAYER_COVER, ". L");
  g_assert_true(mw_level_equal(level_at(pack, 0), &expected));
  JsonObject *properties = mw_pack_entry(pack, 0)->properties;
  g_assert_cmpstr(json_object_get_string_member(properties, "Music"), ==, "calm");
}

static void test_holes_have_no_jelly(void) {
  g_autoptr(MwLoaded) loaded =
      load_json(PACK("'levels': [{'cells': ['# = .'], 'jelly': ['1 1 1']}]"));
  assert_layer(&level_at(loaded->pack, 0)->layout, MW_LAYER_FLOOR, ". . 1");
  g_assert_cmpuint(loaded->warnings->len, ==, 2);
  assert_contains(loaded->warnings->pdata[1], "“jelly”: Row 0, column 1 is no cell");
}

static void test_inheritance(void) {
  g_autoptr(MwPack) pack = pack_from_json(
      PACK("'defaults': {'rules': {'refill': 'calm', 'diagonal': false}, 'scoring': {'base': 7},"
           "'colors': {'cyan': 5}, 'specialChance': {'striped': 5, 'wrapped': 6}}, 'levels': ["
           "{'cells': ['.']},"
           "{'cells': ['.'], 'rules': {'diagonal': true, 'squares': true, 'bonus': 'stripes'},"
           "'scoring': {'extra': 8, 'bonus': 0},"
           "'colors': {'red': 9}, 'specialChance': {'wrapped': 1}},"
           "{'cells': ['.'], 'specialChance': 0}]"));
  MwSettings expected = {
      .rules = {.specials = TRUE, .refill = MW_REFILL_CALM, .multiplier = TRUE},
      .scoring = {7, 50, 50, 100, 500},
      .weights = {[MW_CYAN] = 5},
      .special_chance = {5, 6},
  };
  g_assert_cmpmem(&level_at(pack, 0)->settings, sizeof expected, &expected, sizeof expected);
  expected.rules.diagonal = TRUE;
  expected.rules.squares = TRUE;
  expected.rules.bonus = MW_BONUS_STRIPES;
  expected.scoring.extra = 8;
  expected.scoring.bonus = 0;
  expected.weights[MW_CYAN] = 0;
  expected.weights[MW_RED] = 9;
  expected.special_chance = (MwSpecialChance){0, 1};
  g_assert_cmpmem(&level_at(pack, 1)->settings, sizeof expected, &expected, sizeof expected);
  g_assert_cmpint(level_at(pack, 2)->settings.special_chance.wrapped, ==, 0);
}

static void test_boosters_are_inherited_one_by_one(void) {
  g_autoptr(MwPack) pack = pack_from_json(
      PACK("'defaults': {'boosters': {'hammer': 3, 'freeSwap': 1, 'fish': 2}}, "
           "'levels': [{'cells': ['.'], 'boosters': {'fish': 0, 'colorBomb': 99}}]"));
  const int expected[MW_N_BOOSTERS] = {3, 1, [MW_BOOSTER_COLOR_BOMB] = 99};
  g_assert_cmpmem(level_at(pack, 0)->settings.boosters, sizeof expected, expected, sizeof expected);
  assert_file_refused(
      write_json("bad.json", PACK("'levels': [{'cells': ['.'], 'boosters': {'hammer': 100}}]")),
      "boosters.hammer");
}

static void test_made_ids(void) {
  static const char *const ids[] = {"well-2", "level-2", "well", "index-2", "creme-brulee"};
  g_autoptr(MwPack) pack =
      pack_from_json(PACK("'levels': [{'name': 'Well', 'cells': ['.']}, {'cells': ['.']},"
                          "{'id': 'well', 'cells': ['.']}, {'name': 'Index', 'cells': ['.']},"
                          "{'name': '../Crème  Brûlée!', 'cells': ['.']}]"));
  for (guint i = 0; i < G_N_ELEMENTS(ids); i++)
    g_assert_cmpstr(mw_pack_entry(pack, i)->id, ==, ids[i]);
}

static void test_long_ids_stay_valid(void) {
  g_autoptr(MwIds) ids = mw_ids_new(NULL);
  g_autofree char *name = g_strnfill(MW_MAX_ID_LENGTH + 1, 'a');
  g_autoptr(MwIds) made = mw_ids_new(NULL);
  for (guint i = 0; i < 200; i++) {
    g_autofree char *id = mw_ids_make(ids, name, i);
    g_assert_true(mw_id_is_valid(id));
    g_assert_true(mw_ids_claim(made, id));
  }
}

static void test_unknown_keys_warn(void) {
  g_autoptr(MwLoaded) loaded = load_json(
      LEVEL("'limit': {'kind': 'none', 'amout': 1}, 'rules': {'square': true}, 'exit': ['0,0']"));
  g_assert_cmpuint(loaded->warnings->len, ==, 3);
  assert_contains(loaded->warnings->pdata[0],
                  "test.mwpack: level “a”, key “limit.amout”: This key is unknown");
  assert_contains(loaded->warnings->pdata[1], "“rules.square”: This key is unknown");
  assert_contains(loaded->warnings->pdata[2], "“exit”: This key is unknown");
}

static void test_faults_of_the_pack(void) {
  static const Refusal refusals[] = {
      {"{'levels': []}", "key “format”: This key is required"},
      {"{'format': 'matchwright-pack', 'version': 2, 'levels': 0}", "needs a newer Matchwright"},
      {PACK("'rulesVersion': 2, 'levels': []"), "“rulesVersion”: The file needs a newer"},
      {PACK("'name': 'x'"), "key “levels”: This key is required"},
      {PACK("'levels': {}"), "must be a list"},
      {PACK("'levels': [null]"), "level 1: This must be keys and values"},
      {PACK("'defaults': {'rules': {'match': 1}}, 'levels': []"), "“defaults.rules.match”"},
      {PACK("'levels': [{'id': 'a', 'cells': ['.']}, {'id': 'a'}]"),
       "level 2, key “id”: An earlier level"},
      {PACK("'levels': [{'id': 'index'}]"), "cannot be an id"},
      {PACK("'levels': [{'id': '../a'}]"), "cannot be an id"},
      {PACK("'levels': [{'id': '-a'}]"), "cannot be an id"},
      {PACK("'levels': [{'id': ''}]"), "cannot be an id"},
  };
  assert_all_refused(refusals, G_N_ELEMENTS(refusals));
}

#define CELLS(rows) PACK("'levels': [{'cells': [" rows "]}]")

static void test_faults_of_the_board(void) {
  static const Refusal refusals[] = {
      {PACK("'levels': [{}]"), "level 1, key “cells”: This key is required"},
      {CELLS(""), "number of rows is 0"},
      {CELLS("' '"), "number of columns is 0"},
      {CELLS("'. . . . . . . . . . . . . . . . .'"), "number of columns is 17"},
      {CELLS("'.','.','.','.','.','.','.','.','.','.','.','.','.','.','.','.','.'"), "rows is 17"},
      {CELLS("'. .', '.'"), "length of row 1 is 1"},
      {CELLS("'.', 5"), "“cells[1]”: This must be text"},
      {CELLS("'. .', '. F6'"), "“F6” in row 1, column 1 is unknown"},
      {CELLS("'B4'"), "“B4”"},
      {CELLS("'r!0'"), "“r!0”"},
      {CELLS("'^1'"), "“^1”"},
      {LEVEL("'jelly': ['1 1', '1 1']"), "“jelly”: The number of rows is 2"},
      {LEVEL("'jelly': ['1 1 1']"), "length of row 0 is 3"},
      {LEVEL("'covers': ['. J']"), "“J”"},
  };
  assert_all_refused(refusals, G_N_ELEMENTS(refusals));
}

static void test_faults_of_values(void) {
  static const Refusal refusals[] = {
      {LEVEL("'seed': -1"), "level “a”, key “seed”: This must be a whole number from 0 to"},
      {LEVEL("'seed': 2147483648"), "whole number"},
      {LEVEL("'seed': 1.5"), "whole number"},
      {LEVEL("'seed': '0x10'"), "whole number"},
      {LEVEL("'seed': 'nan'"), "whole number"},
      {LEVEL("'seed': true"), "whole number"},
      {LEVEL("'name': null"), "must be text"},
      {LEVEL("'limit': {'kind': 'moves', 'amount': 10000}"), "from 1 to 9999"},
      {LEVEL("'limit': {'kind': 'move'}"), "“move” is not one of: moves, seconds, none."},
      {LEVEL("'colors': {'red': 1001}"), "“colors.red”"},
      {LEVEL("'colors': {'red': 1, 'Red': 2}"), "given twice"},
      {LEVEL("'rules': {'specials': 1}"), "false, true"},
      {LEVEL("'specialChance': {'striped': 60, 'wrapped': 41}"), "add up to 101"},
      {LEVEL("'specialChance': 5"), "keys and values"},
      {LEVEL("'stars': [1, 2]"), "three scores"},
      {LEVEL("'stars': [0, 1, 2]"), "“stars[0]”"},
      {LEVEL("'stars': [1, 2, 2]"), "higher score"},
      {LEVEL("'goals': [{'kind': 'score'}]"), "“goals[0].amount”: This key is required"},
      {LEVEL("'goals': [{'kind': 'collect', 'what': 'pink', 'amount': 1}]"), "“pink” is not"},
      {LEVEL("'goals': [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]"), "goals is 17"},
      {LEVEL("'properties': {'x': 1}"), "“properties.x”: This must be text"},
  };
  assert_all_refused(refusals, G_N_ELEMENTS(refusals));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/reading/only-cells-are-required", test_only_cells_are_required);
  g_test_add_func("/reading/level-keys", test_level_keys);
  g_test_add_func("/reading/holes-have-no-jelly", test_holes_have_no_jelly);
  g_test_add_func("/reading/inheritance", test_inheritance);
  g_test_add_func("/reading/boosters-are-inherited-one-by-one",
                  test_boosters_are_inherited_one_by_one);
  g_test_add_func("/reading/made-ids", test_made_ids);
  g_test_add_func("/reading/long-ids-stay-valid", test_long_ids_stay_valid);
  g_test_add_func("/reading/unknown-keys-warn", test_unknown_keys_warn);
  g_test_add_func("/reading/faults/pack", test_faults_of_the_pack);
  g_test_add_func("/reading/faults/board", test_faults_of_the_board);
  g_test_add_func("/reading/faults/values", test_faults_of_values);
  return g_test_run();
}
