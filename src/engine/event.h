/* What the engine reports while it plays a move. Events come in the order in which things happen,
 * and applying them one by one to the old board gives the new one. */
#pragma once

#include "engine/layout.h"

/* A swap is reported as: MW_EVENT_SWAP and its waves; MW_EVENT_CONVEY, a settling and more waves;
 * growth; ticks; a shuffle. After a win, the rest gives way to MW_EVENT_BONUS and any waves of its
 * own. A wave is MW_EVENT_WAVE, one or more steps, and a settling. A settling is MW_EVENT_SETTLE
 * and the falls and spawns; then, any number of times, exits and another MW_EVENT_SETTLE with its
 * falls and spawns; and last the colors of calm refills.
 *
 * A booster is MW_EVENT_BOOST and then: for a hammer, waves, with MW_EVENT_HAMMER in the first
 * step; for a free swap, MW_EVENT_SWAP, a settling if it sets off no wave, and any waves; for an
 * opening special, one MW_EVENT_CHANGE. The bonus or a shuffle may follow. */
typedef enum {
  /* Markers. */
  MW_EVENT_WAVE,    /* amount: its number, from 1 */
  MW_EVENT_STEP,    /* amount: its number within the wave, from 1 */
  MW_EVENT_SETTLE,  /* things begin to fall */
  MW_EVENT_SHUFFLE, /* MW_EVENT_SHUFFLED follows for each piece that takes part */
  MW_EVENT_BONUS,   /* amount: the spare moves. Its MW_EVENT_SCORE follows, with no cell, and an
                       MW_EVENT_CHANGE for each new stripe */
  MW_EVENT_BOOST,   /* amount: the MwBooster; cell: the one that it hits, moves into or changes */

  /* Causes, which change nothing themselves. They come before the hits of their step. */
  MW_EVENT_GROUP, /* cell: its first in reading order; cells: all; item: its color; amount: size */
  MW_EVENT_BLAST, /* cell: the center; item: what fired; blast; amount: see MwBlast; cells: the
                     places that it reaches, which for a beam end where it is stopped */
  MW_EVENT_RAY,   /* a color bomb at `from` aims at the piece `item` in `cell` */
  MW_EVENT_FISH,  /* the fish `item` swims from `from` to `cell`. amount: 1 if it carries a special,
                     whose MW_EVENT_BLAST at `cell` follows at once */
  MW_EVENT_HAMMER, /* the hammer comes down on `cell` */

  /* Changes to the board. */
  MW_EVENT_SWAP,     /* the content of `from` and of `cell` trade places */
  MW_EVENT_HIT,      /* `item` in `cell` becomes mw_item_after_hit(). cells: empty, except that for
                        a cake it is all its cells, which change alike */
  MW_EVENT_MAKE,     /* `item` appears in the empty `cell`: a new special, or a charge */
  MW_EVENT_CHANGE,   /* the piece in `cell` becomes `item`: it turns special, or gets its color */
  MW_EVENT_JAM,      /* `item`, which is jam, spreads to `cell` */
  MW_EVENT_TREASURE, /* the treasure on `cells`, with its top left corner at `cell`, is collected */
  MW_EVENT_FALL,     /* `item` goes from `from` to the empty `cell`: along one row or column, or by
                        one slide. A piece's falls and warps within a settling join up into its path */
  MW_EVENT_WARP,     /* `item` goes through the portal at `from` into the empty `cell` */
  MW_EVENT_SPAWN,    /* `item` enters the empty source `cell` along that cell's flow, and may fall
                        on. amount: 1 if a spawner chose it. Under calm refills it has no color until
                        an MW_EVENT_CHANGE, once all is at rest */
  MW_EVENT_EXIT,     /* the ingredient `item` leaves by the exit at `cell` */
  MW_EVENT_CONVEY,   /* the content and the cover of all `cells` advance along their conveyors */
  MW_EVENT_GROW,     /* `item` grows from the neighbor `from` over the piece in `cell` */
  MW_EVENT_TICK,     /* the countdown in `cell` becomes `item` */
  MW_EVENT_SHUFFLED, /* `cell` now holds `item`, which came from `from`; a piece that was dealt anew
                        comes from its own cell */

  /* Tallies. */
  MW_EVENT_SCORE, /* amount: points won; cell: where, or MW_NO_CELL */
  MW_EVENT_GOAL,  /* goal: which one advanced; amount: its progress now; target: what it asks for;
                     item: the family or the color that it counts, or nothing for a score. It
                     follows a step's changes, exits or the bonus's points */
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
  int64_t amount, target;
  MwMask cells;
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
