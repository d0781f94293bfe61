/* Themes as people write them and paint programs save them, whole and broken. */

#include "export/theming.h"

#include <sys/stat.h>

#define BOTH_GEMS ART(GEM("red", 0) "," GEM("blue", 8))
#define WITH_RED(sprite) ART(sprite "," GEM("red", 0))
#define SIZED(width, height, cell, sprites)                                                        \
  INDEX("'image': 'sheet.png', 'width': " #width ", 'height': " #height ", 'cellSize': " #cell     \
        ", 'sprites': [" sprites "]")
#define PAIR(width, cell)                                                                          \
  SIZED(width, cell, cell, SQUARE("red", 0, cell) "," SQUARE("blue", cell, cell))
#define SQUARE(color, x, side)                                                                     \
  "{'kind': 'item', 'thing': 'piece', 'color': '" color "', 'x': " #x ", 'y': 0, 'width': " #side  \
  ", 'height': " #side "}"

static void assert_one_problem(const MwLoadedTheme *loaded, const char *file, const char *cause) {
  g_assert_cmpuint(loaded->problems->len, ==, 1);
  assert_contains(loaded->problems->pdata[0], g_file_peek_path(scratch(file)));
  assert_contains(loaded->problems->pdata[0], cause);
}

static void test_missing_sprites_are_built_in(void) {
  write_sheet(LEFT_INK, RIGHT_INK);
  g_autoptr(MwLoadedTheme) loaded = load_index(BOTH_GEMS);
  g_assert_cmpuint(loaded->problems->len, ==, 0);
  g_assert_cmphex(ink_of_gem(loaded->theme, MW_RED), ==, LEFT_INK);
  g_assert_cmphex(ink_of_gem(loaded->theme, MW_BLUE), ==, RIGHT_INK);
  g_assert_cmphex(ink_of_gem(loaded->theme, MW_GREEN), ==, ink_of_gem(NULL, MW_GREEN));
}

static void test_a_sheet_saved_at_another_size(void) {
  static const char *const indexes[] = {PAIR(8, 4), PAIR(32, 16), PAIR(22, 11), PAIR(101, 50)};
  write_sheet(LEFT_INK, RIGHT_INK);
  for (gsize i = 0; i < G_N_ELEMENTS(indexes); i++) {
    g_autoptr(MwLoadedTheme) loaded = load_index(indexes[i]);
    g_assert_cmpuint(loaded->problems->len, ==, 0);
    g_assert_cmpint(mw_theme_get_cell_size(loaded->theme), ==, 8);
    g_assert_cmphex(ink_of_gem(loaded->theme, MW_RED), ==, LEFT_INK);
    g_assert_cmphex(ink_of_gem(loaded->theme, MW_BLUE), ==, RIGHT_INK);
  }
}

static void test_edited_by_hand(void) {
  write_sheet(LEFT_INK, RIGHT_INK);
  g_autofree char *text = with_quotes("\xef\xbb\xbf// mine\r\n" INDEX(
      "'Image': ' sheet.png', 'cellsize': '8', 'sprites': [\r\n"
      "{'kind': 'Item', 'thing': 'Piece ', 'color': 'RED', 'x': 8.0,"
      "'y': '0', 'width': 8, 'height': 8,},],"));
  gsize size = 0;
  g_autofree char *wide = g_convert(text, -1, "UTF-16LE", "UTF-8", NULL, &size, NULL);
  g_autoptr(MwLoadedTheme) loaded =
      mw_theme_load(write_bytes("theme.json", wide, (gssize)size), &mw_built_ins);
  g_assert_cmpuint(loaded->problems->len, ==, 0);
  g_assert_cmphex(ink_of_gem(loaded->theme, MW_RED), ==, RIGHT_INK);
}

