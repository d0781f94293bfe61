/* The art that an export writes, taken back as a theme, and repainted. */

#include "export/art.h"
#include "export/theming.h"
#include "render/pixels.h"

enum { CELL = 32 };

#define PAINT 0xffff00ffU

#define EVERY_KIND                                                                                 \
  PACK("'things': [{'name': 'Ivy/Vine', 'token': 'V', 'like': 'chocolate'}],"                      \
       "'levels': [{'id': 'a', 'cells': ['r K2 K2 K1', 'V K2 K2 X', '_ _ _ _', '_ _ _ b!4'],"      \
       "'jelly': ['. . . .', '. . . 1', '. . . .', '. . . .'],"                                    \
       "'flow': ['. . . .', '. . . .', '. . . .', '< . . .'],"                                     \
       "'conveyors': ['. . . .', '. . . .', '> > > >', '. . . .'], 'exits': ['3,3'],"              \
       "'portals': [{'from': '3,2', 'to': '0,3'}], 'walls': ['0,0-1,0'],"                          \
       "'treasures': [{'cell': '2,2', 'rows': 2, 'columns': 1}],"                                  \
       "'spawners': [{'cells': ['0,1'], 'things': ['I']}],"                                        \
       "'scripts': [{'cell': '0,0', 'things': ['g']}]}]")

static const MwLayout *layout_of(const MwPack *pack) {
  return &mw_pack_entry(pack, 0)->level.layout;
}

static Image *draw_board(MwPainter *painter, const MwLayout *layout, int scale) {
  MwViewport viewport = {layout->rows, layout->cols, CELL, CELL, CELL};
  Image *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, (layout->cols + 2) * CELL * scale,
                                            (layout->rows + 2) * CELL * scale);
  cairo_surface_set_device_scale(image, scale, scale);
  cairo_t *cr = cairo_create(image);
  mw_painter_set_style(painter, MW_LIGHT, scale);
  mw_painter_draw_layout(painter, cr, &viewport, layout);
  cairo_destroy(cr);
  return image;
}

static Image *draw_with(const MwTheme *theme, const MwLayout *layout, int scale) {
  g_autoptr(MwPainter) painter = mw_painter_new();
  mw_painter_set_theme(painter, theme);
  return draw_board(painter, layout, scale);
}

/* The pixels that differ by more than `tolerance` in some channel. */
static int count_differences(Image *a, Image *b, int tolerance) {
  int count = 0;
  for (int y = 0; y < cairo_image_surface_get_height(a); y++)
    for (int x = 0; x < cairo_image_surface_get_width(a); x++) {
      guint32 first = pixel_at(a, x, y), second = pixel_at(b, x, y);
      int most = 0;
      for (int shift = 0; shift < 32; shift += 8)
        most = MAX(most, abs((int)(first >> shift & 0xff) - (int)(second >> shift & 0xff)));
      count += most > tolerance;
    }
  return count;
}

static MwTheme *export_and_load(const MwPack *pack) {
  g_ptr_array_unref(export_as(pack, (MwExportOptions){&mw_format_portable_json, .art = TRUE}));
  g_autoptr(MwLoadedTheme) loaded = mw_theme_load(scratch("out/" MW_ART_INDEX_NAME), pack->things);
  g_assert_cmpuint(loaded->problems->len, ==, 0);
  return g_steal_pointer(&loaded->theme);
}

/* The theme's one sprite gives the sheet small cells, which are quick to draw. */
static void test_round_trip(void) {
  g_autoptr(MwPack) pack = pack_from_json(EVERY_KIND);
  write_sheet(LEFT_INK, RIGHT_INK);
  pack->theme.index = g_object_ref(write_json(
      "theme.json", INDEX("'image': 'sheet.png', 'cellSize': 32, 'timings': {'swap': 70},"
                          "'sprites': [" GEM("red", 8) "]")));
  g_autoptr(MwLoadedTheme) small = mw_theme_load(pack->theme.index, pack->things);
  g_autoptr(MwTheme) whole = export_and_load(pack);
  g_assert_cmpuint(mw_theme_count_sprites(whole), ==,
                   length_of(read_exported(MW_ART_INDEX_NAME), "sprites"));
  g_assert_cmphex(ink_of_gem(whole, MW_RED), ==, RIGHT_INK);
  for (const MwTimingInfo *info = mw_timing_infos; info < mw_timing_infos + MW_N_TIMINGS; info++)
    g_assert_cmpfloat(mw_timing_get(mw_theme_get_timings(whole), info), ==,
                      g_str_equal(info->name, "swap") ? 0.07
                                                      : mw_timing_get(&mw_default_timings, info));

  /* Only a spawner's miniature is scaled. All else lies where the built-in art does. */
  g_autoptr(Image) drawn = draw_with(small->theme, layout_of(pack), 1);
  g_autoptr(Image) copied = draw_with(whole, layout_of(pack), 1);
  g_assert_cmpint(count_differences(drawn, copied, 12), <, CELL * CELL / 8);
}

