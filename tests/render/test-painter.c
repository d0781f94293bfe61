#include "render/painter.h"
#include "support/sketch.h"

enum { SIDE = 128, CELL = 32 };

/* A drawing in grayscale, as someone who sees no color would see it. */
typedef struct {
  guint8 gray[SIDE][SIDE];
} Print;

static cairo_t *begin_print(int scale) {
  cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, SIDE, SIDE);
  cairo_surface_set_device_scale(surface, scale, scale);
  cairo_t *cr = cairo_create(surface);
  cairo_surface_destroy(surface);
  cairo_set_source_rgb(cr, 0.2, 0.2, 0.2);
  cairo_paint(cr);
  return cr;
}

static Print end_print(cairo_t *cr) {
  g_assert_cmpint(cairo_status(cr), ==, CAIRO_STATUS_SUCCESS);
  g_assert_false(cairo_has_current_point(cr));
  cairo_surface_flush(cairo_get_target(cr));
  const guint32 *pixel = (const guint32 *)cairo_image_surface_get_data(cairo_get_target(cr));
  Print print;
  for (int y = 0; y < SIDE; y++)
    for (int x = 0; x < SIDE; x++, pixel++)
      print.gray[y][x] =
          (30 * (*pixel >> 16 & 255) + 59 * (*pixel >> 8 & 255) + 11 * (*pixel & 255)) / 100;
  cairo_destroy(cr);
  return print;
}

static Print blank_print(void) {
  return end_print(begin_print(1));
}

/* How many pixels differ by enough to see. */
static int difference(Print a, Print b) {
  int count = 0;
  for (int y = 0; y < SIDE; y++)
    for (int x = 0; x < SIDE; x++)
      count += ABS(a.gray[y][x] - b.gray[y][x]) > 16;
  return count;
}

static Print print_icon(MwPainter *painter, MwItem item, int size) {
  cairo_t *cr = begin_print(1);
  mw_painter_draw_icon(painter, cr, &mw_built_ins, item, 0, 0, size);
  return end_print(cr);
}

static MwViewport viewport_of(const MwLayout *layout) {
  return mw_viewport_fit(layout->rows, layout->cols, SIDE, SIDE, CELL);
}

static Print print_layout(MwPainter *painter, const MwLayout *layout) {
  cairo_t *cr = begin_print(1);
  MwViewport viewport = viewport_of(layout);
  mw_painter_draw_layout(painter, cr, &viewport, layout);
  return end_print(cr);
}

static Print print_scene(MwPainter *painter, const MwScene *scene) {
  cairo_t *cr = begin_print(1);
  MwViewport viewport = viewport_of(&scene->board);
  mw_painter_draw_scene(painter, cr, &viewport, scene);
  return end_print(cr);
}

static GArray *every_item(void) {
  GArray *items = g_array_new(FALSE, FALSE, sizeof(MwItem));
  for (MwThing thing = 0; thing < MW_N_BUILT_INS; thing++) {
    bool colored = mw_thing_is(&mw_built_ins, thing, MW_COLORED);
    int variants = colored ? MW_N_COLORS + 1 : MAX(mw_built_ins.rows[thing].max_layers, 1);
    for (int i = 0; i < variants; i++) {
      MwItem item = colored ? mw_colored(thing, i) : mw_layered(thing, i + 1);
      g_array_append_val(items, item);
    }
  }
  return items;
}

static void assert_all_differ(const Print *prints, guint count, int least) {
  for (guint i = 0; i < count; i++)
    for (guint j = 0; j < i; j++)
      if (difference(prints[i], prints[j]) < least)
        g_test_fail_printf("Prints %u and %u look alike", j, i);
}

static void test_every_item_looks_different(const void *dark) {
  g_autoptr(MwPainter) painter = mw_painter_new();
  g_autoptr(GArray) items = every_item();
  g_autofree Print *prints = g_new(Print, items->len + 1);
  mw_painter_set_style(painter, GPOINTER_TO_INT(dark), 1);
  for (guint i = 0; i < items->len; i++)
    prints[i] = print_icon(painter, g_array_index(items, MwItem, i), CELL);
  prints[items->len] = blank_print();
  assert_all_differ(prints, items->len + 1, CELL * CELL / 10);
}

