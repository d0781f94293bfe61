/* One color's weight: a slider, the exact number, and the share of pieces that results. */
#pragma once

#include "app/boilerplate.h"
#include "engine/color.h"

#define MW_TYPE_COLOR_ROW (mw_color_row_get_type())
G_DECLARE_FINAL_TYPE(MwColorRow, mw_color_row, MW, COLOR_ROW, GtkBox)

MwColorRow *mw_color_row_new(MwColor color);

/* With a total of 0 it shows no share, as for levels that do not agree on one. */
void mw_color_row_show(MwColorRow *self, int weight, int total_weight, gboolean is_mixed);
