/* Exporting to Cookie Crunch, and the way back. */

#include "pack/fixtures.h"
#include "pack/formats/format.h"
#include "pack/random-packs.h"
#include "support/sketch.h"

#define COOKIES "{'tiles': [[0, 1, 1], [1, 1, 1]], 'targetScore': 500, 'moves': 12,}"
#define NO_ROW "# # # # # # # # #"

enum { N_RANDOM_LEVELS = 100 };

typedef struct {
  GBytes *bytes;
  char *losses; /* a line each */
  MwLevel back; /* as the file is imported */
} Export;

static void clear_export(Export *export) {
  g_bytes_unref(export->bytes);
  g_free(export->losses);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Export, clear_export)

static Export export_level(const MwLevel *level) {
  g_autoptr(MwEntry) entry = mw_entry_new("a", level);
  g_autoptr(GPtrArray) losses = g_ptr_array_new_with_free_func(g_free);
  GBytes *bytes = mw_format_cookie_crunch.target->print_level(entry, 0, losses);
  g_ptr_array_add(losses, NULL);
  g_autoptr(MwLoaded) loaded = load_file(
      write_bytes("Level_0.json", g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes)));
  g_assert_cmpuint(loaded->warnings->len, ==, 0);
  return (Export){bytes, g_strjoinv("\n", (char **)losses->pdata),
                  mw_pack_entry(loaded->pack, 0)->level};
}

/* A level of the game, with other cells. */
static MwLevel cookie_level(const char *cells) {
  g_autoptr(MwLoaded) loaded = load_json(COOKIES);
  MwLevel level = mw_pack_entry(loaded->pack, 0)->level;
  level.layout = sketch_level(cells).layout;
  return level;
}

static void assert_losses(const MwLevel *level, const char *expected) {
  g_auto(Export) export = export_level(level);
  g_assert_cmpstr(export.losses, ==, expected);
}

static void test_smaller_board(void) {
  MwLevel level = cookie_level("# . . / . . . / . . #");
  g_auto(Export) export = export_level(&level);
  assert_layer(&export.back.layout, MW_LAYER_CONTENT,
               NO_ROW " / " NO_ROW " / " NO_ROW " / # # # # . . # # # / # # # . . . # # # / "
                      "# # # . . # # # # / " NO_ROW " / " NO_ROW " / " NO_ROW);
  g_assert_cmpint(export.back.goals[0].amount, ==, 500);
  g_assert_cmpint(export.back.limit.amount, ==, 12);
  g_assert_cmpstr(export.losses, ==, "");
}

static void assert_one_row(const char *cells, const char *kept, const char *losses) {
  MwLevel level = cookie_level(cells);
  g_auto(Export) export = export_level(&level);
  g_autofree char *board = sketch_describe(&export.back.layout, MW_LAYER_CONTENT);
  g_auto(GStrv) rows = g_strsplit(board, " / ", -1);
  g_assert_cmpstr(rows[4], ==, kept);
  g_assert_cmpstr(export.losses, ==, losses);
}

static void test_larger_board(void) {
  static const char cut[] = "The board is cut down to the size that the game can show.";
  assert_one_row("# # # . # . . . . . . .", ". # . . . . . . .", "");
  assert_one_row("F1 . . # . . . . . . F1", ". . # . . . . . .", cut);
  assert_one_row("F1 # # . . . . . . . . .", ". . . . . . . . .", cut);
}

static void test_things(void) {
  assert_one_row("X F2 r", "# # # # . . # # #",
                 "“Stone” becomes “Hole”.\n“Frosting” becomes “Piece”.\n"
                 "Pieces that are placed with a color get a random one.");
  MwLevel level = cookie_level(". . .");
  sketch_layer(&level.layout, MW_LAYER_FLOOR, ". 1 .");
  sketch_fixtures(&level.layout, "exit 0,0");
  level.settings.scoring.layer = 7;
  assert_losses(&level, "“Jelly” is left out.\n“Exit” is left out.");
}

static void test_slides(void) {
  MwLevel open = cookie_level(". # _"), walled = cookie_level(". . .");
  open.settings.rules.diagonal = walled.settings.rules.diagonal = TRUE;
  sketch_fixtures(&walled.layout, "wall 0,0 0,1");
  g_auto(Export) without = export_level(&open);
  g_auto(Export) with = export_level(&walled);
  g_assert_null(strstr(without.losses, "rules.diagonal"));
  assert_contains(with.losses, "rules.diagonal");
}

static void test_goals(void) {
  MwLevel level = cookie_level(". . .");
  level.goals[level.n_goals++] = mw_color_goal(MW_RED, 5);
  level.goals[level.n_goals++] = mw_score_goal(700);
  g_auto(Export) several = export_level(&level);
  g_assert_cmpint(several.back.goals[0].amount, ==, 700);
  g_assert_cmpstr(several.losses, ==, "The goal “Red” is left out.");

  level.n_goals = 0;
  g_auto(Export) none = export_level(&level);
  g_assert_cmpint(none.back.goals[0].amount, ==, 1000);
  assert_contains(none.losses, "needs a score goal");

  memcpy(level.stars, (int[]){250, 400, 900}, sizeof level.stars);
  g_auto(Export) starred = export_level(&level);
  g_assert_cmpint(starred.back.goals[0].amount, ==, 250);
  assert_contains(starred.losses, "the first star becomes one");
}

