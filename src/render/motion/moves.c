/* Pieces that trade places or arrive, with no rule of gravity to follow. */
#include "render/motion/acts.h"

static MwItem content(const MwScript *script, MwCell cell) {
  return mw_layout_content(&script->after, cell);
}

static bool is_free_to(const MwScript *script, MwCell cell, MwTrait trait) {
  return mw_layout_contains(&script->after, cell) &&
         mw_thing_is(&mw_built_ins, content(script, cell).thing, trait) &&
         script->after.items[MW_LAYER_COVER][cell].thing == MW_NOTHING;
}

/* The piece that the player moved passes over the other. */
void mw_act_swap(MwScript *script, double start, MwCell from, MwCell to) {
  double end = start + script->timings->swap;
  MwMotion over = mw_travel(content(script, from), from, to);
  MwMotion under = mw_travel(content(script, to), to, from);
  over.swell = 0.18;
  under.swell = -0.18;
  mw_script_phase(script, start, MW_PHASE_SWAPPING);
  mw_script_arrive(script, start, end, from, under);
  mw_script_arrive(script, start, end, to, over);
}

static void nudge_toward(MwScript *script, double start, MwCell cell, MwCell other, double nudge) {
  if (!is_free_to(script, cell, MW_SWAPS) || other == MW_NO_CELL)
    return;
  MwMotion motion = mw_travel(content(script, cell), cell, other);
  motion.to.at = mw_polar(motion.from.at, mw_direction(motion.from.at, motion.to.at), nudge);
  motion.easing.kind = MW_EASE_THERE_AND_BACK;
  mw_script_arrive(script, start, start + script->timings->bounce, cell, motion);
}

void mw_act_bounce(MwScript *script, double start, MwCell from, MwCell to, double nudge) {
  mw_script_phase(script, start, MW_PHASE_SWAPPING);
  nudge_toward(script, start, to, from, nudge);
  nudge_toward(script, start, from, to, nudge);
}

/* A piece that was dealt anew has nowhere to come from: the old one makes way for it. */
static void replace(MwScript *script, double start, double end, MwItem old, const MwEvent *event) {
  double middle = (start + end) / 2;
  mw_script_put(script, start, event->cell, MW_LAYER_CONTENT, mw_item(MW_NOTHING));
  mw_script_move(script, start, middle, mw_shrink(old, event->from, event->from));
  mw_script_arrive(script, middle, end, event->cell, mw_grow(event->item, event->cell));
}

/* A path that bows toward the middle stays on the board. */
static double inward_bend(const MwLayout *layout, MwPoint from, MwPoint to) {
  MwPoint middle = {layout->cols / 2.0, layout->rows / 2.0};
  return sin(mw_direction(from, middle) - mw_direction(from, to)) < 0 ? 0.12 : -0.12;
}

void mw_act_shuffle(MwScript *script, double start, MwEvents shuffled) {
  const MwLayout deadlocked = script->after;
  double lift = start + script->timings->shuffle_notice, end = lift + script->timings->shuffle;
  mw_script_phase(script, start, MW_PHASE_SHUFFLING);
  mw_script_announce(script, start, MW_LABEL_SHUFFLE, 0);
  for (guint i = 0; i < shuffled.count; i++) {
    const MwEvent *event = &shuffled.events[i];
    MwItem old = mw_layout_content(&deadlocked, event->from);
    MwMotion swirl = mw_travel(old, event->from, event->cell);
    swirl.bend = inward_bend(&deadlocked, swirl.from.at, swirl.to.at);
    swirl.swell = -0.2;
    if (mw_item_equal(old, event->item))
      mw_script_arrive(script, lift, end, event->cell, swirl);
    else
      replace(script, lift, end, old, event);
  }
}

/* The loose pieces from `top` down drop in as one stack. Returns the row below them. */
static int deal_stack(MwScript *script, double start, int top, int col) {
  const MwTimings *timings = script->timings;
  int below = top;
  while (below < script->after.rows && is_free_to(script, mw_cell(below, col), MW_FALLS))
    below++;
  for (int row = top; row < below; row++) {
    MwCell cell = mw_cell(row, col);
    MwMotion drop = mw_travel(content(script, cell), cell, cell);
    drop.from.at.y -= below - top;
    drop.from.ceiling = top;
    drop.easing = mw_ease_out_back(timings->fall_overshoot / (below - top));
    mw_script_put(script, 0, cell, MW_LAYER_CONTENT, mw_item(MW_NOTHING));
    mw_script_arrive(script, start, start + timings->deal, cell, drop);
  }
  return below;
}

void mw_act_deal(MwScript *script, double start) {
  mw_script_phase(script, start, MW_PHASE_REFILLING);
  for (int col = 0; col < script->after.cols; col++)
    for (int row = 0; row < script->after.rows; row++)
      row = deal_stack(script, start + col * script->timings->deal_stagger, row, col);
}
