/* The checker's reports, kept from one run to the next. It is only an aid: whatever goes wrong with
 * its folder, the worst is that a level is checked again. For the main thread. */
#pragma once

#include "analysis/report.h"
#include "app/results/key.h"

typedef struct MwResultCache MwResultCache;

/* The folder is made when there is something to put in it. */
MwResultCache *mw_result_cache_new(const char *folder);

/* Waits for what is being written. */
void mw_result_cache_free(MwResultCache *self);

/* The one in the user's cache folder, which the application owns. NULL if there is no application.
 */
MwResultCache *mw_result_cache_get_default(void);

/* NULL if it has none. This may read one small file, but never the same one twice. */
MwReport *mw_result_cache_find(MwResultCache *self, const MwResultKey *key);

/* It can be found at once, and is written in the background. */
void mw_result_cache_add(MwResultCache *self, const MwResultKey *key, const MwReport *report);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MwResultCache, mw_result_cache_free)
