/* The recent packs, which open in the window that it is in. */
#pragma once

#include "app/boilerplate.h"

#define MW_TYPE_RECENT_LIST (mw_recent_list_get_type())
G_DECLARE_FINAL_TYPE(MwRecentList, mw_recent_list, MW, RECENT_LIST, AdwBin)
