/* The keys of a pack file for jam, flows, conveyors and the lists of fixtures. */

#include "pack/fixtures.h"
#include "support/sketch.h"

#define BOARD(members) PACK("'levels': [{'id': 'a', 'cells': ['. . .', '. # .'], " members "}]")

#define EVERY_KEY                                                                                  \
  BOARD(                                                                                           \
      "'scripts': [{'things': ['r', '.!12', 'B2'], 'cell': '0,1'}],"                               \
      "'spawners': [{'cells': ['0,2', '0,0'], 'things': ['I', '.~'], 'chance': 5, 'interval': 2,"  \
      "'total': 9, 'least': 1, 'most': 3}, {'cells': ['1,0'], 'things': []}],"                     \
      "'treasures': [{'cell': '0,1', 'rows': 1, 'columns': 2}],"                                   \
      "'walls': ['1,0-0,0', '0,0-0,1'], 'portals': [{'from': '1,0', 'to': '0,2'}],"                \
      "'exits': ['1,2', '1,0'], 'conveyors': ['> > >', '. . v'], 'flow': ['v < ^', '> . .'],"      \
      "'jam': ['J . .', '. . J']")

static const MwLevel *first_level(const MwPack *pack) {
  return &mw_pack_entry(pack, 0)->level;
}

static void test_meaning(void) {
  g_autoptr(MwLoaded) loaded = load_json(EVERY_KEY);
  MwLevel expected = sketch_level(". . . / . # .");
  sketch_layer(&expected.layout, MW_LAYER_GROUND, "J . . / . . J");
  sketch_flows(&expected.layout, ". < ^ / > . .");
  sketch_conveyors(&expected.layout, "> > > / . . v");
  sketch_fixtures(&expected.layout,
                  "exit 1,0 1,2; portal 1,0 0,2; wall 0,0 1,0; wall 0,0 0,1; treasure 0,1 0,2; "
                  "spawner 0,0 0,2 I .~ chance=5 interval=2 total=9 least=1 most=3; spawner 1,0; "
                  "script 0,1 r .!12 B2");
  g_assert_true(mw_level_equal(first_level(loaded->pack), &expected));
  g_assert_cmpuint(loaded->warnings->len, ==, 0);
}

static void test_layout_of_the_file(void) {
  g_autofree char *text = saved_text(EVERY_KEY);
  assert_contains(
      text, "      'jam': [\n        'J . .',\n        '. . J'\n      ],\n"
            "      'flow': [\n        '. < ^',\n        '> . .'\n      ],\n"
            "      'conveyors': [\n        '> > >',\n        '. . v'\n      ],\n"
            "      'exits': [ '1,0', '1,2' ],\n"
            "      'portals': [\n        { 'from': '1,0', 'to': '0,2' }\n      ],\n"
            "      'walls': [\n        '0,0-0,1',\n        '0,0-1,0'\n      ],\n"
            "      'treasures': [\n        { 'cell': '0,1', 'rows': 1, 'columns': 2 }\n      ],\n"
            "      'spawners': [\n"
            "        { 'cells': [ '0,0', '0,2' ], 'things': [ 'I', '.~' ], 'chance': 5,"
            " 'interval': 2, 'total': 9, 'least': 1, 'most': 3 },\n"
            "        { 'cells': [ '1,0' ], 'things': [], 'chance': 100 }\n      ],\n"
            "      'scripts': [\n        { 'cell': '0,1', 'things': [ 'r', '.!12', 'B2' ] }\n"
            "      ]\n    }");
}

static void test_hand_edits(void) {
  g_autoptr(MwPack) clean =
      pack_from_json(BOARD("'exits': ['1,2'], 'walls': ['0,0-0,1'], 'flow': ['. . .', '> . .'],"
                           "'spawners': [{'cells': ['0,0'], 'things': ['I'], 'chance': 20}]"));
  g_autoptr(MwPack) edited = pack_from_json(
      BOARD("'Exits': [' 1, 2 ',], 'walls': ['0,1 - 0,0'], 'flow': ['v\\tv v ', ' >  . v'],"
            "'SPAWNERS': [{'Cells': ['0,0'], 'things': [' I '], 'chance': '20', 'most': 0.0}],"
            "'portals': [], 'jam': ['. . .', '. . .']"));
  assert_same_levels(clean, edited);
}

