/* The parts of the properties panel, a file each. */
#pragma once

#include "app/panels/section.h"

/* Name, size, mode and limit. */
#define MW_TYPE_BASICS_SECTION (mw_basics_section_get_type())
G_DECLARE_FINAL_TYPE(MwBasicsSection, mw_basics_section, MW, BASICS_SECTION, MwSection)

#define MW_TYPE_GOALS_SECTION (mw_goals_section_get_type())
G_DECLARE_FINAL_TYPE(MwGoalsSection, mw_goals_section, MW, GOALS_SECTION, MwSection)

#define MW_TYPE_COLORS_SECTION (mw_colors_section_get_type())
G_DECLARE_FINAL_TYPE(MwColorsSection, mw_colors_section, MW, COLORS_SECTION, MwSection)

#define MW_TYPE_STARS_SECTION (mw_stars_section_get_type())
G_DECLARE_FINAL_TYPE(MwStarsSection, mw_stars_section, MW, STARS_SECTION, MwSection)

/* Rules, boosters, the chance of specials, and scoring. */
#define MW_TYPE_RULES_SECTION (mw_rules_section_get_type())
G_DECLARE_FINAL_TYPE(MwRulesSection, mw_rules_section, MW, RULES_SECTION, MwSection)
