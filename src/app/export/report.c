#include "app/export/report.h"

#include "app/files/file-names.h"
#include "app/widgets/abridge.h"
#include "pack/error.h"
#include "phrases.h"

#include <glib/gi18n.h>

static gboolean is_in_the_way(const GError *error) {
  return g_error_matches(error, MW_PACK_ERROR, MW_PACK_ERROR_IN_THE_WAY);
}

MwExported *mw_rehearse_replacing(const MwPack *pack, GFile *folder, MwExportOptions options,
                                  GCancellable *cancellable) {
  options.dry_run = options.replace = TRUE;
  return mw_export(pack, folder, &options, cancellable, NULL);
}

MwForecast *mw_forecast_export(const MwPack *pack, GFile *folder, MwExportOptions options,
                               GCancellable *cancellable) {
  g_autoptr(MwForecast) self = g_new0(MwForecast, 1);
  self->review = mw_review_export(pack, &options, cancellable);
  options.dry_run = TRUE;
  if (folder)
    self->exported = mw_export(pack, folder, &options, cancellable, &self->obstacle);
  if (is_in_the_way(self->obstacle))
    self->exported = mw_rehearse_replacing(pack, folder, options, cancellable);
  return g_cancellable_is_cancelled(cancellable) ? NULL : g_steal_pointer(&self);
}

void mw_forecast_free(MwForecast *self) {
  g_clear_pointer(&self->review, mw_review_free);
  g_clear_pointer(&self->exported, mw_exported_free);
  g_clear_error(&self->obstacle);
  g_free(self);
}

void mw_notes_add_forecast(MwNotes *notes, const MwForecast *forecast, const MwPack *pack,
                           const MwFormat *format) {
  if (forecast->obstacle && forecast->exported)
    mw_notes_add_foreign(notes, forecast->exported, _("You will be asked before any is replaced."));
  else if (forecast->obstacle)
    mw_notes_add_message(notes, _("The Export Would Fail"), forecast->obstacle->message, NULL);
  if (forecast->exported) {
    mw_notes_add_removed(notes, _("Files That Will Be Removed"), forecast->exported);
    mw_notes_add_messages(notes, _("Warnings"), forecast->exported->warnings);
  }
  mw_notes_add_review(notes, forecast->review, pack, format);
}

void mw_notes_add_review(MwNotes *notes, const MwReview *review, const MwPack *pack,
                         const MwFormat *format) {
  g_autofree char *heading = g_strdup_printf(_("What %s Cannot Hold"), _(format->label));
  mw_notes_add_causes(notes, _("Levels with Errors"), review->problems, pack);
  mw_notes_add_causes(notes, heading, review->losses, pack);
}

static GPtrArray *names_of(const GPtrArray *files) {
  GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
  for (guint i = 0; i < files->len; i++)
    g_ptr_array_add(names, mw_file_display_name(files->pdata[i]));
  return names;
}

/* Each one by name, since any may be precious. */
void mw_notes_add_foreign(MwNotes *notes, const MwExported *exported, const char *remark) {
  g_autoptr(GPtrArray) names = names_of(exported->foreign);
  g_autoptr(GString) list = g_string_new(NULL);
  for (guint i = 0; i < names->len; i++)
    mw_append_listed(list, names->pdata[i]);
  if (names->len > 0)
    mw_notes_add_message(notes, _("Files in the Way"), list->str, remark);
}

void mw_notes_add_removed(MwNotes *notes, const char *heading, const MwExported *exported) {
  guint count = exported->removed->len;
  if (count == 0)
    return;
  g_autoptr(GPtrArray) names = names_of(exported->removed);
  g_autofree char *list = mw_abridge(names);
  g_autofree char *message =
      g_strdup_printf(ngettext("%u file of an earlier export is no part of this one.",
                               "%u files of an earlier export are no part of this one.", count),
                      count);
  mw_notes_add_message(notes, heading, message, list);
}
