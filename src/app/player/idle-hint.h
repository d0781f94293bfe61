/* The swap that offers itself to a player who does nothing: it nudges a few times, and then rests
 * as a mark. It is no assist, so it is never the bot's choice unless no other swap is legal. Only
 * the time that it is given moves it on. */
#pragma once

#include "app/player/grip.h"

#define MW_IDLE_TIME (5 * G_TIME_SPAN_SECOND)

/* All zeros is one that has not begun to wait. */
typedef struct {
  enum { MW_IDLE_OFF, MW_IDLE_WAITING, MW_IDLE_NUDGING, MW_IDLE_RESTING } state;
  guint changes;   /* of the play */
  gint64 due, now; /* in the frame clock's microseconds */
  MwMove swap;
} MwIdleHint;

/* Returns whether it moves, which it never does unless it `may_move`. */
gboolean mw_idle_hint_advance(MwIdleHint *hint, const MwGrip *grip, gboolean may_move, gint64 now);

/* The player has done something: the wait begins again, or the nudging ends. */
void mw_idle_hint_interrupt(MwIdleHint *hint, gint64 now);

/* Milliseconds until it has to be advanced again, or 0 for never. */
guint mw_idle_hint_get_wait(const MwIdleHint *hint);

MwMask mw_idle_hint_get_cells(const MwIdleHint *hint);

/* Moves its two pieces in a scene of the board at rest. */
void mw_idle_hint_pose(const MwIdleHint *hint, MwScene *scene);
