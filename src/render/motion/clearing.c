/* The steps of a wave. They overlap: a special fires the moment it is hit. */
#include "render/motion/acts.h"
#include "render/motion/breaking.h"
#include "render/motion/flights.h"
#include "render/motion/ground.h"
#include "render/motion/tally.h"
#include "render/motion/wave.h"

enum { MOST_DEBRIS = 7 };

static double time_in(const MwShownWave *wave, MwCell cell) {
  return MAX(wave->busy[cell], mw_arrivals_time(&wave->arrivals, cell, wave->start));
}

static double busy_until(const MwShownWave *wave, MwMask cells) {
  double time = wave->start;
  MW_FOR_EACH_CELL(cell, cells)
    time = MAX(time, wave->busy[cell]);
  return time;
}

static void look_ahead(MwShownWave *wave, MwEvents steps) {
  int hits = 1;
  MW_FOR_EACH_EVENT(event, steps) {
    hits += event->kind == MW_EVENT_HIT;
    if (event->kind == MW_EVENT_FISH)
      mw_mask_add(&wave->leavers, event->from);
    if (event->kind == MW_EVENT_MAKE && mw_script_is(wave->script, event->item, MW_SPECIAL))
      mw_mask_add(&wave->homes, event->cell);
  }
  /* A large blast shares the pool out, and leaves some for the next wave. */
  wave->debris_each = CLAMP(MW_MAX_PARTICLES * 3 / 4 / hits, 1, MOST_DEBRIS);
}

static void scatter(MwShownWave *wave, double time, const MwEvent *hit) {
  MwPoint at = mw_cell_center(hit->cell);
  /* A match lights up just before it goes. */
  double lead = time == wave->start ? wave->timings->match : 0;
  mw_script_effect(wave->script, time - lead, time + wave->timings->flash,
                   (MwEffect){MW_EFFECT_FLASH, hit->item, at, at});
  mw_script_noise(wave->script, time, MW_NOISE_CLEAR);
  mw_script_debris(wave->script, time,
                   (MwDebris){hit->item, MW_PARTICLE_SHARD, hit->cell, wave->debris_each});
}

/* A color bomb stays, throbbing, while its rays go out. Returns when they have. */
static double linger(MwShownWave *wave, double time, const MwEvent *hit) {
  double end = time + wave->timings->wind_up + wave->timings->ray_sweep;
  MwMotion throb = mw_travel(hit->item, hit->cell, hit->cell);
  throb.swell = 0.4;
  mw_script_move(wave->script, time, end, throb);
  return end;
}

static void clear_piece(MwShownWave *wave, double time, const MwEvent *hit) {
  MwCell cell = hit->cell;
  if (!mw_script_is(wave->script, hit->item, MW_PRIMED))
    mw_flights_catch(wave->script, time, hit->item, mw_cell_center(cell));
  if (mw_script_is(wave->script, hit->item, MW_SPECIAL)) {
    wave->fuse[cell] = time;
    if (mw_mask_has(&wave->leavers, cell))
      return;
  }
  if (mw_script_is(wave->script, hit->item, MW_WILD))
    time = linger(wave, time, hit);

  if (wave->target[cell] != cell && mw_script_is(wave->script, hit->item, MW_PLAIN)) {
    MwMotion gather = mw_shrink(hit->item, cell, wave->target[cell]);
    gather.easing.kind = MW_EASE_IN_OUT;
    mw_script_move(wave->script, time, time + wave->timings->form, gather);
  } else {
    mw_script_move(wave->script, time, time + wave->timings->clear,
                   mw_shrink(hit->item, cell, cell));
    scatter(wave, time, hit);
  }
}

static void on_hit(MwShownWave *wave, const MwEvent *hit) {
  const MwLayout *board = &wave->script->after;
  MwLayer layer = mw_script_thing(wave->script, hit->item)->layer;
  if (!mw_item_equal(board->items[layer][hit->cell], hit->item))
    return; /* a charge that was never shown; see on_make() */

  MwMask whole = mw_mask_or(hit->cells, mw_mask_of(hit->cell));
  double time = MAX(time_in(wave, hit->cell), busy_until(wave, whole));
  if (layer == MW_LAYER_CONTENT)
    time = MAX(time, wave->formed[hit->cell]);
  MW_FOR_EACH_CELL(cell, whole) {
    mw_script_put(wave->script, time, cell, layer, mw_item_after_hit(board->things, hit->item));
    wave->busy[cell] = time;
  }
  if (mw_thing_peels(board->things, hit->item.thing))
    mw_break_layer(wave->script, time, hit->item, whole, wave->debris_each);
  else
    clear_piece(wave, time, hit);

  wave->last_hit = MAX(wave->last_hit, time);
  wave->scorer.at = mw_cell_center(hit->cell);
  wave->scorer.item = hit->item;
  wave->scorer.time = MAX(time, wave->first_score);
}

