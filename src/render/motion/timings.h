/* How long everything takes. Times are in seconds, distances in cells. */
#pragma once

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
  double pick_up;                 /* a swapped fish takes its load */
  double fish_launch, fish_speed; /* like a blast's */

  int short_fall_cells, long_fall_cells; /* up to the first is short, past the second is long */
  double short_fall, long_fall;
  double fall_overshoot; /* of a fall that is not short */
  double fall_speed;     /* the most on average, which only a winding flow is long enough for */
  double detour;         /* the least that a slide or a portal takes, so that the eye can follow */
  double longest_settling; /* one that would take longer is played faster */
  double exit, exit_lead;  /* an ingredient's drop, and its start on what falls after it */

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
} MwTimings;

extern const MwTimings mw_default_timings;
