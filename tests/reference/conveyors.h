/* "Conveyors". */
#pragma once

#include "reference/game.h"

bool ref_is_on_conveyor(const RefBoard *board, RefPos at);

/* False if no loop can advance. */
bool ref_advance_conveyors(RefGame *game);
