/* The sidebar: the pack's name, and its levels. */
#pragma once

#include "app/view.h"

#define MW_TYPE_LEVEL_LIST (mw_level_list_get_type())
G_DECLARE_FINAL_TYPE(MwLevelList, mw_level_list, MW, LEVEL_LIST, MwView)
