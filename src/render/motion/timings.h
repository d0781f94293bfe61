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

  double wind_up; /* a blast takes this long, and then its distance at its speed */
  double beam_speed, ripple_speed, ray_speed;
  double ray_sweep; /* a color bomb aims all the way round */

  int short_fall_cells, long_fall_cells; /* up to the first is short, past the second is long */
  double short_fall, long_fall;
  double fall_overshoot; /* of a fall that is not short */
  double slide;          /* the least that one slide takes, so that the eye can follow it */

  double deal, deal_stagger;      /* a column's drop, and its delay after the one before */
  double shuffle_notice, shuffle; /* the label alone, and then the swirl */

  double flash, debris;
  double count_up;    /* points take this long to join the score */
  double combo_delay; /* into the wave */
  double label, label_pop, label_fade;
} MwTimings;

extern const MwTimings mw_default_timings;
