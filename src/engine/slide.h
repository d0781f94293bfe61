/* Moving from one chain into another: by a join, or by sliding diagonally around an obstacle. Each
 * function makes one round of such moves, and returns false if there was none to make. */
#pragma once

#include "engine/settling.h"

bool mw_join(MwSettling *settling, MwMask vacant);

/* No slide ends in an `open` cell, which a refill can reach. */
bool mw_slide(MwSettling *settling, MwMask vacant, MwMask open);
