#include "render/timeline.h"

#include "render/motion/acts.h"
#include "render/motion/flights.h"
#include "render/motion/noises.h"

struct MwTimeline {
  MwTimings timings;
  MwScript script;
  GArray *noises;
};

static MwTimeline *begin(const MwTimings *timings, const MwLayout *before) {
  MwTimeline *timeline = g_new(MwTimeline, 1);
  timeline->timings = *timings;
  mw_script_init(&timeline->script, before, &timeline->timings);
  return timeline;
}

static MwTimeline *finish(MwTimeline *timeline) {
  mw_script_phase(&timeline->script, timeline->script.still_at, MW_PHASE_WAITING);
  mw_flights_launch(&timeline->script);
  timeline->noises = mw_noises_gather(&timeline->script);
  return timeline;
}

/* The events that begin an act. One that `joins` goes on with its act, if that is under way. */
static const struct {
  MwAct *act;
  bool joins;
} openers[] = {
    [MW_EVENT_SWAP] = {mw_act_swap},
    [MW_EVENT_WAVE] = {mw_act_wave},
    [MW_EVENT_SETTLE] = {mw_act_settle},
    [MW_EVENT_EXIT] = {mw_act_exit, .joins = true},
    [MW_EVENT_CONVEY] = {mw_act_convey},
    [MW_EVENT_GROW] = {mw_act_upkeep, .joins = true},
    [MW_EVENT_TICK] = {mw_act_upkeep, .joins = true},
    [MW_EVENT_SHUFFLE] = {mw_act_shuffle},
    [MW_EVENT_BONUS] = {mw_act_bonus},
    [MW_EVENT_BOOST] = {mw_act_boost},
};

static MwAct *act_of(const MwEvent *event) {
  return event->kind < G_N_ELEMENTS(openers) ? openers[event->kind].act : NULL;
}

static bool goes_on_with(const MwEvent *event, MwAct *act) {
  return !act_of(event) || (act_of(event) == act && openers[event->kind].joins);
}

/* A calm refill gets its color last, but wears it from the start. This follows each color back. */
static void color_refills(MwEvent *events, guint n_events) {
  uint8_t colors[MW_MAX_CELLS] = {0};
  for (guint i = n_events; i-- > 0;) {
    MwEvent *event = &events[i];
    if (event->kind == MW_EVENT_CHANGE)
      colors[event->cell] = event->item.color;
    else if (event->kind == MW_EVENT_FALL || event->kind == MW_EVENT_WARP)
      colors[event->from] = colors[event->cell];
    else if (event->kind == MW_EVENT_SPAWN && mw_item_is_undealt(event->item))
      event->item.color = colors[event->cell];
  }
}

MwTimeline *mw_timeline_new(const MwTimings *timings, const MwLayout *before, const MwEvent *events,
                            guint n_events) {
  MwTimeline *timeline = begin(timings, before);
  g_autofree MwEvent *colored = g_memdup2(events, n_events * sizeof *events);
  color_refills(colored, n_events);
  for (guint i = 0; i < n_events;) {
    MwEvents part = {&colored[i++], 1};
    MwAct *act = act_of(part.events);
    for (; i < n_events && goes_on_with(&colored[i], act); i++)
      part.count++;
    if (act)
      act(&timeline->script, part);
  }
  MwScript *script = &timeline->script;
  mw_script_hasten(script, (MwBookmark){0}, script->timings->patience, script->still_at,
                   script->timings->longest_overtime);
  return finish(timeline);
}

MwTimeline *mw_timeline_new_bounce(const MwTimings *timings, const MwLayout *layout, MwCell from,
                                   MwCell to, double nudge) {
  MwTimeline *timeline = begin(timings, layout);
  mw_act_bounce(&timeline->script, from, to, nudge);
  return finish(timeline);
}

MwTimeline *mw_timeline_new_deal(const MwTimings *timings, const MwLayout *layout) {
  MwTimeline *timeline = begin(timings, layout);
  mw_act_deal(&timeline->script);
  return finish(timeline);
}

static bool outlives_its_move(const MwCue *cue) {
  return cue->kind == MW_CUE_FLIGHT || cue->kind == MW_CUE_GOAL || cue->kind == MW_CUE_NOISE ||
         (cue->kind == MW_CUE_LABEL && cue->label.kind == MW_LABEL_SCORE);
}

void mw_timeline_carry_over(MwTimeline *timeline, const MwTimeline *before, double seconds) {
  for (guint i = 0; i < before->script.cues->len; i++) {
    MwCue cue = *mw_script_cue(&before->script, i);
    cue.start -= seconds;
    cue.end -= seconds;
    if (cue.end > 0 && outlives_its_move(&cue))
      mw_script_add(&timeline->script, cue);
  }
  g_array_unref(timeline->noises);
  timeline->noises = mw_noises_gather(&timeline->script);
}

void mw_timeline_free(MwTimeline *timeline) {
  mw_script_clear(&timeline->script);
  g_array_unref(timeline->noises);
  g_free(timeline);
}

double mw_timeline_still_at(const MwTimeline *timeline) {
  return timeline->script.still_at;
}

double mw_timeline_duration(const MwTimeline *timeline) {
  return timeline->script.duration;
}

void mw_timeline_sample(const MwTimeline *timeline, double seconds, MwScene *scene) {
  mw_script_sample(&timeline->script, seconds, scene);
}

/* As these begin, the board is at rest and shows why they do. */
static bool is_a_stop(const MwCue *cue) {
  return cue->kind == MW_CUE_PHASE &&
         (cue->phase == MW_PHASE_MATCHING || cue->phase == MW_PHASE_CONVEYING ||
          cue->phase == MW_PHASE_SHUFFLING || cue->phase == MW_PHASE_BONUS);
}

/* The number of the cues if there is none. */
static guint find_stop(const MwScript *script, double after) {
  for (guint i = 0; i < script->cues->len; i++)
    if (is_a_stop(mw_script_cue(script, i)) && mw_script_cue(script, i)->start > after)
      return i;
  return script->cues->len;
}

double mw_timeline_next_wave(const MwTimeline *timeline, double seconds) {
  const MwScript *script = &timeline->script;
  guint stop = find_stop(script, seconds);
  return stop < script->cues->len ? mw_script_cue(script, stop)->start : script->duration;
}

void mw_timeline_wrap_up(MwTimeline *timeline, double seconds) {
  const double rounding = 1e-9;
  guint stop = find_stop(&timeline->script, seconds);
  double time = mw_timeline_next_wave(timeline, seconds);
  for (guint i = 0; i < timeline->script.cues->len; i++) {
    MwCue *cue = mw_script_cue(&timeline->script, i);
    /* Flights are written last, whichever wave they are of. */
    if (i < stop || cue->start < time - rounding) {
      cue->start = MIN(cue->start, time);
      cue->end = MIN(cue->end, time);
    }
  }
}

int mw_timeline_count_begun(const MwTimeline *timeline, MwPhase phase, double seconds) {
  int count = 0;
  for (guint i = 0; i < timeline->script.cues->len; i++) {
    const MwCue *cue = mw_script_cue(&timeline->script, i);
    count += cue->kind == MW_CUE_PHASE && cue->phase == phase && cue->start <= seconds;
  }
  return count;
}

void mw_timeline_listen(const MwTimeline *timeline, double after, double until, MwListener listener,
                        void *data) {
  mw_noises_play(timeline->noises, after, until, listener, data);
}
