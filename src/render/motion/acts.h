/* The parts of a move. Each writes its cues from `start` on, and leaves the script's `still_at` at
 * its own end. */
#pragma once

#include "engine/event.h"
#include "render/motion/script.h"

typedef struct {
  const MwEvent *events;
  guint count;
} MwEvents;

/* moves.c */
void mw_act_swap(MwScript *script, double start, MwCell from, MwCell to);
void mw_act_bounce(MwScript *script, double start, MwCell from, MwCell to, double nudge);
void mw_act_shuffle(MwScript *script, double start, MwEvents shuffled);
void mw_act_deal(MwScript *script, double start);

/* clearing.c: all the steps of one wave. */
void mw_act_clear(MwScript *script, double start, MwEvents steps);

/* falls.c: what follows MW_EVENT_SETTLE. */
void mw_act_settle(MwScript *script, double start, MwEvents falls);
