/* The difficulty curve: each level's win rate, over the one that is wanted. */
#pragma once

#include "app/view.h"

#define MW_TYPE_CURVE_VIEW (mw_curve_view_get_type())
G_DECLARE_FINAL_TYPE(MwCurveView, mw_curve_view, MW, CURVE_VIEW, MwView)
