/* All that can be changed in the selected levels at once. */
#pragma once

#include "app/view.h"

#define MW_TYPE_SELECTION_PAGE (mw_selection_page_get_type())
G_DECLARE_FINAL_TYPE(MwSelectionPage, mw_selection_page, MW, SELECTION_PAGE, MwView)
