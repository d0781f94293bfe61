/* The Analysis tab: the verdict, the cards (see cards.h) and the problems. */
#pragma once

#include "app/view.h"

#define MW_TYPE_ANALYSIS_PANEL (mw_analysis_panel_get_type())
G_DECLARE_FINAL_TYPE(MwAnalysisPanel, mw_analysis_panel, MW, ANALYSIS_PANEL, MwView)
