/* Levels of a document that are tuned in the background, a few at a time. */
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
  MwEntry *entry;   /* as it was when the batch began */
  double target;    /* as it was when the level's turn came */
  MwTuning *tuning; /* NULL until it is done */
} MwTunedSheet;

typedef struct {
  MwTuningPlan plan;      /* its threads, cancellable and progress are not used */
  gboolean follows_curve; /* each level's target is then that of its place, if it has one */
} MwTuningOrder;

/* Begins on the levels as they stand. There must be at least one. */
MwTuningBatch *mw_tuning_batch_new(MwDocument *document, MwWorkers *workers,
                                   const GPtrArray *sheets, MwTuningOrder order);

const MwTuningOrder *mw_tuning_batch_get_order(MwTuningBatch *self);
guint mw_tuning_batch_count(MwTuningBatch *self);
guint mw_tuning_batch_count_done(MwTuningBatch *self);
const MwTunedSheet *mw_tuning_batch_get(MwTuningBatch *self, guint index);

/* Where the level is now in the pack, or GTK_INVALID_LIST_POSITION. */
guint mw_tuning_batch_find(MwTuningBatch *self, const MwTunedSheet *tuned);

/* From 0 to 1. */
double mw_tuning_batch_get_progress(MwTuningBatch *self);

/* Drops the levels that are not done, and is finished with the others. */
void mw_tuning_batch_cut_short(MwTuningBatch *self);

/* What has become of a level that is done. The first two leave it as it is. */
typedef enum {
  MW_TUNED_EDITED,     /* or deleted, so that the result is not about it */
  MW_TUNED_RETARGETED, /* it has another target now, or the curve has another bot */
  MW_TUNED_OUT_OF_REACH,
  MW_TUNED_FITTED,
  MW_N_TUNED_STATES
} MwTunedState;

MwTunedState mw_tuning_batch_get_state(MwTuningBatch *self, const MwTunedSheet *tuned);

/* How many levels have a result that changes them, and still holds. */
guint mw_tuning_batch_count_changes(MwTuningBatch *self);

/* How many of those would play differently, and keep stars that were set for the level as it was.
 */
guint mw_tuning_batch_count_stale_stars(MwTuningBatch *self);

/* Makes the changes, as one step to undo. */
void mw_tuning_batch_apply(MwTuningBatch *self);
