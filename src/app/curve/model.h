/* What the difficulty chart shows of a workspace, and where in it the designer is. It needs no
 * display. */
#pragma once

#include "app/workspace.h"
#include "render/charts/difficulty.h"

#include <gtk/gtk.h>

/* Signals:
 *   "changed"       the levels, their results, the curve or the cursor
 *   "moved"         only the stretch in view, or the level under the pointer
 *   "pack-changed"  it was edited, or is another or none; "changed" follows */
#define MW_TYPE_CURVE_MODEL (mw_curve_model_get_type())
G_DECLARE_FINAL_TYPE(MwCurveModel, mw_curve_model, MW, CURVE_MODEL, GObject)

MwCurveModel *mw_curve_model_new(void);

/* It follows a workspace only while that is set, and with NULL does no work at all. */
void mw_curve_model_follow(MwCurveModel *self, MwWorkspace *workspace);
MwWorkspace *mw_curve_model_get_workspace(MwCurveModel *self);

/* It lasts until the next signal. All that follows is only for a chart that has levels. */
const MwDifficulty *mw_curve_model_get_chart(MwCurveModel *self);
guint mw_curve_model_count(MwCurveModel *self, MwRating rating);
MwSheet *mw_curve_model_get_sheet(MwCurveModel *self, int position);

/* The pack's, or NULL. Where deleting levels has left points past the end, it has one at the last
 * level in their place. The pack keeps them until the curve is edited. */
const MwTargetCurve *mw_curve_model_get_curve(MwCurveModel *self);

/* Takes the curve, which may be NULL. See edits.h for `gesture`. */
void mw_curve_model_set_curve(MwCurveModel *self, MwTargetCurve *curve, const char *gesture);

/* Whose win rates the marks and the curve are. */
MwTargetBot mw_curve_model_get_bot(MwCurveModel *self);
void mw_curve_model_set_bot(MwCurveModel *self, MwTargetBot bot);

/* What a drag shows in place of the pack's curve and the selection, until it ends. It takes the
 * curve. NULL and an empty stretch are for none. */
void mw_curve_model_set_draft(MwCurveModel *self, MwTargetCurve *curve, MwStretch selection);

/* The level that keys act on. It goes along with the level in view, and is scrolled to. */
int mw_curve_model_get_cursor(MwCurveModel *self);
void mw_curve_model_set_cursor(MwCurveModel *self, int position);

void mw_curve_model_set_hovered(MwCurveModel *self, int position);

/* The stretch in view, in levels. */
GtkAdjustment *mw_curve_model_get_view(MwCurveModel *self);

/* Above 1 is closer. The place that is so far across the view, from 0 to 1, stays where it is. */
void mw_curve_model_zoom(MwCurveModel *self, double factor, double across);
gboolean mw_curve_model_can_zoom(MwCurveModel *self, double factor);