static void test_own_things_go_by_name(void) {
  g_autoptr(MwPack) pack = pack_from_json(MECHANICS);
  write_sheet(LEFT_INK, RIGHT_INK);
  g_autoptr(MwLoadedTheme) loaded = mw_theme_load(
      write_json("theme.json", ART("{'kind': 'item', 'thing': 'mold', " AT(0) "}")), pack->things);
  for (MwThing thing = 0; (int)thing < pack->things->count; thing++) {
    MwLook look = mw_look(pack->things, mw_item(thing));
    g_assert_cmpint(mw_theme_find_look(loaded->theme, &look) != NULL, ==, thing == FIRST_OWN + 2);
  }
}

static void test_timings_alone(void) {
  g_autoptr(MwLoadedTheme) loaded =
      load_index(INDEX("'timings': {'swap': 350, 'clear': 0.5, 'beamSpeed': 20}"));
  const MwTimings *timings = mw_theme_get_timings(loaded->theme);
  assert_one_problem(loaded, "theme.json",
                     "“timings.clear”: This must be a whole number from 0 to");
  g_assert_false(loaded->is_broken);
  g_assert_cmpfloat(timings->swap, ==, 0.35);
  g_assert_cmpfloat(timings->beam_speed, ==, 20);
  g_assert_cmpfloat(timings->clear, ==, mw_default_timings.clear);
}

static void test_a_large_sheet_can_be_left(void) {
  GFile *sheet = write_sheet(LEFT_INK, RIGHT_INK);
  GFile *index =
      write_json("theme.json", ART(GEM("red", 0) "], 'timings': {'swap': 50}, '$schema': ["));
  g_autoptr(MwLoadedTheme) whole = mw_theme_load_quickly(index, &mw_built_ins, 128);
  g_autoptr(MwLoadedTheme) part = mw_theme_load_quickly(index, &mw_built_ins, 127);
  g_assert_true(!whole->is_partial && mw_theme_count_sprites(whole->theme) == 1);
  g_assert_true(part->is_partial && mw_theme_count_sprites(part->theme) == 0);
  g_assert_true(g_file_equal(part->sheet, sheet));
  g_assert_cmpuint(part->problems->len, ==, 0);
  g_assert_cmpfloat(mw_theme_get_timings(part->theme)->swap, ==, 0.05);
}

static void test_the_rest_is_used(void) {
  static const Refusal faults[] = {
      {WITH_RED(GEM("blue", 9)), "sprite 1: Its rectangle reaches off the sheet, which is 16 × 8"},
      {WITH_RED(GEM("blue", 2147483647)), "reaches off the sheet"},
      {WITH_RED(GEM("blue", -1)), "key “x”"},
      {WITH_RED(GEM("pink", 8)), "“pink” is not one of"},
      {WITH_RED("{'name': 'n', 'kind': 'item', 'thing': 'Ivy', " AT(8) "}"),
       "sprite “n”, key “thing”: “Ivy” is not one of"},
      {WITH_RED("{'kind': 'roof', " AT(8) "}"), "“roof” is not one of"},
      {WITH_RED("{'kind': 'exit', " AT(8) "}"), "“direction”: This key is required"},
      {WITH_RED("{'kind': 'tile', 'numbr': 1, " AT(8) "}"), "numbr"},
      {WITH_RED("7"), "sprites[0]"},
      {ART(GEM("red", 0) "," GEM("red", 8)), "sprite 2: An earlier sprite is for the same thing"},
      {ART(GEM("red", 0) "], 'timings': [3"), "“timings”: This must be keys and values"},
      {ART(GEM("red", 0) "], 'timings': {'swop': 3}, '$schema': ["), "timings.swop"},
  };
  write_sheet(LEFT_INK, RIGHT_INK);
  for (gsize i = 0; i < G_N_ELEMENTS(faults); i++) {
    g_autoptr(MwLoadedTheme) loaded = load_index(faults[i].json);
    assert_one_problem(loaded, "theme.json", faults[i].cause);
    g_assert_false(loaded->is_broken);
    g_assert_cmphex(ink_of_gem(loaded->theme, MW_RED), ==, LEFT_INK);
  }
}

