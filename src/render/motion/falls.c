/* The engine moves one piece at a time, but here all go at once, each on one easing curve
 * along its whole path. The path is written a cell at a time, so that a piece which would run into
 * the one ahead of it waits instead. */
#include "render/motion/falls.h"

#include "render/motion/passage.h"

typedef struct {
  MwItem item;
  int length, done; /* in strides; a new piece does some of them in its queue, out of sight */
  MwEasing easing;
  double duration; /* if nothing is in its way */

  MwCell at;   /* MW_NO_CELL until it has entered */
  double time; /* when it gets to `at` */
} Journey;

typedef struct {
  MwScript *script;
  double start, end;
  double first_entry; /* when a new piece is first fully in sight */

  int n_journeys;
  Journey journeys[MW_MAX_CELLS];
  Journey *occupant[MW_MAX_CELLS];
  int queued[MW_MAX_CELLS];

  /* When the last piece to pass through a cell began to leave it, and had left it. */
  double leaving[MW_MAX_CELLS], left[MW_MAX_CELLS];
  MwDirection left_by[MW_MAX_CELLS];
  double crossed[MW_MAX_CELLS];   /* when the last slide over its bottom right corner ended */
  double shimmered[MW_MAX_CELLS]; /* until when the portal from there is lit */
} Settling;

static MwDirection flow_at(const Settling *settling, MwCell cell) {
  return settling->script->after.fixtures.flows[cell];
}

static bool is_slide(MwCell from, MwCell to) {
  return mw_row(from) != mw_row(to) && mw_col(from) != mw_col(to);
}

static MwCell corner_of(MwPassage slide) {
  return mw_cell(MIN(mw_row(slide.from), mw_row(slide.to)),
                 MIN(mw_col(slide.from), mw_col(slide.to)));
}

/* The way from `at` to the next cell on the event's path. A hole takes no time to cross, so that
 * the pieces on both sides of it keep in step. */
static MwPassage next_passage(const Settling *settling, MwCell at, const MwEvent *event) {
  MwCell to = event->cell;
  if (event->kind == MW_EVENT_SPAWN)
    return (MwPassage){MW_NO_CELL, to, .is_broken = true, .in = flow_at(settling, to)};
  if (event->kind == MW_EVENT_WARP)
    return (MwPassage){at, to, true, flow_at(settling, at), flow_at(settling, to)};
  if (is_slide(at, to))
    return (MwPassage){at, to};
  MwDirection way = mw_direction_to(at, to);
  MwCell next = mw_cell_step(at, way);
  while (!mw_layout_is_cell(&settling->script->after, next))
    next = mw_cell_step(next, way);
  return (MwPassage){at, next, !mw_cells_touch(at, next), way, way};
}

static Journey *begin_journey(Settling *settling, MwItem item, MwCell at) {
  Journey *journey = &settling->journeys[settling->n_journeys++];
  *journey = (Journey){item, .at = at, .time = settling->start};
  return journey;
}

static Journey *plan_fall(Settling *settling, const MwEvent *fall) {
  MwScript *script = settling->script;
  Journey *journey = g_steal_pointer(&settling->occupant[fall->from]);
  if (!journey) {
    journey = begin_journey(settling, mw_layout_content(&script->after, fall->from), fall->from);
    mw_script_put(script, settling->start, fall->from, MW_LAYER_CONTENT, mw_item(MW_NOTHING));
  }
  for (MwCell at = fall->from; at != fall->cell; at = next_passage(settling, at, fall).to)
    journey->length++;
  return journey;
}

static Journey *plan_spawn(Settling *settling, const MwEvent *spawn) {
  Journey *journey = begin_journey(settling, spawn->item, MW_NO_CELL);
  journey->done = settling->queued[spawn->cell]++;
  journey->length = journey->done + 1;
  return journey;
}

/* Returns the journey that the event moves, if any. */
static Journey *plan(Settling *settling, const MwEvent *event) {
  if (event->kind == MW_EVENT_FALL || event->kind == MW_EVENT_WARP)
    return settling->occupant[event->cell] = plan_fall(settling, event);
  if (event->kind == MW_EVENT_SPAWN)
    return settling->occupant[event->cell] = plan_spawn(settling, event);
  return NULL;
}

static void choose_pace(Journey *journey, const MwTimings *timings, double least) {
  double duration = timings->short_fall;
  if (journey->length > timings->short_fall_cells) {
    bool is_long = journey->length > timings->long_fall_cells;
    duration = mw_lerp(timings->short_fall, timings->long_fall, is_long ? 1 : 0.5);
    journey->easing = mw_ease_out_back(timings->fall_overshoot / journey->length);
  }
  journey->duration = fmax(duration, fmax(least, journey->length / timings->fall_speed));
}

