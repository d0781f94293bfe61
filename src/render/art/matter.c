/* The effects that are made of stuff, and not of light. */
#include "render/art/moment.h"

/* A coil with ever fewer turns, which thins as it opens. */
void mw_draw_unwinding(cairo_t *cr, const MwMoment *moment) {
  enum { JOINTS = 28 };
  double progress = moment->progress, sweep = mw_lerp(5, 1.5, progress) * G_PI;
  MwPoint coil[JOINTS];
  for (int i = 0; i < JOINTS; i++) {
    double along = i / (JOINTS - 1.0);
    coil[i] = mw_polar(MW_ORIGIN, along * sweep - 5 * progress,
                       mw_lerp(0.4 * progress, 0.38 + 0.4 * progress, along));
  }
  mw_path_line(cr, coil, JOINTS);
  mw_stroke(cr, mw_shade(moment->tint, -0.4), 0.13 * moment->strength);
  mw_stroke(cr, mw_shade(moment->tint, 1.1), 0.06 * moment->strength);
}

void mw_draw_splash(cairo_t *cr, const MwMoment *moment) {
  const int drops = 8;
  double flown = sqrt(moment->progress), size = mw_swell(moment);
  for (int i = 0; i < drops; i++) {
    double angle = 2 * G_PI * (i + 0.25 * (i % 3)) / drops, range = i % 2 ? 0.6 : 0.78;
    mw_path_oval(cr, mw_polar(MW_ORIGIN, angle, range * flown), 0.3 * size, 0.17 * size, angle);
    mw_fill(cr, mw_shade(moment->tint, i % 2 ? 0.9 : 0.2));
  }
}

/* Three runs side by side, which thin away once they have got there. */
void mw_draw_ooze(cairo_t *cr, const MwMoment *moment) {
  static const struct {
    double side, reach, width;
  } runs[] = {{-0.22, 0.85, 0.26}, {0.23, 0.7, 0.24}, {0, 1, 0.32}};
  double root = 0.38 * moment->length, swollen = MIN(1, 4 * moment->traveled) * moment->strength;
  for (gsize i = 0; i < G_N_ELEMENTS(runs); i++) {
    double tip = root + runs[i].reach * 0.8 * moment->length * moment->traveled;
    mw_path_line(cr, (MwPoint[]){{root, runs[i].side}, {tip, runs[i].side}}, 2);
    mw_stroke(cr, mw_shade(moment->tint, -0.15), runs[i].width * swollen);
    mw_path_circle(cr, (MwPoint){tip, runs[i].side - 0.04}, 0.05 * swollen);
    mw_fill(cr, mw_shade(moment->tint, 0.8));
  }
}

/* Smoke, fire and a white heart, each of which burns out sooner than the one around it. */
void mw_draw_explosion(cairo_t *cr, const MwMoment *moment) {
  static const struct {
    double size, light, life;
  } balls[] = {{1, -0.6, 1}, {0.82, 0, 0.9}, {0.6, 1, 0.75}, {0.36, 2, 0.6}};
  for (gsize i = 0; i < G_N_ELEMENTS(balls) && moment->progress < balls[i].life; i++) {
    double age = moment->progress / balls[i].life;
    double radius = moment->length * balls[i].size * cbrt(age);
    MwPolygon burst = mw_star_polygon(MW_ORIGIN, 11, radius, radius * 0.62);
    cairo_rotate(cr, 0.3);
    mw_path_polygon(cr, &burst, radius * 0.06);
    mw_fill(cr, mw_fade(mw_shade(moment->tint, balls[i].light), MIN(1, 2.5 * (1 - age))));
  }
}

void mw_draw_puff(cairo_t *cr, const MwMoment *moment) {
  double blown = sqrt(moment->progress);
  for (int i = -2; i <= 2; i++) {
    MwPoint at = {blown * (0.42 - 0.07 * i * i), i * (0.13 + 0.17 * blown)};
    mw_path_circle(cr, at, (0.08 + 0.06 * abs(i)) * sin(blown * 0.8 * G_PI));
    mw_fill(cr, mw_fade(MW_INK_WHITE, 0.9 * (1 - moment->progress * moment->progress)));
  }
}