static void test_limits(void) {
  static const struct {
    MwLimit limit;
    int moves;
    const char *loss;
  } cases[] = {
      {{MW_LIMIT_SECONDS, 60}, 30, "The time limit becomes a limit of moves."},
      {{MW_LIMIT_SECONDS, 1}, 1, "The time limit becomes a limit of moves."},
      {{MW_LIMIT_NONE, 0}, 9999, "A level without a limit gets one."},
  };
  MwLevel level = cookie_level(". . .");
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    level.limit = cases[i].limit;
    g_auto(Export) export = export_level(&level);
    g_assert_cmpint(export.back.limit.amount, ==, cases[i].moves);
    g_assert_cmpstr(export.losses, ==, cases[i].loss);
  }
}

static void test_texts(void) {
  g_autoptr(MwLoaded) loaded = load_file(write_json("Level_3.json", COOKIES));
  g_autoptr(MwEntry) entry = mw_entry_copy(mw_pack_entry(loaded->pack, 0));
  g_autoptr(GPtrArray) losses = g_ptr_array_new_with_free_func(g_free);
  g_bytes_unref(mw_format_cookie_crunch.target->print_level(entry, 3, losses));
  g_assert_cmpuint(losses->len, ==, 0);
  mw_set_text(&entry->notes, "Too easy");
  mw_entry_set_property(entry, "music", "waltz");
  g_bytes_unref(mw_format_cookie_crunch.target->print_level(entry, 3, losses));
  g_assert_cmpuint(losses->len, ==, 2);
  g_assert_cmpstr(losses->pdata[0], ==, "The property “music” is left out.");
  g_assert_cmpstr(losses->pdata[1], ==, "The notes are left out.");
}

static void assert_exported_names(const MwPack *pack, const char *first, const char *second) {
  g_autoptr(GPtrArray) files = export_as(pack, (MwExportOptions){&mw_format_cookie_crunch});
  g_assert_cmpuint(files->len, ==, 2);
  g_autofree char *first_name = g_file_get_basename(files->pdata[0]);
  g_autofree char *second_name = g_file_get_basename(files->pdata[1]);
  g_assert_cmpstr(first_name, ==, first);
  g_assert_cmpstr(second_name, ==, second);
}

static void test_numbers(void) {
  g_autoptr(MwPack) pack = pack_from_json(PACK("'levels': [{'cells': ['.']}, {'cells': ['.']}]"));
  assert_exported_names(pack, "Level_0.json", "Level_1.json");
  write_json("game/Level_3.json", COOKIES);
  write_json("game/Level_10.json", COOKIES);
  g_autoptr(MwLoaded) loaded = load_file(scratch("game"));
  assert_exported_names(loaded->pack, "Level_3.json", "Level_10.json");
}

static void test_random_levels(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  for (int i = 0; i < N_RANDOM_LEVELS; i++) {
    MwLevel level = random_pack_level(rand);
    g_auto(Export) first = export_level(&level);
    g_auto(Export) second = export_level(&first.back);
    g_assert_cmpint(first.back.layout.rows, ==, 9);
    g_assert_cmpint(first.back.layout.cols, ==, 9);
    g_assert_true(g_bytes_equal(first.bytes, second.bytes));
    g_assert_cmpstr(second.losses, ==, "");
  }
}

static void assert_same_json(GFile *a, GFile *b) {
  g_autoptr(MwSource) first = mw_source_load(a, NULL);
  g_autoptr(MwSource) second = mw_source_load(b, NULL);
  g_autofree char *first_text = json_to_string(first->json.root, FALSE);
  g_autofree char *second_text = json_to_string(second->json.root, FALSE);
  g_assert_cmpstr(first_text, ==, second_text);
}

static void test_samples(void) {
  GFile *folder = sample("cookie-crunch");
  if (!folder)
    return;
  g_autoptr(MwLoaded) loaded = load_file(folder);
  g_autoptr(GPtrArray) files = export_as(loaded->pack, (MwExportOptions){&mw_format_cookie_crunch});
  g_assert_cmpuint(files->len, ==, 5);
  for (guint i = 0; i < files->len; i++) {
    g_autofree char *name = g_file_get_basename(files->pdata[i]);
    g_autoptr(GFile) original = g_file_get_child(folder, name);
    assert_same_json(files->pdata[i], original);
    assert_losses(&mw_pack_entry(loaded->pack, i)->level, "");
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/cookie-crunch/smaller-board", test_smaller_board);
  g_test_add_func("/cookie-crunch/larger-board", test_larger_board);
  g_test_add_func("/cookie-crunch/things", test_things);
  g_test_add_func("/cookie-crunch/slides", test_slides);
  g_test_add_func("/cookie-crunch/goals", test_goals);
  g_test_add_func("/cookie-crunch/limits", test_limits);
  g_test_add_func("/cookie-crunch/texts", test_texts);
  g_test_add_func("/cookie-crunch/numbers", test_numbers);
  g_test_add_func("/cookie-crunch/random-levels", test_random_levels);
  g_test_add_func("/cookie-crunch/samples", test_samples);
  return g_test_run();
}
