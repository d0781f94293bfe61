/* What one window is working on: a document, and the level of it that is in view. The views talk
 * to this and not to each other. */
#pragma once

#include "app/analysis/lab.h"
#include "app/assessment.h"

/* Signals:
 *   "first-document"     one is about to be opened: the last moment to attach views to it empty
 *   "document-replaced"  another pack was opened
 *   "document-changed"   anything in it changed, or it was saved
 *   "level-changed"      the level in view was edited, or is another one
 *   "selection-changed"  other levels are selected
 *   "revealed"           an undo or redo made this change (const MwChange *), after "revealing"
 *   "report-changed"     the checker has news on the level in view, or that is another one
 *   "figures-changed"    the lab has news
 *   "marks-changed"      other cells are to be pointed out
 *   "flush"              half-typed values are to be committed now */
#define MW_TYPE_WORKSPACE (mw_workspace_get_type())
G_DECLARE_FINAL_TYPE(MwWorkspace, mw_workspace, MW, WORKSPACE, GObject)

/* The levels that were last in view keep their surveys. The others are played again. */
enum { MW_VISITS_REMEMBERED = 100 };

/* The workers must outlive it. */
MwWorkspace *mw_workspace_new(MwWorkers *workers);
MwWorkers *mw_workspace_get_workers(MwWorkspace *self);
MwLab *mw_workspace_get_lab(MwWorkspace *self);

/* NULL until a pack is opened. */
MwDocument *mw_workspace_get_document(MwWorkspace *self);
void mw_workspace_set_document(MwWorkspace *self, MwDocument *document);

/* Each is NULL while the pack has no levels. */
MwSheet *mw_workspace_get_sheet(MwWorkspace *self);
const MwLevel *mw_workspace_get_level(MwWorkspace *self);
MwAssessment *mw_workspace_get_assessment(MwWorkspace *self);

/* Brings a level into view, and makes it the only one that is selected. */
void mw_workspace_select(MwWorkspace *self, MwSheet *sheet);

/* The level in view stays if it is among them, and else gives way to the first. It also stays if
 * there are none. Only the Pack view keeps other than one level selected. */
void mw_workspace_select_many(MwWorkspace *self, const GPtrArray *sheets);

/* MwSheet, in the pack's order. The array never changes, and lasts until the selection does. */
const GPtrArray *mw_workspace_get_selection(MwWorkspace *self);

/* Replaces the level in view. See mw_document_set_level() for `gesture`. */
void mw_workspace_edit(MwWorkspace *self, const MwLevel *level, const char *gesture);

/* Call before anything that reads the document on the user's behalf. */
void mw_workspace_flush(MwWorkspace *self);

/* The problem whose cells are pointed out, or NULL. It follows its problem from one report to the
 * next, and goes when that is solved. */
const MwProblem *mw_workspace_get_marked(MwWorkspace *self);
void mw_workspace_mark(MwWorkspace *self, const MwProblem *problem);
