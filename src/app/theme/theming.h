/* Dresses any window in the theme of its pack. */
#pragma once

#include "app/boilerplate.h"
#include "app/theme/theme-watch.h"

/* Call it whenever the pack is another or may have changed, which is cheap. All that is drawn in
 * the window then follows the theme's files, and a toast in `toasts` tells of their problems. */
void mw_window_follow_theme(GtkWindow *window, AdwToastOverlay *toasts, const MwPack *pack);

/* The window owns it. */
MwThemeWatch *mw_window_get_theme_watch(GtkWindow *window);

/* A dialog with all the problems, or one that asks for the folder that a sandbox hides. */
void mw_window_tell_theme_problems(GtkWindow *window);
