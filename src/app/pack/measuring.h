/* How wide a pack's levels are in each column of the table, in the font and the language in use. */
#pragma once

#include "app/pack/columns.h"

#include <gtk/gtk.h>

/* 0 for a column in which no level has anything. The widget must have the same parent as the rows.
 */
void mw_measure_columns(GtkWidget *widget, MwDocument *document, const MwMechanicIndex *mechanics,
                        int widths[MW_N_COLUMNS]);
