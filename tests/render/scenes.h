/* Timelines from events written by hand, and ways to look into their frames. */
#pragma once

#include "render/timeline.h"
#include "support/sketch.h"

#define RED mw_colored(MW_PIECE, MW_RED)
#define INSTANT 1e-4

#define WAVE ((MwEvent){MW_EVENT_WAVE, .amount = 1})
#define STEP(number) ((MwEvent){MW_EVENT_STEP, .amount = (number)})
#define SETTLE ((MwEvent){MW_EVENT_SETTLE})

#define timeline_of(level, ...)                                                                    \
  mw_timeline_new(&mw_default_timings, &(level).layout, (MwEvent[]){__VA_ARGS__},                  \
                  sizeof((MwEvent[]){__VA_ARGS__}) / sizeof(MwEvent))

/* It lasts until the next call. */
const MwScene *scene_at(const MwTimeline *timeline, double seconds);

void assert_near(MwPoint point, double x, double y);

/* There must be one. */
const MwActor *find_actor(const MwScene *scene, MwThing thing, MwCell window);

int count_effects(const MwScene *scene, MwEffectKind kind);

/* The first time, to a millisecond, at which the thing no longer rests in the cell. */
double time_gone(const MwTimeline *timeline, MwCell cell, MwThing thing);
