/* What the window says of an export, before it and after. */
#pragma once

#include "app/widgets/notes.h"
#include "export/export.h"
#include "export/review.h"

/* What an export of a pack would do. */
typedef struct {
  MwReview *review;
  GError *obstacle;     /* why it would stop or fail, or NULL */
  MwExported *exported; /* NULL without a folder, or if it would fail */
} MwForecast;

/* What an export would do if it were let past the files in its way, or NULL if it would fail. */
MwExported *mw_rehearse_replacing(const MwPack *pack, GFile *folder, MwExportOptions options,
                                  GCancellable *cancellable);

/* Safe on any thread. The folder may be NULL. Gives NULL only if it was cancelled. */
MwForecast *mw_forecast_export(const MwPack *pack, GFile *folder, MwExportOptions options,
                               GCancellable *cancellable);
void mw_forecast_free(MwForecast *self);

void mw_notes_add_forecast(MwNotes *notes, const MwForecast *forecast, const MwPack *pack,
                           const MwFormat *format);
void mw_notes_add_review(MwNotes *notes, const MwReview *review, const MwPack *pack,
                         const MwFormat *format);
void mw_notes_add_foreign(MwNotes *notes, const MwExported *exported, const char *remark);
void mw_notes_add_removed(MwNotes *notes, const char *heading, const MwExported *exported);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MwForecast, mw_forecast_free)
