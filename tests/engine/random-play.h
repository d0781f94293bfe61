/* Games played by chance, for tests that must hold for any move. */
#pragma once

#include "engine/turn.h"

/* The level of a random game: mostly one of random-level.h, and else one of slants.h. It may allow
 * boosters. */
MwLevel random_level_to_play(GRand *rand);

/* False once a random game has shown what it has to show: it has refused a move for being over, or
 * its board never calms down, which is slow to play and the same from move to move. */
bool is_worth_another_move(const MwGame *game, MwMoveResult last_result);

MwSeed random_seed(GRand *rand);

/* Mostly a legal swap, in either direction. Now and then any other kind of move, one that will be
 * refused, or one with a time. */
MwMove random_move(GRand *rand, const MwGame *game);

/* Adds for each of a list a test that plays many random levels, always the same, and checks each
 * turn. The test fails if its check has nothing to say about nearly all of them. */
void add_turn_tests(const TurnTest *tests);