static void test_a_broken_index(void) {
  static const Refusal faults[] = {
      {"", "empty"},
      {"sheet.png", "not the JSON index"},
      {"{'format': 'matchwright-atlas',\n'vers", "line 2"},
      {"{'format': 'matchwright-atlas', 'version': 2}", "needs a newer Matchwright"},
      {PACK("'levels': []"), "“matchwright-pack” is not one of"},
      {INDEX("'sprites': [], 'cellSize': 8"), "“image”: This key is required"},
      {INDEX("'sprites': [], 'image': 'sheet.png', 'cellSize': 0"), "“cellSize”"},
      {INDEX("'sprites': [], 'image': '../sheet.png', 'cellSize': 8"), "beside the index"},
      {SIZED(32, 8, 8, GEM("red", 0)), "The sheet is 16 × 8 pixels, and the index is for 32 × 8"},
      {SIZED(16, 4, 8, GEM("red", 0)), "“height”: The sheet is 16 × 8 pixels"},
      {SIZED(2, 1, 8192, ""), "the index is for 2 × 1"},
  };
  write_sheet(LEFT_INK, RIGHT_INK);
  for (gsize i = 0; i < G_N_ELEMENTS(faults); i++) {
    g_autoptr(MwLoadedTheme) loaded = load_index(faults[i].json);
    assert_one_problem(loaded, "theme.json", faults[i].cause);
    g_assert_true(loaded->is_broken);
    g_assert_cmpuint(mw_theme_count_sprites(loaded->theme), ==, 0);
  }
}

static void test_files_that_are_no_index(void) {
  static const Refusal faults[] = {{"absent", "No such file"},
                                   {"pipe", "Not a regular file"},
                                   {"folder", "directory"},
                                   {"sheet.png", "This is a picture"}};
  write_sheet(LEFT_INK, RIGHT_INK);
  g_assert_no_errno(mkfifo(g_file_peek_path(scratch("pipe")), 0600));
  scratch("folder/file");
  for (gsize i = 0; i < G_N_ELEMENTS(faults); i++) {
    g_autoptr(MwLoadedTheme) loaded = mw_theme_load(scratch(faults[i].json), &mw_built_ins);
    assert_one_problem(loaded, faults[i].json, faults[i].cause);
    g_assert_null(loaded->theme);
  }
}

static void test_sizes_and_counts_are_bounded(void) {
  write_sheet(LEFT_INK, RIGHT_INK);
  g_autoptr(MwLoadedTheme) huge =
      load_index(INDEX("'image': 'sheet.png', 'cellSize': 2, 'sprites': [" GEM("red", 0) "]"));
  assert_one_problem(huge, "theme.json", "at most 6 × 6 pixels");
  g_autoptr(MwLoadedTheme) many = load_index(ART("1,2,3,4,5,6,7,8,9,1,2,3,4,5,6,7,8,9"));
  assert_contains(many->problems->pdata[many->problems->len - 1], "There are 6 more problems");
}

static void assert_sheet_refused(const char *cause) {
  g_autoptr(MwLoadedTheme) loaded = load_index(ART(GEM("red", 0) "], 'timings': {'swap': 50},"
                                                                 "'$schema': ["));
  assert_one_problem(loaded, "sheet.png", cause);
  g_assert_true(loaded->is_broken);
  g_assert_cmpuint(mw_theme_count_sprites(loaded->theme), ==, 0);
  g_assert_cmpfloat(mw_theme_get_timings(loaded->theme)->swap, ==, 0.05);
}

