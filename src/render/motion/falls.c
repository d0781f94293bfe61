/* Settling. The engine moves one piece at a time, but here all go at once, each on one easing curve
 * along its whole path. The path is written a cell at a time, so that a piece which would run into
 * the one ahead of it waits instead. */
#include "render/motion/acts.h"

typedef struct {
  MwItem item;
  int ceiling;
  int length, done; /* in cells; a new piece does some of them in its queue, out of sight */
  MwEasing easing;
  double duration; /* if nothing is in its way */

  MwPoint at;
  double time; /* when it gets to `at` */
} Journey;

typedef struct {
  MwScript *script;
  double start;
  double first_entry; /* when a new piece is first fully in sight */

  int n_journeys;
  Journey journeys[MW_MAX_CELLS];
  Journey *occupant[MW_MAX_CELLS];
  int queued[MW_MAX_SIZE];

  /* When the last piece to pass through a place began to leave it, and had left it. */
  double leaving[MW_MAX_CELLS], left[MW_MAX_CELLS];
} Settling;

static Journey *begin_journey(Settling *settling, MwItem item, MwPoint at) {
  Journey *journey = &settling->journeys[settling->n_journeys++];
  *journey = (Journey){item, MW_NO_CEILING, .at = at, .time = settling->start};
  return journey;
}

static Journey *plan_fall(Settling *settling, const MwEvent *fall) {
  Journey *journey = g_steal_pointer(&settling->occupant[fall->from]);
  if (!journey) {
    journey = begin_journey(settling, fall->item, mw_cell_center(fall->from));
    mw_script_put(settling->script, settling->start, fall->from, MW_LAYER_CONTENT,
                  mw_item(MW_NOTHING));
  }
  journey->length += mw_row(fall->cell) - mw_row(fall->from);
  return journey;
}

static Journey *plan_spawn(Settling *settling, const MwEvent *spawn) {
  int col = mw_col(spawn->cell), top = 0;
  while (!mw_layout_is_cell(&settling->script->after, mw_cell(top, col)))
    top++;
  Journey *journey = begin_journey(settling, spawn->item, (MwPoint){col + 0.5, top - 0.5});
  journey->ceiling = top;
  journey->done = settling->queued[col]++;
  journey->length = journey->done + 1 + mw_row(spawn->cell) - top;
  return journey;
}

/* Returns the journey that the event moves, if any. */
static Journey *plan(Settling *settling, const MwEvent *event) {
  Journey **occupant = &settling->occupant[event->cell];
  if (event->kind == MW_EVENT_FALL)
    return *occupant = plan_fall(settling, event);
  if (event->kind == MW_EVENT_SPAWN)
    return *occupant = plan_spawn(settling, event);
  /* A calm refill gets its color last, but wears it from the start. */
  if (*occupant)
    (*occupant)->item = event->item;
  else
    mw_script_put(settling->script, settling->start, event->cell, MW_LAYER_CONTENT, event->item);
  return NULL;
}

static void choose_pace(Journey *journey, const MwTimings *timings) {
  journey->duration = timings->short_fall;
  if (journey->length <= timings->short_fall_cells)
    return;
  bool is_long = journey->length > timings->long_fall_cells;
  journey->duration = mw_lerp(timings->short_fall, timings->long_fall, is_long ? 1 : 0.5);
  journey->easing = mw_ease_out_back(timings->fall_overshoot / journey->length);
}

static MwActor pose_at(const Journey *journey, MwPoint at) {
  MwActor actor = mw_pose(journey->item, at);
  actor.ceiling = journey->ceiling;
  return actor;
}

static bool is_in_sight(const Journey *journey) {
  return journey->at.y > journey->ceiling;
}

/* The part of the journey's curve that takes it one cell on. The poses lie where the whole journey
 * would begin and end if it all went this way. */
static MwMotion stride_to(const Journey *journey, MwPoint next) {
  double length = journey->length;
  return (MwMotion){
      .from = pose_at(journey, mw_between(journey->at, next, -journey->done)),
      .to = pose_at(journey, mw_between(journey->at, next, length - journey->done)),
      .easing = journey->easing,
      .skip_head = mw_ease_time_of(journey->easing, journey->done / length),
      .skip_tail = 1 - mw_ease_time_of(journey->easing, (journey->done + 1) / length),
  };
}

/* What the last stride left of the curve is the overshoot. A piece that was held up has no time
 * for all of it. */
static void land(Settling *settling, const Journey *journey, MwCell cell, MwMotion stride) {
  double end = MAX(journey->time, settling->start + journey->duration);
  stride.skip_head = 1 - stride.skip_tail;
  stride.skip_tail = 0;
  mw_script_move(settling->script, journey->time, end, stride);
  mw_script_put(settling->script, end, cell, MW_LAYER_CONTENT, journey->item);
}

static void advance(Settling *settling, Journey *journey, MwCell next) {
  MwScript *script = settling->script;
  MwMotion stride = stride_to(journey, mw_cell_center(next));
  bool slides = (int)journey->at.x != mw_col(next);
  double pace = journey->duration * (1 - stride.skip_head - stride.skip_tail);
  double due = settling->start + journey->duration * stride.skip_head;
  double depart = fmax(fmax(journey->time, due), settling->leaving[next]);
  double arrive =
      fmax(depart + fmax(pace, slides ? script->timings->slide : 0), settling->left[next]);

  if (is_in_sight(journey)) {
    MwCell here = mw_cell((int)journey->at.y, (int)journey->at.x);
    MwActor waiting = pose_at(journey, journey->at);
    mw_script_move(script, journey->time, depart, (MwMotion){waiting, waiting});
    settling->leaving[here] = depart;
    settling->left[here] = arrive;
  } else {
    settling->first_entry = MIN(settling->first_entry, arrive);
  }
  mw_script_move(script, depart, arrive, stride);
  journey->at = mw_cell_center(next);
  journey->time = arrive;

  if (++journey->done == journey->length)
    land(settling, journey, next, stride);
}

void mw_act_settle(MwScript *script, double start, MwEvents falls) {
  Settling settling = {.script = script, .start = start, .first_entry = INFINITY};
  g_autofree Journey **moved = g_new(Journey *, falls.count);
  for (guint i = 0; i < falls.count; i++)
    moved[i] = plan(&settling, &falls.events[i]);
  for (int i = 0; i < settling.n_journeys; i++)
    choose_pace(&settling.journeys[i], script->timings);

  for (guint i = 0; i < falls.count; i++) {
    MwCell goal = falls.events[i].cell;
    while (moved[i] && moved[i]->at.y < mw_row(goal))
      advance(&settling, moved[i], mw_cell((int)floor(moved[i]->at.y) + 1, mw_col(goal)));
  }

  mw_script_phase(script, start, MW_PHASE_FALLING);
  if (isfinite(settling.first_entry))
    mw_script_phase(script, settling.first_entry, MW_PHASE_REFILLING);
}
