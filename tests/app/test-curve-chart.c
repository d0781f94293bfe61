/* Where things are in the difficulty chart, and how they look in grayscale. */
#include "render/charts/difficulty-bins.h"

enum { WIDTH = 956, HEIGHT = 142, MOST = 10000 };

static MwLevelMark levels[MOST];

/* All at 50%, and on target. */
static MwDifficulty even_pack(int count) {
  static const MwHandle handle = {0, 0.5};
  for (int i = 0; i < count; i++)
    levels[i] = (MwLevelMark){{0.5, 0.45, 0.55}, 0.5, MW_RATING_MEASURED};
  return (MwDifficulty){levels, count, &handle, 1, 0.1, 0, count, -1, -1};
}

static const int sizes[] = {1, 10, 300, MOST};

static void test_a_place_is_found_where_it_is_drawn(void) {
  for (size_t i = 0; i < G_N_ELEMENTS(sizes); i++) {
    MwDifficulty chart = even_pack(sizes[i]);
    MwDifficultyMap map = mw_difficulty_map(&(MwChart){NULL, WIDTH, HEIGHT}, &chart);
    for (int position = 0; position < sizes[i]; position++) {
      MwPoint point = mw_difficulty_locate(&map, position + 0.5, 0.5);
      g_assert_cmpint(mw_difficulty_pick_level(&map, point), ==, position);
      g_assert_cmpfloat_with_epsilon(mw_difficulty_rate_at(&map, point.y), 0.5, 1e-9);
    }
    g_assert_cmpint(mw_difficulty_position_at(&map, -50), ==, 0);
    g_assert_cmpint(mw_difficulty_position_at(&map, 2 * WIDTH), ==, sizes[i] - 1);
  }
}

static void test_a_zoomed_chart_ends_with_its_view(void) {
  MwDifficulty chart = even_pack(300);
  chart.first = 100.5;
  chart.span = 20;
  MwDifficultyMap map = mw_difficulty_map(&(MwChart){NULL, WIDTH, HEIGHT}, &chart);
  g_assert_cmpint(mw_difficulty_position_at(&map, 0), ==, 100);
  g_assert_cmpint(mw_difficulty_position_at(&map, WIDTH), ==, 120);
  g_assert_cmpint(mw_difficulty_pick_handle(&map, mw_difficulty_locate_handle(&map, 0)), ==, -1);
  g_assert_true(mw_difficulty_is_on_target(&map, mw_difficulty_locate(&map, 110, 0.51)));
  g_assert_false(mw_difficulty_is_on_target(&map, mw_difficulty_locate(&map, 110, 0.6)));
}

static void test_crowded_handles_are_found_only_from_close_by(void) {
  MwHandle handles[300];
  for (int i = 0; i < 300; i++)
    handles[i] = (MwHandle){i, 0.5};
  MwDifficulty chart = even_pack(300);
  chart.handles = handles;
  chart.n_handles = 300;
  MwDifficultyMap map = mw_difficulty_map(&(MwChart){NULL, WIDTH, HEIGHT}, &chart);
  g_assert_cmpint(mw_difficulty_pick_handle(&map, mw_difficulty_locate_handle(&map, 7)), ==, -1);
  chart.span = 50;
  g_assert_cmpint(mw_difficulty_pick_handle(&map, mw_difficulty_locate_handle(&map, 7)), ==, 7);
}

static void test_bins_are_few_and_leave_no_level_out(void) {
  for (size_t i = 0; i < G_N_ELEMENTS(sizes); i++) {
    MwDifficulty chart = even_pack(sizes[i]);
    MwDifficultyMap map = mw_difficulty_map(&(MwChart){NULL, WIDTH, HEIGHT}, &chart);
    g_autoptr(GArray) bins = mw_difficulty_bins(&map);
    int count = 0;
    for (guint bin = 0; bin < bins->len; bin++)
      count += g_array_index(bins, MwBin, bin).counts[MW_RATING_MEASURED];
    g_assert_cmpint(count, ==, sizes[i]);
    g_assert_cmpuint(bins->len, <=, WIDTH / 2);
  }
}

