/* Keeps views cheap in a pack of any size: they look at many levels only while they are on the
 * screen, and change many only when the user pauses. */
#pragma once

#include "app/view.h"

/* Calls `show(view)` as the view is mapped, and from then until it is unmapped whenever the
 * document or the selection changes. */
#define mw_follow_while_mapped(view, show) mw_follow_with_callback(MW_VIEW(view), G_CALLBACK(show))
void mw_follow_with_callback(MwView *view, GCallback show);

/* An edit that each key or motion of the pointer would repeat. Its owner must finish it on the
 * workspace's "flush", and drop it before it is freed. */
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
