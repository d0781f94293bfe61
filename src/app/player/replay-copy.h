/* Copy Replay, for any host of a game. */
#pragma once

#include "app/player/play.h"
#include "pack/entry.h"

#include <gtk/gtk.h>

/* Puts the game on the clipboard, and says so in a toast over the widget. */
void mw_copy_replay(GtkWidget *widget, const MwEntry *entry, const MwPlay *play);

/* The same for a game of which only the moves (MwMove) are left. */
void mw_copy_moves(GtkWidget *widget, const MwEntry *entry, MwSeed seed, const GArray *moves);
