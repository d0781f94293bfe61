/* The base of every widget that the render library draws. It keeps a painter in step with the
 * desktop's style, the screen's scale and its window's theme. */
#pragma once

#include "app/boilerplate.h"
#include "render/painter.h"

#define MW_TYPE_DRAWING (mw_drawing_get_type())
G_DECLARE_DERIVABLE_TYPE(MwDrawing, mw_drawing, MW, DRAWING, GtkWidget)

struct _MwDrawingClass {
  GtkWidgetClass parent_class;
  void (*draw)(MwDrawing *self, MwPainter *painter, cairo_t *cr, int width, int height);
  void (*theme_changed)(MwDrawing *self); /* may be NULL */
};

/* In pixels. Larger gems only make a small board look like a mistake. */
enum { MW_MAX_FITTED_CELL = 96 };

/* For one that makes its own snapshot, in place of draw(). */
MwPainter *mw_drawing_get_painter(gpointer self);

/* Where a board of this size lies in the widget. */
MwViewport mw_drawing_fit(gpointer self, const MwLayout *layout);

/* Those of its window's theme, or else the defaults. Copy them: the theme may be replaced. */
const MwTimings *mw_drawing_get_timings(gpointer self);

/* Redraws all that is in the window and in its dialogs. It keeps a reference to the theme. */
void mw_set_window_theme(GtkWindow *window, const MwTheme *theme);

/* That of its window, or of the window whose dialog that is. NULL for the built-in one. */
const MwTheme *mw_widget_get_theme(GtkWidget *widget);
