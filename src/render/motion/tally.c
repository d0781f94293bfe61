#include "render/motion/tally.h"

/* In cells. A number rises, and from any higher it would leave the board. */
#define HIGHEST_START 0.6
#define CROWDED_WITHIN 2.3

static MwLabel *find_number_near(const MwScript *script, MwPoint at, guint first) {
  for (guint i = first; i < script->cues->len; i++) {
    MwCue *cue = mw_script_cue(script, i);
    if (cue->kind == MW_CUE_LABEL && mw_distance(cue->label.at, at) < CROWDED_WITHIN)
      return &cue->label;
  }
  return NULL;
}

void mw_tally_score(MwScript *script, double time, int64_t points, MwPoint at, MwItem item,
                    guint first) {
  const MwTimings *timings = script->timings;
  mw_script_add(script, (MwCue){MW_CUE_POINTS, time, time + timings->count_up, .points = points});
  at.y = MAX(at.y, HIGHEST_START);
  MwLabel *number = find_number_near(script, at, first);
  if (number)
    number->amount += points;
  else
    mw_script_add(script, (MwCue){MW_CUE_LABEL, time, time + timings->label,
                                  .label = {MW_LABEL_SCORE, points, item, at}});
}
