/* The special that a group earns, and where it appears. */
#pragma once

#include "engine/match.h"
#include "engine/wave.h"

typedef struct {
  MwMask group;
  MwPlaced special;
} MwReward;

/* Reads the board before the group is hit. False if the group earns nothing. */
bool mw_reward_plan(const MwWave *wave, const MwMatches *matches, MwMask group, MwReward *reward);

/* Puts the special on the board, once the group is cleared. */
void mw_reward_place(MwWave *wave, const MwReward *reward);