static void test_gems_differ_in_a_thumbnail(void) {
  g_autoptr(MwPainter) painter = mw_painter_new();
  Print prints[MW_N_COLORS + 1];
  for (MwColor color = 0; color <= MW_NO_COLOR; color++)
    prints[color] = print_icon(painter, mw_colored(MW_PIECE, color), 6);
  assert_all_differ(prints, G_N_ELEMENTS(prints), 6);
}

static void test_jelly_and_locks_show_with_any_content(void) {
  g_autoptr(MwPainter) painter = mw_painter_new();
  g_autoptr(GArray) items = every_item();
  for (guint i = 0; i < items->len; i++) {
    MwItem item = g_array_index(items, MwItem, i);
    if (mw_built_ins.rows[item.thing].layer != MW_LAYER_CONTENT ||
        mw_thing_is(&mw_built_ins, item.thing, MW_NOT_A_CELL))
      continue;
    MwLayout layout = {&mw_built_ins, 1, 1, .items[MW_LAYER_CONTENT][0] = item};
    Print prints[4];
    for (int layers = 0; layers <= 2; layers++) {
      layout.items[MW_LAYER_FLOOR][0] = mw_layered(MW_JELLY, layers);
      prints[layers] = print_layout(painter, &layout);
    }
    layout.items[MW_LAYER_COVER][0] = mw_item(MW_LOCK);
    prints[3] = print_layout(painter, &layout);
    assert_all_differ(prints, G_N_ELEMENTS(prints), CELL * CELL / 20);
  }
}

static void test_only_a_hole_shows_what_is_behind(void) {
  g_autoptr(MwPainter) painter = mw_painter_new();
  const char *boards[] = {". . . / . # . / . . .", ". . . / . = . / . . .",
                          ". . . / . _ . / . . ."};
  Print prints[G_N_ELEMENTS(boards)];
  for (guint i = 0; i < G_N_ELEMENTS(boards); i++) {
    MwLevel level = sketch_level(boards[i]);
    prints[i] = print_layout(painter, &level.layout);
    g_assert_cmpint(prints[i].gray[SIDE / 2][SIDE / 2] == blank_print().gray[0][0], ==, i == 0);
  }
  assert_all_differ(prints, G_N_ELEMENTS(prints), CELL * CELL / 2);
}

static void test_scale_2_is_drawn_not_enlarged(void) {
  g_autoptr(MwPainter) painter = mw_painter_new();
  MwItem item = mw_colored(MW_WRAPPED, MW_RED);
  Print large = print_icon(painter, item, 2 * CELL);
  cairo_t *cr = begin_print(2);
  mw_painter_set_style(painter, FALSE, 2);
  mw_painter_draw_icon(painter, cr, &mw_built_ins, item, 0, 0, CELL);
  g_assert_cmpint(difference(end_print(cr), large), ==, 0);
}

static void test_many_sizes_change_nothing(void) {
  g_autoptr(MwPainter) painter = mw_painter_new();
  MwItem item = mw_item(MW_HOLE);
  Print first = print_icon(painter, item, CELL);
  for (int size = 1500; size < 1505; size++)
    print_icon(painter, item, size);
  g_assert_cmpint(difference(print_icon(painter, item, CELL), first), ==, 0);
}

static void test_an_actor_shows_only_in_its_window(void) {
  g_autoptr(MwPainter) painter = mw_painter_new();
  g_autofree MwScene *scene = g_new0(MwScene, 1);
  scene->board = sketch_level("_ / _").layout;
  Print empty = print_scene(painter, scene);

  scene->actors[scene->n_actors++] = mw_pose(mw_colored(MW_PIECE, MW_YELLOW), (MwPoint){0.5, 1.5});
  scene->actors[0].window = mw_cell(0, 0);
  g_assert_cmpint(difference(print_scene(painter, scene), empty), ==, 0);

  scene->actors[0].at.y = 0.5;
  MwLevel resting = sketch_level("y / _");
  g_assert_cmpint(difference(print_scene(painter, scene), print_layout(painter, &resting.layout)),
                  ==, 0);
}

