#include "render/motion/flights.h"

typedef struct {
  double landed[MW_MAX_GOALS];    /* when each goal's last catch did */
  double free_at[MW_MAX_FLIGHTS]; /* for each place in the pool */
} Traffic;

void mw_flights_begin_step(MwScript *script) {
  g_array_set_size(script->catches, 0);
}

void mw_flights_catch(MwScript *script, double time, MwItem item, MwPoint at) {
  MwCatch caught = {item, at, time};
  g_array_append_val(script->catches, caught);
}

static bool counts(const MwScript *script, MwItem wanted, MwItem item) {
  if (wanted.thing == MW_PIECE)
    return mw_item_color(item) == wanted.color;
  return wanted.thing != MW_NOTHING && mw_script_thing(script, item)->family == wanted.thing;
}

static void advance(MwScript *script, double earned, double counted, int goal, int64_t progress) {
  mw_script_add(script, (MwCue){MW_CUE_GOAL, earned, counted, .goal = {goal, progress}});
}

void mw_flights_claim(MwScript *script, double time, const MwEvent *goal) {
  int claimed = 0;
  for (guint i = 0; i < script->catches->len; i++) {
    const MwCatch *caught = &g_array_index(script->catches, MwCatch, i);
    if (!counts(script, goal->item, caught->item))
      continue;
    MwFlight flight = {caught->item, goal->goal, caught->at};
    mw_script_add(script, (MwCue){MW_CUE_CATCH, caught->time, caught->time, .flight = flight});
    claimed++;
  }
  script->goals[goal->goal].progress = goal->amount;
  script->goals[goal->goal].target = goal->target;
  script->goals[goal->goal].uncounted += claimed;
  if (claimed == 0)
    advance(script, time, time, goal->goal, goal->amount);
}

/* Things that set out together land in turn, and the closer together the longer their queue. */
static double landing_time(const MwTimings *timings, double start, double previous) {
  double due = start + timings->flight, slack = due + timings->flight_lag - previous;
  return MAX(due, previous + MIN(timings->flight_stagger, slack / 6));
}

static bool take_place(Traffic *traffic, double start, double end) {
  for (int i = 0; i < MW_MAX_FLIGHTS; i++) {
    if (traffic->free_at[i] <= start) {
      traffic->free_at[i] = end;
      return true;
    }
  }
  return false;
}

/* What finds the pool full still counts in its turn, and what a goal no longer needs stays. */
static void launch(MwScript *script, Traffic *traffic, const MwCue *caught) {
  int goal = caught->flight.goal;
  int64_t progress = script->goals[goal].progress - --script->goals[goal].uncounted;
  double start = caught->start, end = MAX(start, traffic->landed[goal]);
  if (progress <= script->goals[goal].target) {
    end = landing_time(script->timings, start, traffic->landed[goal]);
    mw_script_noise(script, end, MW_NOISE_COLLECT);
    if (take_place(traffic, start, end))
      mw_script_add(script, (MwCue){MW_CUE_FLIGHT, start, end, .flight = caught->flight});
  }
  traffic->landed[goal] = end;
  advance(script, start, end, goal, progress);
}

void mw_flights_launch(MwScript *script) {
  g_autoptr(GArray) catches = mw_script_list(script, MW_CUE_CATCH);
  Traffic traffic = {0};
  for (guint i = 0; i < catches->len; i++)
    launch(script, &traffic, &g_array_index(catches, MwCue, i));
}
