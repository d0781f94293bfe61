#include "render/art/brush.h"

static double channel(MwInk ink, int index) {
  return (ink >> (24 - 8 * index) & 0xff) / 255.0;
}

MwInk mw_mix(MwInk from, MwInk to, double share) {
  MwInk mixed = 0;
  for (int i = 0; i < 4; i++) {
    double value = mw_lerp(channel(from, i), channel(to, i), CLAMP(share, 0, 1));
    mixed = mixed << 8 | (MwInk)lround(255 * value);
  }
  return mixed;
}

MwInk mw_fade(MwInk ink, double opacity) {
  return mw_mix(ink & ~0xffU, ink, opacity);
}

void mw_begin_in_cells(cairo_t *cr, const MwViewport *viewport) {
  cairo_save(cr);
  cairo_new_path(cr);
  cairo_translate(cr, viewport->x, viewport->y);
  cairo_scale(cr, viewport->cell_size, viewport->cell_size);
}

void mw_end_in_cells(cairo_t *cr) {
  cairo_new_path(cr);
  cairo_restore(cr);
}

MwTint mw_tint_from_rgb(uint32_t rgb) {
  MwInk base = rgb << 8 | 0xff;
  return (MwTint){mw_mix(base, MW_INK_SHADOW, 0.6), base, mw_mix(base, MW_INK_WHITE, 0.66)};
}

MwInk mw_shade(const MwTint *tint, double light) {
  if (light < 0)
    return mw_mix(tint->base, tint->deep, -light);
  if (light < 1)
    return mw_mix(tint->base, tint->light, light);
  return mw_mix(tint->light, MW_INK_WHITE, light - 1);
}

MwInk mw_edge_ink(const MwTint *tint) {
  return mw_mix(tint->deep, MW_INK_SHADOW, 0.35);
}

MwPolygon mw_star_polygon(MwPoint center, int points, double outer, double inner) {
  MwPolygon star = {.n = 2 * points};
  for (int i = 0; i < star.n; i++)
    star.corners[i] = mw_polar(center, i * G_PI / points - G_PI_2, i % 2 ? inner : outer);
  return star;
}

MwPolygon mw_polygon_scaled(const MwPolygon *polygon, MwPoint center, double scale) {
  MwPolygon scaled = {.n = polygon->n};
  for (int i = 0; i < scaled.n; i++)
    scaled.corners[i] = mw_between(center, polygon->corners[i], scale);
  return scaled;
}

static MwPoint along_edge(MwPoint corner, MwPoint neighbor, double distance) {
  return mw_between(corner, neighbor, MIN(0.5, distance / mw_distance(corner, neighbor)));
}

void mw_round_corner(cairo_t *cr, MwPoint before, MwPoint corner, MwPoint after, double rounding) {
  const double circular = 0.5523; /* makes a right angle a quarter circle */
  MwPoint start = along_edge(corner, before, rounding);
  MwPoint end = along_edge(corner, after, rounding);
  MwPoint first = mw_between(start, corner, circular);
  MwPoint second = mw_between(end, corner, circular);
  cairo_line_to(cr, start.x, start.y);
  cairo_curve_to(cr, first.x, first.y, second.x, second.y, end.x, end.y);
}

void mw_path_line(cairo_t *cr, const MwPoint *points, int n_points) {
  cairo_new_path(cr);
  for (int i = 0; i < n_points; i++)
    cairo_line_to(cr, points[i].x, points[i].y);
}

void mw_path_polygon(cairo_t *cr, const MwPolygon *polygon, double rounding) {
  if (rounding > 0) {
    cairo_new_path(cr);
    for (int i = 0; i < polygon->n; i++)
      mw_round_corner(cr, mw_corner(polygon, i - 1), mw_corner(polygon, i),
                      mw_corner(polygon, i + 1), rounding);
  } else {
    mw_path_line(cr, polygon->corners, polygon->n);
  }
  cairo_close_path(cr);
}

void mw_path_wedge(cairo_t *cr, const MwPolygon *polygon, MwPoint center, int edge) {
  MwPolygon wedge = {3, {center, mw_corner(polygon, edge), mw_corner(polygon, edge + 1)}};
  mw_path_polygon(cr, &wedge, 0);
}

void mw_path_box(cairo_t *cr, MwPoint center, double width, double height, double rounding) {
  double left = center.x - width / 2, right = left + width;
  double top = center.y - height / 2, bottom = top + height;
  MwPolygon box = {4, {{left, top}, {right, top}, {right, bottom}, {left, bottom}}};
  mw_path_polygon(cr, &box, rounding);
}

void mw_path_tile(cairo_t *cr, double side, double rounding) {
  mw_path_box(cr, MW_ORIGIN, side, side, rounding);
}

void mw_path_circle(cairo_t *cr, MwPoint center, double radius) {
  cairo_new_path(cr);
  cairo_arc(cr, center.x, center.y, radius, 0, 2 * G_PI);
  cairo_close_path(cr);
}

void mw_path_oval(cairo_t *cr, MwPoint center, double length, double width, double angle) {
  cairo_save(cr);
  cairo_translate(cr, center.x, center.y);
  cairo_rotate(cr, angle);
  cairo_scale(cr, length, width);
  mw_path_circle(cr, MW_ORIGIN, 0.5);
  cairo_restore(cr);
}

