/* The boosters. What a hammer or a free swap sets off is left to the acts that follow. */
#include "render/art/boosters.h"
#include "render/motion/acts.h"

/* How far back it is drawn, and how far it rebounds, in radians. */
#define RAISED 1.15
#define REBOUND 0.4

enum { HEADROOM = 2 };

/* It is held from the side that has more room, and from below where it could not be raised. */
static MwActor hammer_pose(const MwScript *script, MwCell cell, double angle, double opacity) {
  int side = mw_col(cell) < script->before.cols / 2 ? 1 : -1;
  double tilt = mw_row(cell) < HEADROOM && !script->timings->is_reduced ? 1.1 : 0;
  MwPoint grip = mw_polar(MW_ORIGIN, mw_direction(MW_HAMMER_TARGET, MW_ORIGIN) + tilt,
                          mw_distance(MW_HAMMER_TARGET, MW_ORIGIN));
  MwActor hammer = mw_pose(mw_item(MW_NOTHING), mw_cell_center(cell));
  hammer.at.x += side * grip.x;
  hammer.at.y += grip.y;
  hammer.is_hammer = hammer.is_aloft = true;
  hammer.is_mirrored = side < 0;
  hammer.angle = side * (angle + tilt);
  hammer.opacity = opacity;
  return hammer;
}

static void jar(MwScript *script, double time, MwCell cell) {
  MwPoint at = mw_cell_center(cell);
  MwMask loose = mw_layout_find_traits(&script->after, MW_SWAPS);
  mw_script_noise(script, time, MW_NOISE_HAMMER);
  mw_script_effect(script, time, time + script->timings->flash,
                   (MwEffect){MW_EFFECT_RIPPLE, mw_item(MW_NOTHING), at, mw_polar(at, 0, 0.6)});
  mw_mask_remove(&loose, cell);
  MW_FOR_EACH_CELL(neighbor, mw_mask_and(mw_mask_around(cell, 1, 1), loose))
    mw_script_shake(script, time, neighbor);
}

static void swing_hammer(MwScript *script, double start, MwCell cell) {
  const MwTimings *timings = script->timings;
  double strike = start + timings->hammer_swing, rest = timings->hammer_rest;
  const struct {
    double end, angle, opacity;
    MwEasingKind easing;
  } strokes[] = {
      {mw_lerp(start, strike, 0.2), REBOUND, 1, MW_EASE_OUT},
      {mw_lerp(start, strike, 0.75), RAISED, 1, MW_EASE_IN_OUT},
      {strike, 0, 1, MW_EASE_IN},
      {strike + rest / 2, REBOUND, 1, MW_EASE_OUT},
      {strike + rest, REBOUND, 0, MW_EASE_IN_OUT},
  };
  MwActor from = hammer_pose(script, cell, REBOUND, 0);
  for (gsize i = 0; i < G_N_ELEMENTS(strokes); i++) {
    MwActor to = hammer_pose(script, cell, strokes[i].angle, strokes[i].opacity);
    mw_script_move(script, i ? strokes[i - 1].end : start, strokes[i].end,
                   (MwMotion){from, to, {strokes[i].easing}});
    from = to;
  }
  MwPoint aim = mw_cell_center(cell);
  mw_script_effect(script, start, strike,
                   (MwEffect){MW_EFFECT_RING, mw_item(MW_NOTHING), aim, mw_polar(aim, 0, 0.6)});
  jar(script, strike, cell);
  /* A wave's first hits come that long after it begins. */
  mw_script_hold(script, MAX(start, strike - timings->match));
}

static void appear(MwScript *script, double start, const MwEvent *change) {
  double end = start + script->timings->appear, gone = mw_lerp(start, end, 0.3);
  MwCell cell = change->cell;
  MwPoint at = mw_cell_center(cell);
  MwMotion bloom = mw_grow(change->item, cell);
  bloom.from.angle = -G_PI;
  bloom.easing.kind = MW_EASE_OUT;
  mw_script_phase(script, start, MW_PHASE_BOOSTING);
  mw_script_move(script, start, gone,
                 mw_shrink(mw_layout_content(&script->after, cell), cell, cell));
  mw_script_put(script, start, cell, MW_LAYER_CONTENT, mw_item(MW_NOTHING));
  mw_script_arrive(script, gone, end, cell, bloom);
  mw_script_effect(script, start, mw_lerp(start, end, 0.6),
                   (MwEffect){MW_EFFECT_SHINE, change->item, at, mw_polar(at, 0, 1.2)});
  mw_script_effect(script, gone, end,
                   (MwEffect){MW_EFFECT_RING, change->item, at, mw_polar(at, 0, 0.72)});
  mw_script_debris(script, gone, (MwDebris){change->item, MW_PARTICLE_SPARK, cell, 10});
  mw_script_noise(script, gone, MW_NOISE_FORM);
}

void mw_act_boost(MwScript *script, MwEvents events) {
  const MwEvent *boost = events.events;
  script->is_swap_free = boost->amount == MW_BOOSTER_FREE_SWAP;
  if (boost->amount == MW_BOOSTER_HAMMER) {
    mw_script_phase(script, script->ready_at, MW_PHASE_BOOSTING);
    swing_hammer(script, script->ready_at, boost->cell);
  }
  MW_FOR_EACH_EVENT(event, events)
    if (event->kind == MW_EVENT_CHANGE)
      appear(script, script->ready_at, event);
}
