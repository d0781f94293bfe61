/* The verdict in one line, at the foot of the window. */
#pragma once

#include "app/view.h"

#define MW_TYPE_STATUS_BAR (mw_status_bar_get_type())
G_DECLARE_FINAL_TYPE(MwStatusBar, mw_status_bar, MW, STATUS_BAR, MwView)
