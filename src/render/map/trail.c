#include "render/map/trail.h"

enum { MARGIN = 270, MIDDLE = 458, SWING = 112, DRIFT = 18, SWAY = 30, BAY_DEPTH = 84 };

/* In radians a level. No multiple of it is a full turn, so no two bends carry their levels alike.
 */
#define WINDING 0.93
#define FIRST_PHASE 1.75

MwPoint mw_trail_point(double along) {
  double phase = FIRST_PHASE + along * WINDING;
  return (MwPoint){MARGIN + along * MW_TRAIL_STEP - SWAY * sin(2 * phase),
                   MIDDLE + SWING * sin(phase) + DRIFT * sin(along * 0.37)};
}

static MwPoint bezier(MwPoint a, MwPoint b, MwPoint c, MwPoint d, double t) {
  MwPoint ab = mw_between(a, b, t), bc = mw_between(b, c, t), cd = mw_between(c, d, t);
  return mw_between(mw_between(ab, bc, t), mw_between(bc, cd, t), t);
}

MwPoint mw_trail_road(double along, guint n_levels) {
  enum { GATE_RISE = 16, APPROACH_WIDTH = 14, APPROACH_DEPTH = 74 };
  double last = n_levels - 1.0, length = mw_trail_finish(n_levels) - last;
  if (along <= last)
    return mw_trail_point(fmax(along, MW_TRAIL_START));
  MwPoint stop = mw_trail_point(last), ahead = mw_trail_point(last + length / 4);
  MwPoint gate = {stop.x + length * MW_TRAIL_STEP, ahead.y - GATE_RISE};
  MwPoint approach = {gate.x - APPROACH_WIDTH, gate.y + APPROACH_DEPTH};
  return bezier(stop, ahead, approach, gate, fmin((along - last) / length, 1));
}

double mw_trail_width(guint n_levels) {
  return 2.0 * MARGIN + (n_levels - 0.6) * MW_TRAIL_STEP;
}

MwStretch mw_trail_between(double left, double right) {
  return (MwStretch){(int)floor((left - MARGIN - SWAY) / MW_TRAIL_STEP),
                     (int)ceil((right - MARGIN + SWAY) / MW_TRAIL_STEP)};
}

double mw_trail_distance(MwPoint point, guint n_levels) {
  enum { SAMPLES = 6 };
  MwStretch near = mw_trail_between(point.x - MW_TRAIL_STEP, point.x + MW_TRAIL_STEP);
  double least = MW_TRAIL_STEP;
  for (int i = near.first * SAMPLES; i <= near.last * SAMPLES; i++)
    least = fmin(least, mw_distance(point, mw_trail_road((double)i / SAMPLES, n_levels)));
  return least;
}

MwPoint mw_trail_bay(int bend) {
  double along = ((bend + 0.5) * G_PI - FIRST_PHASE) / WINDING;
  return (MwPoint){mw_trail_point(along).x, MIDDLE + (bend % 2 ? BAY_DEPTH + 30 : -BAY_DEPTH)};
}

int mw_trail_bend_at(double x) {
  return (int)floor(((x - MARGIN) / MW_TRAIL_STEP * WINDING + FIRST_PHASE) / G_PI);
}
