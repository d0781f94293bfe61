/* Levels and assertions that the tests of the checker and the bots share. */
#pragma once

#include "analysis/check.h"
#include "engine/own-things.h"
#include "support/sketch.h"

/* A full square board with the default settings. */
MwLevel open_level(int size);

MwLevel with_goal(MwLevel level, MwGoal goal);

/* With a goal for a built-in thing, or for one of those below. */
MwLevel collect(MwLevel level, int family, int amount);

/* The texts are those of support/sketch.h. */
MwLevel with_layer(MwLevel level, MwLayer layer, const char *text);
MwLevel with_fixtures(MwLevel level, const char *text);
MwLevel with_flows(MwLevel level, const char *text);
MwLevel with_conveyors(MwLevel level, const char *text);

MwLevel without_refills(MwLevel level);
MwLevel without_specials(MwLevel level);
MwLevel without_slides(MwLevel level);

/* The rows of own_things(), with their tokens. */
enum {
  BOULDER = MW_N_BUILT_INS, /* BO: stone that falls */
  BALLOON,                  /* BA: an ingredient that swaps and does not fall */
  ANVIL,                    /* AN: an ingredient that falls and does not swap */
  SAFE,                     /* SA: frosting that only blasts hurt */
  RUBY,                     /* RU: frosting that only red hurts */
  NET,                      /* NE: a lock that lets things fall */
  MOSS,                     /* MO: jelly */
  MOLD,                     /* ML: chocolate */
};

const MwThings *own_things(void);

/* Like sketch_level(), with those things. */
MwLevel own_level(const char *cells);

/* Gives weight to the first so many colors, and to no other. */
MwLevel with_colors(MwLevel level, int count);

/* No bot wins it and no proof applies, so that a check of it uses up all its budgets. */
MwLevel hopeless_level(void);

/* The first with that code, or NULL. */
const MwProblem *find_problem(const MwReport *report, const char *code);

/* `cells` is in reading order, such as "0,1 2,2". */
void assert_problem(const MwReport *report, const char *code, MwSeverity severity,
                    const char *cells);

/* The pattern may have * and ?. */
void assert_explained(const MwReport *report, const char *pattern);

void assert_witness_wins(const MwLevel *level, const MwReport *report);

/* The level is proven impossible, by this problem. */
void assert_impossible(MwLevel level, const char *code, const char *cells);

/* A game wins it, and it has no error. */
void assert_winnable(MwLevel level);