static void on_make(MwShownWave *wave, const MwEvent *event) {
  /* A new special is about to push this charge aside. */
  if (mw_script_is(wave->script, event->item, MW_PRIMED) && mw_mask_has(&wave->homes, event->cell))
    return;
  double time = time_in(wave, event->cell), end = time + wave->timings->form;
  MwPoint at = mw_cell_center(event->cell);
  wave->formed[event->cell] = end;
  if (mw_script_is(wave->script, event->item, MW_SPECIAL))
    mw_script_noise(wave->script, (time + end) / 2, MW_NOISE_FORM);
  mw_script_arrive(wave->script, time, end, event->cell, mw_grow(event->item, event->cell));
  mw_script_effect(wave->script, (time + end) / 2, end + wave->timings->clear,
                   (MwEffect){MW_EFFECT_CRACK, event->item, at, at});
}

static void on_change(MwShownWave *wave, const MwEvent *event) {
  double time = time_in(wave, event->cell);
  MwMotion pop = mw_travel(event->item, event->cell, event->cell);
  pop.swell = 0.3;
  mw_script_noise(wave->script, time, MW_NOISE_FORM);
  wave->busy[event->cell] = time + wave->timings->transform;
  mw_script_arrive(wave->script, time, wave->busy[event->cell], event->cell, pop);
}

static void on_step(MwShownWave *wave, const MwEvent *event) {
  wave->step = event->amount;
  mw_arrivals_reset(&wave->arrivals);
  mw_flights_begin_step(wave->script);
}

static void on_jam(MwShownWave *wave, const MwEvent *event) {
  double time = time_in(wave, event->cell);
  mw_splash_jam(wave->script, time, event);
  wave->last_hit = MAX(wave->last_hit, time);
}

static void on_treasure(MwShownWave *wave, const MwEvent *event) {
  mw_raise_treasure(wave->script, busy_until(wave, event->cells), event);
}

static void on_score(MwShownWave *wave, const MwEvent *event) {
  mw_tally_score(wave->script, wave->scorer.time, event->amount, wave->scorer.at, wave->scorer.item,
                 wave->first_cue);
}

static void on_goal(MwShownWave *wave, const MwEvent *event) {
  mw_flights_claim(wave->script, wave->last_hit, event);
}

static MwShowEvent *const handlers[] = {
    [MW_EVENT_HAMMER] = mw_show_hammer, [MW_EVENT_STEP] = on_step,
    [MW_EVENT_GROUP] = mw_show_group,   [MW_EVENT_BLAST] = mw_show_blast,
    [MW_EVENT_RAY] = mw_show_ray,       [MW_EVENT_HIT] = on_hit,
    [MW_EVENT_MAKE] = on_make,          [MW_EVENT_CHANGE] = on_change,
    [MW_EVENT_SCORE] = on_score,        [MW_EVENT_GOAL] = on_goal,
    [MW_EVENT_FISH] = mw_show_fish,     [MW_EVENT_JAM] = on_jam,
    [MW_EVENT_TREASURE] = on_treasure,
};

static void write_wave(MwScript *script, double start, MwEvents steps) {
  MwShownWave wave = {.script = script, .timings = script->timings, .first_cue = script->cues->len};
  wave.number = (int)steps.events->amount;
  wave.start = wave.last_hit = start + script->timings->match;
  for (MwCell cell = 0; cell < MW_MAX_CELLS; cell++) {
    wave.fuse[cell] = wave.busy[cell] = wave.start;
    wave.target[cell] = cell;
  }
  look_ahead(&wave, steps);

  mw_script_phase(script, start, MW_PHASE_MATCHING);
  mw_script_phase(script, wave.start, MW_PHASE_REMOVING);
  MW_FOR_EACH_EVENT(event, steps)
    if (event->kind < G_N_ELEMENTS(handlers) && handlers[event->kind])
      handlers[event->kind](&wave, event);
}

void mw_act_wave(MwScript *script, MwEvents events) {
  double start = MAX(script->ready_at, script->next_wave);
  int64_t number = events.events->amount;
  write_wave(script, start, events);
  if (number > 1)
    mw_script_announce(script, start + script->timings->combo_delay, MW_LABEL_COMBO, number);
  script->next_wave = start + script->timings->cascade;
}
