#include "reference/aim.h"

#include <stdlib.h>

static void aim_at_rectangle(const RefBoard *board, RefPos center, int rows, int cols,
                             RefSet *targets) {
  REF_IN_READING_ORDER(at, board)
    if (abs(at.row - center.row) <= rows && abs(at.col - center.col) <= cols)
      ref_add(targets, at);
}

void ref_aim_at_rows(const RefBoard *board, RefPos center, int reach, RefSet *targets) {
  aim_at_rectangle(board, center, reach, board->cols, targets);
}

void ref_aim_at_columns(const RefBoard *board, RefPos center, int reach, RefSet *targets) {
  aim_at_rectangle(board, center, board->rows, reach, targets);
}

void ref_aim_at_square(const RefBoard *board, RefPos center, int reach, RefSet *targets) {
  aim_at_rectangle(board, center, reach, reach, targets);
}

void ref_aim_at_cross(const RefBoard *board, RefPos center, RefSet *targets) {
  aim_at_rectangle(board, center, 0, 1, targets);
  aim_at_rectangle(board, center, 1, 0, targets);
}

void ref_aim_at_blockers_beside(const RefBoard *board, RefPos at, RefSet *targets) {
  for (int i = 0; i < REF_N_NEIGHBORS; i++)
    if (ref_is_blocker(ref_thing(board, ref_neighbor(at, i))))
      ref_add(targets, ref_neighbor(at, i));
}

void ref_aim_at_color_and_blockers(const RefBoard *board, MwColor color, RefSet *targets) {
  REF_IN_READING_ORDER(at, board) {
    if (ref_color(board, at) == color) {
      ref_add(targets, at);
      ref_aim_at_blockers_beside(board, at, targets);
    }
  }
}