static void test_a_broken_sheet(void) {
  enum { HEAD = 24, WIDTH_AT = 16 };
  assert_sheet_refused("No such file");
  g_autoptr(GBytes) whole = mw_load_bytes(write_sheet(LEFT_INK, RIGHT_INK), NULL);
  gsize size = g_bytes_get_size(whole);
  g_autofree char *bytes = g_memdup2(g_bytes_get_data(whole, NULL), size);
  for (gsize length = 0; length < size; length += 7) {
    write_bytes("sheet.png", bytes, (gssize)length);
    assert_sheet_refused(length < HEAD ? "not a PNG" : "damaged or cut short");
  }
  bytes[WIDTH_AT + 1] = 1;
  write_bytes("sheet.png", bytes, (gssize)size);
  assert_sheet_refused("65552 × 8 pixels, and the limit is 8192");
  g_assert_true(g_file_delete(scratch("sheet.png"), NULL, NULL));
  g_assert_no_errno(mkfifo(g_file_peek_path(scratch("sheet.png")), 0600));
  assert_sheet_refused("Not a regular file");
}

static void test_kinds_of_png(void) {
  static const struct {
    const char *name;
    guint32 left, right;
  } sheets[] = {
      {"color", LEFT_INK, RIGHT_INK},
      {"color-16-bit", LEFT_INK, RIGHT_INK},
      {"color-keyed", LEFT_INK, 0},
      {"alpha-16-bit", LEFT_INK, 0x80800000},
      {"alpha-interlaced", LEFT_INK, 0x80800000},
      {"palette-1-bit", LEFT_INK, RIGHT_INK},
      {"palette-alpha", LEFT_INK, 0x80800000},
      {"gray-2-bit", 0xff555555, 0xffaaaaaa},
      {"gray-16-bit", 0xff555555, 0xffaaaaaa},
      {"gray-alpha", 0xff555555, 0x80808080},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(sheets); i++) {
    g_autofree char *path = g_strdup_printf("tests/export/sheets/%s.png", sheets[i].name);
    g_assert_true(g_file_copy(project_file(path), scratch("sheet.png"),
                              G_FILE_COPY_OVERWRITE | G_FILE_COPY_TARGET_DEFAULT_PERMS, NULL, NULL,
                              NULL, NULL));
    g_autoptr(MwLoadedTheme) loaded = load_index(BOTH_GEMS);
    g_assert_cmphex(ink_of_gem(loaded->theme, MW_RED), ==, sheets[i].left);
    g_assert_cmphex(ink_of_gem(loaded->theme, MW_BLUE), ==, sheets[i].right);
    if (sheets[i].right >> 24 == 0xff)
      assert_one_problem(loaded, "sheet.png", "has no transparency");
    else
      g_assert_cmpuint(loaded->problems->len, ==, 0);
    g_autoptr(MwLoadedTheme) tile = load_index(ART("{'kind': 'tile', " AT(0) "}"));
    g_assert_cmpuint(tile->problems->len, ==, 0);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/theme-reading/missing-sprites-are-built-in", test_missing_sprites_are_built_in);
  g_test_add_func("/theme-reading/a-sheet-saved-at-another-size",
                  test_a_sheet_saved_at_another_size);
  g_test_add_func("/theme-reading/edited-by-hand", test_edited_by_hand);
  g_test_add_func("/theme-reading/own-things-go-by-name", test_own_things_go_by_name);
  g_test_add_func("/theme-reading/timings-alone", test_timings_alone);
  g_test_add_func("/theme-reading/a-large-sheet-can-be-left", test_a_large_sheet_can_be_left);
  g_test_add_func("/theme-reading/the-rest-is-used", test_the_rest_is_used);
  g_test_add_func("/theme-reading/a-broken-index", test_a_broken_index);
  g_test_add_func("/theme-reading/files-that-are-no-index", test_files_that_are_no_index);
  g_test_add_func("/theme-reading/sizes-and-counts-are-bounded", test_sizes_and_counts_are_bounded);
  g_test_add_func("/theme-reading/a-broken-sheet", test_a_broken_sheet);
  g_test_add_func("/theme-reading/kinds-of-png", test_kinds_of_png);
  return g_test_run();
}