static Image *new_paint(void) {
  Image *sheet = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 2 * CELL, 2 * CELL);
  cairo_t *cr = cairo_create(sheet);
  cairo_set_source_rgb(cr, 1, 0, 1);
  cairo_paint(cr);
  cairo_destroy(cr);
  return sheet;
}

static MwTheme *repaint_kind(const MwAtlas *atlas, MwAtlasKind kind) {
  MwTheme *theme = mw_theme_new(&mw_default_timings, new_paint(), CELL);
  for (guint i = 0; i < atlas->sprites->len; i++) {
    MwAtlasSprite sprite = g_array_index(atlas->sprites, MwAtlasSprite, i);
    sprite.x = sprite.y = 0;
    sprite.width = sprite.height = CELL;
    if (sprite.kind == kind)
      g_assert_true(mw_theme_add(theme, atlas->things, &sprite));
  }
  return theme;
}

static int count_paint(Image *image) {
  int count = 0;
  for (int y = 0; y < cairo_image_surface_get_height(image); y++)
    for (int x = 0; x < cairo_image_surface_get_width(image); x++)
      count += pixel_at(image, x, y) == PAINT;
  return count;
}

static MwAtlas *atlas_for(const MwPack *pack) {
  g_autoptr(GPtrArray) layouts = g_ptr_array_new();
  g_ptr_array_add(layouts, (gpointer)layout_of(pack));
  return mw_atlas_new(pack->things, layouts, NULL);
}

/* With one painter, which must forget each theme. */
static void test_every_kind_is_drawn(void) {
  g_autoptr(MwPack) pack = pack_from_json(EVERY_KIND);
  g_autoptr(MwAtlas) atlas = atlas_for(pack);
  g_autoptr(MwPainter) painter = mw_painter_new();
  g_autoptr(Image) built_in = draw_board(painter, layout_of(pack), 1);
  g_assert_cmpint(count_paint(built_in), ==, 0);
  for (MwAtlasKind kind = 0; kind < MW_N_ATLAS_KINDS; kind++) {
    g_autoptr(MwTheme) theme = repaint_kind(atlas, kind);
    mw_painter_set_theme(painter, theme);
    g_autoptr(Image) image = draw_board(painter, layout_of(pack), 1);
    if (count_paint(image) < CELL * CELL / 4)
      g_error("No %s is drawn from the theme", mw_atlas_kind_name(kind));
  }
  mw_painter_set_theme(painter, NULL);
  g_autoptr(Image) again = draw_board(painter, layout_of(pack), 1);
  g_assert_cmpint(count_differences(built_in, again, 0), ==, 0);
}

static void test_fixture_icons(void) {
  static const MwAtlasKind parts[MW_N_FIXTURES] = {
      [MW_FIXTURE_FLOW] = MW_ATLAS_FLOW_ARROW,  [MW_FIXTURE_CONVEYOR] = MW_ATLAS_CONVEYOR,
      [MW_FIXTURE_PORTAL] = MW_ATLAS_PORTAL_TO, [MW_FIXTURE_WALL] = MW_ATLAS_WALL,
      [MW_FIXTURE_SPAWNER] = MW_ATLAS_ITEM,     [MW_FIXTURE_SCRIPT] = MW_ATLAS_SCRIPT,
      [MW_FIXTURE_EXIT] = MW_ATLAS_EXIT};
  g_autoptr(MwPack) pack = pack_from_json(EVERY_KIND);
  g_autoptr(MwAtlas) atlas = atlas_for(pack);
  g_autoptr(MwPainter) painter = mw_painter_new();
  for (MwFixture fixture = 0; fixture < MW_N_FIXTURES; fixture++) {
    g_autoptr(MwTheme) theme = repaint_kind(atlas, parts[fixture]);
    g_autoptr(Image) image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, CELL, CELL);
    cairo_t *cr = cairo_create(image);
    mw_painter_set_theme(painter, theme);
    mw_painter_draw_fixture_icon(painter, cr, fixture, 0, 0, CELL);
    cairo_destroy(cr);
    g_assert_cmpint(count_paint(image), >, CELL);
  }
}

