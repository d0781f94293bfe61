/* "Terms": the board, and the words that the rules use for what is on it. */
#pragma once

#include "engine/layout.h"
#include "reference/things.h"

typedef struct {
  int row, col;
} RefPos;

typedef struct {
  MwItem content; /* holes and gaps too */
  bool entered;   /* whether the content has entered the board since the last swap began */
  MwItem cover, jelly;
  bool jam;
} RefPlace;

typedef struct {
  const MwThings *things;
  const MwFixtures *fixtures;
  int rows, cols;
  RefPlace places[MW_MAX_SIZE][MW_MAX_SIZE];
  bool treasure_collected[MW_MAX_TREASURES];
} RefBoard;

/* A yes or a no for each place. */
typedef struct {
  bool has[MW_MAX_SIZE][MW_MAX_SIZE];
} RefSet;

typedef struct {
  int count;
  RefPos at[MW_MAX_CELLS];
} RefList;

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

static inline bool ref_exists(RefPos at) {
  return !ref_same(at, REF_NOWHERE);
}

static inline RefPos ref_position(MwCell cell) {
  return cell == MW_NO_CELL ? REF_NOWHERE : (RefPos){mw_row(cell), mw_col(cell)};
}

static inline MwCell ref_cell(RefPos at) {
  return mw_cell(at.row, at.col);
}

/* It may be off the board. */
static inline RefPos ref_go(RefPos at, MwDirection direction, int steps) {
  static const RefPos ways[MW_N_DIRECTIONS] = {
      [MW_DOWN] = {1, 0}, [MW_UP] = {-1, 0}, [MW_LEFT] = {0, -1}, [MW_RIGHT] = {0, 1}};
  return (RefPos){at.row + steps * ways[direction].row, at.col + steps * ways[direction].col};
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

static inline void ref_append(RefList *list, RefPos at) {
  list->at[list->count++] = at;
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

static inline MwThing ref_cover(const RefBoard *board, RefPos at) {
  return ref_on_board(board, at) ? board->places[at.row][at.col].cover.thing : MW_NOTHING;
}

static inline bool ref_is_covered(const RefBoard *board, RefPos at) {
  return ref_cover(board, at) != MW_NOTHING;
}

static inline MwThing ref_jelly(const RefBoard *board, RefPos at) {
  return board->places[at.row][at.col].jelly.thing;
}

static inline bool ref_has_jam(const RefBoard *board, RefPos at) {
  return board->places[at.row][at.col].jam;
}

static inline MwColor ref_color(const RefBoard *board, RefPos at) {
  return mw_item_color(ref_content(board, at));
}

static inline void ref_put(RefBoard *board, RefPos at, MwItem content) {
  ref_place(board, at)->content = content;
  ref_place(board, at)->entered = false;
}

static inline void ref_set_color(RefBoard *board, RefPos at, MwColor color) {
  ref_place(board, at)->content.color = color;
}

void ref_exchange(RefBoard *board, RefPos a, RefPos b);

/* Whether the content is that built-in, or is like it. */
bool ref_holds(const RefBoard *board, RefPos at, MwThing built_in);
bool ref_holds_blocker(const RefBoard *board, RefPos at);
bool ref_holds_piece(const RefBoard *board, RefPos at);
bool ref_has_marmalade(const RefBoard *board, RefPos at);

/* Stone, a fountain or an ingredient. */
bool ref_holds_unbreakable(const RefBoard *board, RefPos at);

bool ref_is_cell(const RefBoard *board, RefPos at);
bool ref_is_uncolored(const RefBoard *board, RefPos at);
bool ref_swaps(const RefBoard *board, RefPos at);

/* Whether a piece of that color would be hidden there. */
bool ref_would_hide(const RefBoard *board, RefPos at, MwColor color);

/* The places must be neighbors. There are no walls off the board. */
bool ref_is_walled(const RefBoard *board, RefPos a, RefPos b);

RefSet ref_uncolored_pieces(const RefBoard *board);
void ref_uncolor(RefBoard *board, const RefSet *pieces);

/* The layout must outlive the board. */
void ref_board_from_layout(RefBoard *board, const MwLayout *layout);
void ref_board_to_layout(const RefBoard *board, MwLayout *layout);
