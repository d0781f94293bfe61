/* What to tell the designer before an export. Safe on any thread. */
#pragma once

#include "export/options.h"

typedef struct {
  guint n_levels;
  MwCauses *losses;   /* what the format cannot hold */
  MwCauses *problems; /* proofs that a level cannot be won, and other errors in it */
} MwReview;

/* NULL only if it was cancelled. */
MwReview *mw_review_export(const MwPack *pack, const MwExportOptions *options,
                           GCancellable *cancellable);

static inline gboolean mw_review_is_clean(const MwReview *review) {
  return review->losses->list->len == 0 && review->problems->list->len == 0;
}

void mw_review_free(MwReview *review);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MwReview, mw_review_free)
