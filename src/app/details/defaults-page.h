/* The settings that a level takes from its pack, and how many levels do not. */
#pragma once

#include "app/view.h"

#define MW_TYPE_DEFAULTS_PAGE (mw_defaults_page_get_type())
G_DECLARE_FINAL_TYPE(MwDefaultsPage, mw_defaults_page, MW, DEFAULTS_PAGE, MwView)
