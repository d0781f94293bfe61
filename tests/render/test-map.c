/* The level map's path, landscape and stops. */
#include "render/map/landscape.h"
#include "render/map/stop.h"
#include "render/map/vista.h"
#include "render/print.h"

enum { MOST_LEVELS = 50000, WIDTH = 192 };

static void test_stops_have_room(void) {
  for (int i = 0; i < MOST_LEVELS; i++) {
    MwPoint stop = mw_trail_point(i), next = mw_trail_point(i + 1);
    g_assert_cmpfloat(mw_distance(stop, next), >, MW_STOP_HEIGHT);
    g_assert_cmpfloat(next.x, >, stop.x);
    g_assert_cmpfloat(stop.y - MW_PIN_ANCHOR, >, 0);
    g_assert_cmpfloat(stop.y - MW_STOP_ANCHOR + MW_STOP_HEIGHT, <, MW_MAP_HEIGHT);
    g_assert_cmpfloat(stop.x + MW_STOP_WIDTH, <, mw_trail_width(i + 1));
    /* A stop of which only an edge is in sight must be found too. */
    g_assert_cmpint(mw_trail_between(stop.x + MW_STOP_WIDTH / 2.0, stop.x + 900).first, <=, i);
    g_assert_cmpint(mw_trail_between(stop.x - 900, stop.x - MW_STOP_WIDTH / 2.0).last, >=, i);
  }
}

static void test_castle_has_room(void) {
  enum { HALF_WIDTH = 80, HEIGHT = 270 }; /* with its fireworks */
  for (guint n = 1; n < 500; n++) {
    double finish = mw_trail_finish(n);
    MwPoint gate = mw_trail_road(finish, n);
    g_assert_cmpfloat(gate.x - HALF_WIDTH, >, mw_trail_point(n - 1).x + MW_STOP_WIDTH / 2.0);
    g_assert_cmpfloat(gate.x + HALF_WIDTH, <, mw_trail_width(n));
    g_assert_cmpfloat(gate.y, >, HEIGHT);
    g_assert_cmpfloat(mw_trail_road(finish - 0.2, n).y, >, gate.y);
  }
}

static cairo_surface_t *paint(MwLandscape landscape, double left, int strip_width) {
  cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, WIDTH, MW_MAP_HEIGHT);
  for (int x = 0; x < WIDTH; x += strip_width) {
    cairo_t *cr = cairo_create(surface);
    cairo_translate(cr, x, 0);
    cairo_rectangle(cr, 0, 0, strip_width, MW_MAP_HEIGHT);
    cairo_clip(cr);
    mw_landscape_draw(&landscape, cr, left + x, strip_width);
    g_assert_cmpint(cairo_status(cr), ==, CAIRO_STATUS_SUCCESS);
    cairo_destroy(cr);
  }
  cairo_surface_flush(surface);
  g_test_queue_destroy((GDestroyNotify)cairo_surface_destroy, surface);
  return surface;
}

/* The channels that differ by enough to see. Both must be opaque. */
static int count_differences(cairo_surface_t *a, cairo_surface_t *b) {
  const guint8 *one = cairo_image_surface_get_data(a), *other = cairo_image_surface_get_data(b);
  int count = 0;
  for (int i = 0; i < WIDTH * MW_MAP_HEIGHT * 4; i += 4) {
    guint32 pixel;
    memcpy(&pixel, one + i, sizeof pixel);
    g_assert_cmphex(pixel >> 24, ==, 0xff);
    for (int channel = i; channel < i + 4; channel++)
      count += ABS(one[channel] - other[channel]) > 24;
  }
  return count;
}

/* Before the start, at the start, at the borders of lands, and at the end of the largest pack. */
static void test_strips_join(void) {
  const double places[] = {-500, 60, 1100, 3050, 7050, floor(mw_trail_width(MOST_LEVELS)) - 300};
  for (size_t i = 0; i < G_N_ELEMENTS(places); i++) {
    MwLandscape landscape = {MOST_LEVELS, 12, i % 2};
    g_assert_cmpint(count_differences(paint(landscape, places[i], WIDTH),
                                      paint(landscape, places[i], WIDTH / 4)),
                    <, 12);
  }
}

