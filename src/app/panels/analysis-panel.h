/* The checker's report in full: the verdict, its figures, and problems that mark their cells. */
#pragma once

#include "app/view.h"

#define MW_TYPE_ANALYSIS_PANEL (mw_analysis_panel_get_type())
G_DECLARE_FINAL_TYPE(MwAnalysisPanel, mw_analysis_panel, MW, ANALYSIS_PANEL, MwView)
