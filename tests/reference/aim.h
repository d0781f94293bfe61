/* "Waves": what a blast reaches. Each function adds to the targets of a step. */
#pragma once

#include "reference/board.h"

/* A reach counts the places to each side of the center. */
void ref_aim_at_rows(const RefBoard *board, RefPos center, int reach, RefSet *targets);
void ref_aim_at_columns(const RefBoard *board, RefPos center, int reach, RefSet *targets);
void ref_aim_at_square(const RefBoard *board, RefPos center, int reach, RefSet *targets);
void ref_aim_at_cross(const RefBoard *board, RefPos center, RefSet *targets);

void ref_aim_at_blockers_beside(const RefBoard *board, RefPos at, RefSet *targets);
void ref_aim_at_color_and_blockers(const RefBoard *board, MwColor color, RefSet *targets);
