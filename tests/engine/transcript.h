/* Prints to standard error what it takes to play a failing game again. */
#pragma once

#include "engine/level.h"
#include "engine/move.h"

/* Each layer that has anything in it, in the form of support/sketch.h. */
void print_layout(const MwLayout *layout);

void print_moves(const char *label, const MwMove *moves, int n_moves);
void print_transcript(const MwLevel *level, MwSeed seed, const MwMove *moves, int n_moves);
