/* "Fish": where one goes. */
#pragma once

#include "reference/aim.h"

/* Adds the target of one fish to a step that has all its other hits. REF_NOWHERE if it has none. */
RefPos ref_aim_fish(RefAim aim);
