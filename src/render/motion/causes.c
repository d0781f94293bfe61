/* What sets off the hits of a wave, and when it gets to each cell. */
#include "render/motion/fish.h"
#include "render/motion/pairs.h"
#include "render/motion/wave.h"

void mw_show_group(MwShownWave *wave, const MwEvent *event) {
  MwMask group = event->cells;
  MwCell home = mw_mask_first_read(mw_mask_and(group, wave->homes));
  MwPoint center = MW_ORIGIN;
  int count = 0;
  mw_arrivals_add_match(&wave->arrivals, &wave->script->after, group, wave->start);
  MW_FOR_EACH_CELL(cell, group) {
    center = mw_between(center, mw_cell_center(cell), 1.0 / ++count);
    if (home != MW_NO_CELL)
      wave->target[cell] = home;
  }
  /* The number keeps clear of a special that is forming. */
  if (home != MW_NO_CELL)
    center = mw_polar(mw_cell_center(home), -G_PI_2, 0.65);
  MwNoise chime = {MW_NOISE_MATCH, wave->number};
  mw_script_add(wave->script, (MwCue){MW_CUE_NOISE, wave->start, wave->start, .noise = chime});
  wave->scorer.at = center;
  wave->scorer.item = event->item;
  wave->scorer.time = wave->start;
}

/* The swapped pieces leave their cells as the wave begins, in a way of their own. */
static void lift_swapped(MwShownWave *wave, double met) {
  wave->first_score = met;
  wave->leavers = mw_mask_or(wave->leavers, wave->script->swapped);
  MW_FOR_EACH_CELL(cell, wave->script->swapped)
    mw_arrivals_add(&wave->arrivals, cell, wave->start);
}

void mw_show_blast(MwShownWave *wave, const MwEvent *event) {
  if (wave->step == 1 && mw_pair_merges(wave->script, event) &&
      mw_mask_any(mw_mask_minus(wave->script->swapped, wave->leavers))) {
    wave->fuse[event->cell] = mw_pair_merge(wave->script, wave->start, event);
    lift_swapped(wave, wave->fuse[event->cell]);
  }
  mw_fire_blast(wave->script, wave->fuse[event->cell], event, &wave->arrivals);
}

void mw_show_hammer(MwShownWave *wave, const MwEvent *event) {
  mw_arrivals_add(&wave->arrivals, event->cell, wave->start);
}

void mw_show_ray(MwShownWave *wave, const MwEvent *event) {
  mw_fire_ray(wave->script, wave->fuse[event->from], event, &wave->arrivals);
}

/* The fish of a first step come from the swap, and set out together. */
static void pick_up(MwShownWave *wave, const MwEvent *event, MwItem load) {
  MwMask swapped = wave->script->swapped;
  if (mw_mask_any(mw_mask_minus(swapped, wave->leavers)))
    wave->fuse[event->from] = mw_fish_pick_up(wave->script, wave->start, event, load);
  lift_swapped(wave, wave->fuse[event->from]);
}

void mw_show_fish(MwShownWave *wave, const MwEvent *event) {
  MwItem load = event->amount ? event[1].item : mw_item(MW_NOTHING);
  if (wave->step == 1)
    pick_up(wave, event, load);
  double arrival = mw_fish_swim(wave->script, wave->fuse[event->from], event, load);
  mw_arrivals_add(&wave->arrivals, event->cell, arrival);
  if (event->amount)
    wave->fuse[event->cell] = arrival;
}
