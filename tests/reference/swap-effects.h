/* "Swap effects": what two specials, or a color bomb and a piece, do when they are swapped. */
#pragma once

#include "reference/step.h"

/* Both cells must hold pieces. It does not matter whether they have traded places yet. */
bool ref_swap_has_effect(const RefBoard *board, RefSwap swap);

/* Adds the effect to step 1, and turns pieces special if the effect does that. */
void ref_aim_swap_effect(RefGame *game, RefSwap swap, RefStep *step);

/* After step 1, if the swap is one that leaves it. */
void ref_leave_big_charge(RefGame *game, const RefBoard *before, RefSwap swap);
