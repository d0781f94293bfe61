/* Passing notices, one at a time: a new one replaces the last instead of waiting behind it. Escape
 * dismisses it, and still does whatever else it would. */
#pragma once

#include <adwaita.h>

/* The text is never read as markup. */
AdwToast *mw_toast_new(const char *text);

/* For one that lies on a game, where it swallows swipes and clicks. */
AdwToast *mw_toast_new_brief(const char *text);

/* These take the toast. The second shows it in the overlay that has the widget. */
void mw_toasts_show(AdwToastOverlay *overlay, AdwToast *toast);
void mw_toasts_show_over(GtkWidget *widget, AdwToast *toast);

/* For news that the user did not ask for. It waits for the one that is up, or that comes in the
 * same turn of the main loop, to go. */
void mw_toasts_show_after(AdwToastOverlay *overlay, AdwToast *toast);

/* For news that is no longer true: takes it down, or out of the line. Others stay. */
void mw_toasts_withdraw(AdwToastOverlay *overlay, AdwToast *toast);

void mw_toasts_dismiss(AdwToastOverlay *overlay);
