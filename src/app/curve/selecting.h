/* Choosing levels from the difficulty chart. */
#pragma once

#include "app/curve/model.h"

/* From one position through another, which may come before it. */
MwStretch mw_stretch_between(int one, int other);

/* With `adds`, those that were selected stay so. */
void mw_curve_select(MwCurveModel *model, MwStretch levels, gboolean adds);

/* Moves the cursor, and selects its level. With `extends` it also selects all that lie between that
 * and the far end of the selection. */
void mw_curve_go_to(MwCurveModel *model, int position, gboolean extends);

void mw_curve_toggle(MwCurveModel *model, int position);
void mw_curve_select_outliers(MwCurveModel *model);
