/* The actions that take a game out of the Play view or bring one in: "game.copy" and "game.paste"
 * for replays, "game.to-level" and "game.to-tutorial". */
#pragma once

#include "app/player/player.h"

void mw_game_actions_install(MwPlayerClass *klass);

/* Turns to the Play view and the replay's level, and plays it; or else tells why it cannot. */
void mw_play_pasted_replay(MwPlayer *player, const char *text);
