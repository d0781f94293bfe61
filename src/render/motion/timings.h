/* How long everything takes. Times are in seconds, distances in cells. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef struct {
  double swap;
  double bounce; /* there and back */

  double cascade; /* from wave to wave, unless blasts or slides need longer */
  double match;   /* a group lights up before it clears */
  double clear;
  double form;      /* a group gathers into a special */
  double transform; /* a color bomb turns a piece into a special */
  double crumble;   /* what is left of an obstacle's layer goes */
  double wobble;
  double splash;
  double treasure_rise, treasure_fade;

  double wind_up; /* a blast takes this long, and then its distance at its speed */
  double beam_speed, ripple_speed, ray_speed;
  double ray_sweep;               /* a color bomb aims all the way round */
  double merge;                   /* two swapped specials become one */
  double pick_up;                 /* a swapped fish takes its load */
  double fish_launch, fish_speed; /* like a blast's */

  double short_fall_cells, long_fall_cells; /* up to the first is short, past the second is long */
  double short_fall, long_fall;
  double fall_overshoot; /* of a fall that is not short */
  double fall_speed;     /* the most on average, which only a winding flow is long enough for */
  double detour;         /* the least that a slide or a portal takes, so that the eye can follow */
  double longest_settling; /* one that would take longer is played faster */
  double exit, exit_lead;  /* an ingredient's drop, and its start on what falls after it */

  double hammer_swing, hammer_rest; /* until it strikes, and from then until it has gone */
  double free_swap;
  double appear; /* a special that a booster puts on the board */

  double flight;                     /* of a collected thing to its goal */
  double flight_stagger, flight_lag; /* between landings, and the most that this delays one */

  double convey, grow;
  double tick;
  double upkeep_sweep;    /* all growth and ticks begin within this time */
  double fuse, explosion; /* a countdown at 0 swells, and then goes off */

  double bonus_notice;                /* the banner alone */
  double bonus_stripe, bonus_stripes; /* from one stripe to the next, and the most for all */

  double deal, deal_stagger;      /* a chain's drop, and its delay after the one before */
  double shuffle_notice, shuffle; /* the label alone, and then the swirl */

  /* What a move has left after the first of these is played fast enough to end within the second.
   */
  double patience, longest_overtime;

  double flash, debris, shimmer, puff;
  double count_up;    /* points take this long to join the score */
  double combo_delay; /* into the wave */
  double label, label_pop, label_fade;

  bool is_reduced; /* only plain moves and fades are left. It comes last, after all the numbers */
} MwTimings;

extern const MwTimings mw_default_timings;

/* For those who have asked their desktop for less motion. */
MwTimings mw_timings_reduced(const MwTimings *timings);

/* A timing as a theme names it. Any values within their ranges make a sound timeline. */
typedef struct {
  const char *name;
  size_t offset;
  double least, most;
  int steps; /* to a unit, in a file of whole numbers: 1000 makes milliseconds of seconds */
} MwTimingInfo;

enum { MW_N_TIMINGS = offsetof(MwTimings, is_reduced) / sizeof(double) };

extern const MwTimingInfo mw_timing_infos[MW_N_TIMINGS];

double mw_timing_get(const MwTimings *timings, const MwTimingInfo *info);

/* False, and nothing changes, if the value is out of range. */
bool mw_timing_set(MwTimings *timings, const MwTimingInfo *info, double value);
