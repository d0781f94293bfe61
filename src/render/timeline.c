#include "render/timeline.h"

#include "render/motion/acts.h"

struct MwTimeline {
  MwScript script;
};

static MwTimeline *begin(const MwLayout *before) {
  MwTimeline *timeline = g_new(MwTimeline, 1);
  mw_script_init(&timeline->script, before, &mw_default_timings);
  return timeline;
}

static MwTimeline *finish(MwTimeline *timeline) {
  mw_script_phase(&timeline->script, timeline->script.still_at, MW_PHASE_WAITING);
  return timeline;
}

static bool begins_act(MwEventKind kind) {
  return kind == MW_EVENT_SWAP || kind == MW_EVENT_WAVE || kind == MW_EVENT_SETTLE ||
         kind == MW_EVENT_SHUFFLE;
}

/* Returns the earliest start of the next wave. */
static double write_wave(MwScript *script, double start, int64_t number, MwEvents steps) {
  if (number > 1)
    mw_script_announce(script, start + script->timings->combo_delay, MW_LABEL_COMBO, number);
  mw_act_clear(script, start, steps);
  return start + script->timings->cascade;
}

MwTimeline *mw_timeline_new(const MwLayout *before, const MwEvent *events, guint n_events) {
  MwTimeline *timeline = begin(before);
  MwScript *script = &timeline->script;
  double next_wave = 0;
  for (guint i = 0; i < n_events;) {
    const MwEvent *first = &events[i++];
    MwEvents rest = {first + 1, 0};
    for (; i < n_events && !begins_act(events[i].kind); i++)
      rest.count++;

    if (first->kind == MW_EVENT_SWAP)
      mw_act_swap(script, script->still_at, first->from, first->cell);
    else if (first->kind == MW_EVENT_WAVE)
      next_wave = write_wave(script, MAX(script->still_at, next_wave), first->amount, rest);
    else if (first->kind == MW_EVENT_SETTLE)
      mw_act_settle(script, script->still_at, rest);
    else if (first->kind == MW_EVENT_SHUFFLE)
      mw_act_shuffle(script, script->still_at, rest);
  }
  return finish(timeline);
}

MwTimeline *mw_timeline_new_bounce(const MwLayout *layout, MwCell from, MwCell to, double nudge) {
  MwTimeline *timeline = begin(layout);
  mw_act_bounce(&timeline->script, 0, from, to, nudge);
  return finish(timeline);
}

MwTimeline *mw_timeline_new_deal(const MwLayout *layout) {
  MwTimeline *timeline = begin(layout);
  mw_act_deal(&timeline->script, 0);
  return finish(timeline);
}

void mw_timeline_free(MwTimeline *timeline) {
  mw_script_clear(&timeline->script);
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