/* A sprite of twice the cell's pixels, whose columns are black and white by turns. */
static void test_scaling(void) {
  g_autoptr(MwPack) pack = pack_from_json(PACK("'levels': [{'cells': ['r']}]"));
  Image *sheet = new_paint();
  guint32 *pixels = (guint32 *)cairo_image_surface_get_data(sheet);
  for (int i = 0; i < 4 * CELL * CELL; i++)
    pixels[i] = i % 2 ? 0xffffffff : 0xff000000;
  g_autoptr(MwTheme) theme = mw_theme_new(&mw_default_timings, sheet, 2 * CELL);
  mw_theme_add(theme, pack->things,
               &(MwAtlasSprite){MW_ATLAS_ITEM, mw_colored(MW_PIECE, MW_RED), .width = 2 * CELL,
                                .height = 2 * CELL});
  g_autoptr(Image) smooth = draw_with(theme, layout_of(pack), 1);
  g_autoptr(Image) sharp = draw_with(theme, layout_of(pack), 2);
  for (int x = 0; x < 2 * CELL; x++) {
    g_assert_cmphex(pixel_at(sharp, 2 * CELL + x, 2 * CELL), ==, pixels[x]);
    g_assert_cmpint(abs((int)(pixel_at(smooth, CELL + x / 2, CELL) & 0xff) - 128), <, 4);
  }
}

static void test_no_neighbor_bleeds_in(void) {
  g_autoptr(MwPack) pack = pack_from_json(PACK("'levels': [{'cells': ['r r']}]"));
  write_sheet(PAINT, RIGHT_INK);
  g_autoptr(MwLoadedTheme) loaded = load_index(ART(GEM("red", 0)));
  g_autoptr(Image) image = draw_with(loaded->theme, layout_of(pack), 1);
  g_assert_cmpint(count_paint(image), ==, 2 * CELL * CELL);
}

static void test_a_belt_slides(void) {
  g_autoptr(MwPack) pack = pack_from_json(PACK("'levels': [{'cells': ['_'], 'conveyors': ['>']}]"));
  write_sheet(LEFT_INK, RIGHT_INK);
  g_autoptr(MwLoadedTheme) loaded =
      load_index(ART("{'kind': 'conveyor', 'direction': 'right', " AT(4) "}"));
  g_autoptr(MwPainter) painter = mw_painter_new();
  g_autofree MwScene *scene = g_new0(MwScene, 1);
  scene->board = *layout_of(pack);
  scene->running = scene->board.fixtures.conveyors;
  mw_painter_set_theme(painter, loaded->theme);
  for (int half = 0; half < 2; half++) {
    g_autoptr(Image) image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, CELL, CELL);
    cairo_t *cr = cairo_create(image);
    scene->tread = half / 2.0;
    mw_painter_draw_scene(painter, cr, &(MwViewport){1, 1, 0, 0, CELL}, scene);
    cairo_destroy(cr);
    g_assert_cmphex(pixel_at(image, CELL / 4, CELL / 8), ==, half ? RIGHT_INK : LEFT_INK);
    g_assert_cmphex(pixel_at(image, CELL * 3 / 4, CELL / 8), ==, half ? LEFT_INK : RIGHT_INK);
  }
}

/* Whether any of what the scene draws is more green than red. */
static bool shows_green(const MwTheme *theme, const MwScene *scene) {
  g_autoptr(MwPainter) painter = mw_painter_new();
  g_autoptr(Image) image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 2 * CELL, 2 * CELL);
  cairo_t *cr = cairo_create(image);
  mw_painter_set_theme(painter, theme);
  mw_painter_draw_scene(painter, cr, &(MwViewport){1, 1, CELL / 2, CELL / 2, CELL}, scene);
  cairo_destroy(cr);
  for (int i = 0; i < 4 * CELL * CELL; i++) {
    guint32 pixel = pixel_at(image, i % (2 * CELL), i / (2 * CELL));
    if ((pixel >> 8 & 0xff) > (pixel >> 16 & 0xff) + 40)
      return true;
  }
  return false;
}

static void test_light_takes_the_color_of_its_piece(void) {
  g_autoptr(MwPack) pack = pack_from_json(PACK("'levels': [{'cells': ['_']}]"));
  write_sheet(0xff00ff00, RIGHT_INK);
  g_autoptr(MwLoadedTheme) loaded = load_index(ART(GEM("red", 0)));
  g_autofree MwScene *scene = g_new0(MwScene, 1);
  MwItem striped = mw_colored(MW_STRIPED_ROW, MW_RED);
  scene->board = *layout_of(pack);
  scene->effects[0] = (MwEffect){MW_EFFECT_BEAM, striped, {0, 0.5}, {1, 0.5}, 0.5};
  scene->particles[0] = (MwParticle){striped, MW_PARTICLE_SHARD, {0.5, 0.5}, 0.3};
  scene->labels[0] = (MwLabel){MW_LABEL_SCORE, 60, striped, {0.5, 0.5}, 1, 1};
  int *counts[] = {&scene->n_effects, &scene->n_particles, &scene->n_labels};
  for (gsize i = 0; i < G_N_ELEMENTS(counts); i++) {
    *counts[i] = 1;
    g_assert_false(shows_green(NULL, scene));
    g_assert_true(shows_green(loaded->theme, scene));
    *counts[i] = 0;
  }
}

