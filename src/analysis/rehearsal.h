/* Plays a tutorial through, to see whether each swap is legal when its turn comes, and whether it
 * leaves the player a fair game. It is no part of mw_check(), whose results depend on the level
 * alone.
 *
 * `swaps` has one for each step. Where its cells are MW_NO_CELL, the player may make any move. */
#pragma once

#include "analysis/report.h"

typedef enum {
  MW_TUTORIAL_SOUND,
  MW_TUTORIAL_REFUSED,            /* in every game that was tried */
  MW_TUTORIAL_NEEDS_SEED,         /* in some, and the level pins no seed */
  MW_TUTORIAL_NEEDS_EARLIER_SWAP, /* after some of the moves that were left to the player */
  MW_TUTORIAL_LOSES,
  MW_TUTORIAL_LEAVES_NO_WIN, /* to bots that do win without it */
  MW_TUTORIAL_BARS_BOOSTERS, /* the opening ones, since it dictates the first move */
} MwTutorialFlaw;

/* The first step that can go wrong. All zeros is none. */
typedef struct {
  MwTutorialFlaw flaw;
  int step; /* from 0 */
  MwMask cells;
  MwMoveResult refusal;
} MwRehearsal;

/* Where seeds or the player's moves can differ, it tries a sample of them. */
MwRehearsal mw_rehearse(const MwLevel *level, const MwEdge *swaps, int n_steps);

/* The quick part of that: whether each swap is legal in every game that was tried. */
bool mw_rehearse_swaps(const MwLevel *level, const MwEdge *swaps, int n_steps);

/* A translated sentence or two on what is wrong with the step. */
const char *mw_rehearsal_explain(const MwRehearsal *rehearsal);

/* Gives a report the warning, if there is one, in place of that of any earlier rehearsal. */
void mw_rehearsal_report(const MwRehearsal *rehearsal, MwReport *report);

/* Plays so many steps, with some legal swap for each that has none. */
void mw_rehearse_steps(MwGame *game, const MwEdge *swaps, int n_steps);
