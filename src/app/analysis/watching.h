/* The actions "watch.win" and "watch.loss", which have the player show a bot's game; and
 * "watch.game", for one by hand. */
#pragma once

#include "app/lazy-view.h"

/* `page` is the Play view's, and must have its workspace. */
void mw_watch_actions_add(GtkWidget *window, MwLazyView *page);
