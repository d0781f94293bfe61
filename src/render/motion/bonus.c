/* The moves that a win leaves over. */
#include "render/motion/acts.h"
#include "render/motion/flights.h"

/* It stays until `end`, with the points under it. */
static void show_banner(MwScript *script, double start, double end, MwEvents events) {
  MwLabel banner = {MW_LABEL_BONUS, .at = {script->before.cols * 0.5, script->before.rows * 0.35}};
  mw_script_end_announcement(script, start);
  mw_script_add(script, (MwCue){MW_CUE_LABEL, start, end, .label = banner});
  MW_FOR_EACH_EVENT(event, events) {
    if (event->kind == MW_EVENT_SCORE && event->amount > 0) {
      MwLabel points = {MW_LABEL_BONUS_POINTS, event->amount,
                        .at = mw_toward(banner.at, MW_DOWN, 0.935)};
      mw_script_add(script, (MwCue){MW_CUE_LABEL, start, end, .label = points});
      mw_script_add(script, (MwCue){MW_CUE_POINTS, start, end, .points = event->amount});
    } else if (event->kind == MW_EVENT_GOAL) {
      mw_flights_claim(script, end, event);
    }
  }
}

/* A bolt leaves the top of the board at `time`, and the piece turns as it strikes. */
static void hand_out(MwScript *script, double time, const MwEvent *change) {
  const MwTimings *timings = script->timings;
  double struck = time + timings->wind_up;
  MwPoint top = {script->before.cols / 2.0, 0};
  MwMotion pop = mw_travel(change->item, change->cell, change->cell);
  pop.swell = 0.45;
  mw_script_effect(script, time, time + timings->wind_up / MW_EFFECT_ARRIVAL,
                   (MwEffect){MW_EFFECT_RAY, change->item, top, pop.to.at});
  mw_script_effect(script, struck, struck + timings->flash,
                   (MwEffect){MW_EFFECT_CRACK, change->item, pop.to.at, pop.to.at});
  mw_script_noise(script, struck, MW_NOISE_FORM);
  mw_script_arrive(script, struck, struck + timings->transform, change->cell, pop);
}

void mw_act_bonus(MwScript *script, MwEvents events) {
  const MwTimings *timings = script->timings;
  int stripes = 0, handed = 0, spare_moves = (int)events.events->amount;
  MW_FOR_EACH_EVENT(event, events)
    stripes += event->kind == MW_EVENT_CHANGE;
  double handing_out = MIN(spare_moves * timings->bonus_stripe, timings->bonus_stripes);
  double start = script->ready_at, notice = timings->bonus_notice;
  /* The banner would hide the pieces that turn, so it has all its time before they do. */
  double time = start + (stripes > 0 ? 2 * notice : notice);
  double end = stripes > 0 ? time : time + handing_out + notice;

  mw_script_phase(script, start, MW_PHASE_BONUS);
  mw_script_add(script,
                (MwCue){MW_CUE_SPEND, time, time + handing_out, .spare_moves = spare_moves});
  show_banner(script, start, end, events);
  MW_FOR_EACH_EVENT(event, events) {
    if (event->kind == MW_EVENT_CHANGE)
      hand_out(script, time + handing_out * handed++ / stripes, event);
  }
  mw_script_hold(script, MAX(time + handing_out, end - timings->label_fade));
}
