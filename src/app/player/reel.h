/* A timeline as it runs: at a speed, or paused and let on from wave to wave. */
#pragma once

#include "render/timeline.h"

typedef enum {
  MW_SPEED_QUARTER,
  MW_SPEED_HALF,
  MW_SPEED_NORMAL,
  MW_SPEED_DOUBLE,
  MW_SPEED_QUADRUPLE,
  MW_SPEED_INSTANT,
  MW_N_SPEEDS,
} MwSpeed;

/* Seconds of animation in a real one. The last is infinite. */
double mw_speed_rate(MwSpeed speed);

typedef struct {
  MwTimeline *timeline;
  double shown; /* seconds of it, which go on past its end */
  double hold;  /* how far it may run while it is paused */
  MwSpeed speed;
  gboolean is_paused;
  MwScene scene;
  MwListener listener; /* NULL for none. It hears nothing at instant speed */
  void *listener_data;
} MwReel;

/* Takes a timeline, in place of the last. While paused, that runs up to its first wave. */
void mw_reel_load(MwReel *reel, MwTimeline *timeline);
void mw_reel_clear(MwReel *reel);

/* Lets real seconds pass. */
void mw_reel_roll(MwReel *reel, double seconds);

/* Goes to the end at once, with nothing seen or heard on the way. */
void mw_reel_skip(MwReel *reel);

/* It stops where it is. */
void mw_reel_pause(MwReel *reel);

/* While paused, these let it run on: through the next wave, or to the end. */
void mw_reel_step(MwReel *reel);
void mw_reel_run_out(MwReel *reel);

/* Seconds of animation since the board came to rest, which are negative until then. */
double mw_reel_still_for(const MwReel *reel);
gboolean mw_reel_is_still(const MwReel *reel);

/* Whether it has a timeline whose board is still, but whose labels or flights are not gone. */
gboolean mw_reel_is_fading(const MwReel *reel);

/* Whether time would change the scene. */
gboolean mw_reel_is_moving(const MwReel *reel);
