#include "app/results/tutorial-check.h"

#include "app/boilerplate.h"
#include "app/tutorial/authoring.h"

/* A flaw stays on show until the next rehearsal, or it would blink at every stroke. */
void mw_tutorial_check_reopen(MwTutorialCheck *self, const MwEntry *entry) {
  mw_tutorial_check_cancel(self);
  self->is_due = entry->tutorial.n_steps > 0;
  if (self->latest.step >= entry->tutorial.n_steps)
    self->latest = (MwRehearsal){0};
}

static gpointer rehearse(gpointer entry, GCancellable *cancellable) {
  MwRehearsal rehearsal = mw_entry_rehearse(entry);
  return g_memdup2(&rehearsal, sizeof rehearsal);
}

static void on_rehearsed(GObject *source, GAsyncResult *result, gpointer data) {
  g_autofree MwRehearsal *rehearsal = mw_workers_run_finish(result);
  if (!rehearsal)
    return; /* cancelled, perhaps because its owner is gone */
  MwTutorialCheck *self = data;
  self->latest = *rehearsal;
  self->is_due = FALSE;
  self->on_done(self->owner);
}

void mw_tutorial_check_start(MwTutorialCheck *self, const MwEntry *entry, MwWorkers *workers,
                             MwLane lane, int priority) {
  if (self->rehearsing || !self->is_due)
    return;
  MwJob job = {.run = rehearse,
               .input = mw_entry_ref(entry),
               .free_input = (GDestroyNotify)mw_entry_unref,
               .free_result = g_free,
               .priority = priority,
               .lane = lane};
  self->rehearsing = g_cancellable_new();
  mw_workers_run_async(workers, &job, self->rehearsing, on_rehearsed, self);
}

void mw_tutorial_check_cancel(MwTutorialCheck *self) {
  mw_cancel(&self->rehearsing);
}
