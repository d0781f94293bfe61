/* Brings the control whose value an undo or redo has changed into sight. */
#pragma once

#include "pack/document.h"

#include <gtk/gtk.h>

/* Says what a control, or a widget around some, shows. */
void mw_widget_shows_aspects(gpointer widget, MwAspects aspects);
void mw_widget_shows_setting(gpointer widget, int index);

/* Turns to a page, and unfolds and scrolls to the first widget there that shows a part of the
 * change. The page may be one that is only built as it is mapped. */
void mw_reveal_on_page(GtkStack *pages, const char *name, const MwChange *change);