void mw_set_ink(cairo_t *cr, MwInk ink) {
  cairo_set_source_rgba(cr, channel(ink, 0), channel(ink, 1), channel(ink, 2), channel(ink, 3));
}

static void add_stop(cairo_pattern_t *gradient, double offset, MwInk ink) {
  cairo_pattern_add_color_stop_rgba(gradient, offset, channel(ink, 0), channel(ink, 1),
                                    channel(ink, 2), channel(ink, 3));
}

/* Takes the gradient. */
static void fill_gradient(cairo_t *cr, cairo_pattern_t *gradient, MwInk first, MwInk last) {
  add_stop(gradient, 0, first);
  add_stop(gradient, 1, last);
  cairo_set_source(cr, gradient);
  cairo_fill_preserve(cr);
  cairo_pattern_destroy(gradient);
}

void mw_fill(cairo_t *cr, MwInk ink) {
  mw_set_ink(cr, ink);
  cairo_fill_preserve(cr);
}

void mw_fill_linear(cairo_t *cr, MwPoint from, MwPoint to, MwInk first, MwInk last) {
  fill_gradient(cr, cairo_pattern_create_linear(from.x, from.y, to.x, to.y), first, last);
}

void mw_fill_down(cairo_t *cr, double top, double bottom, MwInk first, MwInk last) {
  mw_fill_linear(cr, (MwPoint){0, top}, (MwPoint){0, bottom}, first, last);
}

void mw_fill_across(cairo_t *cr, double reach, double fading_share, MwInk ink) {
  cairo_pattern_t *gradient = cairo_pattern_create_linear(-reach, 0, reach, 0);
  add_stop(gradient, fading_share, ink);
  add_stop(gradient, 1 - fading_share, ink);
  fill_gradient(cr, gradient, mw_fade(ink, 0), mw_fade(ink, 0));
}

static cairo_pattern_t *radial_gradient(MwPoint center, double radius) {
  return cairo_pattern_create_radial(center.x, center.y, 0, center.x, center.y, radius);
}

void mw_fill_radial(cairo_t *cr, MwPoint center, double radius, MwInk inner, MwInk outer) {
  fill_gradient(cr, radial_gradient(center, radius), inner, outer);
}

void mw_stroke(cairo_t *cr, MwInk ink, double width) {
  mw_set_ink(cr, ink);
  cairo_set_line_width(cr, width);
  cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
  cairo_stroke_preserve(cr);
}

/* Cairo has no blur, but faint strokes of growing width add up to one. */
void mw_halo(cairo_t *cr, MwInk ink, double reach) {
  const int coats = 6;
  for (int i = 1; i <= coats; i++)
    mw_stroke(cr, mw_fade(ink, 1.0 / coats), 2 * reach * i / coats);
}

void mw_drop_shadow(cairo_t *cr, double opacity) {
  cairo_path_t *shape = cairo_copy_path(cr);
  cairo_save(cr);
  cairo_translate(cr, 0.008, 0.03);
  cairo_new_path(cr);
  cairo_append_path(cr, shape);
  mw_halo(cr, mw_fade(MW_INK_SHADOW, opacity), 0.05);
  cairo_restore(cr);
  cairo_new_path(cr);
  cairo_append_path(cr, shape);
  cairo_path_destroy(shape);
}

void mw_emboss(cairo_t *cr, const MwTint *tint, double light) {
  double left, top, right, bottom;
  cairo_path_extents(cr, &left, &top, &right, &bottom);
  mw_stroke(cr, mw_edge_ink(tint), 0.036);
  mw_fill_down(cr, top, bottom, mw_shade(tint, light + 0.45), mw_shade(tint, light - 0.35));
}

void mw_draw_gleam(cairo_t *cr, MwPoint center, double length, double opacity) {
  mw_path_oval(cr, center, length, length * 0.46, -G_PI_4);
  mw_fill(cr, mw_fade(MW_INK_WHITE, opacity));
}

void mw_draw_glow(cairo_t *cr, MwPoint center, double radius, MwInk ink) {
  cairo_pattern_t *gradient = radial_gradient(center, radius);
  add_stop(gradient, 0.35, mw_fade(ink, 0.7));
  add_stop(gradient, 0.7, mw_fade(ink, 0.2));
  mw_path_circle(cr, center, radius);
  fill_gradient(cr, gradient, ink, mw_fade(ink, 0));
}

void mw_draw_sparkle(cairo_t *cr, MwPoint center, double radius, MwInk ink) {
  MwPolygon rays = mw_star_polygon(center, 4, radius, radius * 0.24);
  mw_path_polygon(cr, &rays, 0);
  mw_fill(cr, ink);
}

void mw_draw_bead(cairo_t *cr, MwPoint center, double radius, const MwTint *tint) {
  MwPoint shine = {center.x - 0.3 * radius, center.y - 0.4 * radius};
  mw_path_circle(cr, center, radius);
  mw_stroke(cr, tint->deep, radius * 0.36);
  mw_fill_radial(cr, shine, 1.3 * radius, tint->light, tint->base);
}
