/* What a window has of its theme at once, and what follows. */
#include "app/theme/theme-watch.h"
#include "pack/fixtures.h"
#include "support/main-loop.h"

#define INDEX                                                                                      \
  "{'format': 'matchwright-atlas', 'version': 1, 'image': 'sheet.png', 'cellSize': 1, 'timings': " \
  "{'swap': 500}, 'sprites': [{'kind': 'tile', 'x': 0, 'y': 0, 'width': 1, 'height': 1}]}"

static MwThemeWatch *watch_sheet_of(int side) {
  cairo_surface_t *sheet = cairo_image_surface_create(CAIRO_FORMAT_A1, side, side);
  g_assert_cmpint(cairo_surface_write_to_png(sheet, g_file_peek_path(scratch("sheet.png"))), ==, 0);
  cairo_surface_destroy(sheet);
  g_autoptr(MwPack) pack = mw_pack_new("");
  pack->theme.index = g_object_ref(write_json("theme.json", INDEX));
  MwThemeWatch *watch = mw_theme_watch_new();
  mw_theme_watch_follow(watch, pack);
  g_assert_cmpfloat(mw_theme_get_timings(mw_theme_watch_get_theme(watch))->swap, ==, 0.5);
  return watch;
}

static guint count_sprites(MwThemeWatch *watch) {
  return mw_theme_count_sprites(mw_theme_watch_get_theme(watch));
}

static void test_a_small_sheet_is_there_at_once(void) {
  g_autoptr(MwThemeWatch) watch = watch_sheet_of(8);
  g_assert_cmpuint(count_sprites(watch), ==, 1);
}

static void test_a_large_sheet_follows(void) {
  g_autoptr(MwThemeWatch) watch = watch_sheet_of(3001);
  g_assert_cmpuint(count_sprites(watch), ==, 0);
  run_until(count_sprites(watch) > 0);
  g_assert_cmpuint(mw_theme_watch_get_problems(watch)->len, ==, 0);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/theme-watch/a-small-sheet-is-there-at-once",
                  test_a_small_sheet_is_there_at_once);
  g_test_add_func("/theme-watch/a-large-sheet-follows", test_a_large_sheet_follows);
  return g_test_run();
}
