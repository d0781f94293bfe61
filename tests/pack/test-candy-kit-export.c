/* Writing levels for the Candy Match 3 Kit, and naming what is lost. */

#include "engine/game.h"
#include "engine/random-level.h"
#include "pack/fixtures.h"
#include "pack/kit-json.h"
#include "pack/numbering.h"
#include "pack/random-packs.h"
#include "pack/settings.h"

/* A pack of one level, with the kit's settings. */
#define PLAIN_PACK(level)                                                                          \
  PACK("'defaults': {'colors': {'red': 5, 'green': 5, 'blue': 5},"                                 \
       "'rules': {'wrapped': 'once', 'diagonal': false, 'multiplier': false},"                     \
       "'scoring': {'base': 30, 'extra': 10, 'blast': 10, 'layer': 10, 'bonus': 0}},"              \
       "'things': [{'name': 'Nut', 'token': 'N', 'like': 'ingredient'},"                           \
       "{'name': 'Ice', 'token': 'Ic', 'like': 'marmalade'}], 'levels': [{" level "}]")
#define STARS "'stars': [10, 20, 30], "
#define SCORE "'goals': [{'kind': 'score', 'amount': 10}], "
#define PLAIN(level) PLAIN_PACK(STARS SCORE level)
#define WITH_GOAL(goal, level) PLAIN_PACK(STARS "'goals': [{'kind': 'collect', " goal "}], " level)

/* The keys that follow a file's goals. */
#define REST(limit, colors, scores, award, chance, bomb)                                           \
  "'limitType': 'Moves', 'limit': " #limit ", 'availableColors': [" colors "], " scores            \
  ", 'awardSpecialCandies': true, 'awardedSpecialCandyType': '" award "',"                         \
  "'collectableChance': " #chance ", 'availableBoosters': {'Lollipop': true, 'Bomb': " #bomb ","   \
  "'Switch': true, 'ColorBomb': true}"
#define SCORES(a, b, c) "'score1': " #a ", 'score2': " #b ", 'score3': " #c

/* Nothing in it follows from its level. */
#define ODD_FILE                                                                                   \
  "{'id': 70, " BOARD(2, 1, ANY_WITH("Syrup2") EMPTY)                                              \
      GOALS(ELEMENT_GOAL("Syrup2", 1) CANDY_GOAL("Red", -3) FRUIT_GOAL("Cherry", 99999))           \
          REST(0, "'Red', 'Blue', 'Red'", SCORES(5, 5, 0), "Wrapped", 400, false) "}"

typedef struct {
  char *text;
  char *losses; /* a line each */
  MwLoaded *back;
} Exported;

static void clear_exported(Exported *exported) {
  g_free(exported->text);
  g_free(exported->losses);
  mw_loaded_free(exported->back);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Exported, clear_exported)

static const MwEntry *first(const MwLoaded *loaded) {
  return mw_pack_entry(loaded->pack, 0);
}

/* Exports a level, and imports the file, which must draw no warning. */
static Exported export_entry(const MwEntry *entry, int number) {
  g_autoptr(GPtrArray) losses = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GBytes) bytes = mw_format_candy_kit.target->print_level(entry, number, losses);
  g_ptr_array_add(losses, NULL);
  g_autofree char *name = g_strdup_printf("%d.json", number);
  g_autoptr(GFile) file = g_file_new_for_path(name);
  g_autoptr(GError) error = NULL;
  g_autoptr(MwSource) source = mw_source_new(file, bytes, &error);
  g_assert_no_error(error);
  MwLoaded *back = mw_format_read(NULL, source, &error);
  g_assert_no_error(error);
  g_assert_cmpuint(back->warnings->len, ==, 0);
  return (Exported){g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes)),
                    g_strjoinv("\n", (char **)losses->pdata), back};
}

static Exported export_first(const char *json) {
  g_autoptr(MwLoaded) loaded = load_json(json);
  return export_entry(first(loaded), 1);
}

