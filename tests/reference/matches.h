/* "Matches": runs, squares and groups. */
#pragma once

#include "reference/game.h"

typedef enum { REF_ALONG_ROW, REF_ALONG_COLUMN, REF_N_DIRECTIONS } RefDirection;

/* Pieces of one color side by side, taken as far as they go. Three or more are a run. */
typedef struct {
  RefPos start;
  RefDirection direction;
  int length;
} RefLine;

typedef struct {
  MwColor color;
  int size;
  RefSet cells;
} RefGroup;

typedef struct {
  int count;
  RefGroup list[MW_MAX_CELLS / 3];
} RefGroups;

RefLine ref_line_through(const RefBoard *board, RefPos at, RefDirection direction);
RefPos ref_line_cell(RefLine line, int index);

static inline bool ref_is_run(RefLine line) {
  return line.length >= 3;
}

/* Whatever the rules say of squares. */
bool ref_in_square(const RefBoard *board, RefPos at);

bool ref_in_match(const RefGame *game, RefPos at);

/* Whether a piece of that color would be in a match there, whatever is there now. */
bool ref_would_match(const RefGame *game, RefPos at, MwColor color);

bool ref_any_match(const RefGame *game);
void ref_find_groups(const RefGame *game, RefGroups *groups);