static void test_work_in_progress_is_kept(void) {
  static const char *const kept[] = {
      "'K3 K3 .',\n",
      "'> v .',\n        '^ < <'",
      "'> > .',\n        '. . ^'",
      "'exits': [ '1,2' ]",
      "{ 'from': '1,2', 'to': '0,0' },\n        { 'from': '0,1', 'to': '0,1' }",
      "{ 'cell': '1,1', 'rows': 1, 'columns': 2 }",
      "{ 'cell': '1,2', 'things': [ 'X' ] }",
  };
  g_autofree char *text =
      saved_text(PACK("'levels': [{'cells': ['K3 K3 .', '. . #'], 'conveyors': ['> v .', '^ < <'],"
                      "'flow': ['> > .', '. . ^'], 'exits': ['1,2'],"
                      "'portals': [{'from': '1,2', 'to': '0,0'}, {'from': '0,1', 'to': '0,1'}],"
                      "'treasures': [{'cell': '1,1', 'rows': 1, 'columns': 2}],"
                      "'scripts': [{'cell': '1,2', 'things': ['X']}]}]"));
  for (gsize i = 0; i < G_N_ELEMENTS(kept); i++)
    assert_contains(text, kept[i]);
}

static void test_goals_for_all(void) {
  g_autofree char *text = saved_text(LEVEL("'goals': [{'kind': 'collect', 'what': 'Chocolate'}]"));
  assert_contains(text, "'goals': [ { 'kind': 'collect', 'what': 'chocolate' } ]");
  static const Refusal refusals[] = {
      {LEVEL("'goals': [{'kind': 'collect', 'what': 'red'}]"), "amount”: This key is required"},
      {LEVEL("'goals': [{'kind': 'collect', 'what': 'fish'}]"), "amount”: This key is required"},
      {LEVEL("'goals': [{'kind': 'collect', 'what': 'jam', 'amount': 0}]"), "from 1 to"},
      {LEVEL("'goals': [{'kind': 'collect', 'what': 'fountain'}]"), "“fountain” is not one of"},
  };
  assert_all_refused(refusals, G_N_ELEMENTS(refusals));
}

static void test_unknown_keys_follow_their_fixture(void) {
  g_autoptr(MwLoaded) loaded = load_json(BOARD(
      "'portals': [{'from': '0,0', 'to': '0,1', 'p': 1}, {'from': '0,1', 'to': '0,2', 'p': 2}],"
      "'treasures': [{'cell': '0,1', 'rows': 1, 'columns': 1, 't': 3}],"
      "'spawners': [{'cells': ['0,1'], 'things': [], 'chanse': 4}],"
      "'scripts': [{'cell': '0,1', 'things': ['r'], 's': 5}]"));
  g_assert_cmpuint(loaded->warnings->len, ==, 5);
  assert_contains(loaded->warnings->pdata[3], "key “spawners[0].chanse”: This key is unknown");

  g_autoptr(MwDocument) document = mw_document_new(g_steal_pointer(&loaded->pack), NULL, FALSE);
  MwLevel level = *level_in(document, 0);
  mw_fixtures_remove(&level.layout.fixtures, MW_FIXTURE_PORTAL, mw_mask_of(mw_cell(0, 0)));
  mw_mask_add(&level.layout.fixtures.spawners[0].cells, mw_cell(0, 0));
  mw_document_set_level(document, sheet_at(document, 0), &level, NULL);
  g_autofree char *text = pack_text(mw_document_get_pack(document));
  assert_contains(text, "[\n        { 'from': '0,1', 'to': '0,2', 'p': 2 }\n      ]");
  assert_contains(text, "'columns': 1, 't': 3 }");
  assert_contains(text, "[ '0,0', '0,1' ], 'things': [], 'chance': 100, 'chanse': 4 }");
  assert_contains(text, "[ 'r' ], 's': 5 }");
}

