/* The board being painted. It turns the pointer into strokes, and shows each as it is made. What
 * becomes of a finished one is up to the editor. */
#pragma once

#include "app/editor/tools.h"
#include "app/widgets/drawing.h"

/* Signals:
 *   "stroked" (const MwStroke *)  a stroke is over, and was not cancelled
 *   "picked" (const MwSwatch *)   the picker or the second button was pressed on the board
 *   "hovered"                     the pointer is over another cell, or none */
#define MW_TYPE_CANVAS (mw_canvas_get_type())
G_DECLARE_FINAL_TYPE(MwCanvas, mw_canvas, MW, CANVAS, MwDrawing)

/* Each of these two cancels a stroke that is under way. `selected` is pointed out. */
void mw_canvas_set_layout(MwCanvas *self, const MwLayout *layout, MwMask selected);
void mw_canvas_set_tool(MwCanvas *self, const MwTool *tool, MwSwatch in_hand);

void mw_canvas_set_marked(MwCanvas *self, MwMask cells, MwMark mark);

/* The layout as it is shown, a stroke under way included. */
const MwLayout *mw_canvas_get_layout(MwCanvas *self);
MwCell mw_canvas_get_hovered(MwCanvas *self);
GdkRectangle mw_canvas_get_cell_area(MwCanvas *self, MwCell cell);

/* Ends a drag where it is, as if the button had been let go. */
void mw_canvas_finish_stroke(MwCanvas *self);
