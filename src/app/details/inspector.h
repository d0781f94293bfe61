/* The Pack view's side panel: the selected levels, and the pack's defaults. */
#pragma once

#include "app/view.h"

#define MW_TYPE_INSPECTOR (mw_inspector_get_type())
G_DECLARE_FINAL_TYPE(MwInspector, mw_inspector, MW, INSPECTOR, MwView)
