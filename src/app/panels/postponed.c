#include "app/panels/postponed.h"

enum { FEW_LEVELS = 200, PAUSE_MILLISECONDS = 400 };

/* What is not in the document is in no recovery copy either, and a typist may never pause. */
#define LONGEST_WAIT (2 * G_TIME_SPAN_SECOND)

static void on_pause(gpointer data) {
  MwPostponed *self = data;
  self->timeout = 0;
  self->edit(self->owner);
}

void mw_postponed_request(MwPostponed *self, guint n_levels) {
  gint64 now = g_get_monotonic_time();
  if (!self->timeout)
    self->waiting_since = now;
  mw_postponed_drop(self);
  if (n_levels <= FEW_LEVELS || now - self->waiting_since > LONGEST_WAIT)
    self->edit(self->owner);
  else
    self->timeout = g_timeout_add_once(PAUSE_MILLISECONDS, on_pause, self);
}

void mw_postponed_finish(MwPostponed *self) {
  if (self->timeout)
    mw_postponed_request(self, 0);
}

void mw_postponed_drop(MwPostponed *self) {
  g_clear_handle_id(&self->timeout, g_source_remove);
}
