/* "Score and goals". */
#pragma once

#include "reference/game.h"

void ref_score_group(RefGame *game, int wave, int size);
void ref_score_blast(RefGame *game, int wave);
void ref_score_layer(RefGame *game, int wave);
void ref_score_bonus(RefGame *game);

void ref_collect_piece(RefGame *game, MwItem piece);
void ref_collect_thing(RefGame *game, MwThing thing);

/* As the level starts. */
void ref_count_supply(RefGame *game);

int64_t ref_goal_progress(const RefGame *game, const MwGoal *goal);
int64_t ref_goal_target(const RefGame *game, const MwGoal *goal);
bool ref_goal_is_met(const RefGame *game, const MwGoal *goal);
