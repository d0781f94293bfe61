/* Waves, one after another, until the board is still. */
#pragma once

#include "engine/game.h"

/* Two colors can cascade without end. */
enum { MW_MAX_WAVES = 100 };

/* What sets a cascade off, beside the matches and charges on the board. */
typedef struct {
  MwCell from, to; /* a swap that is already on the board, or MW_NO_CELL */
  bool ignites;    /* every special goes off, as in the bonus */
  bool hammers;    /* a hammer comes down on `target` */
  uint8_t target;  /* a cell */
  int waves;       /* that have run: a cascade can be taken up again */
} MwCascade;

/* Returns false if it stopped at MW_MAX_WAVES, and matches may be left. */
bool mw_cascade_run(MwCascade *cascade, MwGame *game, const MwSink *sink);
