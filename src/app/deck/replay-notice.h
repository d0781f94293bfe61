/* What a designer must know of a replay before watching it. */
#pragma once

#include "pack/recording.h"

/* Tells that the level has changed, and names any move that can no longer be made. NULL if the game
 * will go as it did. */
char *mw_replay_notice(const MwRecording *recording, const MwLevel *level);