static void test_every_decoration_looks_different(void) {
  g_autoptr(MwPainter) painter = mw_painter_new();
  g_autofree MwScene *scene = g_new0(MwScene, 1);
  g_autoptr(GArray) prints = g_array_new(FALSE, FALSE, sizeof(Print));
  MwItem item = mw_colored(MW_PIECE, MW_GREEN);
  MwPoint middle = {1.5, 1.5};
  scene->board = sketch_level("_ _ _ / _ _ _ / _ _ _").layout;
  g_array_append_vals(prints, (Print[]){print_scene(painter, scene)}, 1);

  scene->particles[scene->n_particles++] = (MwParticle){item, .at = middle, .radius = 0.2};
  g_array_append_vals(prints, (Print[]){print_scene(painter, scene)}, 1);
  scene->n_effects = 1;
  for (MwEffectKind kind = 0; kind < MW_N_EFFECTS; kind++) {
    scene->effects[0] = (MwEffect){kind, item, middle, {3, 1.5}, 0.4};
    g_array_append_vals(prints, (Print[]){print_scene(painter, scene)}, 1);
  }
  scene->n_labels = 1;
  for (MwLabelKind kind = 0; kind < MW_N_LABEL_KINDS; kind++) {
    scene->labels[0] = (MwLabel){kind, 2, item, middle, 1, 1};
    g_array_append_vals(prints, (Print[]){print_scene(painter, scene)}, 1);
  }
  assert_all_differ((const Print *)prints->data, prints->len, 20);
}

static void test_every_mark_looks_different(void) {
  g_autoptr(MwPainter) painter = mw_painter_new();
  MwViewport viewport = mw_viewport_fit(1, 1, SIDE, SIDE, SIDE);
  Print prints[MW_MARK_ERROR + 1];
  for (MwMark mark = 0; mark <= MW_MARK_ERROR; mark++) {
    cairo_t *cr = begin_print(1);
    mw_painter_draw_mark(painter, cr, &viewport, mw_mask_of(0), mark);
    prints[mark] = end_print(cr);
  }
  assert_all_differ(prints, G_N_ELEMENTS(prints), 100);
}

static void test_stars_and_backdrops_differ(void) {
  g_autoptr(MwPainter) painter = mw_painter_new();
  Print prints[5] = {blank_print()};
  for (gboolean on = FALSE; on <= TRUE; on++) {
    cairo_t *cr = begin_print(1);
    mw_draw_star(cr, 0, 0, SIDE, on);
    prints[1 + on] = end_print(cr);

    cr = begin_print(1);
    mw_painter_set_style(painter, on, 1);
    mw_painter_draw_backdrop(painter, cr, SIDE, SIDE);
    prints[3 + on] = end_print(cr);
  }
  assert_all_differ(prints + 1, 4, SIDE * SIDE / 10);
  g_assert_cmpint(difference(prints[0], prints[3]), ==, SIDE * SIDE);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_data_func("/painter/every-item-looks-different/light", GINT_TO_POINTER(FALSE),
                       test_every_item_looks_different);
  g_test_add_data_func("/painter/every-item-looks-different/dark", GINT_TO_POINTER(TRUE),
                       test_every_item_looks_different);
  g_test_add_func("/painter/gems-differ-in-a-thumbnail", test_gems_differ_in_a_thumbnail);
  g_test_add_func("/painter/jelly-and-locks-show", test_jelly_and_locks_show_with_any_content);
  g_test_add_func("/painter/only-a-hole-is-see-through", test_only_a_hole_shows_what_is_behind);
  g_test_add_func("/painter/scale-2-is-drawn-not-enlarged", test_scale_2_is_drawn_not_enlarged);
  g_test_add_func("/painter/many-sizes-change-nothing", test_many_sizes_change_nothing);
  g_test_add_func("/painter/window", test_an_actor_shows_only_in_its_window);
  g_test_add_func("/painter/decorations", test_every_decoration_looks_different);
  g_test_add_func("/painter/marks", test_every_mark_looks_different);
  g_test_add_func("/painter/stars-and-backdrops", test_stars_and_backdrops_differ);
  return g_test_run();
}
