/* Copy Replay, for any host of a game. */
#pragma once

#include "app/player/play.h"
#include "pack/entry.h"

#include <gtk/gtk.h>

/* Puts the game on the clipboard, and says so in a toast over the widget. */
void mw_copy_replay(GtkWidget *widget, const MwEntry *entry, const MwPlay *play);
