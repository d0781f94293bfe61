/* Gets a result for every level of a window's pack, a few at a time and after all other work. */
#pragma once

#include "app/results/result.h"
#include "app/workspace.h"

/* While it runs it emits "changed", at most a few times a second, when any level's result or the
 * counts may have changed. */
#define MW_TYPE_SWEEP (mw_sweep_get_type())
G_DECLARE_FINAL_TYPE(MwSweep, mw_sweep, MW, SWEEP, GObject)

/* The workspace owns it. */
MwSweep *mw_sweep_of(MwWorkspace *workspace);

/* It does nothing until it is told to run. */
void mw_sweep_set_running(MwSweep *self, gboolean is_running);

/* The levels that had a result at the last "changed", and all of them. */
guint mw_sweep_count_done(MwSweep *self);
guint mw_sweep_count_all(MwSweep *self);
