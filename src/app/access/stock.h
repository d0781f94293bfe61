/* Mends what GTK's and libadwaita's own widgets tell a screen reader.
 *
 * The focus of a drop-down, a menu button or a list is on an inner part that no template can name.
 * GTK 4.8 also reads a mnemonic's label twice, and presents the pages of a stack that are out of
 * sight. Each window also gets a focus keeper. */
#pragma once

#include <gtk/gtk.h>

/* In every widget that is shown from now on. */
void mw_mend_stock_widgets(void);
