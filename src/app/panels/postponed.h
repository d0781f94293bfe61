/* An edit that each key or motion of the pointer would repeat, and that waits for a pause if it is
 * of many levels. */
#pragma once

#include <glib.h>

/* Its owner must finish it on the workspace's "flush", and drop it before it is freed. */
typedef struct {
  GSourceOnceFunc edit;
  gpointer owner;
  guint timeout; /* 0 unless it is waiting */
  gint64 waiting_since;
} MwPostponed;

/* Makes the edit now if it is of few levels, and else once the calls stop or have gone on for two
 * seconds. */
void mw_postponed_request(MwPostponed *self, guint n_levels);

/* Makes the edit now, if it is waiting. */
void mw_postponed_finish(MwPostponed *self);
void mw_postponed_drop(MwPostponed *self);
