/* The shapes of the difficulty chart, each with how many levels have it. */
#pragma once

#include "app/curve/model.h"

/* Fills an empty box, and keeps it up to date. A shape that no level has is left out. */
void mw_curve_legend_fill(GtkBox *box, MwCurveModel *model);
