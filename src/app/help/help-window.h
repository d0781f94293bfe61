/* The window that shows the manual. An application has one at most. */
#pragma once

#include "app/help/page-view.h"

#include <adwaita.h>

#define MW_TYPE_HELP_WINDOW (mw_help_window_get_type())
G_DECLARE_FINAL_TYPE(MwHelpWindow, mw_help_window, MW, HELP_WINDOW, AdwWindow)

/* NULL if it is not open. */
MwHelpWindow *mw_help_window_find(GtkApplication *application);

/* Opens or raises it, at an address such as "rules.md#fish". */
void mw_help_window_present(GtkApplication *application, const char *address);

MwPlace mw_help_window_get_place(MwHelpWindow *self);
