/* "Swap effects": what two specials, or a color bomb and a piece, do when they are swapped. */
#pragma once

#include "reference/step.h"

/* The charge that an effect may leave behind. */
typedef struct {
  int reach; /* 0 for none */
  RefPos at;
} RefCharge;

/* It does not matter whether the two have traded places yet. */
bool ref_swap_has_effect(const RefBoard *board, RefSwap swap);

/* Adds the effect to a step 1 that has all its other hits, and turns pieces special if the effect
 * does that. */
RefCharge ref_aim_swap_effect(RefGame *game, RefSwap swap, RefStep *step);

/* After the step's hits. */
void ref_leave_charge(RefGame *game, RefCharge charge);
