/* The custom properties of the selected levels, and a blank row for another. */
#pragma once

#include "app/view.h"

#define MW_TYPE_PROPERTY_LIST (mw_property_list_get_type())
G_DECLARE_FINAL_TYPE(MwPropertyList, mw_property_list, MW, PROPERTY_LIST, MwView)
