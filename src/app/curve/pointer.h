/* What the pointer does in the difficulty chart. */
#pragma once

#include "app/curve/model.h"

/* `menu` is for the right button, and its parent has the chart's coordinates. */
void mw_curve_pointer_add(MwCurveModel *model, GtkWidget *chart, GtkPopoverMenu *menu);
