/* The commands of the difficulty chart, the group "curve", and their keys. */
#pragma once

#include "app/curve/model.h"

/* The actions are for all within `view`, and the keys work while `chart` has the focus. */
void mw_curve_actions_add(MwCurveModel *model, GtkWidget *view, GtkWidget *chart);
