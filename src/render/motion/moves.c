/* Pieces that trade places, with no rule of gravity to follow. */
#include "render/motion/acts.h"

static MwItem content(const MwScript *script, MwCell cell) {
  return mw_layout_content(&script->after, cell);
}

static bool may_swap(const MwScript *script, MwCell cell) {
  return mw_layout_contains(&script->after, cell) &&
         mw_script_is(script, content(script, cell), MW_SWAPS) &&
         script->after.items[MW_LAYER_COVER][cell].thing == MW_NOTHING;
}

/* The pieces of a free swap lift off, and circle each other. */
static void set_free(MwScript *script, double start, double end, MwMotion *over, MwMotion *under) {
  MwPoint middle = mw_between(over->from.at, over->to.at, 0.5);
  over->bend = under->bend = 0.45;
  over->swell = under->swell = 0.2;
  mw_script_effect(
      script, start, end,
      (MwEffect){MW_EFFECT_RING, mw_item(MW_NOTHING), middle, mw_polar(middle, 0, 1.1)});
}

/* The piece that the player moved passes over the other. */
void mw_act_swap(MwScript *script, MwEvents events) {
  MwCell from = events.events->from, to = events.events->cell;
  double start = script->ready_at;
  double end = start + (script->is_swap_free ? script->timings->free_swap : script->timings->swap);
  MwMotion over = mw_travel(content(script, from), from, to);
  MwMotion under = mw_travel(content(script, to), to, from);
  over.swell = 0.18;
  under.swell = -0.18;
  if (script->is_swap_free)
    set_free(script, start, end, &over, &under);
  mw_script_phase(script, start, MW_PHASE_SWAPPING);
  mw_script_noise(script, start, MW_NOISE_SWAP);
  mw_script_arrive(script, start, end, from, under);
  mw_script_arrive(script, start, end, to, over);
  script->swapped = mw_mask_or(mw_mask_of(from), mw_mask_of(to));
}

static void nudge_toward(MwScript *script, double start, MwCell cell, MwCell other, double nudge) {
  if (!may_swap(script, cell) || other == MW_NO_CELL)
    return;
  MwMotion motion = mw_travel(content(script, cell), cell, other);
  motion.to.at = mw_polar(motion.from.at, mw_direction(motion.from.at, motion.to.at), nudge);
  motion.easing.kind = MW_EASE_THERE_AND_BACK;
  mw_script_arrive(script, start, start + script->timings->bounce, cell, motion);
}

void mw_act_bounce(MwScript *script, MwCell from, MwCell to, double nudge) {
  double start = script->ready_at;
  mw_script_phase(script, start, MW_PHASE_SWAPPING);
  mw_script_noise(script, start, MW_NOISE_BOUNCE);
  nudge_toward(script, start, to, from, nudge);
  nudge_toward(script, start, from, to, nudge);
}

/* The old piece makes way for one that was dealt anew, or that may not cross the board. */
static void replace(MwScript *script, double start, double end, MwItem old, const MwEvent *event) {
  double middle = (start + end) / 2;
  mw_script_put(script, start, event->cell, MW_LAYER_CONTENT, mw_item(MW_NOTHING));
  mw_script_move(script, start, middle, mw_shrink(old, event->cell, event->cell));
  mw_script_arrive(script, middle, end, event->cell, mw_grow(event->item, event->cell));
}

void mw_act_shuffle(MwScript *script, MwEvents events) {
  double start = script->ready_at;
  const MwLayout deadlocked = script->after;
  double lift = start + script->timings->shuffle_notice, end = lift + script->timings->shuffle;
  mw_script_phase(script, start, MW_PHASE_SHUFFLING);
  mw_script_announce(script, start, MW_LABEL_SHUFFLE, 0);
  mw_script_noise(script, lift, MW_NOISE_SHUFFLE);
  for (guint i = 1; i < events.count; i++) {
    const MwEvent *event = &events.events[i];
    MwItem old = mw_layout_content(&deadlocked, event->from);
    MwMotion swirl = mw_travel(old, event->from, event->cell);
    swirl.bend = 0.12 * mw_inward(&deadlocked, &swirl);
    swirl.swell = -0.2;
    if (mw_item_equal(old, event->item) && !script->timings->is_reduced)
      mw_script_arrive(script, lift, end, event->cell, swirl);
    else
      replace(script, lift, end, mw_layout_content(&deadlocked, event->cell), event);
  }
}
