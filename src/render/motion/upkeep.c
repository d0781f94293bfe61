/* What the board does by itself at the end of a move. */
#include "engine/conveyors.h"
#include "render/motion/acts.h"
#include "render/motion/passage.h"

enum { SHOCK_REACH = 2 };

static void carry_layer(MwScript *script, const MwCue *tread, const MwConveyors *conveyors,
                        MwLayer layer) {
  const MwLayout before = script->after;
  const uint8_t *directions = before.fixtures.conveyor_directions;
  MW_FOR_EACH_CELL(cell, tread->cells) {
    MwCell next = conveyors->next[cell];
    MwItem item = before.items[layer][cell];
    MwPassage passage = {cell, next, mw_mask_has(&conveyors->wrapping, cell), directions[cell],
                         directions[next]};
    mw_script_put(script, tread->start, next, layer, mw_item(MW_NOTHING));
    if (item.thing != MW_NOTHING)
      mw_script_pass(script, tread->start, tread->end, passage, (MwStride){item});
    mw_script_put(script, tread->end, next, layer, item);
  }
}

void mw_act_convey(MwScript *script, MwEvents events) {
  double start = script->ready_at;
  MwCue tread = {MW_CUE_TREAD, start, start + script->timings->convey,
                 .cells = events.events->cells};
  MwConveyors conveyors;
  mw_conveyors_compile(&conveyors, &script->after);
  mw_script_phase(script, start, MW_PHASE_CONVEYING);
  mw_script_add(script, tread);
  carry_layer(script, &tread, &conveyors, MW_LAYER_CONTENT);
  carry_layer(script, &tread, &conveyors, MW_LAYER_COVER);
}

/* The neighbor heaves, and a tongue of it creeps over the piece and sets. */
static void grow(MwScript *script, double start, const MwEvent *event) {
  double end = start + script->timings->grow;
  MwItem piece = mw_layout_content(&script->after, event->cell);
  MwMotion sink = mw_shrink(piece, event->cell, event->cell);
  sink.swell = 0;
  mw_script_move(script, start, end, sink);

  MwMotion spread = mw_travel(event->item, event->from, event->cell);
  MwEffect tongue = {MW_EFFECT_OOZE, event->item, spread.from.at, spread.to.at};
  spread.from.at = mw_between(spread.from.at, spread.to.at, 0.4);
  spread.from.scale = 0;
  mw_script_arrive(script, start, end, event->cell, spread);
  mw_script_effect(script, start, end, tongue);
  mw_script_shake(script, start, event->from);
}

static void explode(MwScript *script, double time, const MwEvent *tick) {
  const MwTimings *timings = script->timings;
  MwPoint at = mw_cell_center(tick->cell);
  MwItem fire = mw_item(MW_CHARGE);
  mw_script_effect(script, time, time + timings->explosion,
                   (MwEffect){MW_EFFECT_EXPLOSION, fire, at, mw_polar(at, 0, 1.5)});
  mw_script_noise(script, time, MW_NOISE_WRAPPED);
  mw_script_debris(script, time, (MwDebris){tick->item, MW_PARTICLE_SHARD, tick->cell, 12});
  MwMask loose = mw_layout_find_traits(&script->after, MW_SWAPS);
  MW_FOR_EACH_CELL(cell, mw_mask_and(mw_mask_around(tick->cell, SHOCK_REACH, SHOCK_REACH), loose))
    mw_script_shake(script, time + mw_distance(at, mw_cell_center(cell)) / timings->ripple_speed,
                    cell);
  mw_script_hold(script, time + timings->explosion);
}

/* The number changes at the height of the pulse. */
static void tick(MwScript *script, double start, const MwEvent *event) {
  bool runs_out = event->item.layers == 0;
  double end = start + (runs_out ? script->timings->fuse : script->timings->tick);
  MwJolt pulse = {event->item.thing, mw_mask_of(event->cell), .swell = runs_out ? 0.6 : 0.28};
  mw_script_jolt(script, start, end, pulse);
  mw_script_put(script, (start + end) / 2, event->cell, MW_LAYER_CONTENT, event->item);
  if (runs_out)
    explode(script, end, event);
}

void mw_act_upkeep(MwScript *script, MwEvents events) {
  double start = script->ready_at;
  mw_script_phase(script, start, MW_PHASE_UPKEEP);
  /* One after another, so that no frame has to paint every new number. */
  double stagger = script->timings->upkeep_sweep / events.count;
  MW_FOR_EACH_EVENT(event, events) {
    (event->kind == MW_EVENT_GROW ? grow : tick)(script, start, event);
    start += stagger;
  }
}
