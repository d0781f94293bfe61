/* The commands of player/transport.h as actions on the game in an arena. The speed, the choice of a
 * bot and the marks on swaps last from game to game. */
#pragma once

#include "app/player/arena.h"

GActionGroup *mw_transport_actions_new(MwArena *arena);
