/* The board being painted. It turns the pointer into cells and leaves their meaning to the editor.
 */
#pragma once

#include "analysis/report.h"
#include "app/widgets/drawing.h"

/* Signals:
 *   "stroked" (MwCell)  once for each cell that a drag with the first button passes
 *   "stroke-ended"
 *   "picked" (MwCell)   a click with the second button
 *   "hovered"           the pointer is over another cell, or none */
#define MW_TYPE_CANVAS (mw_canvas_get_type())
G_DECLARE_FINAL_TYPE(MwCanvas, mw_canvas, MW, CANVAS, MwDrawing)

void mw_canvas_set_layout(MwCanvas *self, const MwLayout *layout);

/* Each takes NULL for none. */
void mw_canvas_set_preview(MwCanvas *self, const MwItem *item);
void mw_canvas_set_marked(MwCanvas *self, const MwProblem *problem);

MwCell mw_canvas_get_hovered(MwCanvas *self);

/* Ignores the rest of a drag that is under way. */
void mw_canvas_stop_stroke(MwCanvas *self);
