/* Making a level of a game as it stands. */
#pragma once

#include "engine/game.h"
#include "pack/document.h"

/* Its board, with what is left of its goals, stars, limit, boosters, scripts and spawners. A game
 * that has met all its goals keeps them whole. `time_left` is a timed level's, in milliseconds. */
MwLevel mw_level_from_game(const MwGame *game, int32_t time_left);

/* Adds that level after the one that the game is of, as one edit, and returns it. NULL, with an
 * error, if the pack is full. */
MwSheet *mw_document_add_midgame(MwDocument *document, MwSheet *original, const MwGame *game,
                                 int32_t time_left, GError **error);
