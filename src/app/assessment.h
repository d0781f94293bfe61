/* The latest word on one level, kept up to date in the background. */
#pragma once

#include "analysis/rehearsal.h"
#include "app/analysis/survey.h"
#include "app/results/result.h"
#include "pack/edits.h"

/* Signals:
 *   "changed"   the report is another, or has become stale
 *   "measured"  only its figures of the skilled bot have changed */
#define MW_TYPE_ASSESSMENT (mw_assessment_get_type())
G_DECLARE_FINAL_TYPE(MwAssessment, mw_assessment, MW, ASSESSMENT, GObject)

/* The sheet owns it. */
MwAssessment *mw_assessment_of(MwSheet *sheet);

/* Cancels all work on an older state of the level, and takes its report from the cache if that has
 * one. It starts nothing. */
void mw_assessment_recall(MwSheet *sheet, MwWorkers *workers);

/* Recalls, and then starts a check, unless the level is checked or being checked. */
void mw_assessment_update(MwSheet *sheet, MwWorkers *workers);

/* The same for the level in view, which goes ahead of the others until it is unwatched. Its survey
 * starts before its check, and a proof or a won game gives a first report without waiting for that.
 * The report's win rate is then the survey's. */
void mw_assessment_watch(MwSheet *sheet, MwWorkers *workers);
void mw_assessment_unwatch(MwSheet *sheet);

/* Each row on the screen that shows the report says so. When the last has gone, a check that has
 * not ended is dropped until the next update, so that the rows that have come need not wait for it.
 */
void mw_assessment_list(MwAssessment *self);
void mw_assessment_unlist(MwAssessment *self);

/* The same for the sweep, whose checks, like any that no row waits for, go last. */
void mw_assessment_set_swept(MwAssessment *self, gboolean is_swept);

/* Frees the games of a level that is not watched. Its report keeps their win rate. */
void mw_assessment_forget_survey(MwSheet *sheet);

/* NULL before the first. After an edit it is the one before for a while, so that views need not
 * blank: it is then stale. */
const MwReport *mw_assessment_get_report(MwAssessment *self);
gboolean mw_assessment_is_stale(MwAssessment *self);

/* About the level as it stands. It starts no work, and is cheap enough for sorting. */
MwResult mw_result_of(MwSheet *sheet, MwTargetBot bot);

/* Whether the full check, or that of the tutorial, is still to come. */
gboolean mw_assessment_is_pending(MwAssessment *self);

/* The latest of the level's tutorial. The report has its warning too. */
const MwRehearsal *mw_assessment_get_rehearsal(MwAssessment *self);

/* Of the level as it was last updated. An edit that cannot affect play leaves it the same. */
MwSurvey *mw_assessment_get_survey(MwAssessment *self);
