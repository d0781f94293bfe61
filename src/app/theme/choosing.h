/* The dialogs that give a window's pack a theme. Each ends in one edit, or in none. */
#pragma once

#include "app/window.h"

void mw_choose_theme(MwWindow *window);

/* Writes the built-in art where the designer says, to be painted over. The spinner, which is in
 * the window, is visible meanwhile. */
void mw_start_theme(GtkWidget *spinner);
