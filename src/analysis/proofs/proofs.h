/* Proofs that a level cannot be won, on any seed. A wrong one is the worst fault that the checker
 * can have, so wherever these are in doubt they say nothing. Each adds an error for what it
 * proves, and returns whether that rules out a win. */
#pragma once

#include "analysis/report.h"

#include <gio/gio.h>

/* No game of the level has a first swap. */
bool mw_prove_no_swap(const MwStage *stage, MwReport *report);

/* A goal asks for something that never appears, or for more than can be collected. */
bool mw_prove_goal_unmet(const MwStage *stage, MwReport *report);

/* Decides a level that leaves nothing to chance, either way, and sets the verdict if it does. */
void mw_prove_by_search(const MwLevel *level, MwReport *report, GCancellable *cancellable);
