/* A wave while its cues are written. Private to causes.c and clearing.c. */
#pragma once

#include "render/motion/blasts.h"

typedef struct {
  MwScript *script;
  const MwTimings *timings;
  double start; /* of the first hits */
  double last_hit;
  double first_score; /* no number covers a pair while it meets */
  guint first_cue;

  /* The whole wave, known ahead. */
  MwMask homes;
  MwMask leavers; /* the cells whose special swims off or merges, and so does not clear */
  int debris_each;

  int number;
  int64_t step;
  MwArrivals arrivals;         /* of this step */
  double fuse[MW_MAX_CELLS];   /* when the special there fires */
  double busy[MW_MAX_CELLS];   /* until when the cell is still showing something else */
  double formed[MW_MAX_CELLS]; /* when what was made there is whole */
  MwCell target[MW_MAX_CELLS]; /* where its piece goes as it clears: its own cell, or a home */

  /* Where the points of the last group or hit float up. */
  struct {
    MwPoint at;
    MwItem item;
    double time;
  } scorer;
} MwShownWave;

typedef void MwShowEvent(MwShownWave *wave, const MwEvent *event);

/* causes.c */
MwShowEvent mw_show_group, mw_show_blast, mw_show_hammer, mw_show_ray, mw_show_fish;
