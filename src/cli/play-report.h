/* What the play command prints of a game. */
#pragma once

#include "engine/game.h"
#include "pack/entry.h"

/* `made` are the moves (MwMove) that led to it. */
void mw_play_report_json(const MwEntry *entry, const MwGame *game, const GArray *made);
void mw_play_report_text(const MwEntry *entry, const MwGame *game);
