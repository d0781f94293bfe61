/* The application: its windows, their shortcuts, and the checker's threads that they share. */
#pragma once

#include "app/window.h"

#define MW_TYPE_APPLICATION (mw_application_get_type())
G_DECLARE_FINAL_TYPE(MwApplication, mw_application, MW, APPLICATION, AdwApplication)

MwApplication *mw_application_new(void);

/* Presents another window, on the welcome page. */
MwWindow *mw_application_add_window(MwApplication *self);