static void assert_equivalent(const char *text, GFile *file) {
  g_autoptr(MwSource) source = mw_source_load(file, NULL);
  g_autoptr(JsonNode) json = json_from_string(text, NULL);
  if (!json_node_equal(json, source->json.root))
    g_error("%s came back as %s", source->name, text);
}

static void assert_comes_back(GFile *file, int number) {
  g_autoptr(MwLoaded) loaded = load_file(file);
  save_pack(loaded->pack, scratch("saved.mwpack"));
  g_autoptr(MwLoaded) saved = load_file(scratch("saved.mwpack"));
  g_auto(Exported) exported = export_entry(first(saved), number);
  assert_equivalent(exported.text, file);
  g_assert_cmpstr(exported.losses, ==, "");
}

static void test_round_trip(void) {
  /* clang-format off */
  assert_comes_back(write_json("4.json", "{'id': 4, " BOARD(4, 3,
      ANY_WITH("Honey") ANY_WITH("Ice") HOLE SPECIAL("GreenCandyVerticalStriped")
      FRUIT("Watermelon") FRUIT("Cherry") BLOCK("Chocolate") SPECIAL("ColorBomb")
      CANDY("Yellow") TILE("SpecialBlockTile", "Marshmallow", "Syrup2") EMPTY BLOCK("Unbreakable"))
      GOALS(CHOCOLATE_GOAL FRUIT_GOAL("Watermelon", 3) ELEMENT_GOAL("Ice", 8) SCORE_GOAL(40))
      REST(20, "'Blue', 'Green', 'Red'", SCORES(1, 2, 3), "Striped", 2, true) "}"), 4);
  /* clang-format on */
  assert_comes_back(write_json("7.json", ODD_FILE), 7);
}

static void test_edits_win(void) {
  g_autoptr(MwLoaded) loaded = load_file(write_json("7.json", ODD_FILE));
  g_autoptr(MwEntry) entry = mw_entry_copy(first(loaded));
  MwLevel *level = &entry->level;
  level->limit.amount = 12;
  level->stars[2] = 50;
  level->settings.weights[MW_RED] = level->settings.weights[MW_GREEN] = 100;
  level->goals[0].amount = 2;
  level->n_goals = 1;
  mw_fixtures_remove(&level->layout.fixtures, MW_FIXTURE_EXIT, mw_layout_places(&level->layout));
  mw_fixtures_remove(&level->layout.fixtures, MW_FIXTURE_SPAWNER, mw_layout_places(&level->layout));
  mw_entry_set_property(entry, "candyKitAward", "Spotted");
  g_auto(Exported) exported = export_entry(entry, 8);
  /* clang-format off */
  assert_equivalent(exported.text, write_json("8.json",
      "{'id': 8, " BOARD(2, 1, ANY_WITH("Syrup2") EMPTY) GOALS(ELEMENT_GOAL("Syrup1", 2))
      REST(12, "'Blue', 'Green', 'Red'", SCORES(5, 6, 50), "Striped", 400, false) "}"));
  /* clang-format on */
  g_assert_cmpstr(exported.losses, ==,
                  "The property “candyKitAward” cannot be read, and is left out.");
}

static void test_file_names(void) {
  g_autoptr(MwPack) pack = pack_from_json(MECHANICS);
  g_autoptr(GPtrArray) files = export_as(pack, (MwExportOptions){.format = &mw_format_candy_kit});
  g_assert_cmpuint(files->len, ==, 3);
  g_autofree char *text = read_text(scratch("out/3.json"));
  assert_contains(text, "\"id\": 3,");
}

typedef struct {
  const char *pack;
  const char *losses;  /* all of them */
  const char *written; /* a part of the file */
} Case;

static void assert_cases(const Case *cases, gsize count) {
  for (const Case *one = cases; one < cases + count; one++) {
    g_auto(Exported) exported = export_first(one->pack);
    g_assert_cmpstr(exported.losses, ==, one->losses);
    g_autofree char *written = with_quotes(one->written);
    assert_contains(exported.text, written);
  }
}