static void test_faults_of_places(void) {
  static const Refusal refusals[] = {
      {BOARD("'flow': ['. . x', '. . .']"), "“flow”: The token “x” in row 0, column 2"},
      {BOARD("'conveyors': ['> >> >', '. . .']"), "“conveyors”: The token “>>”"},
      {BOARD("'conveyors': ['> > >']"), "“conveyors”: The number of rows is 1"},
      {BOARD("'jam': ['1 . .', '. . .']"), "“jam”: The token “1”"},
      {BOARD("'exits': '1,0'"), "“exits”: This must be a list"},
      {BOARD("'exits': [1]"), "“exits[0]”: This must be text"},
      {BOARD("'exits': ['1']"), "“1” is not a cell"},
      {BOARD("'exits': ['-1,0']"), "“-1,0” is not a cell"},
      {BOARD("'exits': ['1,0,0']"), "is not a cell"},
      {BOARD("'exits': ['4294967296,0']"), "is not a cell"},
      {BOARD("'exits': ['2,0']"), "level “a”, key “exits[0]”: The cell 2,0 is off the board"},
      {BOARD("'exits': ['0,16']"), "which runs from 0,0 to 1,2"},
      {BOARD("'exits': ['1,0', '1, 0']"), "“exits[1]”: The cell 1,0 is given twice"},
      {BOARD("'portals': [{'from': '0,0'}]"), "“portals[0].to”: This key is required"},
      {BOARD("'portals': [{'from': '0,0', 'to': '0,3'}]"), "“portals[0].to”: The cell 0,3 is off"},
      {BOARD("'portals': [{'from': '0,0', 'to': '0,1'}, {'from': '0,0', 'to': '0,2'}]"),
       "“portals[1]”: An earlier portal leads from 0,0"},
      {BOARD("'walls': ['0,0']"), "“0,0” is not a wall"},
      {BOARD("'walls': ['0,2-0,3']"), "The cell 0,3 is off"},
      {BOARD("'walls': ['0,0-1,1']"), "between neighbors, and 0,0 and 1,1 are not"},
      {BOARD("'walls': ['0,0-0,1', '0,1-0,0']"),
       "“walls[1]”: The wall between 0,1 and 0,0 is given"},
      {BOARD("'treasures': [{'cell': '0,0', 'rows': 0, 'columns': 1}]"), "“treasures[0].rows”"},
      {BOARD("'treasures': [{'cell': '1,1', 'rows': 16, 'columns': 1}]"), "past the edge"},
      {BOARD("'treasures': [{'cell': '0,1', 'rows': 1, 'columns': 3}]"), "past the edge"},
      {BOARD("'treasures': [{'cell': '0,0', 'rows': 2, 'columns': 2},"
             "{'cell': '1,1', 'rows': 1, 'columns': 2}]"),
       "“treasures[1]”: An earlier treasure lies at 1,1"},
  };
  assert_all_refused(refusals, G_N_ELEMENTS(refusals));
}

#define SPAWNER(members) BOARD("'spawners': [{'cells': ['0,0'], " members "}]")