static void test_land_changes_every_eight_levels(void) {
  for (int i = 1; i < MOST_LEVELS; i++) {
    gboolean changes = mw_land_at(mw_trail_point(i).x) != mw_land_at(mw_trail_point(i - 1).x);
    g_assert_cmpint(changes, ==, i % 8 == 0);
  }
}

static void test_landscape_shows_its_state(void) {
  cairo_surface_t *fresh = paint((MwLandscape){9, 0, FALSE}, 280, WIDTH);
  g_assert_cmpint(count_differences(fresh, paint((MwLandscape){9, 3, FALSE}, 280, WIDTH)), >, 500);
  g_assert_cmpint(count_differences(fresh, paint((MwLandscape){1, 0, FALSE}, 280, WIDTH)), >, 9000);
  g_assert_cmpint(count_differences(fresh, paint((MwLandscape){9, 0, TRUE}, 280, WIDTH)), >,
                  WIDTH * MW_MAP_HEIGHT);
}

static int count_pixels_of(cairo_surface_t *surface, guint32 argb) {
  int count = 0;
  for (size_t i = 0; i < (size_t)WIDTH * MW_MAP_HEIGHT; i++)
    count += memcmp(cairo_image_surface_get_data(surface) + i * 4, &argb, sizeof argb) == 0;
  return count;
}

static void test_plain_landscape_is_a_road_on_bare_ground(void) {
  const guint32 white = 0xffffffff, black = 0xff000000;
  for (gboolean dark = FALSE; dark <= TRUE; dark++) {
    cairo_surface_t *plain = paint((MwLandscape){9, 0, dark, .plain = TRUE}, 280, WIDTH);
    g_assert_cmpint(count_pixels_of(plain, dark ? black : white), >, WIDTH * MW_MAP_HEIGHT * 0.8);
    g_assert_cmpint(count_pixels_of(plain, dark ? white : black), >, 2 * WIDTH);
    g_assert_cmpint(count_differences(plain, paint((MwLandscape){9, 3, dark, TRUE}, 280, WIDTH)), >,
                    500);
  }
}

static void test_stops_differ_without_color(void) {
  static const MwStop stops[] = {
      {1, MW_STOP_LOCKED, 0, 3}, {1, MW_STOP_OPEN, 0, 3}, {1, MW_STOP_OPEN, 0, 1},
      {1, MW_STOP_WON, 1, 3},    {1, MW_STOP_WON, 2, 3},  {1, MW_STOP_WON, 3, 3},
      {1, MW_STOP_WON, 1, 1},    {2, MW_STOP_WON, 3, 3},  {MOST_LEVELS, MW_STOP_WON, 3, 3},
  };
  g_autofree Print *prints = g_new(Print, G_N_ELEMENTS(stops));
  for (size_t i = 0; i < G_N_ELEMENTS(stops); i++) {
    cairo_t *cr = begin_print(1);
    mw_draw_stop(cr, &stops[i]);
    prints[i] = end_print(cr);
  }
  assert_all_differ(prints, G_N_ELEMENTS(stops), 60);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/map/stops-have-room", test_stops_have_room);
  g_test_add_func("/map/castle-has-room", test_castle_has_room);
  g_test_add_func("/map/strips-join", test_strips_join);
  g_test_add_func("/map/land-changes-every-eight-levels", test_land_changes_every_eight_levels);
  g_test_add_func("/map/landscape-shows-its-state", test_landscape_shows_its_state);
  g_test_add_func("/map/plain-landscape", test_plain_landscape_is_a_road_on_bare_ground);
  g_test_add_func("/map/stops-differ-without-color", test_stops_differ_without_color);
  return g_test_run();
}
