/* Checks in the background. The threads are its own, so that GIO's stay free for files, and it
 * leaves a core to the window. */
#pragma once

#include "analysis/report.h"

#include <gio/gio.h>

typedef struct MwWorkers MwWorkers;

MwWorkers *mw_workers_new(void);
MwWorkers *mw_workers_new_with_threads(int threads);

/* Waits for the checks that are running, and drops those that have not begun. */
void mw_workers_free(MwWorkers *workers);

/* Checks a copy of the level. Of the checks that are waiting, the lowest `priority` goes first, as
 * with G_PRIORITY_*, and among equals the oldest. */
void mw_workers_check_async(MwWorkers *workers, const MwLevel *level, int priority,
                            GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data);

/* NULL if it was dropped or cancelled, even after its work was done. */
MwReport *mw_workers_check_finish(GAsyncResult *result);
