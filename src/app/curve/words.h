/* The difficulty chart in words. They hold the names of levels, and so are never markup. */
#pragma once

#include "app/curve/model.h"

/* A few lines: which level it is, its figures, and its target. */
char *mw_curve_describe_level(MwCurveModel *model, int position);

/* The level at the cursor, and then the counts of the whole pack. */
char *mw_curve_describe(MwCurveModel *model);
