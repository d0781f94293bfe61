/* A popover that lists a level's logged games, to watch one by the action "watch.game". */
#pragma once

#include "app/boilerplate.h"
#include "app/playlog/logbook.h"

/* It emits "forget" when the user asks for that. */
#define MW_TYPE_GAME_LIST (mw_game_list_get_type())
G_DECLARE_FINAL_TYPE(MwGameList, mw_game_list, MW, GAME_LIST, GtkPopover)

void mw_game_list_fill(MwGameList *self, const MwLogbook *book);
