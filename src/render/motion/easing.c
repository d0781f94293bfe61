#include "render/motion/easing.h"

#include <glib.h>
#include <math.h>

double mw_ease(MwEasing easing, double time) {
  double left = 1 - time;
  switch (easing.kind) {
  case MW_EASE_IN:
    return time * time;
  case MW_EASE_OUT:
    return 1 + left * left * (easing.tension - (easing.tension + 1) * left);
  case MW_EASE_THERE_AND_BACK:
    return sin(time * G_PI);
  default:
    return time * time * (3 - 2 * time);
  }
}

double mw_ease_time_of(MwEasing easing, double way) {
  if (way <= 0)
    return 0;
  double early = 0, late = 1;
  for (int i = 0; i < 24; i++) {
    double middle = (early + late) / 2;
    if (mw_ease(easing, middle) < way)
      early = middle;
    else
      late = middle;
  }
  return late;
}

/* A tension t overshoots by 4t³ / 27(t + 1)². Iterating solves that for t. */
MwEasing mw_ease_out_back(double overshoot) {
  double tension = 1;
  for (int i = 0; i < 8; i++)
    tension = cbrt(overshoot * 27 / 4 * (tension + 1) * (tension + 1));
  return (MwEasing){MW_EASE_OUT, tension};
}
