/* The checker's latest word on one level, kept up to date in the background. */
#pragma once

#include "analysis/workers.h"
#include "pack/document.h"

/* It emits "changed" when a check begins and when its report comes in. */
#define MW_TYPE_ASSESSMENT (mw_assessment_get_type())
G_DECLARE_FINAL_TYPE(MwAssessment, mw_assessment, MW, ASSESSMENT, GObject)

/* The sheet owns it. */
MwAssessment *mw_assessment_of(MwSheet *sheet);

/* Starts a check, unless the level as it stands is checked or being checked with no less urgency.
 * A check of an older state is cancelled, and its result dropped. */
void mw_assessment_update(MwSheet *sheet, MwWorkers *workers, int priority);

/* Sends a check that is under way to the back of the queue. */
void mw_assessment_postpone(MwSheet *sheet, MwWorkers *workers);

/* NULL before the first. While a check runs it is the one before, so that views need not blank. */
const MwReport *mw_assessment_get_report(MwAssessment *self);
gboolean mw_assessment_is_pending(MwAssessment *self);