static void test_lost_things(void) {
  static const Case cases[] = {
      {PLAIN("'cells': ['r- F1 C X # _ @']"), "", "RedCandyHorizontalStriped"},
      {PLAIN("'cells': ['_'], 'jelly': ['2']"), "", "'Syrup2', " TYPE("LevelTile")},
      {PLAIN("'cells': ['F3']"), "“Frosting” keeps only some of its layers.", "Marshmallow"},
      {PLAIN("'cells': ['S']"), "“Swirl” becomes “Frosting”.", "Marshmallow"},
      {PLAIN("'cells': ['CF']"), "“Fountain” becomes “Stone”.", "Unbreakable"},
      {PLAIN("'cells': ['=']"), "“Solid gap” becomes “Hole”.", "HoleTile"},
      {PLAIN("'cells': ['g!5']"), "“Countdown” becomes “Piece”.", "GreenCandy"},
      {PLAIN("'cells': ['.*']"), "Special pieces of a random color get a fixed one.",
       "BlueCandyWrapped"},
      {PLAIN("'cells': ['c']"), "The color “Cyan” becomes “Orange”.", "OrangeCandy"},
      {PLAIN("'cells': ['o y p w']"), "Pieces that are placed with a color get a random one.",
       "RandomCandy"},
      {PLAIN("'cells': ['.'], 'covers': ['L']"), "“Lock” becomes “Ice”.", "'Ice'"},
      {PLAIN("'cells': ['.'], 'covers': ['Ic']"),
       "“Ice” follows the game’s rules for it, which are not this pack’s.", "'Ice'"},
      {PLAIN("'cells': ['.'], 'covers': ['L'], 'jelly': ['1']"), "“Lock” is left out.", "Syrup1"},
      {PLAIN("'cells': ['.'], 'jam': ['J']"), "“Jam” is left out.", "'None'"},
      {PLAIN("'cells': ['I N'], 'exits': ['0,0', '0,1']"), "“Nut” becomes “Watermelon”.", "Cherry"},
      {PLAIN("'cells': ['I .'], 'exits': ['0,0']"),
       "“Exit” is where the game always has it, and nowhere else.", "Cherry"},
      {PLAIN("'cells': ['. .'], 'walls': ['0,0-0,1']"), "“Wall” is left out.", "'width': 2"},
  };
  assert_cases(cases, G_N_ELEMENTS(cases));
}

static void test_lost_settings(void) {
  static const Case cases[] = {
      {PLAIN("'cells': ['. #'], 'rules': {'diagonal': true}, 'scoring': {'layer': 7}"), "", "{"},
      {PLAIN("'cells': ['. X'], 'rules': {'diagonal': true}"),
       "The setting “rules.diagonal” becomes the game’s: false.", "{"},
      {PLAIN("'cells': ['F1'], 'scoring': {'base': 7, 'layer': 7}"),
       "Points are the game’s own, so goals for a score and stars get easier or harder.", "{"},
      {PLAIN("'cells': ['.'], 'rules': {'bonus': 'stripes'}"), "", "'awardSpecialCandies': true"},
      {PLAIN("'cells': ['.'], 'colors': {'red': 2, 'green': 1, 'blue': 1}"),
       "The colors do not keep their weights.", "[ 'Blue', 'Green', 'Red' ]"},
      {PLAIN("'cells': ['.'], 'colors': {'red': 1, 'blue': 1}"),
       "The color “Green” is added to those that new pieces have.", "[ 'Blue', 'Green', 'Red' ]"},
      {PLAIN("'cells': ['.'], 'limit': {'kind': 'none'}"), "A level without a limit gets one.",
       "'limit': 9999"},
      {PLAIN("'cells': ['.'], 'boosters': {'hammer': 2, 'fish': 1}"),
       "The boosters that a level allows are left out.", "{"},
      {PLAIN("'cells': ['.'], 'seed': 4"), "The seed is left out, so each game is dealt anew.",
       "{"},
      {PLAIN_PACK(SCORE "'cells': ['.']"), "A level without stars gets scores for them.",
       "'score3': 30"},
      {PLAIN("'cells': ['.'], 'name': 'A', 'notes': 'B', 'properties': {'music': 'C'}"),
       "The property “music” is left out.\nThe name is left out.\nThe notes are left out.", "{"},
  };
  assert_cases(cases, G_N_ELEMENTS(cases));
}

