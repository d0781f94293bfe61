/* The reference engine: docs/rules.md said again in C, a file to a section. It is written to be
 * read, and rescans the board whenever it needs to know something. It shares no rule with the real
 * engine, so where the two agree, both are very likely to do what the page says.
 *
 * A game begins with ref_start() in opening.h, and goes on with ref_play() in moves.h. */
#pragma once

#include "engine/game.h" /* for the names of statuses, endings and results only */
#include "reference/corners.h"
#include "reference/routes.h"

typedef struct {
  uint32_t state;
} RefStream;

typedef struct {
  RefStream colors, specials;
} RefSourceStreams;

typedef struct {
  RefStream deal, slides, shuffles, growth, fish, bonus, boosters;
  RefSourceStreams columns[MW_MAX_SIZE];
  RefSourceStreams rows[MW_MAX_SIZE];
  RefStream spawners[MW_MAX_SPAWNERS];
} RefStreams;

typedef struct {
  int count;
  int last_swap; /* how many had begun when it last added one */
} RefAdded;

/* A flat value. The level must outlive it. */
typedef struct {
  const MwLevel *level;
  RefBoard board;
  RefRoutes routes;
  RefPos cake_corners[MW_MAX_SIZE][MW_MAX_SIZE]; /* the same for the cells of one cake */
  RefStreams streams;
  int script_positions[MW_MAX_SCRIPTS];
  RefAdded added[MW_MAX_SPAWNERS];
  bool lost_a_layer[MW_MAX_THINGS]; /* since the last swap began */
  bool in_opening;
  bool made_other_move; /* than an opening special */

  MwStatus status;
  MwEnding ending;
  int swaps_made;
  int moves_left;
  int boosters_left[MW_N_BOOSTERS];
  int32_t clock;
  int64_t score;
  int64_t collected_colors[MW_N_COLORS];
  int64_t collected_things[MW_MAX_THINGS]; /* by ref_counts_as() */
  int64_t supply[MW_MAX_THINGS];           /* what a goal without an amount asks for */

  int visits[REF_N_CORNERS];
} RefGame;

typedef struct {
  RefPos from, to;
} RefSwap;

static inline const MwRules *ref_rules(const RefGame *game) {
  return &game->level->settings.rules;
}
