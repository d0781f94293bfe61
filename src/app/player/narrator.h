/* Tells a screen reader how a game goes: a tutorial's step, the figures after each move, a hint,
 * what was refused, and the result. */
#pragma once

#include "app/player/board-view.h"

void mw_narrator_add(MwBoardView *board);