static void test_outlines_and_leaves_give_no_color(void) {
  guint32 berry[] = {0,          0,          0,          0,          0xff000000, 0xff000000,
                     0xff000000, 0xff20a020, 0xffffffff, 0xffe01030, 0xffe01030};
  g_autoptr(Image) image = cairo_image_surface_create_for_data(
      (guint8 *)berry, CAIRO_FORMAT_ARGB32, G_N_ELEMENTS(berry), 1, sizeof berry);
  g_autoptr(Image) clear = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 1, 1);
  uint32_t rgb = 0;
  g_assert_true(mw_image_find_main_color(image, &rgb));
  g_assert_cmphex(rgb, ==, 0xe01030);
  g_assert_false(mw_image_find_main_color(clear, &rgb));
}

static void test_an_export_spares_the_theme(void) {
  g_autoptr(MwPack) pack = pack_from_json(LEVEL("'name': 'A'"));
  write_sheet(LEFT_INK, RIGHT_INK);
  pack->theme.index = g_object_ref(write_json("theme.json", ART(GEM("red", 0))));
  mw_theme_unref(export_and_load(pack));
  g_set_object(&pack->theme.index, scratch("out/" MW_ART_INDEX_NAME));
  g_ptr_array_unref(export_pack(pack, NULL));
  g_autoptr(MwLoadedTheme) loaded = mw_theme_load(pack->theme.index, pack->things);
  g_assert_cmphex(ink_of_gem(loaded->theme, MW_RED), ==, LEFT_INK);
}

static void assert_export_refused(const MwPack *pack, GFile *precious) {
  const MwExportOptions options = {&mw_format_portable_json, .art = TRUE, .replace = TRUE};
  g_autoptr(GFile) folder = g_file_get_parent(precious);
  g_autoptr(GBytes) before = mw_load_bytes(precious, NULL);
  g_autoptr(GError) error = NULL;
  g_assert_null(mw_export(pack, folder, &options, NULL, &error));
  assert_contains(error->message, "part of the pack’s theme");
  g_autoptr(GBytes) after = mw_load_bytes(precious, NULL);
  g_assert_true(g_bytes_equal(before, after));
}

static void test_no_export_replaces_a_painting(void) {
  g_autoptr(MwPack) pack = pack_from_json(PACK("'levels': [{'id': 'theme', 'cells': ['r']}]"));
  pack->theme.index = g_object_ref(write_json("theme.json", ART(GEM("red", 0))));
  write_sheet(LEFT_INK, RIGHT_INK);
  assert_export_refused(pack, pack->theme.index);

  GFile *sheet = scratch(MW_ART_IMAGE_NAME);
  g_assert_true(g_file_move(scratch("sheet.png"), sheet, 0, NULL, NULL, NULL, NULL));
  g_set_object(&pack->theme.index,
               write_json("mine.json", INDEX("'image': '" MW_ART_IMAGE_NAME "', 'cellSize': 8, "
                                             "'sprites': []")));
  assert_export_refused(pack, sheet);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/theme-drawing/round-trip", test_round_trip);
  g_test_add_func("/theme-drawing/every-kind-is-drawn", test_every_kind_is_drawn);
  g_test_add_func("/theme-drawing/fixture-icons", test_fixture_icons);
  g_test_add_func("/theme-drawing/scaling", test_scaling);
  g_test_add_func("/theme-drawing/no-neighbor-bleeds-in", test_no_neighbor_bleeds_in);
  g_test_add_func("/theme-drawing/a-belt-slides", test_a_belt_slides);
  g_test_add_func("/theme-drawing/light-takes-the-color-of-its-piece",
                  test_light_takes_the_color_of_its_piece);
  g_test_add_func("/theme-drawing/outlines-and-leaves-give-no-color",
                  test_outlines_and_leaves_give_no_color);
  g_test_add_func("/theme-drawing/an-export-spares-the-theme", test_an_export_spares_the_theme);
  g_test_add_func("/theme-drawing/no-export-replaces-a-painting",
                  test_no_export_replaces_a_painting);
  return g_test_run();
}
