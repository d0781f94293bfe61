/* A tuning in words: names for scripts, and translated text for people. */
#pragma once

#include "analysis/tuning/tuning.h"

const char *mw_knob_name(MwKnob knob);
const char *mw_fit_name(MwFit fit);

/* Such as "20 → 14 moves" or "Red 30 → 45, Score 900 → 1400". It names only what changed, or if
 * nothing did, all that could have. The names of own things in it are the user's text. */
char *mw_tuning_describe_change(const MwTuning *tuning, const MwLevel *old);

/* A sentence or two on how near the target it came, and why no nearer. */
char *mw_tuning_explain(const MwTuning *tuning);
