/* What shows the way that things go: conveyors, flows and sources. All is drawn heading down. */
#include "render/art/fittings.h"

#define RAIL 0.44 /* from the middle of the belt */

static void path_chevron(cairo_t *cr, MwPoint center, double width, double depth) {
  mw_path_line(cr,
               (MwPoint[]){{center.x - width / 2, center.y - depth / 2},
                           {center.x, center.y + depth / 2},
                           {center.x + width / 2, center.y - depth / 2}},
               3);
}

/* The side that the belt comes in from: -1 for the left, 1 for the right, 0 if it runs straight. */
static int bend_of(const MwFitting *fitting) {
  return (int)lround(sin(mw_heading_turn(fitting->arrival) - mw_heading_turn(fitting->heading)));
}

/* `along` is 0 where the belt enters the cell and 1 where it leaves. */
static MwPoint on_belt(int bend, double along, double across) {
  if (bend == 0)
    return (MwPoint){across, along - 0.5};
  double angle = along * G_PI_2, radius = 0.5 - bend * across;
  return (MwPoint){bend * (0.5 - radius * sin(angle)), 0.5 - radius * cos(angle)};
}

/* It overshoots the cell, so that no cap shows. */
static void path_lane(cairo_t *cr, int bend, double across) {
  const int steps = 16;
  cairo_new_path(cr);
  for (int i = -1; i <= steps + 1; i++) {
    MwPoint point = on_belt(bend, (double)i / steps, across);
    cairo_line_to(cr, point.x, point.y);
  }
}

static void draw_treads(cairo_t *cr, int bend, double moved) {
  const int slats = 4;
  for (int i = -slats; i <= slats; i++) {
    double along = moved + (double)i / slats;
    if (along < -0.1 || along > 1.1)
      continue;
    mw_path_line(cr, (MwPoint[]){on_belt(bend, along, -RAIL), on_belt(bend, along, RAIL)}, 2);
    mw_stroke(cr, 0x1b1d28ff, 0.028);
  }
  for (int i = -2; i <= 2; i++) {
    double along = moved + i / 2.0;
    if (along < -0.25 || along > 1.25)
      continue;
    MwPoint center = on_belt(bend, along, 0);
    cairo_save(cr);
    cairo_translate(cr, center.x, center.y);
    cairo_rotate(cr, bend * (1 - along) * G_PI_2);
    path_chevron(cr, MW_ORIGIN, 0.44, 0.15);
    mw_stroke(cr, 0x9aa1b8ff, 0.07);
    cairo_restore(cr);
  }
}

void mw_draw_belt(cairo_t *cr, const MwFitting *fitting, const MwScheme *scheme) {
  int bend = bend_of(fitting);
  cairo_rotate(cr, mw_heading_turn(fitting->heading));
  mw_path_tile(cr, 1, 0);
  cairo_clip(cr);
  path_lane(cr, bend, 0);
  mw_stroke(cr, 0x343846ff, 2 * RAIL);
  draw_treads(cr, bend, (double)fitting->tread / MW_TREAD_STEPS);
  for (int side = -1; side <= 1; side += 2) {
    path_lane(cr, bend, side * RAIL);
    mw_stroke(cr, mw_steel.deep, 0.11);
    mw_stroke(cr, mw_steel.base, 0.07);
    mw_stroke(cr, mw_steel.light, 0.022);
  }
}

static void draw_arrowhead(cairo_t *cr, const MwTint *tint) {
  static const MwPolygon head = {3, {{-.17, -.09}, {.17, -.09}, {0, .13}}};
  mw_path_polygon(cr, &head, 0.03);
  mw_stroke(cr, mw_mix(tint->deep, MW_INK_SHADOW, 0.7), 0.06);
  mw_fill(cr, mw_shade(tint, 0.35));
}

void mw_draw_belt_arrow(cairo_t *cr, const MwFitting *fitting, const MwScheme *scheme) {
  cairo_rotate(cr, mw_heading_turn(fitting->heading));
  draw_arrowhead(cr, &mw_gold);
}

/* The belt passes under it at one end of a line, and comes out from under another. */
void mw_draw_belt_hood(cairo_t *cr, const MwFitting *fitting, const MwScheme *scheme) {
  cairo_rotate(cr, mw_heading_turn(fitting->heading));
  mw_path_box(cr, MW_ORIGIN, 1, 0.2, 0.06);
  mw_halo(cr, mw_fade(MW_INK_SHADOW, 0.5), 0.08);
  mw_emboss(cr, &mw_gold, 0.2);
  cairo_save(cr);
  cairo_clip(cr);
  for (int i = 1; i <= 2; i++)
    for (int side = -1; side <= 1; side += 2) {
      double x = side * (0.07 + 0.18 * i);
      mw_path_line(cr, (MwPoint[]){{x + side * 0.08, -0.12}, {x - side * 0.08, 0.12}}, 2);
      mw_stroke(cr, mw_steel.deep, 0.07);
    }
  cairo_restore(cr);
  draw_arrowhead(cr, &mw_gold);
}

void mw_draw_flow(cairo_t *cr, const MwFitting *fitting, const MwScheme *scheme) {
  cairo_rotate(cr, mw_heading_turn(fitting->heading));
  mw_path_box(cr, MW_ORIGIN, 0.94, 1, 0);
  mw_fill_down(cr, -0.5, 0.5, mw_fade(mw_ice.base, 0.08), mw_fade(mw_ice.base, 0.3));
  for (int i = -1; i <= 1; i += 2) {
    path_chevron(cr, (MwPoint){0, i * 0.11}, 0.4, 0.18);
    mw_stroke(cr, mw_fade(mw_ice.light, 0.5), 0.075);
  }
}

void mw_draw_flow_arrow(cairo_t *cr, const MwFitting *fitting, const MwScheme *scheme) {
  cairo_rotate(cr, mw_heading_turn(fitting->heading));
  path_chevron(cr, (MwPoint){0, -0.03}, 0.34, 0.15);
  mw_stroke(cr, mw_fade(MW_INK_SHADOW, 0.7), 0.115);
  mw_stroke(cr, mw_shade(&mw_ice, 0.75), 0.065);
}

void mw_draw_source(cairo_t *cr, const MwFitting *fitting, const MwScheme *scheme) {
  static const MwPolygon arrow = {
      7,
      {{-.05, -.27}, {.05, -.27}, {.05, -.13}, {.15, -.13}, {0, .05}, {-.15, -.13}, {-.05, -.13}}};
  cairo_rotate(cr, mw_heading_turn(fitting->heading));
  mw_path_polygon(cr, &arrow, 0.015);
  mw_stroke(cr, mw_fade(MW_INK_SHADOW, 0.75), 0.055);
  mw_fill(cr, MW_INK_WHITE);
}
