/* Moves are values: a level, a seed and a list of them are a whole game. */
#pragma once

#include "engine/booster.h"
#include "engine/mask.h"

#include <stdint.h>

typedef enum {
  MW_MOVE_SWAP,    /* "3,4-3,5" */
  MW_MOVE_SHUFFLE, /* "shuffle" */
  MW_MOVE_EXTEND,  /* "+5": more moves */
  MW_MOVE_WAIT,    /* "wait@60000": only the clock moves */
  MW_MOVE_BOOST,   /* "hammer:3,4", "free:3,4-3,5", "start:fish" */
} MwMoveKind;

enum { MW_NO_TIME = -1 };

/* At 16 bytes it travels in two registers, which the bots' speed shows. */
typedef struct {
  uint16_t kind;    /* MwMoveKind */
  int16_t from, to; /* a swap moves the piece at `from` into `to`; a hammer has its cell in both */
  uint16_t booster; /* MwBooster */
  int amount;       /* of an extension */
  int32_t time;     /* milliseconds since the game began, or MW_NO_TIME */
} MwMove;

static inline MwMove mw_swap_move(MwCell from, MwCell to) {
  return (MwMove){.kind = MW_MOVE_SWAP, .from = from, .to = to, .time = MW_NO_TIME};
}

static inline MwMove mw_shuffle_move(void) {
  return (MwMove){.kind = MW_MOVE_SHUFFLE, .time = MW_NO_TIME};
}

/* A hammer hits `from` and ignores `to`. An opening special ignores both. */
MwMove mw_boost_move(MwBooster booster, MwCell from, MwCell to);

static inline MwMove mw_extend_move(int moves) {
  return (MwMove){.kind = MW_MOVE_EXTEND, .amount = moves, .time = MW_NO_TIME};
}

static inline MwMove mw_wait_move(int32_t time) {
  return (MwMove){.kind = MW_MOVE_WAIT, .time = time};
}

static inline bool mw_move_is_opening_special(MwMove move) {
  return move.kind == MW_MOVE_BOOST && mw_booster_is_opening(move.booster);
}

/* Whether its `from` and `to` mean anything. */
static inline bool mw_move_has_cells(MwMove move) {
  return move.kind == MW_MOVE_SWAP ||
         (move.kind == MW_MOVE_BOOST && !mw_booster_is_opening(move.booster));
}

/* The cells that a move is made on. */
static inline MwMask mw_move_cells(MwMove move) {
  return mw_move_has_cells(move) ? mw_mask_or(mw_mask_of(move.from), mw_mask_of(move.to))
                                 : MW_NO_CELLS;
}

typedef struct {
  char text[40];
} MwNotation;

/* "ROW,COL" */
MwNotation mw_cell_notation(MwCell cell);
MwNotation mw_move_notation(MwMove move);

/* False if the text is not exactly one move. A cell past the largest board reads as MW_NO_CELL:
 * such a move is well formed, and illegal. */
bool mw_move_from_notation(const char *text, MwMove *move);
