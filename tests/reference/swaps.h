/* "Moves": which swaps are legal. */
#pragma once

#include "reference/game.h"

/* MW_MOVE_MADE if the two can trade places, match or no match. */
MwMoveResult ref_judge_free_swap(const RefBoard *board, RefSwap swap);

/* MW_MOVE_MADE if the swap is legal. The game is borrowed to try it, and left as it was. */
MwMoveResult ref_judge_swap(RefGame *game, RefSwap swap);

bool ref_has_legal_swap(RefGame *game);
