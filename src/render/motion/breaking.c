#include "render/motion/breaking.h"

#include "render/motion/flights.h"

typedef struct {
  /* How the lost layer ends up as it fades, over whatever is left. */
  double scale, angle, squash, sink;
  MwEasingKind easing;

  MwEffectKind effect;
  MwParticleKind debris;
} Breaking;

#define NO_EFFECT MW_N_EFFECTS

static const Breaking shatter = {1.25, .easing = MW_EASE_OUT, MW_EFFECT_CRACK, MW_PARTICLE_SHARD};
static const Breaking splinter = {1.3, 0.35, .easing = MW_EASE_OUT, MW_EFFECT_CRACK,
                                  MW_PARTICLE_SPLINTER};
static const Breaking unwind = {0.2, -3 * G_PI, .easing = MW_EASE_IN_OUT, MW_EFFECT_UNWIND,
                                MW_PARTICLE_SPARK};
static const Breaking crumble = {0.5, 0.2, 0.3, 0.3, MW_EASE_IN_OUT, NO_EFFECT, MW_PARTICLE_CRUMB};
static const Breaking melt = {0.7, 0, 0.6, 0.36, MW_EASE_IN, NO_EFFECT, MW_PARTICLE_DROP};
static const Breaking burst = {1.45, .easing = MW_EASE_OUT, MW_EFFECT_RIPPLE, MW_PARTICLE_CRUMB};

static const Breaking *breaking_of(const MwScript *script, MwItem item) {
  static const Breaking *const breakings[MW_N_BUILT_INS] = {
      [MW_CRATE] = &splinter, [MW_SWIRL] = &unwind, [MW_CHOCOLATE] = &crumble,
      [MW_MARMALADE] = &melt, [MW_CAKE] = &burst,
  };
  const Breaking *own = breakings[mw_thing_base(script->before.things, item.thing)];
  return own ? own : &shatter;
}

static void shed(MwScript *script, double time, const Breaking *breaking, MwActor layer) {
  layer.is_aloft = mw_script_thing(script, layer.item)->layer >= MW_LAYER_CONTENT;
  MwMotion going = {layer, layer, {breaking->easing}};
  going.to.at.y += breaking->sink;
  going.to.scale = breaking->scale;
  going.to.angle = breaking->angle;
  going.to.squash = breaking->squash;
  going.to.opacity = 0;
  double end = time + script->timings->crumble;
  mw_script_move(script, time, end, going);
  if (breaking->effect != NO_EFFECT)
    mw_script_effect(script, time, end,
                     (MwEffect){breaking->effect, layer.item, layer.at,
                                mw_polar(layer.at, 0, 0.55 * layer.cols)});
}

void mw_break_layer(MwScript *script, double time, MwItem item, MwMask cells, int particles) {
  const Breaking *breaking = breaking_of(script, item);
  bool stands = item.layers > 1 && mw_script_thing(script, item)->layer == MW_LAYER_CONTENT;
  if (stands)
    mw_script_jolt(script, time, time + script->timings->wobble,
                   (MwJolt){item.thing, cells, .wobble = 0.12});
  /* A cake only wobbles until its last layer. */
  if (!stands || !mw_script_is(script, item, MW_LARGE))
    shed(script, time, breaking, mw_pose_over(item, cells));
  if (stands)
    particles = MAX(particles / mw_mask_count(cells), 1);
  MW_FOR_EACH_CELL(cell, cells)
    mw_script_debris(script, time, (MwDebris){item, breaking->debris, cell, particles});
  if (item.layers == 1)
    mw_flights_catch(script, time, item, mw_pose_over(item, cells).at);
  mw_script_noise(script, time, MW_NOISE_CRACK);
  mw_script_hold(script, time + script->timings->clear);
}
