#include "render/motion/ground.h"

#include "render/motion/flights.h"

void mw_splash_jam(MwScript *script, double start, const MwEvent *jam) {
  double end = start + script->timings->splash;
  MwMotion spread = mw_grow(jam->item, jam->cell);
  spread.easing = mw_ease_out_back(0.12);
  spread.swell = 0;
  mw_flights_catch(script, start, jam->item, spread.to.at);
  mw_script_arrive(script, start, end, jam->cell, spread);
  mw_script_effect(script, start, end,
                   (MwEffect){MW_EFFECT_SPLASH, jam->item, spread.to.at, spread.to.at});
}

void mw_raise_treasure(MwScript *script, double start, const MwEvent *treasure) {
  double risen = start + script->timings->treasure_rise;
  double end = risen + script->timings->treasure_fade;
  MwActor buried = mw_pose_over(treasure->item, treasure->cells);
  buried.is_aloft = true;
  double side = MAX(buried.rows, buried.cols);

  MwActor high = buried;
  high.at.y -= 0.35;
  high.scale += 0.4 / side;
  MwActor gone = high;
  gone.scale = 0.5 / side;
  gone.opacity = 0;

  mw_flights_catch(script, (risen + end) / 2, treasure->item, high.at);
  mw_script_add(script, (MwCue){MW_CUE_UNEARTH, start, start, .cells = treasure->cells});
  mw_script_move(script, start, risen, (MwMotion){buried, high, mw_ease_out_back(0.1)});
  mw_script_move(script, risen, end, (MwMotion){high, gone, {MW_EASE_IN}});
  mw_script_effect(
      script, start, end,
      (MwEffect){MW_EFFECT_SHINE, treasure->item, high.at, mw_polar(high.at, 0, 0.6 * side + 1)});
}
