/* "Settling": its words, and the ways in which a thing moves while the board settles. */
#pragma once

#include "reference/game.h"

/* One settling. */
typedef struct {
  RefGame *game;
  bool colors_at_entry; /* or else new things enter uncolored */
  int exit_rounds;      /* how often ingredients have left */
  /* For the thing in each cell, the cells from which it has taken a detour. */
  MwMask detours[MW_MAX_SIZE][MW_MAX_SIZE];
} RefSettling;

bool ref_is_vacant(const RefBoard *board, RefPos at);
bool ref_is_loose(const RefBoard *board, RefPos at);
bool ref_is_open(const RefGame *game, RefPos at);

/* Whether the thing there has yet to take a detour from that cell. */
bool ref_may_detour(const RefSettling *settling, RefPos at);

/* Whether the thing there is loose, and nothing keeps it from its next cell. */
bool ref_can_go_on(RefSettling *settling, RefPos at);

void ref_move_thing(RefSettling *settling, RefPos from, RefPos to, bool is_detour);

/* Through the vacant cells of its chain, as far as it can. */
void ref_drop(RefSettling *settling, RefPos at);

/* Step 1. */
void ref_fall(RefSettling *settling);
