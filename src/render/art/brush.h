/* The strokes that all the art is made of. Only operations that SVG and PDF keep as vectors. */
#pragma once

#include "render/point.h"
#include "render/viewport.h"

#include <cairo.h>
#include <glib.h>
#include <stdint.h>

/* 0xRRGGBBAA */
typedef uint32_t MwInk;

#define MW_INK_WHITE 0xffffffffU
#define MW_INK_SHADOW 0x0a0820ffU

MwInk mw_mix(MwInk from, MwInk to, double share);
MwInk mw_fade(MwInk ink, double opacity);
void mw_set_ink(cairo_t *cr, MwInk ink);

/* Between these, the units are the cells of a board. Each drops the path. */
void mw_begin_in_cells(cairo_t *cr, const MwViewport *viewport);
void mw_end_in_cells(cairo_t *cr);

/* One material, from its shade to its shine. */
typedef struct {
  MwInk deep, base, light;
} MwTint;

/* A material of this color, 0xRRGGBB. */
MwTint mw_tint_from_rgb(uint32_t rgb);

/* Deep at -1, base at 0, light at 1, and on to white at 2. */
MwInk mw_shade(const MwTint *tint, double light);

/* The dark line around a thing of this material. */
MwInk mw_edge_ink(const MwTint *tint);

enum { MW_MAX_CORNERS = 32 };

/* Clockwise. */
typedef struct {
  int n;
  MwPoint corners[MW_MAX_CORNERS];
} MwPolygon;

/* Any index will do: the corners go round. */
static inline MwPoint mw_corner(const MwPolygon *polygon, int index) {
  return polygon->corners[(index + polygon->n) % polygon->n];
}

/* With a point straight up. */
MwPolygon mw_star_polygon(MwPoint center, int points, double outer, double inner);
MwPolygon mw_polygon_scaled(const MwPolygon *polygon, MwPoint center, double scale);

/* Continues the path round a corner, which it leaves at most `rounding` before and after. */
void mw_round_corner(cairo_t *cr, MwPoint before, MwPoint corner, MwPoint after, double rounding);

/* These replace the path. */
void mw_path_polygon(cairo_t *cr, const MwPolygon *polygon, double rounding);
void mw_path_wedge(cairo_t *cr, const MwPolygon *polygon, MwPoint center, int edge);
void mw_path_line(cairo_t *cr, const MwPoint *points, int n_points);
void mw_path_box(cairo_t *cr, MwPoint center, double width, double height, double rounding);
void mw_path_tile(cairo_t *cr, double side, double rounding);
void mw_path_circle(cairo_t *cr, MwPoint center, double radius);
void mw_path_oval(cairo_t *cr, MwPoint center, double length, double width, double angle);

/* These keep the path, so that a shape can take several coats. */
void mw_fill(cairo_t *cr, MwInk ink);
void mw_fill_linear(cairo_t *cr, MwPoint from, MwPoint to, MwInk first, MwInk last);
void mw_fill_down(cairo_t *cr, double top, double bottom, MwInk first, MwInk last);
void mw_fill_across(cairo_t *cr, double reach, double fading_share, MwInk ink);
void mw_fill_radial(cairo_t *cr, MwPoint center, double radius, MwInk inner, MwInk outer);
void mw_stroke(cairo_t *cr, MwInk ink, double width);
void mw_halo(cairo_t *cr, MwInk ink, double reach);
void mw_drop_shadow(cairo_t *cr, double opacity);

/* An edge, and a fill that is lit from above around the shade `light`. */
void mw_emboss(cairo_t *cr, const MwTint *tint, double light);

/* These are whole shapes. */
void mw_draw_gleam(cairo_t *cr, MwPoint center, double length, double opacity);
void mw_draw_glow(cairo_t *cr, MwPoint center, double radius, MwInk ink);
void mw_draw_sparkle(cairo_t *cr, MwPoint center, double radius, MwInk ink);
void mw_draw_bead(cairo_t *cr, MwPoint center, double radius, const MwTint *tint);
