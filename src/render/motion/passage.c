#include "render/motion/passage.h"

/* The poses lie where the whole curve would begin and end if it all went this way. */
static MwMotion stride_between(MwStride stride, MwPoint from, MwPoint to) {
  return (MwMotion){
      .from = mw_pose(stride.item, mw_between(from, to, -stride.behind)),
      .to = mw_pose(stride.item, mw_between(from, to, 1 + stride.ahead)),
      .easing = stride.easing,
      .skip_head = stride.skip_head,
      .skip_tail = stride.skip_tail,
  };
}

MwMotion mw_passage_arrival(MwPassage passage, MwStride stride) {
  MwPoint to = mw_cell_center(passage.to);
  return stride_between(
      stride, passage.is_broken ? mw_toward(to, passage.in, -1) : mw_cell_center(passage.from), to);
}

void mw_script_pass(MwScript *script, double start, double end, MwPassage passage,
                    MwStride stride) {
  MwMotion arrival = mw_passage_arrival(passage, stride);
  if (passage.is_broken)
    arrival.from.window = passage.to;
  mw_script_move(script, start, end, arrival);

  if (passage.is_broken && passage.from != MW_NO_CELL) {
    MwPoint from = mw_cell_center(passage.from);
    MwMotion departure = stride_between(stride, from, mw_toward(from, passage.out, 1));
    departure.from.window = passage.from;
    mw_script_move(script, start, end, departure);
  }
}

MwEffect mw_edge_effect(MwEffectKind kind, MwItem item, MwCell cell, MwDirection side) {
  MwPoint center = mw_cell_center(cell);
  return (MwEffect){kind, item, mw_toward(center, side, 0.5), center};
}
