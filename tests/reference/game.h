/* The reference engine: docs/rules.md said again in C, a file to a section. It is written to be
 * read, and rescans the board whenever it needs to know something. It shares no rule with the real
 * engine, so where the two agree, both are very likely to do what the page says.
 *
 * A game begins with ref_start() in opening.h, and goes on with ref_play() in moves.h. */
#pragma once

#include "engine/game.h" /* for the names of statuses, endings and results only */
#include "reference/board.h"

/* Corners of the rules that play seldom reaches. A comparison of the engines says nothing about a
 * corner that it never came to, so the reference counts its visits. */
typedef enum {
  REF_BOMB_AND_PLAIN,
  REF_BOMB_AND_STRIPE,
  REF_BOMB_AND_WRAPPED,
  REF_BOMB_AND_BOMB,
  REF_STRIPE_AND_STRIPE,
  REF_STRIPE_AND_WRAPPED,
  REF_WRAPPED_AND_WRAPPED,
  REF_COVERED_HOME,
  REF_DISPLACED_CHARGE,
  REF_LOST_CHARGE,
  REF_CASCADE_STOPPED,
  REF_CONTESTED_SLIDE,
  REF_CHECKERBOARD,
  REF_SHUFFLED,
  REF_DEALT_ANEW,
  REF_PLANTED,
  REF_PLANTED_IN_MATCH,
  REF_REVIVED,
  REF_N_CORNERS,
} RefCorner;

typedef struct {
  uint32_t state;
} RefStream;

typedef struct {
  RefStream deal, slides, shuffles;
  RefStream colors[MW_MAX_SIZE];
  RefStream specials[MW_MAX_SIZE];
} RefStreams;

/* A flat value. The level must outlive it. */
typedef struct {
  const MwLevel *level;
  RefBoard board;
  RefStreams streams;
  bool in_opening;

  MwStatus status;
  MwEnding ending;
  int swaps_made;
  int moves_left;
  int32_t clock;
  int64_t score;
  int64_t collected_colors[MW_N_COLORS];
  int64_t collected_things[MW_N_BUILT_INS]; /* both stripes count as MW_STRIPED_ROW */

  int visits[REF_N_CORNERS];
} RefGame;

typedef struct {
  RefPos from, to;
} RefSwap;

static inline const MwRules *ref_rules(const RefGame *game) {
  return &game->level->settings.rules;
}
