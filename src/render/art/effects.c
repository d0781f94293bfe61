#include "render/art/effects.h"

#include "engine/random.h"
#include "render/art/moment.h"

/* Light is a white core in wider, fainter coats of its color. */
static const struct {
  double width, light, opacity;
} coats[] = {{1, 0.1, 0.3}, {0.58, 0.6, 0.65}, {0.24, 2, 1}};

enum { N_COATS = G_N_ELEMENTS(coats) };

static MwInk coat_ink(const MwMoment *moment, int coat) {
  return mw_fade(mw_shade(moment->tint, coats[coat].light), coats[coat].opacity * moment->strength);
}

static void draw_flash(cairo_t *cr, const MwMoment *moment) {
  double progress = moment->progress, left = 1 - progress;
  double radius = 0.48 * sin(sqrt(progress) * G_PI);
  cairo_rotate(cr, 0.9 * progress);
  mw_draw_sparkle(cr, MW_ORIGIN, radius, mw_shade(moment->tint, 0.7 + 1.3 * left));
  cairo_rotate(cr, G_PI_4);
  mw_draw_sparkle(cr, MW_ORIGIN, radius * 0.6, MW_INK_WHITE);
}

static void draw_crack(cairo_t *cr, const MwMoment *moment) {
  const int splinters = 7;
  double progress = moment->progress;
  double inner = 0.55 * progress * progress, outer = 0.25 + 0.35 * sqrt(progress);
  for (int i = 0; i < splinters; i++) {
    double angle = 2 * G_PI * (i + 0.3 * (i % 3)) / splinters;
    double waist = mw_lerp(inner, outer, 0.4);
    MwPolygon splinter = {
        4,
        {mw_polar(MW_ORIGIN, angle, inner), mw_polar(MW_ORIGIN, angle - 0.16, waist),
         mw_polar(MW_ORIGIN, angle, outer), mw_polar(MW_ORIGIN, angle + 0.16, waist)}};
    mw_path_polygon(cr, &splinter, 0);
    mw_fill(cr, coat_ink(moment, N_COATS - 1));
  }
}

/* A comet, whose tail reaches back to where it began. */
static void draw_beam(cairo_t *cr, const MwMoment *moment) {
  double head = moment->length * moment->traveled;
  for (int coat = 0; coat < N_COATS; coat++) {
    double half = 0.4 * coats[coat].width * moment->strength;
    double shoulder = MAX(head - 0.6, head / 2);
    cairo_new_path(cr);
    cairo_move_to(cr, 0, -half * 0.3);
    cairo_line_to(cr, shoulder, -half);
    cairo_curve_to(cr, head, -half, head, 0, head, 0);
    cairo_curve_to(cr, head, 0, head, half, shoulder, half);
    cairo_line_to(cr, 0, half * 0.3);
    mw_fill(cr, coat_ink(moment, coat));
  }
  mw_draw_sparkle(cr, (MwPoint){MAX(head - 0.25, 0), 0}, 0.5 * moment->strength, MW_INK_WHITE);
}

static void path_ring(cairo_t *cr, double outer, double width) {
  mw_path_circle(cr, MW_ORIGIN, outer);
  cairo_new_sub_path(cr);
  cairo_arc_negative(cr, 0, 0, MAX(outer - width, 0), 2 * G_PI, 0);
}

static void draw_ripple(cairo_t *cr, const MwMoment *moment) {
  double radius = moment->length * moment->traveled + 0.25 * (1 - moment->strength);
  for (int coat = 0; coat < N_COATS; coat++) {
    double width = 0.6 * coats[coat].width * moment->strength;
    path_ring(cr, radius + width * 0.25, width);
    mw_fill(cr, coat_ink(moment, coat));
  }

  mw_draw_sparkle(cr, MW_ORIGIN, 1.3 * sin(moment->traveled * G_PI), MW_INK_WHITE);
}

/* The bolt takes a new shape a few times in its life, which makes it flicker. It is thin where it
 * leaves its source, which so stays in sight among many. */
static void draw_ray(cairo_t *cr, const MwMoment *moment) {
  uint32_t seed =
      (uint32_t)(moment->target.x * 64 + moment->target.y * 4096 + moment->progress * 6);
  double reach = moment->length * moment->traveled;
  int joints = MIN((int)(reach * 2) + 2, MW_MAX_CORNERS / 2);
  for (int coat = 0; coat < N_COATS; coat++) {
    MwRandom jitter = {seed};
    MwPolygon bolt = {2 * joints, {{MIN(reach, 0.3), 0}}};
    bolt.corners[joints] = (MwPoint){reach, 0};
    for (int i = 1; i < joints; i++) {
      double x = mw_lerp(bolt.corners[0].x, reach, (double)i / joints);
      double y = mw_random_below(&jitter, 16) / (i % 2 ? 100.0 : -100.0);
      double half = 0.16 * coats[coat].width * moment->strength * MIN(1, x / 1.5);
      bolt.corners[i] = (MwPoint){x, y - half};
      bolt.corners[bolt.n - i] = (MwPoint){x, y + half};
    }
    mw_path_polygon(cr, &bolt, 0);
    mw_fill(cr, coat_ink(moment, coat));
  }
  mw_draw_sparkle(cr, (MwPoint){reach, 0}, 0.3 * moment->strength, MW_INK_WHITE);
}

