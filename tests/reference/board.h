/* "Terms": the board, and the words that the rules use for what is on it. */
#pragma once

#include "engine/layout.h"

typedef struct {
  int row, col;
} RefPos;

typedef struct {
  MwItem content; /* holes and gaps too */
  int jelly;      /* layers */
  MwThing cover;
} RefPlace;

typedef struct {
  int rows, cols;
  RefPlace places[MW_MAX_SIZE][MW_MAX_SIZE];
} RefBoard;

/* A yes or a no for each place. */
typedef struct {
  bool has[MW_MAX_SIZE][MW_MAX_SIZE];
} RefSet;

enum { REF_N_NEIGHBORS = 4 };

#define REF_NOWHERE ((RefPos){-1, -1})

/* NOLINTBEGIN(bugprone-macro-parentheses): `at` is the name of a variable. */
#define REF_IN_READING_ORDER(at, board)                                                            \
  for (RefPos at = {0, 0}; at.row < (board)->rows; at = ref_next_read((board), at))
/* NOLINTEND(bugprone-macro-parentheses) */

static inline RefPos ref_next_read(const RefBoard *board, RefPos at) {
  return at.col + 1 < board->cols ? (RefPos){at.row, at.col + 1} : (RefPos){at.row + 1, 0};
}

static inline bool ref_same(RefPos a, RefPos b) {
  return a.row == b.row && a.col == b.col;
}

static inline bool ref_are_neighbors(RefPos a, RefPos b) {
  int rows = a.row - b.row;
  int cols = a.col - b.col;
  return rows * rows + cols * cols == 1;
}

/* Numbered in reading order. It may be off the board. */
static inline RefPos ref_neighbor(RefPos at, int which) {
  static const RefPos steps[REF_N_NEIGHBORS] = {{-1, 0}, {0, -1}, {0, 1}, {1, 0}};
  return (RefPos){at.row + steps[which].row, at.col + steps[which].col};
}

static inline bool ref_has(const RefSet *set, RefPos at) {
  return set->has[at.row][at.col];
}

static inline void ref_add(RefSet *set, RefPos at) {
  set->has[at.row][at.col] = true;
}

static inline bool ref_on_board(const RefBoard *board, RefPos at) {
  return at.row >= 0 && at.row < board->rows && at.col >= 0 && at.col < board->cols;
}

static inline RefPlace *ref_place(RefBoard *board, RefPos at) {
  return &board->places[at.row][at.col];
}

/* Off the board there are only holes, so no rule needs to mind the edges. */
static inline MwItem ref_content(const RefBoard *board, RefPos at) {
  return ref_on_board(board, at) ? board->places[at.row][at.col].content : mw_item(MW_HOLE);
}

static inline MwThing ref_thing(const RefBoard *board, RefPos at) {
  return ref_content(board, at).thing;
}

static inline MwColor ref_color(const RefBoard *board, RefPos at) {
  return mw_item_color(ref_content(board, at));
}

static inline void ref_put(RefBoard *board, RefPos at, MwItem content) {
  ref_place(board, at)->content = content;
}

static inline void ref_set_color(RefBoard *board, RefPos at, MwColor color) {
  ref_place(board, at)->content.color = color;
}

void ref_exchange(RefBoard *board, RefPos a, RefPos b);

bool ref_is_stripe(MwThing thing);
bool ref_is_special(MwThing thing);
bool ref_is_piece(MwThing thing);
bool ref_is_blocker(MwThing thing);

bool ref_is_cell(const RefBoard *board, RefPos at);
bool ref_is_covered(const RefBoard *board, RefPos at);
bool ref_is_uncolored(const RefBoard *board, RefPos at);
bool ref_is_vacant(const RefBoard *board, RefPos at);
bool ref_is_loose(const RefBoard *board, RefPos at);
bool ref_swaps(const RefBoard *board, RefPos at);

RefSet ref_uncolored_pieces(const RefBoard *board);
void ref_uncolor(RefBoard *board, const RefSet *pieces);

void ref_board_from_layout(RefBoard *board, const MwLayout *layout);
void ref_board_to_layout(const RefBoard *board, MwLayout *layout);
