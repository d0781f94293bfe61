#include "render/art/board.h"
#include "render/art/fittings.h"
#include "render/art/marks.h"
#include "render/easel.h"

/* Of a theme's tile as the icon of an empty cell, which leaves a margin like any other. */
#define TILE_ICON_SCALE 0.84

static const gsize shelf_megabytes[MW_N_SHELVES] = {
    [MW_SHELF_SPRITES] = 32, [MW_SHELF_LABELS] = 8, [MW_SHELF_BOARDS] = 12};

static void clear_shelves(MwPainter *painter) {
  for (MwStampShelf shelf = 0; shelf < MW_N_SHELVES; shelf++)
    g_clear_pointer(&painter->shelves[shelf], mw_stamp_cache_free);
}

static void renew_shelves(MwPainter *painter) {
  clear_shelves(painter);
  for (MwStampShelf shelf = 0; shelf < MW_N_SHELVES; shelf++)
    painter->shelves[shelf] =
        mw_stamp_cache_new(painter->scheme, painter->scale, shelf_megabytes[shelf] << 20);
}

MwPainter *mw_painter_new(void) {
  MwPainter *painter = g_new0(MwPainter, 1);
  mw_painter_set_style(painter, MW_LIGHT, 1);
  return painter;
}

void mw_painter_free(MwPainter *painter) {
  clear_shelves(painter);
  mw_theme_unref(painter->theme);
  g_free(painter);
}

void mw_painter_set_style(MwPainter *painter, MwLighting lighting, int scale) {
  if (painter->scheme == mw_scheme(lighting) && painter->scale == scale)
    return;
  painter->scheme = mw_scheme(lighting);
  painter->scale = scale;
  renew_shelves(painter);
}

void mw_painter_set_theme(MwPainter *painter, const MwTheme *theme) {
  if (painter->theme == theme)
    return;
  renew_shelves(painter);
  mw_theme_unref(painter->theme);
  painter->theme = mw_theme_ref(theme);
}

static void stamp_backdrop(cairo_t *cr, const void *subject, const MwScheme *scheme) {
  const MwPoint *size = subject;
  mw_draw_backdrop(cr, size->x, size->y, scheme);
}

void mw_painter_draw_backdrop(MwPainter *painter, cairo_t *cr, int width, int height) {
  MwPoint size = {width, height};
  MwStamp stamp = {stamp_backdrop, &size, sizeof size, width, height, 1};
  mw_stamp_cache_press(painter->shelves[MW_SHELF_BACKDROPS], cr, &stamp,
                       mw_between(MW_ORIGIN, size, 0.5), 1, 1);
}

void mw_painter_draw_icon(MwPainter *painter, cairo_t *cr, const MwThings *things, MwItem item,
                          int x, int y, int size) {
  MwLook look = mw_look(things, item);
  MwViewport square = {look.rows, look.cols, x, y, size / look.cols};
  MwEasel easel = {painter, cr, &square};
  square.x += size % look.cols / 2;
  square.y += size % look.rows / 2;
  MwPoint center = {look.cols / 2.0, look.rows / 2.0};
  const MwCutout *bare_tile =
      item.thing == MW_NOTHING ? mw_theme_find_tile(painter->theme, 1) : NULL;
  if (!mw_easel_press_cutout(&easel, bare_tile, (MwPose){center, TILE_ICON_SCALE, 1}))
    mw_easel_draw_look(&easel, &look, mw_pose_at(center));
}

typedef struct {
  const MwTheme *theme;
  gsize fixture; /* as wide as a pointer, which leaves no padding */
} FixtureIcon;

static void stamp_fixture_icon(cairo_t *cr, const void *subject, const MwScheme *scheme) {
  const FixtureIcon *icon = subject;
  cairo_translate(cr, 0.5, 0.5);
  mw_draw_fixture_icon(cr, icon->fixture, scheme, icon->theme);
}

void mw_painter_draw_fixture_icon(MwPainter *painter, cairo_t *cr, MwFixture fixture, int x, int y,
                                  int size) {
  FixtureIcon icon = {painter->theme, fixture};
  MwStamp stamp = {stamp_fixture_icon, &icon, sizeof icon, size, size, size};
  mw_stamp_cache_press(painter->shelves[MW_SHELF_SPRITES], cr, &stamp,
                       (MwPoint){x + size / 2.0, y + size / 2.0}, 1, 1);
}

void mw_painter_draw_mark(MwPainter *painter, cairo_t *cr, const MwViewport *viewport, MwMask cells,
                          MwMark mark) {
  mw_begin_in_cells(cr, viewport);
  mw_draw_mark(cr, cells, mark, painter->scheme);
  mw_end_in_cells(cr);
}

void mw_painter_draw_edge_mark(MwPainter *painter, cairo_t *cr, const MwViewport *viewport,
                               MwCell a, MwCell b, MwMark mark) {
  mw_begin_in_cells(cr, viewport);
  mw_draw_edge_mark(cr, a, b, mark, painter->scheme);
  mw_end_in_cells(cr);
}