/* The part of the journey's curve that takes it one cell on. */
static MwStride next_stride(const Journey *journey) {
  double length = journey->length;
  return (MwStride){
      .item = journey->item,
      .easing = journey->easing,
      .behind = journey->done,
      .ahead = journey->length - journey->done - 1,
      .skip_head = mw_ease_time_of(journey->easing, journey->done / length),
      .skip_tail = 1 - mw_ease_time_of(journey->easing, (journey->done + 1) / length),
  };
}

/* What the last stride left of the curve is the overshoot. A piece that was held up has no time
 * for all of it. */
static void land(Settling *settling, const Journey *journey, MwPassage passage, MwStride stride) {
  double end = MAX(journey->time, settling->start + journey->duration);
  MwMotion overshoot = mw_passage_arrival(passage, stride);
  overshoot.skip_head = 1 - stride.skip_tail;
  overshoot.skip_tail = 0;
  mw_script_move(settling->script, journey->time, end, overshoot);
  mw_script_put(settling->script, end, passage.to, MW_LAYER_CONTENT, journey->item);
  settling->end = MAX(settling->end, end);
}

/* A portal that a whole train goes through shimmers once in a while, not for each piece. */
static void shimmer(Settling *settling, double time, MwItem item, MwPassage portal) {
  if (time < settling->shimmered[portal.from])
    return;
  MwScript *script = settling->script;
  double end = time + script->timings->shimmer;
  settling->shimmered[portal.from] = (time + end) / 2;
  mw_script_effect(script, time, end,
                   mw_edge_effect(MW_EFFECT_SHIMMER, item, portal.from, portal.out));
  mw_script_effect(script, time, end,
                   mw_edge_effect(MW_EFFECT_SHIMMER, item, portal.to, mw_opposite(portal.in)));
}

static void decorate(Settling *settling, double time, const MwEvent *event, MwItem item,
                     MwPassage passage) {
  if (event->kind == MW_EVENT_WARP)
    shimmer(settling, time, item, passage);
  if (event->kind == MW_EVENT_SPAWN && event->amount)
    mw_script_effect(settling->script, time, time + settling->script->timings->puff,
                     mw_edge_effect(MW_EFFECT_PUFF, item, passage.to, mw_opposite(passage.in)));
}

static void advance(Settling *settling, Journey *journey, const MwEvent *event) {
  MwScript *script = settling->script;
  MwPassage passage = next_passage(settling, journey->at, event);
  MwStride stride = next_stride(journey);
  bool slides = event->kind == MW_EVENT_FALL && is_slide(passage.from, passage.to);
  bool detours = slides || event->kind == MW_EVENT_WARP;
  double pace = journey->duration * (1 - stride.skip_head - stride.skip_tail);
  double due = settling->start + journey->duration * stride.skip_head;
  double depart = fmax(fmax(journey->time, due), settling->leaving[passage.to]);
  if (slides)
    depart = fmax(depart, settling->crossed[corner_of(passage)]);
  /* A portal's mouth can face the cell that feeds it. */
  else if (passage.in == mw_opposite(settling->left_by[passage.to]))
    depart = fmax(depart, settling->left[passage.to]);
  double arrive =
      fmax(depart + fmax(pace, detours ? script->timings->detour : 0), settling->left[passage.to]);

  if (slides)
    settling->crossed[corner_of(passage)] = arrive;
  if (journey->at != MW_NO_CELL) {
    mw_script_move(script, journey->time, depart,
                   mw_travel(journey->item, journey->at, journey->at));
    settling->leaving[journey->at] = depart;
    settling->left[journey->at] = arrive;
    settling->left_by[journey->at] = flow_at(settling, journey->at);
  } else {
    settling->first_entry = MIN(settling->first_entry, arrive);
  }
  mw_script_pass(script, depart, arrive, passage, stride);
  decorate(settling, depart, event, journey->item, passage);
  journey->at = passage.to;
  journey->time = arrive;

  if (++journey->done == journey->length)
    land(settling, journey, passage, stride);
}

void mw_write_falls(MwScript *script, double start, MwEvents falls, double least) {
  MwBookmark before = mw_script_bookmark(script);
  Settling settling = {.script = script, .start = start, .end = start, .first_entry = INFINITY};
  g_autofree Journey **moved = g_new(Journey *, falls.count);
  for (guint i = 0; i < falls.count; i++)
    moved[i] = plan(&settling, &falls.events[i]);
  for (int i = 0; i < settling.n_journeys; i++)
    choose_pace(&settling.journeys[i], script->timings, least);

  for (guint i = 0; i < falls.count; i++)
    while (moved[i] && moved[i]->at != falls.events[i].cell)
      advance(&settling, moved[i], &falls.events[i]);

  if (isfinite(settling.first_entry))
    mw_script_phase(script, settling.first_entry, MW_PHASE_REFILLING);
  mw_script_hasten(script, before, start, settling.end, script->timings->longest_settling);
}
