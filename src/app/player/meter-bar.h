/* A progress bar that only redraws. GtkProgressBar asks for a layout at each step, which under X11
 * costs some twenty round trips to the server in every frame that a score counts up. */
#pragma once

#include "app/boilerplate.h"

/* CSS gives it its size and its trough, and `color` fills it. */
#define MW_TYPE_METER_BAR (mw_meter_bar_get_type())
G_DECLARE_FINAL_TYPE(MwMeterBar, mw_meter_bar, MW, METER_BAR, GtkWidget)

void mw_meter_bar_set_fraction(MwMeterBar *self, double fraction);
