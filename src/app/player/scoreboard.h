/* Beside the board in play: what is left of the limit, the score, the stars and the goals. */
#pragma once

#include "app/boilerplate.h"
#include "app/player/play.h"

#define MW_TYPE_SCOREBOARD (mw_scoreboard_get_type())
G_DECLARE_FINAL_TYPE(MwScoreboard, mw_scoreboard, MW, SCOREBOARD, GtkBox)

/* Call before showing a play of another level. */
void mw_scoreboard_prepare(MwScoreboard *self, const MwLevel *level);

/* Cheap enough for every frame: it touches only what has changed. */
void mw_scoreboard_show(MwScoreboard *self, const MwPlay *play);

/* Where what is collected for a goal flies to. */
GtkWidget *mw_scoreboard_get_goal_icon(MwScoreboard *self, int goal);
