#include "render/motion/tally.h"

/* In cells. A number rises, and from any higher it would leave the board. */
#define HIGHEST_START 0.6
#define CROWDED_WITHIN 2.3
#define COVERED_WITHIN 1.2

static MwLabel *find_number_near(const MwScript *script, MwPoint at, guint first) {
  for (guint i = first; i < script->cues->len; i++) {
    MwCue *cue = mw_script_cue(script, i);
    if (cue->kind == MW_CUE_LABEL && mw_distance(cue->label.at, at) < CROWDED_WITHIN)
      return &cue->label;
  }
  return NULL;
}

/* An earlier wave's number fades as a new one comes up under it. */
static void make_way(MwScript *script, double time, MwPoint at, guint first) {
  double gone = time + script->timings->label_fade / 2;
  for (guint i = first; i-- > 0;) {
    MwCue *cue = mw_script_cue(script, i);
    if (cue->kind == MW_CUE_PHASE && cue->start + 2 * script->timings->label < time)
      return;
    if (cue->kind == MW_CUE_LABEL && cue->label.kind == MW_LABEL_SCORE &&
        mw_distance(cue->label.at, at) < COVERED_WITHIN)
      cue->end = CLAMP(gone, cue->start, cue->end);
  }
}

void mw_tally_score(MwScript *script, double time, int64_t points, MwPoint at, MwItem item,
                    guint first) {
  const MwTimings *timings = script->timings;
  mw_script_add(script, (MwCue){MW_CUE_POINTS, time, time + timings->count_up, .points = points});
  at.y = MAX(at.y, HIGHEST_START);
  MwLabel *number = find_number_near(script, at, first);
  if (number) {
    number->amount += points;
    return;
  }
  make_way(script, time, at, first);
  mw_script_add(script, (MwCue){MW_CUE_LABEL, time, time + timings->label,
                                .label = {MW_LABEL_SCORE, points, item, at}});
}