static void test_lost_goals(void) {
  static const Case cases[] = {
      {WITH_GOAL("'what': 'jelly'", "'cells': ['. .'], 'jelly': ['1 2']"), "",
       "'Syrup1', 'amount': 2"},
      {WITH_GOAL("'what': 'chocolate'", "'cells': ['C']"), "", "DestroyAllChocolateGoal"},
      {WITH_GOAL("'what': 'crate'", "'cells': ['B1']"),
       "“Crate” becomes “Frosting”.\nThe goal “Crates” counts “Frosting” instead.",
       "'Marshmallow', 'amount': 1"},
      {WITH_GOAL("'what': 'frosting', 'amount': 9",
                 "'cells': ['F1'], 'spawners': [{'cells': ['0,0'], 'things': ['F1']}]"),
       "“Spawner” is left out.\n"
       "The goal “Frosting” asks for as many as the game’s board can give.",
       "'Marshmallow', 'amount': 1"},
      {WITH_GOAL("'what': 'ingredient', 'amount': 2",
                 "'cells': ['.'], 'exits': ['0,0'],"
                 "'spawners': [{'cells': ['0,0'], 'things': ['I'], 'chance': 8, 'most': 1}]"),
       "Spawners add what the game adds, and as often.", "'collectableChance': 7"},
      {WITH_GOAL("'what': 'fish', 'amount': 2", "'cells': ['.']"),
       "The goal “Fish” is left out.\nThe kit ends a level without goals after one move, so the "
       "first star’s score becomes its goal.",
       "'score': 10,"},
  };
  assert_cases(cases, G_N_ELEMENTS(cases));
}

static void assert_same_state(const MwGame *a, const MwGame *b) {
  MwLayout one, other;
  mw_game_get_layout(a, &one);
  mw_game_get_layout(b, &other);
  MW_FOR_EACH_IN_LAYOUT(cell, &one)
    for (MwLayer layer = 0; layer < MW_N_LAYERS; layer++) {
      MwItem x = one.items[layer][cell], y = other.items[layer][cell];
      g_assert_cmpstr(mw_thing(one.things, x.thing)->name, ==,
                      mw_thing(other.things, y.thing)->name);
      g_assert_true(x.color == y.color && x.layers == y.layers);
    }
  g_assert_cmpint(a->score, ==, b->score);
  g_assert_cmpint(a->status, ==, b->status);
  g_assert_cmpint(a->moves_left, ==, b->moves_left);
  g_assert_cmpint(mw_game_time_left(a), ==, mw_game_time_left(b));
  g_assert_cmpint(mw_game_stars(a), ==, mw_game_stars(b));
}

static void assert_plays_the_same(const MwLevel *a, const MwLevel *b, GRand *rand) {
  enum { MOST_MOVES = 40 };
  g_autofree MwStage *stages = g_new(MwStage, 2);
  mw_stage_compile(&stages[0], a);
  mw_stage_compile(&stages[1], b);
  MwGame one, other;
  MwSeed seed = g_rand_int_range(rand, 0, MW_MAX_SEED);
  mw_game_start(&one, &stages[0], seed);
  mw_game_start(&other, &stages[1], seed);
  assert_same_state(&one, &other);
  for (int i = 0; i < MOST_MOVES && one.status == MW_PLAYING; i++) {
    MwMove move = mw_swaps_nth(&one.swaps, g_rand_int_range(rand, 0, mw_swaps_count(&one.swaps)));
    g_assert_cmpint(mw_game_play(&one, move, NULL), ==, mw_game_play(&other, move, NULL));
    assert_same_state(&one, &other);
  }
}

static void graft_item(MwLayout *layout, const MwLayout *donor, GRand *rand) {
  MwCell cell =
      mw_cell(g_rand_int_range(rand, 0, layout->rows), g_rand_int_range(rand, 0, layout->cols));
  for (MwLayer layer = 0; layer < MW_N_LAYERS; layer++)
    if (mw_layout_is_cell(layout, cell) && mw_layout_is_cell(donor, cell) &&
        !mw_thing_is_own(donor->items[layer][cell].thing))
      layout->items[layer][cell] = donor->items[layer][cell];
}

