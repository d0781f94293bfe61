#include "render/map/stop.h"

#include "render/art/scheme.h"
#include "render/art/text.h"
#include "render/painter.h"

enum { RADIUS = 33 };

static const MwTint slate = {0x3c4260ff, 0x7880a0ff, 0xb8bed4ff};

static void draw_button(cairo_t *cr, const MwTint *face, const MwTint *rim) {
  mw_path_oval(cr, (MwPoint){0, 10}, 2 * RADIUS + 10, 2 * RADIUS, 0);
  mw_fill(cr, mw_fade(MW_INK_SHADOW, 0.22));
  mw_path_circle(cr, (MwPoint){0, 5}, RADIUS);
  mw_stroke(cr, mw_edge_ink(rim), 2.5);
  mw_fill(cr, mw_shade(rim, -0.55));
  mw_path_circle(cr, MW_ORIGIN, RADIUS);
  mw_stroke(cr, mw_shade(rim, -0.8), 2.5);
  mw_fill_down(cr, -RADIUS, RADIUS, mw_shade(rim, 1.2), rim->base);
  mw_path_circle(cr, MW_ORIGIN, RADIUS - 6);
  mw_stroke(cr, mw_edge_ink(face), 2);
  mw_fill_radial(cr, (MwPoint){0, 12}, 42, mw_shade(face, 0.3), mw_shade(face, -0.4));
  mw_path_oval(cr, (MwPoint){0, -13}, 38, 23, 0);
  mw_fill_down(cr, -25, 0, mw_fade(MW_INK_WHITE, 0.55), mw_fade(MW_INK_WHITE, 0.04));
}

static void draw_numeral(cairo_t *cr, guint number, const MwTint *face, MwInk ink) {
  g_autofree char *text = g_strdup_printf("%u", number);
  mw_path_text(cr, text, MW_ORIGIN, 44, 23);
  mw_stroke(cr, mw_edge_ink(face), 5);
  mw_fill(cr, ink);
}

static void draw_padlock(cairo_t *cr) {
  const MwPoint body = {0, RADIUS + 3};
  cairo_new_path(cr);
  cairo_arc(cr, body.x, body.y - 8, 6.5, G_PI - 0.3, 0.3);
  mw_stroke(cr, mw_steel.deep, 6);
  mw_stroke(cr, mw_steel.light, 3);
  mw_path_box(cr, body, 22, 17, 4);
  mw_stroke(cr, mw_steel.deep, 3);
  mw_fill_down(cr, body.y - 8, body.y + 8, mw_steel.light, mw_steel.base);
  mw_path_box(cr, body, 4, 8, 2);
  mw_fill(cr, mw_steel.deep);
}

/* On a dark ribbon, so that they read on snow as on grass. */
static void draw_stars(cairo_t *cr, const MwStop *stop) {
  enum { SIZE = 27, SPACING = 25, DOWN = RADIUS + 9 };
  mw_path_box(cr, (MwPoint){0, DOWN}, stop->most_stars * SPACING + 10, 27, 13.5);
  mw_stroke(cr, mw_fade(MW_INK_WHITE, 0.5), 2);
  mw_fill(cr, 0x262a52ff);
  for (int i = 0; i < stop->most_stars; i++)
    mw_draw_star(cr, (i - (stop->most_stars - 1) / 2.0) * SPACING - SIZE / 2.0,
                 DOWN - SIZE / 2.0 - 1, SIZE, i < stop->stars);
}

void mw_draw_stop(cairo_t *cr, const MwStop *stop) {
  gboolean locked = stop->state == MW_STOP_LOCKED;
  const MwTint *face = stop->state == MW_STOP_WON ? mw_gem_tint(MW_BLUE) : &mw_jelly_pink;
  cairo_save(cr);
  cairo_translate(cr, MW_STOP_WIDTH / 2.0, MW_STOP_ANCHOR);
  if (locked) {
    cairo_scale(cr, 0.88, 0.88);
    draw_button(cr, &slate, mw_gem_tint(MW_WHITE));
    draw_numeral(cr, stop->number, &slate, 0xe4e8f6ff);
    draw_padlock(cr);
  } else {
    draw_button(cr, face, &mw_gold);
    draw_numeral(cr, stop->number, face, MW_INK_WHITE);
    draw_stars(cr, stop);
  }
  cairo_new_path(cr);
  cairo_restore(cr);
}

void mw_draw_pin(cairo_t *cr) {
  const MwPoint head = {MW_PIN_WIDTH / 2.0, 29};
  const MwTint *red = mw_gem_tint(MW_RED);
  static const MwPolygon arrow = {3, {{25, 18}, {45, 29}, {25, 40}}};
  cairo_new_path(cr);
  cairo_arc(cr, head.x, head.y, 23, G_PI - 0.62, 0.62);
  cairo_line_to(cr, head.x, MW_PIN_HEIGHT - 7);
  cairo_close_path(cr);
  mw_stroke(cr, mw_fade(MW_INK_SHADOW, 0.3), 10);
  mw_stroke(cr, MW_INK_WHITE, 7);
  mw_fill_down(cr, 4, MW_PIN_HEIGHT, mw_shade(red, 0.5), mw_shade(red, -0.4));
  mw_path_polygon(cr, &arrow, 3);
  mw_fill(cr, MW_INK_WHITE);
  cairo_new_path(cr);
}
