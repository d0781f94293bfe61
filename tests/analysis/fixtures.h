/* Levels and assertions that the tests of the checker and the bots share. */
#pragma once

#include "analysis/check.h"
#include "support/sketch.h"

/* A full square board with the default settings. */
MwLevel open_level(int size);

MwLevel with_goal(MwLevel level, MwGoal goal);

/* Gives weight to the first so many colors, and to no other. */
MwLevel with_colors(MwLevel level, int count);

/* No bot wins it and no proof applies, so that a check of it uses up all its budgets. */
MwLevel hopeless_level(void);

/* The first with that code, or NULL. */
const MwProblem *find_problem(const MwReport *report, const char *code);

/* `cells` is in reading order, such as "0,1 2,2". */
void assert_problem(const MwReport *report, const char *code, MwSeverity severity,
                    const char *cells);

void assert_witness_wins(const MwLevel *level, const MwReport *report);
