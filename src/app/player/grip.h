/* What the player has hold of between moves. It turns presses, swipes and keys into moves of a
 * play, and needs no display. All but the cursor lapses when the game becomes another. */
#pragma once

#include "app/player/tutoring.h"

#define MW_NO_BOOSTER MW_N_BOOSTERS

typedef struct {
  MwPlay *play;
  MwCell cursor; /* the keyboard's */

  guint changes; /* of the play, when the rest was chosen */
  MwCell pressed, selected;
  MwMask hint;
  MwBooster armed;
  gboolean was_led;    /* to a tutorial's swap */
  const char *refusal; /* of the last thing that was asked for */
} MwGrip;

/* Its cursor begins on the board's first cell. */
MwGrip mw_grip_on(MwPlay *play);

/* Takes the cursor to the piece that a tutorial's step has just asked for. It then keeps to the
 * step's two cells. */
void mw_grip_follow_lesson(MwGrip *grip);

/* These are ignored while input is locked, but a click or a press skips the bonus. See
 * mw_play_make() for `nudge`. */
void mw_grip_swipe(MwGrip *grip, MwCell from, MwCell to, double nudge);
void mw_grip_click(MwGrip *grip, MwCell cell, double nudge);

/* A puzzle's pieces were placed by hand, and stay so. An endless game has no risk but that of
 * running out of swaps. */
gboolean mw_level_offers_shuffle(const MwLevel *level);
void mw_grip_shuffle(MwGrip *grip);

/* A press becomes a swipe once it has gone far enough, and else a click when it is let go. `offset`
 * is from where it began, in cells. */
void mw_grip_press(MwGrip *grip, MwCell cell);
void mw_grip_drag(MwGrip *grip, MwPoint offset, double nudge);
void mw_grip_release(MwGrip *grip, MwPoint offset, double nudge);
void mw_grip_cancel_press(MwGrip *grip);

/* An arrow key. It swaps the selected piece that way, or with `swaps` the one under the cursor.
 * Otherwise it moves the cursor, even while input is locked. */
void mw_grip_step(MwGrip *grip, MwDirection direction, gboolean swaps, double nudge);

/* Puts a special on the board. A hammer or a free swap is armed instead, or disarmed. */
void mw_grip_boost(MwGrip *grip, MwBooster booster);

void mw_grip_ask_hint(MwGrip *grip);

/* Lets go of the booster and the selected piece, or skips the bonus. */
void mw_grip_let_go(MwGrip *grip);
gboolean mw_grip_holds_anything(const MwGrip *grip);

/* Whether the game seems the player's to go on with, now or once the board is still. */
gboolean mw_grip_has_a_say(const MwGrip *grip);

/* The same, unless a tutorial asks for one swap. */
gboolean mw_grip_has_a_choice(const MwGrip *grip);

/* Whether a booster seems ready for use. */
gboolean mw_grip_offers(const MwGrip *grip, MwBooster booster);

MwMask mw_grip_get_selected(const MwGrip *grip);
MwMask mw_grip_get_hint(const MwGrip *grip);
MwBooster mw_grip_get_armed(const MwGrip *grip);

/* A translated line on what was refused or what to do next, or NULL. */
const char *mw_grip_get_advice(const MwGrip *grip);

/* The swap that an asked hint shows. The game must have a legal one. */
MwMove mw_advised_swap(const MwGame *game);
