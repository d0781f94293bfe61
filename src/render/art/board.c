#include "render/art/board.h"

#include "engine/random.h"
#include "render/art/outline.h"

#define RIM_WIDTH 0.125

/* The rim is built from fills alone: strokes would cross where two cells touch at a corner. */
static void fill_outline(cairo_t *cr, MwMask places, double grow, double drop, MwInk ink) {
  cairo_save(cr);
  cairo_translate(cr, 0, drop);
  mw_path_outline(cr, places, grow);
  mw_fill(cr, ink);
  cairo_restore(cr);
}

static void draw_rim(cairo_t *cr, MwMask places, const MwScheme *scheme) {
  const int coats = 8;
  for (int i = 0; i < coats; i++)
    fill_outline(cr, places, RIM_WIDTH + 0.16 * i / coats, 0.06,
                 mw_fade(MW_INK_SHADOW, scheme->shadow * 1.6 * (coats - i) / (coats * coats)));
  fill_outline(cr, places, RIM_WIDTH, 0.012, scheme->rim.deep);
  fill_outline(cr, places, RIM_WIDTH - 0.024, -0.002, scheme->rim.light);
  fill_outline(cr, places, RIM_WIDTH - 0.036, 0.014, scheme->rim.base);
  fill_outline(cr, places, 0.036, 0.01, mw_shade(&scheme->rim, 0.6));
  fill_outline(cr, places, 0.024, 0, mw_mix(scheme->floor[0], MW_INK_SHADOW, 0.45));
}

static void draw_floor(cairo_t *cr, MwMask places, const MwScheme *scheme) {
  mw_path_outline(cr, places, 0);
  mw_fill(cr, scheme->floor[0]);
  cairo_clip(cr);
  MW_FOR_EACH_CELL(cell, places)
    if ((mw_row(cell) + mw_col(cell)) % 2)
      cairo_rectangle(cr, mw_col(cell), mw_row(cell), 1, 1);
  mw_fill(cr, scheme->floor[1]);
}

void mw_draw_board_shade(cairo_t *cr, MwMask places) {
  mw_path_outline(cr, places, 0);
  mw_halo(cr, mw_fade(MW_INK_SHADOW, 0.25), 0.1);
}

void mw_draw_board(cairo_t *cr, MwMask places, const MwScheme *scheme) {
  draw_rim(cr, places, scheme);
  draw_floor(cr, places, scheme);
}

/* From 0 to 1, and always the same for one place in the lattice. */
static double noise(int row, int col, int salt) {
  return mw_random_hash((uint32_t)((row * 1024 + col) * 4 + salt)) / (double)UINT32_MAX;
}

static MwPoint lattice_point(int row, int col, double pitch) {
  return (MwPoint){(col - 0.85 + 0.7 * noise(row, col, 0)) * pitch,
                   (row - 0.85 + 0.7 * noise(row, col, 1)) * pitch};
}

/* Faint facets, as if the board lay inside a great gem. */
static void draw_crystal(cairo_t *cr, double width, double height, MwInk ink) {
  double pitch = MAX(width, height) / 8;
  for (int row = 0; (row - 1) * pitch < height; row++)
    for (int col = 0; (col - 1) * pitch < width; col++)
      for (int half = 0; half < 2; half++) {
        MwPolygon facet = {3,
                           {lattice_point(row, col + 1, pitch), lattice_point(row + 1, col, pitch),
                            lattice_point(row + half, col + half, pitch)}};
        mw_path_polygon(cr, &facet, 0);
        mw_fill(cr, mw_fade(ink, 0.22 * noise(row, col, 2 + half)));
      }
}

/* Gradients this large are slow and hold no detail, so they are painted small and stretched. */
static void draw_sky(cairo_t *cr, double width, double height, const MwScheme *scheme) {
  const int side = 96;
  MwPoint center = {side / 2.0, side / 2.0};
  cairo_surface_t *sky = cairo_image_surface_create(CAIRO_FORMAT_RGB24, side, side);
  cairo_t *small = cairo_create(sky);
  mw_path_box(small, center, side, side, 0);
  mw_fill_down(small, 0, side, scheme->sky_top, scheme->sky_bottom);
  mw_draw_glow(small, center, side * 0.65, scheme->sky_glow);
  cairo_destroy(small);

  cairo_save(cr);
  cairo_scale(cr, width / side, height / side);
  cairo_set_source_surface(cr, sky, 0, 0);
  cairo_pattern_set_extend(cairo_get_source(cr), CAIRO_EXTEND_PAD);
  cairo_paint(cr);
  cairo_restore(cr);
  cairo_surface_destroy(sky);
}

void mw_draw_backdrop(cairo_t *cr, double width, double height, const MwScheme *scheme) {
  draw_sky(cr, width, height, scheme);
  draw_crystal(cr, width, height, scheme->sky_glow);
}
