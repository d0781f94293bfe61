/* "Settling": joins and slides, steps 3 and 4. Each is false if there is none to make. */
#pragma once

#include "reference/falling.h"

bool ref_join(RefSettling *settling);
bool ref_slide(RefSettling *settling);
