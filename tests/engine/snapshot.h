/* All that a player can know of a game, in one form for both engines. */
#pragma once

#include "reference/game.h"

#include <glib.h>

typedef struct {
  MwLayout layout;
  MwSwaps swaps;
  MwStatus status;
  MwEnding ending;
  int stars;
  int moves_left;
  int64_t boosters_left[MW_N_BOOSTERS];
  int32_t clock;
  int64_t score;
  int64_t collected_colors[MW_N_COLORS];
  int64_t collected_things[MW_MAX_THINGS];
  int64_t goal_progress[MW_MAX_GOALS];
  int64_t goal_targets[MW_MAX_GOALS];
} Snapshot;

Snapshot snapshot_of_game(const MwGame *game);
Snapshot snapshot_of_reference(RefGame *game);

bool snapshot_equal(const Snapshot *a, const Snapshot *b);
void snapshot_print(const char *title, const Snapshot *snapshot);
