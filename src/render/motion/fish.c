#include "render/motion/fish.h"

static MwActor swimming(MwItem fish, MwCell cell) {
  MwActor actor = mw_pose(fish, mw_cell_center(cell));
  actor.is_aloft = true;
  return actor;
}

/* It hangs under the fish. */
static MwActor carried(MwItem load, MwCell cell) {
  MwActor actor = swimming(load, cell);
  actor.at.y += 0.42;
  actor.scale = 0.65;
  return actor;
}

double mw_fish_pick_up(MwScript *script, double start, const MwEvent *fish, MwItem load) {
  double end = start + script->timings->pick_up;
  MW_FOR_EACH_CELL(cell, script->swapped) {
    MwItem item = mw_layout_content(&script->after, cell);
    MwMotion meet = {swimming(item, cell), swimming(item, fish->from)};
    if (mw_item_equal(item, load))
      meet.to = carried(item, fish->from);
    else if (!mw_item_equal(item, fish->item))
      meet.to.scale = 0;
    mw_script_move(script, start, end, meet);
  }
  return end;
}

static void dive(MwScript *script, double time, const MwEvent *fish, MwActor last) {
  MwMotion plunge = {last, last};
  plunge.from.is_mirrored = mw_col(fish->cell) < mw_col(fish->from);
  plunge.to.scale = 0;
  mw_script_move(script, time, time + script->timings->clear, plunge);
}

static void leave_wake(MwScript *script, double start, double end, const MwMotion *swim) {
  const int puffs = 5;
  for (int i = 1; i < puffs; i++) {
    double way = (double)i / puffs, time = mw_lerp(start, end, mw_ease_time_of(swim->easing, way));
    MwPoint at = mw_point_on_path(swim, way);
    mw_script_effect(script, time, time + script->timings->puff,
                     (MwEffect){MW_EFFECT_BUBBLES, swim->from.item, at, at});
  }
}

double mw_fish_swim(MwScript *script, double start, const MwEvent *fish, MwItem load) {
  const MwTimings *timings = script->timings;
  MwMotion swim = {swimming(fish->item, fish->from), swimming(fish->item, fish->cell)};
  double distance = mw_distance(swim.from.at, swim.to.at);
  double end = start + timings->fish_launch + distance / timings->fish_speed;
  /* A short way bows the more, so that it too is a leap. */
  swim.bend = mw_inward(&script->after, &swim) * (0.15 + 0.4 / MAX(distance, 1));

  swim.swell = 0.35;
  swim.swims = true;
  mw_script_noise(script, start, MW_NOISE_FISH);
  mw_script_move(script, start, end, swim);
  leave_wake(script, start, end, &swim);
  dive(script, end, fish, swim.to);

  if (load.thing != MW_NOTHING) {
    MwMotion ride = {carried(load, fish->from), carried(load, fish->cell), .bend = swim.bend};
    mw_script_move(script, start, end, ride);
    dive(script, end, fish, ride.to);
  }
  mw_script_effect(script, end, end + timings->splash,
                   (MwEffect){MW_EFFECT_SPLASH, fish->item, swim.to.at, swim.to.at});
  mw_script_hold(script, end);
  return end;
}
