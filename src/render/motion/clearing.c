/* The steps of a wave. They overlap: a special fires the moment it is hit. */
#include "render/motion/acts.h"
#include "render/motion/blasts.h"
#include "render/motion/tally.h"

enum { MOST_DEBRIS = 7 };

typedef struct {
  MwScript *script;
  const MwTimings *timings;
  double start; /* of the first hits */
  double last_hit;
  guint first_cue;

  /* The whole wave, known ahead. */
  MwMask hit, homes;
  int debris_each;

  MwArrivals arrivals;         /* of this step */
  double fuse[MW_MAX_CELLS];   /* when the special there fires */
  double busy[MW_MAX_CELLS];   /* until when the cell is still showing something else */
  MwCell target[MW_MAX_CELLS]; /* where its piece goes as it clears: its own cell, or a home */

  /* Where the points of the last group or hit float up. */
  struct {
    MwPoint at;
    MwItem item;
    double time;
  } scorer;
} Wave;

static MwColor color_at(const Wave *wave, MwCell cell) {
  return mw_item_color(mw_layout_content(&wave->script->after, cell));
}

static double time_in(const Wave *wave, MwCell cell) {
  return MAX(wave->busy[cell], mw_arrivals_time(&wave->arrivals, cell, wave->start));
}

static void look_ahead(Wave *wave, MwEvents steps) {
  int hits = 1;
  for (const MwEvent *event = steps.events; event < steps.events + steps.count; event++) {
    if (event->kind == MW_EVENT_HIT) {
      mw_mask_add(&wave->hit, event->cell);
      hits++;
    }
    if (event->kind == MW_EVENT_MAKE && mw_thing_is(&mw_built_ins, event->item.thing, MW_SPECIAL))
      mw_mask_add(&wave->homes, event->cell);
  }
  /* A large blast shares the pool out, and leaves some for the next wave. */
  wave->debris_each = CLAMP(MW_MAX_PARTICLES * 3 / 4 / hits, 1, MOST_DEBRIS);
}

/* Events name one cell of a group. To the eye, it is all that is hit of that color around it. */
static MwMask find_group(const Wave *wave, MwCell first) {
  MwMask alike = MW_NO_CELLS, group = mw_mask_of(first), before;
  MW_FOR_EACH_CELL(cell, wave->hit)
    if (color_at(wave, cell) == color_at(wave, first))
      mw_mask_add(&alike, cell);
  do {
    before = group;
    group = mw_mask_or(group, mw_mask_and(mw_mask_neighbors(group), alike));
  } while (!mw_mask_equal(group, before));
  return group;
}

static void on_group(Wave *wave, const MwEvent *event) {
  MwMask group = find_group(wave, event->cell);
  MwCell home = mw_mask_first_read(mw_mask_and(group, wave->homes));
  MwPoint center = MW_ORIGIN;
  int count = 0;
  MW_FOR_EACH_CELL(cell, group) {
    mw_arrivals_add(&wave->arrivals, cell, wave->start);
    center = mw_between(center, mw_cell_center(cell), 1.0 / ++count);
    if (home != MW_NO_CELL)
      wave->target[cell] = home;
  }
  /* The number keeps clear of a special that is forming. */
  if (home != MW_NO_CELL)
    center = mw_polar(mw_cell_center(home), -G_PI_2, 0.65);
  wave->scorer.at = center;
  wave->scorer.item = event->item;
  wave->scorer.time = wave->start;
}

static void scatter(Wave *wave, double time, MwEffectKind kind, const MwEvent *hit) {
  MwPoint at = mw_cell_center(hit->cell);
  /* A match lights up just before it goes. */
  double lead = time == wave->start ? wave->timings->match : 0;
  mw_script_effect(wave->script, time - lead, time + wave->timings->flash,
                   (MwEffect){kind, hit->item, at, at});
  mw_script_add(wave->script, (MwCue){MW_CUE_DEBRIS, time, time + wave->timings->debris,
                                      .debris = {hit->item, hit->cell, wave->debris_each}});
}

/* A color bomb stays, throbbing, while its rays go out. Returns when they have. */
static double linger(Wave *wave, double time, const MwEvent *hit) {
  double end = time + wave->timings->wind_up + wave->timings->ray_sweep;
  MwMotion throb = mw_travel(hit->item, hit->cell, hit->cell);
  throb.swell = 0.4;
  mw_script_move(wave->script, time, end, throb);
  return end;
}

static void clear_piece(Wave *wave, double time, const MwEvent *hit) {
  MwCell cell = hit->cell;
  if (mw_thing_is(&mw_built_ins, hit->item.thing, MW_SPECIAL))
    wave->fuse[cell] = time;
  if (mw_thing_is(&mw_built_ins, hit->item.thing, MW_WILD))
    time = linger(wave, time, hit);

  if (wave->target[cell] != cell && mw_thing_is(&mw_built_ins, hit->item.thing, MW_PLAIN)) {
    MwMotion gather = mw_shrink(hit->item, cell, wave->target[cell]);
    gather.easing.kind = MW_EASE_IN_OUT;
    mw_script_move(wave->script, time, time + wave->timings->form, gather);
  } else {
    mw_script_move(wave->script, time, time + wave->timings->clear,
                   mw_shrink(hit->item, cell, cell));
    scatter(wave, time, MW_EFFECT_FLASH, hit);
  }
}

