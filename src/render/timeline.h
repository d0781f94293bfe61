/* The animation of one move: a pure function from its events and a time to what is where. */
#pragma once

#include "engine/event.h"
#include "render/motion/timings.h"
#include "render/noise.h"
#include "render/scene.h"

#include <glib.h>

typedef struct MwTimeline MwTimeline;

/* The board before a move, and all the events of that move. A timeline copies its timings. */
MwTimeline *mw_timeline_new(const MwTimings *timings, const MwLayout *before, const MwEvent *events,
                            guint n_events);

/* A swap that was refused: the pieces nudge toward each other and return. `nudge` is in cells. */
MwTimeline *mw_timeline_new_bounce(const MwTimings *timings, const MwLayout *layout, MwCell from,
                                   MwCell to, double nudge);

/* A new board's loose things coming into place along its flows. */
MwTimeline *mw_timeline_new_deal(const MwTimings *timings, const MwLayout *layout);

/* Takes on the flights and scores that the move before has in the air after so many seconds, with
 * what their landings count and sound. That move's board must be still by then. */
void mw_timeline_carry_over(MwTimeline *timeline, const MwTimeline *before, double seconds);

void mw_timeline_free(MwTimeline *timeline);

/* In seconds: when the board is still, and when its particles, labels and flights are gone too. */
double mw_timeline_still_at(const MwTimeline *timeline);
double mw_timeline_duration(const MwTimeline *timeline);

/* Any time from 0 on, in any order. From the duration on, it is the board after the move. */
void mw_timeline_sample(const MwTimeline *timeline, double seconds, MwScene *scene);

/* Where to hold when stepping: the first time after `seconds` at which a wave, the conveyors, a
 * shuffle or the bonus is about to begin, or else the duration. */
double mw_timeline_next_wave(const MwTimeline *timeline, double seconds);

/* Hurries all that comes before that hold to its end there, so that the board is bare and the score
 * and the goals are exact. */
void mw_timeline_wrap_up(MwTimeline *timeline, double seconds);

/* How often a phase has begun by then. Each wave begins with MW_PHASE_MATCHING. */
int mw_timeline_count_begun(const MwTimeline *timeline, MwPhase phase, double seconds);

/* Tells of the noises later than `after`, up to and including `until`; those at 0 belong to the
 * span that leaves 0. However long the span, it tells of each kind once: of the last. */
void mw_timeline_listen(const MwTimeline *timeline, double after, double until, MwListener listener,
                        void *data);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MwTimeline, mw_timeline_free)
