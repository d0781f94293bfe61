#include "render/motion/timings.h"

#include <math.h>
#include <string.h>

const MwTimings mw_default_timings = {
    .swap = 0.2,
    .bounce = 0.08,

    .cascade = 0.35,
    .match = 0.03,
    .clear = 0.12,
    .form = 0.2,
    .transform = 0.25,
    .crumble = 0.3,
    .wobble = 0.35,
    .splash = 0.28,
    .treasure_rise = 0.4,
    .treasure_fade = 0.3,

    .wind_up = 0.08,
    .beam_speed = 45,
    .ripple_speed = 18,
    .ray_speed = 50,
    .ray_sweep = 0.18,
    .merge = 0.2,
    .pick_up = 0.1,
    .fish_launch = 0.28,
    .fish_speed = 28,

    .short_fall_cells = 2,
    .long_fall_cells = 4,
    .short_fall = 0.2,
    .long_fall = 0.15,
    .fall_overshoot = 0.14,
    .fall_speed = 110,
    .detour = 0.05,
    .longest_settling = 1.2,
    .exit = 0.3,
    .exit_lead = 0.22,

    .hammer_swing = 0.42,
    .hammer_rest = 0.3,
    .free_swap = 0.38,
    .appear = 0.5,

    .flight = 0.6,
    .flight_stagger = 0.06,
    .flight_lag = 0.45,

    .convey = 0.3,
    .grow = 0.36,
    .tick = 0.24,
    .upkeep_sweep = 0.12,
    .fuse = 0.3,
    .explosion = 0.55,

    .bonus_notice = 0.4,
    .bonus_stripe = 0.09,
    .bonus_stripes = 1,

    .deal = 0.45,
    .deal_stagger = 0.03,
    .shuffle_notice = 0.3,
    .shuffle = 0.6,

    .patience = 6,
    .longest_overtime = 10,

    .flash = 0.24,
    .debris = 0.5,
    .shimmer = 0.35,
    .puff = 0.45,
    .count_up = 0.4,
    .combo_delay = 0.25,
    .label = 0.75,
    .label_pop = 0.14,
    .label_fade = 0.12,
};

MwTimings mw_timings_reduced(const MwTimings *timings) {
  const double brief = 0.25;
  MwTimings reduced = *timings;
  reduced.is_reduced = true;
  reduced.fall_overshoot = reduced.deal_stagger = reduced.ray_sweep = reduced.label_pop = 0;
  reduced.flight = reduced.flight_stagger = reduced.flight_lag = 0;
  reduced.deal = fmin(reduced.deal, brief);
  reduced.shuffle = fmin(reduced.shuffle, 2 * brief);
  reduced.hammer_swing = fmin(reduced.hammer_swing, brief);
  return reduced;
}

#define SECONDS 0, 5, 1000
#define SPEED 1, 1000, 1

