/* The steps of the selected level's tutorial. It is hidden while several levels are selected. */
#pragma once

#include "app/view.h"

#define MW_TYPE_TUTORIAL_SECTION (mw_tutorial_section_get_type())
G_DECLARE_FINAL_TYPE(MwTutorialSection, mw_tutorial_section, MW, TUTORIAL_SECTION, MwView)
