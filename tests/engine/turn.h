/* One move of a game, with all that a check may want to know of it. */
#pragma once

#include "reference/game.h"

#include <glib.h>

/* It points into itself, so it cannot be copied. */
typedef struct {
  MwGame before, after;
  MwLayout old_layout, layout;
  MwMove move;
  MwMoveResult result;
  const MwEvent *events;
  int n_events;

  /* The new board, with the level's routes, cakes and supply, for asking the reference about. */
  RefGame seen;
} Turn;

/* A check aborts if it fails, and is false for a turn that it has nothing to say about. */
typedef struct {
  const char *path; /* NULL ends a list */
  bool (*check)(const Turn *turn);
  bool is_cheap; /* it needs no events, and takes less time than a move */
} TurnTest;

/* Once for a level, before its first game. */
void turn_set_level(Turn *turn, const MwLevel *level);

void turn_start_game(Turn *turn, const MwStage *stage, MwSeed seed);

/* `events` is an array of MwEvent to use for the turn's, or NULL to play without a sink. */
void turn_play(Turn *turn, MwMove move, GArray *events);

bool turn_made_swap(const Turn *turn);
bool turn_made_boost(const Turn *turn);

/* A swap, a hammer or a free swap, after which the board comes to rest. */
bool turn_stirred_board(const Turn *turn);

int turn_count_events(const Turn *turn, MwEventKind kind);
