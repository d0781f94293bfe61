/* Small games whose outcome was worked out by hand from docs/rules.md. */
#pragma once

#include "engine/twin.h"
#include "support/sketch.h"

/* Points that keep apart in a sum, so that a wrong score shows what was miscounted. */
enum { BASE = 10000, EXTRA = 1000, BLAST = 100, LAYER = 1 };

#define GROUP(size) (BASE + EXTRA * ((size)-3))

/* A level that leaves nothing to chance: no refills, slides, shuffles or limit. It allows every
 * booster, and may use the own things that example.c lists. */
MwLevel example_level(const char *cells);

void add_goal(MwLevel *level, MwGoal goal);

/* Gives equal weight to the colors of these tokens, such as "ry", and none to the others. */
void use_colors(MwLevel *level, const char *tokens);

typedef struct {
  const char *path;

  /* The level: example_level(), with whatever is given here. */
  const char *cells, *jelly, *covers, *jam;
  const char *flows, *conveyors, *fixtures;
  MwMatchRule match;
  MwWrappedRule wrapped;
  bool no_specials, diagonal, squares;
  const char
      *wanted; /* the goal name of a thing or color, of which a goal asks for more than there is */

  const char *move; /* NULL to see only how the opening settles */

  /* The outcome. Where jelly, covers or jam are not given, none may be left. */
  const char *cells_after, *jelly_after, *covers_after, *jam_after;
  int64_t collected; /* of what is wanted */
  int64_t score;

  /* If given, an x for each cell that was cleared or hit while empty, and a dot for the rest. */
  const char *reached;
} Example;

void add_examples(const Example *examples, int n_examples);
