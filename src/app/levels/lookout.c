#include "app/levels/lookout.h"

enum { MILLISECONDS_TO_SETTLE = 100 };

static void on_settled(gpointer data) {
  MwLookout *self = data;
  self->settling = 0;
  if (!self->is_listed)
    mw_assessment_list(mw_assessment_of(self->sheet));
  self->is_listed = TRUE;
  mw_assessment_update(self->sheet, self->workers);
}

void mw_lookout_watch(MwLookout *self, MwSheet *sheet) {
  if (self->is_listed && sheet != self->sheet) {
    mw_assessment_unlist(mw_assessment_of(self->sheet));
    self->is_listed = FALSE;
  }
  g_set_object(&self->sheet, sheet);
  g_clear_handle_id(&self->settling, g_source_remove);
  if (sheet)
    self->settling = g_timeout_add_once(MILLISECONDS_TO_SETTLE, on_settled, self);
}
