/* What the player has hold of between moves. It turns clicks and swipes into moves of a play, and
 * needs no display. */
#pragma once

#include "app/player/play.h"

typedef struct {
  MwPlay *play;
  guint changes; /* of the play, when the rest was chosen */
  MwCell selected;
  MwMask hint;
} MwGrip;

MwGrip mw_grip_on(MwPlay *play);

/* These are ignored while input is locked. See mw_play_make(). */
void mw_grip_swipe(MwGrip *grip, MwCell from, MwCell to, double nudge);
void mw_grip_click(MwGrip *grip, MwCell cell, double nudge);
void mw_grip_ask_hint(MwGrip *grip);

MwMask mw_grip_get_selected(const MwGrip *grip);
MwMask mw_grip_get_hint(const MwGrip *grip);
