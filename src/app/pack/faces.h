/* How a level's facts are drawn: as a row of the table, or as a card of the grid. */
#pragma once

#include "app/pack/pen.h"
#include "app/pack/widths.h"

/* The space at each side of a column's content. */
enum { MW_COLUMN_PADDING = 6 };

void mw_draw_row(MwPen *pen, const MwFacts *facts, const MwEdges *edges);

/* The width of all that a row has in a column, without the padding. */
int mw_measure_field(GtkWidget *widget, const MwFacts *facts, MwColumn column);

/* What goes under the thumbnail, at the bottom of the widget. */
int mw_caption_height(double em);
void mw_draw_caption(MwPen *pen, const MwFacts *facts);
