/* Choosing a theme, and repainting it while the window is open. */
#include "app/theme/theming.h"
#include "app/widgets/drawing.h"
#include "window/fixture.h"

#define LEVEL "{'id': 'a', 'cells': ['r r r', 'r r r']}"
#define INDEX                                                                                      \
  "{\"format\": \"matchwright-atlas\", \"version\": 1, \"image\": \"<s>&.png\", \"cellSize\": 1,"  \
  "\"timings\": {\"swap\": 500}, \"sprites\": [{\"kind\": \"item\", \"thing\": \"piece\","         \
  "\"color\": \"red\", \"x\": 0, \"y\": 0, \"width\": 1, \"height\": 1}]}"

#define PINK 0xffff00ffU
#define LIME 0xff00ff00U

static void paint_sheet(Fixture *f, guint32 ink) {
  guint32 pixels[] = {ink, 0};
  cairo_surface_t *sheet = cairo_image_surface_create_for_data(
      (guint8 *)pixels, CAIRO_FORMAT_ARGB32, 2, 1, sizeof pixels);
  g_assert_cmpint(cairo_surface_write_to_png(sheet, path_of(f, "<s>&.png")), ==, 0);
  cairo_surface_destroy(sheet);
}

/* Whether its last frame has a pixel of that color. */
static gboolean shows(gpointer widget, guint32 ink) {
  int width = gtk_widget_get_width(widget), height = gtk_widget_get_height(widget);
  g_autoptr(GdkPaintable) paintable = gtk_widget_paintable_new(widget);
  GtkSnapshot *snapshot = gtk_snapshot_new();
  gdk_paintable_snapshot(paintable, snapshot, width, height);
  g_autoptr(GskRenderNode) node = gtk_snapshot_free_to_node(snapshot);
  if (!node)
    return FALSE;
  g_autofree guint32 *pixels = g_new0(guint32, (gsize)width * height);
  cairo_surface_t *image = cairo_image_surface_create_for_data(
      (guint8 *)pixels, CAIRO_FORMAT_ARGB32, width, height, width * (int)sizeof ink);
  cairo_t *cr = cairo_create(image);
  gsk_render_node_draw(node, cr);
  cairo_destroy(cr);
  cairo_surface_destroy(image);
  for (int i = 0; i < width * height; i++)
    if (pixels[i] == ink)
      return TRUE;
  return FALSE;
}

static gpointer open_row(Fixture *f) {
  press("ctrl+3");
  click(await(f->window, "inspector_switcher"), "Defaults");
  return await(f->window, "MwThemeRow");
}

static void note_text(GtkLabel *label, GParamSpec *unused, GString *texts) {
  g_string_append(texts, gtk_label_get_text(label));
}

static void start_from_the_built_in_art(Fixture *f, gpointer row) {
  write_file(f, "mine.png", "precious");
  click(row, "Start from");
  g_autoptr(GString) names = g_string_new(NULL);
  GtkLabel *name = await(row, "name");
  g_signal_connect(name, "notify::label", G_CALLBACK(note_text), names);
  choose_path(f->window, path_of(f, "mine.json"));
  await(f->window, "Paint over “mine-2.png”");
  await(row, "mine.json");
  g_signal_handlers_disconnect_by_data(name, names);
  g_assert_true(g_str_has_prefix(names->str, "Writing the art…"));
  g_assert_cmpuint(mw_theme_count_sprites(mw_widget_get_theme(row)), >, 100);
  g_assert_null(look_for(row, "trouble"));
  g_assert_null(look_for(row, "writing"));
}

static void test_choosing_and_undoing(Fixture *f, gconstpointer unused) {
  paint_sheet(f, PINK);
  open_levels(f, LEVEL);
  gpointer row = open_row(f), grid = await(f->window, "MwLevelArea");
  click(row, "Choose");
  choose_path(f->window, write_file(f, "t.json", INDEX));
  await(row, "t.json, 1 sprite");
  wait_until(shows(row, PINK) && shows(grid, PINK));
  click(row, "Remove");
  wait_until(!shows(row, PINK) && !shows(grid, PINK));
  press("ctrl+z ctrl+s");
  wait_until(shows(grid, PINK) && !is_modified(f));
  g_autoptr(MwLoaded) saved = load_file(f, "pack.mwpack");
  g_assert_cmpstr(saved->pack->theme.written, ==, "t.json");
  start_from_the_built_in_art(f, row);
}

static void test_repainting(Fixture *f, gconstpointer unused) {
  write_file(f, "t.json", INDEX);
  open_window(f, write_file(f, "pack.mwpack",
                            "{\"format\": \"matchwright-pack\", \"version\": 1, \"theme\": "
                            "\"t.json\", \"levels\": [{\"cells\": [\"r g\"]}]}"));
  gpointer canvas = await(f->window, "canvas");
  g_assert_cmpfloat(mw_drawing_get_timings(canvas)->swap, ==, 0.5);
  await(f->window, "The theme has a problem in");
  click(f->window, "Details");
  await(await_dialog(f->window), "<s>&.png: This file of the theme cannot be read");
  g_assert_null(look_for(await_dialog(f->window), path_of(f, "<s>&.png")));
  answer(f->window, "Close");

  click(await(f->window, "MwPalette"), "Pieces");
  const char *parts[] = {"canvas", "MwPalette", "MwThumbnail"};
  paint_sheet(f, PINK);
  for (gsize i = 0; i < G_N_ELEMENTS(parts); i++)
    wait_until(shows(await(f->window, parts[i]), PINK));

  MwThemeWatch *watch = mw_window_get_theme_watch(GTK_WINDOW(f->window));
  write_file(f, "<s>&.png", "\x89PN");
  wait_until(mw_theme_watch_get_problems(watch)->len == 1);
  g_assert_cmpuint(mw_theme_count_sprites(mw_widget_get_theme(canvas)), ==, 1);
  /* With the focus in it, a toast does not time out. */
  await(f->window, "The theme has a problem in");
  g_assert_true(gtk_widget_grab_focus(await(await(f->window, "AdwToastWidget"), "GtkButton")));
  paint_sheet(f, LIME);
  wait_until(shows(canvas, LIME) && !look_for(f->window, "The theme has a problem in"));
  g_assert_cmpuint(mw_theme_watch_get_problems(watch)->len, ==, 0);

  MwWindow *other = driver_open(write_levels(f, "other.mwpack", LEVEL));
  g_assert_null(mw_widget_get_theme(await(other, "canvas")));
  g_assert_nonnull(mw_widget_get_theme(canvas));
  driver_close(other);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  add_window_test("/themes/choosing-and-undoing", test_choosing_and_undoing);
  add_window_test("/themes/repainting", test_repainting);
  return run_without_bots();
}
