/* The parts of a move. Each writes its cues from the script's `ready_at` on. */
#pragma once

#include "engine/event.h"
#include "render/motion/script.h"

typedef struct {
  const MwEvent *events;
  guint count;
} MwEvents;

/* NOLINTBEGIN(bugprone-macro-parentheses): `event` is the name of a variable. */
#define MW_FOR_EACH_EVENT(event, list)                                                             \
  for (const MwEvent *event = (list).events; event < (list).events + (list).count; event++)
/* NOLINTEND(bugprone-macro-parentheses) */

/* The first of the events is the one that begins the act. */
typedef void MwAct(MwScript *script, MwEvents events);

/* moves.c */
MwAct mw_act_swap, mw_act_shuffle;
void mw_act_bounce(MwScript *script, MwCell from, MwCell to, double nudge);

/* boosts.c */
MwAct mw_act_boost;

/* clearing.c */
MwAct mw_act_wave;

/* settling.c */
MwAct mw_act_settle, mw_act_exit;
void mw_act_deal(MwScript *script);

/* upkeep.c */
MwAct mw_act_convey, mw_act_upkeep;

/* bonus.c */
MwAct mw_act_bonus;