const MwTimingInfo mw_timing_infos[MW_N_TIMINGS] = {
    {"swap", offsetof(MwTimings, swap), SECONDS},
    {"bounce", offsetof(MwTimings, bounce), SECONDS},
    {"cascade", offsetof(MwTimings, cascade), SECONDS},
    {"match", offsetof(MwTimings, match), SECONDS},
    {"clear", offsetof(MwTimings, clear), SECONDS},
    {"form", offsetof(MwTimings, form), SECONDS},
    {"transform", offsetof(MwTimings, transform), SECONDS},
    {"crumble", offsetof(MwTimings, crumble), SECONDS},
    {"wobble", offsetof(MwTimings, wobble), SECONDS},
    {"splash", offsetof(MwTimings, splash), SECONDS},
    {"treasureRise", offsetof(MwTimings, treasure_rise), SECONDS},
    {"treasureFade", offsetof(MwTimings, treasure_fade), SECONDS},
    {"windUp", offsetof(MwTimings, wind_up), SECONDS},
    {"beamSpeed", offsetof(MwTimings, beam_speed), SPEED},
    {"rippleSpeed", offsetof(MwTimings, ripple_speed), SPEED},
    {"raySpeed", offsetof(MwTimings, ray_speed), SPEED},
    {"raySweep", offsetof(MwTimings, ray_sweep), SECONDS},
    {"merge", offsetof(MwTimings, merge), SECONDS},
    {"pickUp", offsetof(MwTimings, pick_up), SECONDS},
    {"fishLaunch", offsetof(MwTimings, fish_launch), SECONDS},
    {"fishSpeed", offsetof(MwTimings, fish_speed), SPEED},
    {"shortFallCells", offsetof(MwTimings, short_fall_cells), 0, 16, 1},
    {"longFallCells", offsetof(MwTimings, long_fall_cells), 0, 16, 1},
    {"shortFall", offsetof(MwTimings, short_fall), SECONDS},
    {"longFall", offsetof(MwTimings, long_fall), SECONDS},
    {"fallOvershoot", offsetof(MwTimings, fall_overshoot), 0, 0.2, 100},
    {"fallSpeed", offsetof(MwTimings, fall_speed), SPEED},
    {"detour", offsetof(MwTimings, detour), SECONDS},
    {"longestSettling", offsetof(MwTimings, longest_settling), SECONDS},
    {"exit", offsetof(MwTimings, exit), SECONDS},
    {"exitLead", offsetof(MwTimings, exit_lead), SECONDS},
    {"hammerSwing", offsetof(MwTimings, hammer_swing), SECONDS},
    {"hammerRest", offsetof(MwTimings, hammer_rest), SECONDS},
    {"freeSwap", offsetof(MwTimings, free_swap), SECONDS},
    {"appear", offsetof(MwTimings, appear), SECONDS},
    {"flight", offsetof(MwTimings, flight), SECONDS},
    {"flightStagger", offsetof(MwTimings, flight_stagger), SECONDS},
    {"flightLag", offsetof(MwTimings, flight_lag), SECONDS},
    {"convey", offsetof(MwTimings, convey), SECONDS},
    {"grow", offsetof(MwTimings, grow), SECONDS},
    {"tick", offsetof(MwTimings, tick), SECONDS},
    {"upkeepSweep", offsetof(MwTimings, upkeep_sweep), SECONDS},
    {"fuse", offsetof(MwTimings, fuse), SECONDS},
    {"explosion", offsetof(MwTimings, explosion), SECONDS},
    {"bonusNotice", offsetof(MwTimings, bonus_notice), SECONDS},
    {"bonusStripe", offsetof(MwTimings, bonus_stripe), SECONDS},
    {"bonusStripes", offsetof(MwTimings, bonus_stripes), SECONDS},
    {"deal", offsetof(MwTimings, deal), SECONDS},
    {"dealStagger", offsetof(MwTimings, deal_stagger), SECONDS},
    {"shuffleNotice", offsetof(MwTimings, shuffle_notice), SECONDS},
    {"shuffle", offsetof(MwTimings, shuffle), SECONDS},
    {"patience", offsetof(MwTimings, patience), 0, 60, 1000},
    {"longestOvertime", offsetof(MwTimings, longest_overtime), 0, 60, 1000},
    {"flash", offsetof(MwTimings, flash), SECONDS},
    {"debris", offsetof(MwTimings, debris), SECONDS},
    {"shimmer", offsetof(MwTimings, shimmer), SECONDS},
    {"puff", offsetof(MwTimings, puff), SECONDS},
    {"countUp", offsetof(MwTimings, count_up), SECONDS},
    {"comboDelay", offsetof(MwTimings, combo_delay), SECONDS},
    {"label", offsetof(MwTimings, label), SECONDS},
    {"labelPop", offsetof(MwTimings, label_pop), SECONDS},
    {"labelFade", offsetof(MwTimings, label_fade), SECONDS},
};

double mw_timing_get(const MwTimings *timings, const MwTimingInfo *info) {
  double value = 0;
  memcpy(&value, (const char *)timings + info->offset, sizeof value);
  return value;
}

bool mw_timing_set(MwTimings *timings, const MwTimingInfo *info, double value) {
  bool fits = value >= info->least && value <= info->most;
  if (fits)
    memcpy((char *)timings + info->offset, &value, sizeof value);
  return fits;
}
