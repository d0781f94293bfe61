/* Makes the widgets of the manual's text. They read from left to right in any locale, since the
 * manual is in English. */
#pragma once

#include "app/help/page.h"

#include <gtk/gtk.h>

/* `words` are marked wherever they occur, and may be NULL. A link activates help.follow. */
GtkWidget *mw_typeset_block(const MwBlock *block, const char *const *words);

/* Plain text that is cut short after so many lines. */
GtkWidget *mw_typeset_line(const char *text, int lines, const char *const *words);

/* A direction is not inherited, so this sets it on all that is within the widget. */
void mw_set_left_to_right(GtkWidget *widget);