/* The old layer bursts and fades, over whatever is left. */
static void peel(Wave *wave, double time, const MwEvent *hit) {
  MwMotion burst = mw_travel(hit->item, hit->cell, hit->cell);
  burst.to.scale = 1.25;
  burst.to.opacity = 0;
  mw_script_move(wave->script, time, time + wave->timings->clear, burst);
  scatter(wave, time, MW_EFFECT_CRACK, hit);
}

static void on_hit(Wave *wave, const MwEvent *hit) {
  MwLayer layer = mw_built_ins.rows[hit->item.thing].layer;
  MwLayout *board = &wave->script->after;
  if (!mw_item_equal(board->items[layer][hit->cell], hit->item))
    return; /* a charge that was never shown; see on_make() */

  double time = time_in(wave, hit->cell);
  mw_event_apply(hit, board);
  mw_script_put(wave->script, time, hit->cell, layer, board->items[layer][hit->cell]);
  if (mw_thing_is(&mw_built_ins, hit->item.thing, MW_FALLS))
    clear_piece(wave, time, hit);
  else
    peel(wave, time, hit);

  wave->busy[hit->cell] = time;
  wave->last_hit = MAX(wave->last_hit, time);
  wave->scorer.at = mw_cell_center(hit->cell);
  wave->scorer.item = hit->item;
  wave->scorer.time = time;
}

static void on_make(Wave *wave, const MwEvent *event) {
  /* A new special is about to push this charge aside. */
  if (mw_thing_is(&mw_built_ins, event->item.thing, MW_PRIMED) &&
      mw_mask_has(&wave->homes, event->cell))
    return;
  double time = time_in(wave, event->cell), end = time + wave->timings->form;
  MwPoint at = mw_cell_center(event->cell);
  mw_script_arrive(wave->script, time, end, event->cell, mw_grow(event->item, event->cell));
  mw_script_effect(wave->script, (time + end) / 2, end + wave->timings->clear,
                   (MwEffect){MW_EFFECT_CRACK, event->item, at, at});
}

static void on_change(Wave *wave, const MwEvent *event) {
  double time = time_in(wave, event->cell);
  MwMotion pop = mw_travel(event->item, event->cell, event->cell);
  pop.swell = 0.3;
  wave->busy[event->cell] = time + wave->timings->transform;
  mw_script_arrive(wave->script, time, wave->busy[event->cell], event->cell, pop);
}

static void on_step(Wave *wave, const MwEvent *event) {
  mw_arrivals_reset(&wave->arrivals);
}

static void on_blast(Wave *wave, const MwEvent *event) {
  mw_fire_blast(wave->script, wave->fuse[event->cell], event, &wave->arrivals);
}

static void on_ray(Wave *wave, const MwEvent *event) {
  mw_fire_ray(wave->script, wave->fuse[event->from], event, &wave->arrivals);
}

static void on_score(Wave *wave, const MwEvent *event) {
  mw_tally_score(wave->script, wave->scorer.time, event->amount, wave->scorer.at, wave->scorer.item,
                 wave->first_cue);
}

static void on_goal(Wave *wave, const MwEvent *event) {
  mw_tally_goal(wave->script, wave->last_hit, event);
}

static void (*const handlers[])(Wave *wave, const MwEvent *event) = {
    [MW_EVENT_STEP] = on_step,     [MW_EVENT_GROUP] = on_group, [MW_EVENT_BLAST] = on_blast,
    [MW_EVENT_RAY] = on_ray,       [MW_EVENT_HIT] = on_hit,     [MW_EVENT_MAKE] = on_make,
    [MW_EVENT_CHANGE] = on_change, [MW_EVENT_SCORE] = on_score, [MW_EVENT_GOAL] = on_goal,
};

void mw_act_clear(MwScript *script, double start, MwEvents steps) {
  Wave wave = {.script = script, .timings = script->timings, .first_cue = script->cues->len};
  wave.start = wave.last_hit = start + script->timings->match;
  for (MwCell cell = 0; cell < MW_MAX_CELLS; cell++) {
    wave.fuse[cell] = wave.busy[cell] = wave.start;
    wave.target[cell] = cell;
  }
  look_ahead(&wave, steps);

  mw_script_phase(script, start, MW_PHASE_MATCHING);
  mw_script_phase(script, wave.start, MW_PHASE_REMOVING);
  for (const MwEvent *event = steps.events; event < steps.events + steps.count; event++)
    if (event->kind < G_N_ELEMENTS(handlers) && handlers[event->kind])
      handlers[event->kind](&wave, event);
}
