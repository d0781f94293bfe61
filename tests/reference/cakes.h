/* "Cake": which cells belong together. */
#pragma once

#include "reference/game.h"

/* As the level starts. */
void ref_find_cakes(RefGame *game);

/* Whether it is the first cell of a cake that the level started with. */
bool ref_begins_cake(const RefGame *game, RefPos at);

/* Makes the other cells of this cell's cake like it, after a hit. */
void ref_share_cake_layers(RefGame *game, RefPos at);
