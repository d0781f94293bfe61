/* The board being painted: a desk as its camera sees it, with the cell cursor on top. */
#pragma once

#include "app/editor/desk/desk.h"
#include "app/widgets/drawing.h"

/* It emits "moved" when the board comes to lie elsewhere in it, or at another size; and "speaking"
 * (GString *), for an overlay to add to what a screen reader is told of the cursor's cell. */
#define MW_TYPE_CANVAS (mw_canvas_get_type())
G_DECLARE_FINAL_TYPE(MwCanvas, mw_canvas, MW, CANVAS, MwDrawing)

/* The room that a fitted board leaves for each ruler. */
int mw_canvas_get_ruler_size(MwCanvas *self);

MwDesk *mw_canvas_get_desk(MwCanvas *self);

void mw_canvas_set_marked(MwCanvas *self, MwMask cells, MwMark mark);

MwViewport mw_canvas_get_viewport(MwCanvas *self);
GdkRectangle mw_canvas_get_cell_area(MwCanvas *self, MwCell cell);

/* As a multiple of the size at which the board fits. */
double mw_canvas_get_zoom(MwCanvas *self);

/* What is at this point stays there. */
void mw_canvas_zoom(MwCanvas *self, double factor, double x, double y);

/* About the pointer or the cursor if one is on the board, and else about the middle. */
void mw_canvas_zoom_by_steps(MwCanvas *self, double steps);
void mw_canvas_fit(MwCanvas *self);

void mw_canvas_pan(MwCanvas *self, double dx, double dy);
void mw_canvas_reveal(MwCanvas *self, MwCell cell);

/* Each of these gives a canvas its controllers for one kind of input. */
void mw_canvas_add_pointing(MwCanvas *canvas);
void mw_canvas_add_navigation(MwCanvas *canvas);
