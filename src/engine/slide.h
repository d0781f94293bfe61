/* Moving from one chain into another: by a join, or by sliding diagonally around an obstacle. Each
 * function makes one round of such moves, and returns false if there was none to make. */
#pragma once

#include "engine/settling.h"

bool mw_join(MwSettling *settling, MwMask vacant);

/* `starved` is the vacant cells that are not open. */
bool mw_slide(MwSettling *settling, MwMask starved);
