#include "render/art/effects.h"

typedef void DrawParticle(cairo_t *cr, const MwParticle *particle, const MwTint *tint);

/* Its other corners are `spread` radians from its two tips. It catches the light as it tumbles. */
static void draw_chip(cairo_t *cr, const MwParticle *particle, const MwTint *tint, double spread,
                      double girth) {
  MwPoint at = particle->at;
  double angle = particle->angle, radius = particle->radius;
  MwPolygon chip = {4,
                    {mw_polar(at, angle, radius), mw_polar(at, angle + spread, radius * girth),
                     mw_polar(at, angle + G_PI, radius),
                     mw_polar(at, angle - 1.3, radius * girth * 0.85)}};
  mw_path_polygon(cr, &chip, 0);
  mw_fill(cr, mw_shade(tint, 0.4 + 0.5 * sin(2 * angle)));
}

static void draw_shard(cairo_t *cr, const MwParticle *particle, const MwTint *tint) {
  draw_chip(cr, particle, tint, 1.3, 0.7);
}

static void draw_splinter(cairo_t *cr, const MwParticle *particle, const MwTint *tint) {
  draw_chip(cr, particle, tint, 2.4, 0.35);
}

static void draw_crumb(cairo_t *cr, const MwParticle *particle, const MwTint *tint) {
  draw_chip(cr, particle, tint, 1.7, 1);
}

static void draw_spark(cairo_t *cr, const MwParticle *particle, const MwTint *tint) {
  mw_draw_sparkle(cr, particle->at, particle->radius * 1.2, mw_shade(tint, 1.6));
}

static void draw_drop(cairo_t *cr, const MwParticle *particle, const MwTint *tint) {
  MwPoint at = particle->at;
  cairo_new_path(cr);
  cairo_move_to(cr, at.x, at.y - 2 * particle->radius);
  cairo_arc(cr, at.x, at.y, particle->radius, -G_PI / 6, G_PI * 7 / 6);
  mw_fill(cr, mw_shade(tint, 0.3));
}

void mw_draw_particle(cairo_t *cr, const MwParticle *particle, const MwTint *tint) {
  static DrawParticle *const draw[MW_N_PARTICLE_KINDS] = {
      [MW_PARTICLE_SHARD] = draw_shard,       [MW_PARTICLE_SPARK] = draw_spark,
      [MW_PARTICLE_SPLINTER] = draw_splinter, [MW_PARTICLE_CRUMB] = draw_crumb,
      [MW_PARTICLE_DROP] = draw_drop,
  };
  draw[particle->kind](cr, particle, tint);
}
