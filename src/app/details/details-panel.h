/* The id, status, tags, notes and properties of the selected levels. */
#pragma once

#include "app/view.h"

#define MW_TYPE_DETAILS_PANEL (mw_details_panel_get_type())
G_DECLARE_FINAL_TYPE(MwDetailsPanel, mw_details_panel, MW, DETAILS_PANEL, MwView)
