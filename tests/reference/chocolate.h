/* "Chocolate and fountains". */
#pragma once

#include "reference/game.h"

/* At the end of a swap: the built-in kind, and each that is like it. */
void ref_grow_chocolate(RefGame *game);
