/* The limit of the selected levels: one for all, or more or less for each. */
#pragma once

#include "app/panels/section.h"

#define MW_TYPE_LIMIT_SECTION (mw_limit_section_get_type())
G_DECLARE_FINAL_TYPE(MwLimitSection, mw_limit_section, MW, LIMIT_SECTION, MwSection)