static void test_faults_of_supplies(void) {
  static const Refusal refusals[] = {
      {BOARD("'spawners': [{'cells': [], 'things': []}]"), "needs at least one cell"},
      {BOARD("'spawners': [{'cells': ['0,0', '0,0'], 'things': []}]"), "0,0 is given twice"},
      {SPAWNER("'things': []}, {'cells': ['0,1', '0,0'], 'things': []"),
       "“spawners[1].cells[1]”: An earlier spawner has the cell 0,0"},
      {SPAWNER("'chance': 1"), "“spawners[0].things”: This key is required"},
      {SPAWNER("'things': ['L']"), "“spawners[0].things[0]”: “L” is not a token"},
      {SPAWNER("'things': ['#']"), "cannot enter the board"},
      {SPAWNER("'things': ['_']"), "cannot enter the board"},
      {SPAWNER("'things': ['I', 'I', 'I', 'I', 'I', 'I', 'I', 'I', 'I']"),
       "is 9, but the most is 8"},
      {SPAWNER("'things': [], 'chance': 101"), "“spawners[0].chance”: This must be a whole"},
      {SPAWNER("'things': [], 'interval': -1"), "from 0 to 9999"},
      {SPAWNER("'things': [], 'most': 257"), "from 0 to 256"},
      {BOARD("'scripts': [{'cell': '0,0', 'things': ['=']}]"), "cannot enter the board"},
      {BOARD("'scripts': [{'cell': '0,0', 'things': []}, {'cell': '0,0', 'things': []}]"),
       "“scripts[1]”: An earlier script has the cell 0,0"},
  };
  assert_all_refused(refusals, G_N_ELEMENTS(refusals));
}

/* A largest board with a list of so many, in which each has "CELL" replaced by a cell of its own.
 */
static GFile *write_list(const char *key, const char *element, int count) {
  g_autoptr(GString) json = g_string_new(PACK("'levels': [{'cells': [ROWS], 'KEY': [LIST]}]"));
  for (int row = 0; row < MW_MAX_SIZE; row++)
    g_string_replace(json, "ROWS", "'. . . . . . . . . . . . . . . .', ROWS", 1);
  for (MwCell cell = 0; cell < count; cell++) {
    g_autofree char *listed = g_strconcat(element, ", LIST", NULL);
    g_autofree char *name = g_strdup_printf("%d,%d", mw_row(cell), mw_col(cell));
    g_string_replace(json, "LIST", listed, 1);
    g_string_replace(json, "CELL", name, 0);
  }
  g_string_replace(json, "ROWS", "", 1);
  g_string_replace(json, "LIST", "", 1);
  g_string_replace(json, "KEY", key, 1);
  return write_json("list.mwpack", json->str);
}

static void test_full_lists(void) {
  static const struct {
    const char *key, *element;
    int most;
  } lists[] = {
      {"portals", "{'from': 'CELL', 'to': '0,0'}", MW_MAX_CELLS},
      {"treasures", "{'cell': 'CELL', 'rows': 1, 'columns': 1}", MW_MAX_TREASURES},
      {"spawners", "{'cells': ['CELL'], 'things': ['I']}", MW_MAX_SPAWNERS},
      {"scripts", "{'cell': 'CELL', 'things': ['r']}", MW_MAX_SCRIPTS},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(lists); i++) {
    g_autoptr(MwLoaded) full = load_file(write_list(lists[i].key, lists[i].element, lists[i].most));
    const MwFixtures *it = &first_level(full->pack)->layout.fixtures;
    g_assert_cmpint(it->n_portals + it->n_treasures + it->n_spawners + it->n_scripts, ==,
                    lists[i].most);
    g_autofree char *cause = g_strdup_printf("but the most is %d.", lists[i].most);
    assert_file_refused(write_list(lists[i].key, lists[i].element, lists[i].most + 1), cause);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/mechanics/meaning", test_meaning);
  g_test_add_func("/mechanics/layout-of-the-file", test_layout_of_the_file);
  g_test_add_func("/mechanics/hand-edits", test_hand_edits);
  g_test_add_func("/mechanics/work-in-progress-is-kept", test_work_in_progress_is_kept);
  g_test_add_func("/mechanics/goals-for-all", test_goals_for_all);
  g_test_add_func("/mechanics/unknown-keys-follow-their-fixture",
                  test_unknown_keys_follow_their_fixture);
  g_test_add_func("/mechanics/faults/places", test_faults_of_places);
  g_test_add_func("/mechanics/faults/supplies", test_faults_of_supplies);
  g_test_add_func("/mechanics/full-lists", test_full_lists);
  return g_test_run();
}
