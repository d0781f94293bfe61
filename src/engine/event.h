/* What the engine reports while it plays a move. Events come in the order in which things happen,
 * and applying them one by one to the old board gives the new one. */
#pragma once

#include "engine/layout.h"

typedef enum {
  /* Markers. A wave is MW_EVENT_WAVE, one or more steps, MW_EVENT_SETTLE, then falls and spawns. */
  MW_EVENT_WAVE,    /* amount: its number, from 1 */
  MW_EVENT_STEP,    /* amount: its number within the wave, from 1 */
  MW_EVENT_SETTLE,  /* the clearing is over, and things begin to fall */
  MW_EVENT_SHUFFLE, /* MW_EVENT_SHUFFLED follows for each piece that takes part */

  /* Causes, which change nothing themselves. */
  MW_EVENT_GROUP, /* cell: its first in reading order; item: its color; amount: its size */
  MW_EVENT_BLAST, /* cell: the center; item: what fired; blast; amount: see MwBlast */
  MW_EVENT_RAY,   /* a color bomb at `from` aims at the piece `item` in `cell` */

  /* Changes to the board. */
  MW_EVENT_SWAP,     /* the content of `from` and of `cell` trade places */
  MW_EVENT_HIT,      /* `item` in `cell` loses a layer, and is gone if that was its last */
  MW_EVENT_MAKE,     /* `item` appears in the empty `cell`: a new special, or a charge */
  MW_EVENT_CHANGE,   /* the piece in `cell` becomes `item`: it turns special, or gets its color */
  MW_EVENT_FALL,     /* `item` goes from `from` to the empty `cell`, straight down or by one slide.
                        A piece's falls within a wave join up into its path */
  MW_EVENT_SPAWN,    /* `item` enters from above the board and drops straight to `cell`. Under calm
                        refills it has no color until an MW_EVENT_CHANGE, once all is at rest */
  MW_EVENT_SHUFFLED, /* `cell` now holds `item`, which came from `from`; a piece that was dealt anew
                        comes from its own cell */

  /* Tallies. */
  MW_EVENT_SCORE, /* amount: points won; cell: where */
  MW_EVENT_GOAL,  /* goal: which one advanced; amount: its progress now */
} MwEventKind;

typedef enum {
  MW_BLAST_ROWS,    /* amount: how many rows to each side of the center's own */
  MW_BLAST_COLUMNS, /* amount: likewise */
  MW_BLAST_SQUARE,  /* amount: its reach; 1 is 3x3 */
  MW_BLAST_CROSS,   /* the center and its four neighbors */
  MW_BLAST_COLOR,   /* an MW_EVENT_RAY follows for each target */
  MW_BLAST_BOARD,   /* every cell */
} MwBlast;

typedef struct {
  MwEventKind kind;
  MwCell cell, from;
  MwItem item;
  MwBlast blast;
  int goal;
  int64_t amount;
} MwEvent;

/* Wherever a sink is asked for, NULL will do. */
typedef struct {
  void (*receive)(const MwEvent *event, void *data);
  void *data;
} MwSink;

/* A macro, so that the event is not even built when nobody listens. */
#define MW_EMIT(sink, ...)                                                                         \
  do {                                                                                             \
    if (sink)                                                                                      \
      (sink)->receive(&(MwEvent){__VA_ARGS__}, (sink)->data);                                      \
  } while (0)

void mw_event_apply(const MwEvent *event, MwLayout *layout);