static void draw_shine(cairo_t *cr, const MwMoment *moment) {
  const int rays = 10;
  double reach = moment->length * sqrt(moment->traveled);
  cairo_rotate(cr, moment->progress);
  for (int i = 0; i < rays; i++) {
    double angle = 2 * G_PI * i / rays, length = reach * (i % 2 ? 0.75 : 1);
    MwPolygon ray = {4,
                     {MW_ORIGIN, mw_polar(MW_ORIGIN, angle - 0.15, 0.55 * length),
                      mw_polar(MW_ORIGIN, angle, length),
                      mw_polar(MW_ORIGIN, angle + 0.15, 0.55 * length)}};
    mw_path_polygon(cr, &ray, 0);
    mw_fill(cr, mw_fade(mw_shade(moment->tint, 1.2), 0.85 * moment->strength));
    if (i % 2)
      mw_draw_sparkle(cr, mw_polar(MW_ORIGIN, angle, reach), 0.18 * moment->strength, MW_INK_WHITE);
  }
}

/* A bar of light along the edge, and glints that drift off it. */
static void draw_shimmer(cairo_t *cr, const MwMoment *moment) {
  double glow = mw_swell(moment);
  for (int coat = 0; coat < N_COATS; coat++) {
    mw_path_oval(cr, MW_ORIGIN, 0.55 * coats[coat].width * glow, 1, 0);
    mw_fill(cr, coat_ink(moment, coat));
  }
  for (int i = -1; i <= 1; i++)
    mw_draw_sparkle(cr, (MwPoint){moment->progress * (i ? 0.35 : 0.6), i * 0.32},
                    0.17 * glow * fabs(cos(7 * moment->progress + i)), MW_INK_WHITE);
}

static void draw_bubbles(cairo_t *cr, const MwMoment *moment) {
  double progress = moment->progress;
  for (int i = -1; i <= 1; i += 2) {
    double radius = (0.11 + 0.035 * i) * mw_swell(moment);
    mw_path_circle(cr, (MwPoint){0.14 * i, 0.1 * i - (0.4 + 0.1 * i) * progress}, radius);
    mw_fill(cr, mw_fade(mw_shade(moment->tint, 1.3), 0.5));
    mw_stroke(cr, mw_fade(MW_INK_WHITE, 0.9 * moment->strength), 0.03);
  }
}

static MwInk quiet_ink(const MwMoment *moment) {
  return mw_fade(mw_shade(moment->tint, 0.8), 0.7 * MIN(moment->traveled * 2, moment->strength));
}

static void draw_trace(cairo_t *cr, const MwMoment *moment) {
  mw_path_line(cr, (MwPoint[]){MW_ORIGIN, {moment->length, 0}}, 2);
  mw_stroke(cr, quiet_ink(moment), 0.08);
}

static void draw_ring(cairo_t *cr, const MwMoment *moment) {
  path_ring(cr, moment->length, 0.08);
  mw_fill(cr, quiet_ink(moment));
}

void mw_draw_effect(cairo_t *cr, const MwEffect *effect, const MwTint *tint) {
  static MwEffectFunc *const draw[MW_N_EFFECTS] = {
      [MW_EFFECT_FLASH] = draw_flash,
      [MW_EFFECT_CRACK] = draw_crack,
      [MW_EFFECT_BEAM] = draw_beam,
      [MW_EFFECT_RIPPLE] = draw_ripple,
      [MW_EFFECT_RAY] = draw_ray,
      [MW_EFFECT_SHINE] = draw_shine,
      [MW_EFFECT_SHIMMER] = draw_shimmer,
      [MW_EFFECT_UNWIND] = mw_draw_unwinding,
      [MW_EFFECT_SPLASH] = mw_draw_splash,
      [MW_EFFECT_OOZE] = mw_draw_ooze,
      [MW_EFFECT_EXPLOSION] = mw_draw_explosion,
      [MW_EFFECT_PUFF] = mw_draw_puff,
      [MW_EFFECT_BUBBLES] = draw_bubbles,
      [MW_EFFECT_TRACE] = draw_trace,
      [MW_EFFECT_RING] = draw_ring,
  };
  MwMoment moment = {
      .target = effect->to,
      .tint = tint,
      .progress = effect->progress,
      .length = mw_distance(effect->from, effect->to),
      .traveled = MIN(1, effect->progress / MW_EFFECT_ARRIVAL),
      .strength = MIN(1, (1 - effect->progress) / (1 - MW_EFFECT_ARRIVAL)),
  };
  cairo_save(cr);
  cairo_translate(cr, effect->from.x, effect->from.y);
  cairo_rotate(cr, mw_direction(effect->from, effect->to));
  draw[effect->kind](cr, &moment);
  cairo_restore(cr);
}