/* Gives a level one part of another, which the kit may or may not hold. */
static void graft(MwLevel *level, GRand *rand) {
  MwLevel donor = random_level_of_size(rand, level->layout.rows, level->layout.cols);
  const MwGroupInfo *group = &mw_groups[g_rand_int_range(rand, 0, MW_N_GROUPS)];
  int setting = g_rand_int_range(rand, group->first, group->end);
  switch (g_rand_int_range(rand, 0, 6)) {
  case 0:
    graft_item(&level->layout, &donor.layout, rand);
    break;
  case 1:
    level->limit = donor.limit;
    level->seed = donor.seed;
    break;
  case 2:
    if (donor.n_goals > 0 && !mw_thing_is_own(donor.goals[0].family))
      level->goals[0] = donor.goals[0];
    break;
  case 3:
    level->layout.fixtures.exits = donor.layout.fixtures.exits;
    level->layout.fixtures.walls = donor.layout.fixtures.walls;
    break;
  default:
    mw_setting_set(&level->settings, setting, mw_setting_get(&donor.settings, setting));
  }
}

/* Returns whether nothing was lost, and leaves in `level` what came back. */
static gboolean check_export(MwLevel *level, GRand *rand) {
  g_autoptr(MwEntry) entry = mw_entry_new("a", level);
  g_auto(Exported) once = export_entry(entry, 1);
  g_auto(Exported) twice = export_entry(first(once.back), 1);
  g_assert_cmpstr(twice.text, ==, once.text);
  g_assert_cmpstr(twice.losses, ==, "");
  *level = first(once.back)->level;
  /* The kit cannot start a level without these. */
  g_assert_cmpint(__builtin_popcount(mw_level_colors(level)), >=, 3);
  g_assert_true(mw_level_has_stars(level));
  if (!*once.losses)
    assert_plays_the_same(&entry->level, level, rand);
  return !*once.losses;
}

/* Hardly any random level is without loss, so those that came back are varied, too. */
static void test_random_levels(void) {
  int n_levels = g_test_thorough() ? 10000 : 300, n_changed_without_loss = 0;
  g_autoptr(GRand) rand = g_rand_new_with_seed(g_test_rand_int());
  for (int i = 0; i < n_levels; i++) {
    MwLevel level = random_pack_level(rand);
    check_export(&level, rand);
    MwLevel held = level;
    graft(&level, rand);
    gboolean is_changed = !mw_level_equal(&level, &held);
    n_changed_without_loss += check_export(&level, rand) && is_changed;
  }
  g_test_message("%d changed levels lost nothing", n_changed_without_loss);
  g_assert_cmpint(n_changed_without_loss, >, n_levels / 50);
}

static void test_samples(void) {
  GFile *folder = sample("candy-kit");
  if (!folder)
    return;
  g_autoptr(MwLoaded) loaded = load_file(folder);
  g_autoptr(GArray) numbers = mw_number_levels(loaded->pack, mw_format_candy_kit.target);
  for (guint i = 0; i < numbers->len; i++) {
    const MwOrigin *origin = loaded->origins->pdata[i];
    g_autoptr(GFile) file = g_file_parse_name(origin->source);
    assert_comes_back(file, g_array_index(numbers, int, i));
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/candy-kit/export/round-trip", test_round_trip);
  g_test_add_func("/candy-kit/export/edits-win", test_edits_win);
  g_test_add_func("/candy-kit/export/file-names", test_file_names);
  g_test_add_func("/candy-kit/export/lost-things", test_lost_things);
  g_test_add_func("/candy-kit/export/lost-settings", test_lost_settings);
  g_test_add_func("/candy-kit/export/lost-goals", test_lost_goals);
  g_test_add_func("/candy-kit/export/random-levels", test_random_levels);
  g_test_add_func("/candy-kit/export/samples", test_samples);
  return g_test_run();
}
