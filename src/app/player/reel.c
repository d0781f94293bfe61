#include "app/player/reel.h"

#include <math.h>

double mw_speed_rate(MwSpeed speed) {
  static const double rates[MW_N_SPEEDS] = {0.25, 0.5, 1, 2, 4, INFINITY};
  return rates[speed];
}

static double duration_of(const MwReel *reel) {
  return mw_timeline_duration(reel->timeline);
}

static void show(MwReel *reel, double seconds) {
  reel->shown = seconds;
  mw_timeline_sample(reel->timeline, seconds, &reel->scene);
}

static void hold_at_next_wave(MwReel *reel) {
  reel->hold = mw_timeline_next_wave(reel->timeline, reel->shown);
  mw_timeline_wrap_up(reel->timeline, reel->shown);
}

void mw_reel_load(MwReel *reel, MwTimeline *timeline) {
  mw_reel_clear(reel);
  reel->timeline = timeline;
  show(reel, 0);
  if (reel->is_paused)
    hold_at_next_wave(reel);
}

void mw_reel_clear(MwReel *reel) {
  g_clear_pointer(&reel->timeline, mw_timeline_free);
}

/* All that is played passes through here. */
void mw_reel_roll(MwReel *reel, double seconds) {
  double until = reel->speed == MW_SPEED_INSTANT
                     ? fmax(reel->shown, duration_of(reel))
                     : reel->shown + seconds * mw_speed_rate(reel->speed);
  if (reel->is_paused)
    until = fmin(until, fmax(reel->shown, reel->hold));
  if (reel->listener && reel->speed != MW_SPEED_INSTANT)
    mw_timeline_listen(reel->timeline, reel->shown, until, reel->listener, reel->listener_data);
  show(reel, until);
}

void mw_reel_skip(MwReel *reel) {
  show(reel, fmax(reel->shown, duration_of(reel)));
}

void mw_reel_pause(MwReel *reel) {
  if (!reel->is_paused)
    reel->hold = reel->shown;
  reel->is_paused = TRUE;
}

void mw_reel_step(MwReel *reel) {
  if (reel->shown < reel->hold)
    show(reel, reel->hold);
  hold_at_next_wave(reel);
}

void mw_reel_run_out(MwReel *reel) {
  reel->hold = duration_of(reel);
}

double mw_reel_still_for(const MwReel *reel) {
  return reel->shown - mw_timeline_still_at(reel->timeline);
}

gboolean mw_reel_is_still(const MwReel *reel) {
  return mw_reel_still_for(reel) >= 0;
}

gboolean mw_reel_is_fading(const MwReel *reel) {
  return reel->timeline && mw_reel_is_still(reel) && reel->shown < duration_of(reel);
}

gboolean mw_reel_is_moving(const MwReel *reel) {
  return reel->shown < (reel->is_paused ? fmin(reel->hold, duration_of(reel)) : duration_of(reel));
}
