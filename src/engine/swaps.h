/* The legal swaps of a board. */
#pragma once

#include "engine/move.h"
#include "engine/stage.h"

/* The edges across which a swap is legal. */
typedef MwLinks MwSwaps;

enum { MW_MAX_SWAPS = 2 * MW_MAX_SIZE * (MW_MAX_SIZE - 1) };

/* Exact on a board without a match; mw_swaps_find_any_board() is exact on all, and slower. */
MwSwaps mw_swaps_find(const MwBoard *board, const MwStage *stage);
MwSwaps mw_swaps_find_any_board(const MwBoard *board, const MwStage *stage);

static inline bool mw_swaps_any(const MwSwaps *swaps) {
  return mw_mask_any(mw_mask_or(swaps->right, swaps->down));
}

static inline int mw_swaps_count(const MwSwaps *swaps) {
  return mw_mask_count(swaps->right) + mw_mask_count(swaps->down);
}

/* One of the swaps, by an index below their count, upper or left cell first. */
MwMove mw_swaps_nth(const MwSwaps *swaps, int index);

/* All of them in reading order, upper or left cell first. */
int mw_swaps_list(const MwSwaps *swaps, MwMove moves[MW_MAX_SWAPS]);
