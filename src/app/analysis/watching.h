/* The actions "watch.win" and "watch.loss", which have the player show a bot's game. */
#pragma once

#include "app/player/player.h"

/* Call once the player has its workspace. It must be a page of a view stack, which is turned to. */
void mw_watch_actions_add(GtkWidget *window, MwPlayer *player);
