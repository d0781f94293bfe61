/* Levels of a document that are tuned in the background, each to a plan of its own. */
#pragma once

#include "analysis/tuning/tuning.h"
#include "analysis/workers.h"
#include "pack/edits.h"

/* It emits "finished" when the last result is in. Letting go of it cancels what is left. */
#define MW_TYPE_TUNING_BATCH (mw_tuning_batch_get_type())
G_DECLARE_FINAL_TYPE(MwTuningBatch, mw_tuning_batch, MW, TUNING_BATCH, GObject)

/* One level of a batch. */
typedef struct {
  MwSheet *sheet;
  MwEntry *entry;   /* as it was when it was added */
  MwTuning *tuning; /* NULL until it is done */
} MwTunedSheet;

MwTuningBatch *mw_tuning_batch_new(MwDocument *document, MwWorkers *workers);

/* Begins on the level as it stands. The plan's cancellable and progress are not used. */
void mw_tuning_batch_add(MwTuningBatch *self, MwSheet *sheet, MwTuningPlan plan);

guint mw_tuning_batch_count(MwTuningBatch *self);
guint mw_tuning_batch_count_done(MwTuningBatch *self);
const MwTunedSheet *mw_tuning_batch_get(MwTuningBatch *self, guint index);

/* From 0 to 1. */
double mw_tuning_batch_get_progress(MwTuningBatch *self);

/* Whether the level has been edited or deleted since, so that the result is not about it. */
gboolean mw_tuning_batch_is_stale(MwTuningBatch *self, const MwTunedSheet *tuned);

/* How many levels have a result that changes them, and is not stale. */
guint mw_tuning_batch_count_changes(MwTuningBatch *self);

/* Makes those changes, as one step to undo. */
void mw_tuning_batch_apply(MwTuningBatch *self);
