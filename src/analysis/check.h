/* Whether a level can be won, and what is wrong with it. */
#pragma once

#include "analysis/report.h"

#include <gio/gio.h>

/* Rises whenever any level's report changes, so that those in caches are not used. */
enum { MW_CHECK_VERSION = 3 };

/* The same level gets the same report on every machine. NULL only if it was cancelled. */
MwReport *mw_check(const MwLevel *level, GCancellable *cancellable);

/* Only the quick part, with no bot and no search: the verdict is impossible or unknown. */
MwReport *mw_check_without_play(const MwLevel *level);

/* The casual bot's first whole games, as many as a small budget allows. They bear on no verdict. */
MwStats mw_measure_casual_bot(const MwLevel *level, GCancellable *cancellable);
