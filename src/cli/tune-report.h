/* What `tune` prints. */
#pragma once

#include "analysis/tuning/tuning.h"
#include "cli/games.h"

/* `tunings` has one for each of the call's levels, which are as they were read. The plan's
 * target is 0 if they followed the pack's curve. */
void mw_print_tunings(const MwInvocation *call, const MwTuningPlan *plan, const MwTuning *tunings);