/* Only how opaque each pixel is, which no color changes. */
static GBytes *draw(const MwDifficulty *difficulty) {
  guint8 *pixels = g_malloc0(WIDTH * HEIGHT);
  cairo_surface_t *surface =
      cairo_image_surface_create_for_data(pixels, CAIRO_FORMAT_A8, WIDTH, HEIGHT, WIDTH);
  MwChart chart = {cairo_create(surface), WIDTH, HEIGHT};
  mw_draw_difficulty(&chart, difficulty);
  g_assert_cmpint(cairo_status(chart.cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy(chart.cr);
  cairo_surface_destroy(surface);
  return g_bytes_new_take(pixels, WIDTH * HEIGHT);
}

static int count_differences(GBytes *a, GBytes *b, int least) {
  const guint8 *one = g_bytes_get_data(a, NULL), *other = g_bytes_get_data(b, NULL);
  int count = 0;
  for (int i = 0; i < WIDTH * HEIGHT; i++)
    count += ABS(one[i] - other[i]) >= least;
  return count;
}

static void test_one_odd_level_shows_by_its_shape_in_any_pack(void) {
  for (size_t i = 0; i < G_N_ELEMENTS(sizes); i++) {
    MwDifficulty chart = even_pack(sizes[i]);
    g_autoptr(GPtrArray) pictures = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    for (MwRating rating = 0; rating < MW_N_RATINGS; rating++) {
      levels[sizes[i] / 2] = (MwLevelMark){{0.9, 0.9, 0.9}, 0.5, rating};
      g_ptr_array_add(pictures, draw(&chart));
      for (MwRating other = 0; other < rating; other++)
        g_assert_cmpint(count_differences(pictures->pdata[other], pictures->pdata[rating], 40), >,
                        5);
    }
  }
}

static void test_a_lone_level_does_not_flood_the_plot(void) {
  MwDifficulty chart = even_pack(1);
  g_autoptr(GBytes) plain = draw(&chart);
  levels[0].is_selected = true;
  chart.cursor = chart.hovered = 0;
  g_autoptr(GBytes) selected = draw(&chart);
  g_assert_cmpint(count_differences(plain, selected, 1), >, HEIGHT);
  g_assert_cmpint(count_differences(plain, selected, 1), <, WIDTH * HEIGHT / 10);
}

static void test_an_outlier_is_picked_out_of_a_crowd(void) {
  MwDifficulty chart = even_pack(MOST);
  levels[5000] = (MwLevelMark){{0.1, 0.08, 0.12}, 0.5, MW_RATING_TOO_HARD};
  MwDifficultyMap map = mw_difficulty_map(&(MwChart){NULL, WIDTH, HEIGHT}, &chart);
  g_assert_cmpint(mw_difficulty_pick_level(&map, mw_difficulty_locate(&map, 5040, 0.1)), ==, 5000);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/curve-chart/a-place-is-found-where-it-is-drawn",
                  test_a_place_is_found_where_it_is_drawn);
  g_test_add_func("/curve-chart/a-zoomed-chart-ends-with-its-view",
                  test_a_zoomed_chart_ends_with_its_view);
  g_test_add_func("/curve-chart/crowded-handles-are-found-only-from-close-by",
                  test_crowded_handles_are_found_only_from_close_by);
  g_test_add_func("/curve-chart/bins-are-few-and-leave-no-level-out",
                  test_bins_are_few_and_leave_no_level_out);
  g_test_add_func("/curve-chart/one-odd-level-shows-by-its-shape-in-any-pack",
                  test_one_odd_level_shows_by_its_shape_in_any_pack);
  g_test_add_func("/curve-chart/an-outlier-is-picked-out-of-a-crowd",
                  test_an_outlier_is_picked_out_of_a_crowd);
  g_test_add_func("/curve-chart/a-lone-level-does-not-flood-the-plot",
                  test_a_lone_level_does_not_flood_the_plot);
  return g_test_run();
}
