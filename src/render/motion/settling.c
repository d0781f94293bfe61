/* Things that come onto the board, move through it and leave it by gravity. */
#include "engine/routes.h"
#include "render/motion/falls.h"
#include "render/motion/flights.h"
#include "render/motion/passage.h"

void mw_act_settle(MwScript *script, MwEvents events) {
  script->swapped = MW_NO_CELLS;
  mw_script_phase(script, script->ready_at, MW_PHASE_FALLING);
  mw_write_falls(script, script->ready_at, events, 0);
}

static void drop_out(MwScript *script, double start, const MwEvent *exit) {
  const MwTimings *timings = script->timings;
  MwDirection flow = script->after.fixtures.flows[exit->cell];
  MwMotion drop = mw_travel(exit->item, exit->cell, exit->cell);
  drop.to.at = mw_toward(drop.from.at, flow, 1);
  drop.to.scale = 0.7;
  drop.from.window = exit->cell;
  drop.from.is_aloft = true;
  drop.easing.kind = MW_EASE_IN;
  mw_script_put(script, start, exit->cell, MW_LAYER_CONTENT, mw_item(MW_NOTHING));
  mw_script_move(script, start, start + timings->exit, drop);

  MwPoint mouth = mw_toward(drop.from.at, flow, 0.5);
  double through = start + timings->exit / 2;
  mw_flights_catch(script, start + timings->exit, exit->item, mouth);
  mw_script_effect(script, through, through + timings->shimmer,
                   (MwEffect){MW_EFFECT_SHINE, exit->item, mouth, mw_polar(mouth, 0, 0.7)});
}

void mw_act_exit(MwScript *script, MwEvents events) {
  double start = script->ready_at, gone = start + script->timings->exit_lead;
  mw_script_phase(script, start, MW_PHASE_REMOVING);
  mw_flights_begin_step(script);
  MW_FOR_EACH_EVENT(event, events) {
    if (event->kind == MW_EVENT_EXIT)
      drop_out(script, start, event);
    else
      mw_flights_claim(script, gone, event);
  }
  mw_script_hold(script, gone);
}

/* Loose things that feed each other, from the first on. */
typedef struct {
  int length;
  MwCell cells[MW_MAX_CELLS];
} Train;

static Train find_train(const MwRoutes *routes, MwMask loose, MwCell first) {
  Train train = {1, {first}};
  for (MwCell cell = first, next = routes->next[cell];
       next != MW_NO_CELL && routes->feeder[next] == cell && mw_mask_has(&loose, next);
       cell = next, next = routes->next[cell])
    train.cells[train.length++] = next;
  return train;
}

/* It comes in as if its first cell were a source, with the events that a refill would have. */
static void deal_train(MwScript *script, const MwRoutes *routes, const Train *train) {
  g_autoptr(GArray) events = g_array_new(FALSE, FALSE, sizeof(MwEvent));
  const MwCell *cells = train->cells;
  for (int goal = train->length - 1; goal >= 0; goal--) {
    MwEvent spawn = {MW_EVENT_SPAWN, cells[0],
                     .item = mw_layout_content(&script->before, cells[goal])};
    g_array_append_val(events, spawn);
    for (int i = 0; i < goal; i++) {
      bool warps = mw_mask_has(&routes->portals, cells[i]);
      MwEvent fall = {warps ? MW_EVENT_WARP : MW_EVENT_FALL, cells[i + 1], cells[i]};
      g_array_append_val(events, fall);
    }
    mw_script_put(script, 0, cells[goal], MW_LAYER_CONTENT, mw_item(MW_NOTHING));
  }
  bool sideways = mw_is_sideways(script->before.fixtures.flows[cells[0]]);
  int lane = sideways ? mw_row(cells[0]) : mw_col(cells[0]);
  mw_write_falls(script, lane * script->timings->deal_stagger,
                 (MwEvents){(const MwEvent *)events->data, events->len}, script->timings->deal);
}

static MwMask find_loose(const MwScript *script) {
  MwMask loose = mw_layout_find_traits(&script->before, MW_FALLS);
  MW_FOR_EACH_CELL(cell, mw_layout_find_layer(&script->before, MW_LAYER_COVER))
    if (!mw_script_is(script, script->before.items[MW_LAYER_COVER][cell], MW_FALLS))
      mw_mask_remove(&loose, cell);
  return loose;
}

static void fade_in(MwScript *script, MwMask cells) {
  MW_FOR_EACH_CELL(cell, cells)
    mw_script_arrive(script, 0, script->timings->deal, cell,
                     mw_grow(mw_layout_content(&script->before, cell), cell));
}

static void deal_trains(MwScript *script, MwMask loose) {
  MwRoutes routes;
  mw_routes_compile(&routes, &script->before);
  MW_FOR_EACH_CELL(cell, loose) {
    MwCell feeder = routes.feeder[cell];
    if (feeder == MW_NO_CELL || !mw_mask_has(&loose, feeder)) {
      Train train = find_train(&routes, loose, cell);
      deal_train(script, &routes, &train);
    }
  }
}

void mw_act_deal(MwScript *script) {
  mw_script_phase(script, 0, MW_PHASE_REFILLING);
  (script->timings->is_reduced ? fade_in : deal_trains)(script, find_loose(script));
}
