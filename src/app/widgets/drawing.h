/* The base of every widget that the render library draws. It keeps a painter in step with the
 * desktop's style and the screen's scale. */
#pragma once

#include "app/boilerplate.h"
#include "render/painter.h"

#define MW_TYPE_DRAWING (mw_drawing_get_type())
G_DECLARE_DERIVABLE_TYPE(MwDrawing, mw_drawing, MW, DRAWING, GtkWidget)

struct _MwDrawingClass {
  GtkWidgetClass parent_class;
  void (*draw)(MwDrawing *self, MwPainter *painter, cairo_t *cr, int width, int height);
};

/* In pixels. Larger gems only make a small board look like a mistake. */
enum { MW_MAX_FITTED_CELL = 96 };

/* Where a board of this size lies in the widget. */
MwViewport mw_drawing_fit(gpointer self, const MwLayout *layout);
