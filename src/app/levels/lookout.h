/* Has a level checked ahead of the others for as long as it is on the screen. One that only scrolls
 * past starts nothing. */
#pragma once

#include "app/assessment.h"

/* All zeros, but for the workers, is looking at nothing. It must not move in memory. */
typedef struct {
  MwWorkers *workers;
  MwSheet *sheet;
  gboolean is_listed;
  guint settling; /* a timeout */
} MwLookout;

/* Call it again after an edit of the level, and with NULL before the lookout goes. */
void mw_lookout_watch(MwLookout *self, MwSheet *sheet);
