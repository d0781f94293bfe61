#include "render/motion/pairs.h"

bool mw_pair_merges(const MwScript *script, const MwEvent *blast) {
  MwMask specials = mw_layout_find_traits(&script->after, MW_SPECIAL);
  return blast->blast != MW_BLAST_COLOR && mw_mask_has(&script->swapped, blast->cell) &&
         mw_mask_count(mw_mask_and(script->swapped, specials)) == 2;
}

double mw_pair_merge(MwScript *script, double start, const MwEvent *blast) {
  double end = start + script->timings->merge;
  MwPoint center = mw_cell_center(blast->cell);
  MW_FOR_EACH_CELL(cell, script->swapped) {
    MwMotion meet = mw_travel(mw_layout_content(&script->after, cell), cell, blast->cell);
    meet.from.is_aloft = true;
    meet.to.scale = 1.6;
    meet.to.opacity = cell == blast->cell ? 1 : 0.6;
    meet.bend = 0.3;
    MwMotion burst = {meet.to, meet.to, {MW_EASE_OUT}};
    burst.from.is_aloft = true;
    burst.to.scale = 2.2;
    burst.to.opacity = 0;
    mw_script_move(script, start, end, meet);
    mw_script_move(script, end, end + script->timings->clear, burst);
  }
  mw_script_effect(
      script, start, end + script->timings->clear,
      (MwEffect){MW_EFFECT_SHINE, mw_item(MW_NOTHING), center, mw_polar(center, 0, 1.5)});
  mw_script_noise(script, start, MW_NOISE_FORM);
  mw_script_hold(script, end);
  return end;
}
