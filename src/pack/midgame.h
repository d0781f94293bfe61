/* Making a level of a game as it stands. */
#pragma once

#include "engine/game.h"
#include "pack/document.h"

/* The level has the game's board, with what is left of its goals, stars, limit, boosters, scripts
 * and spawners. A game that has met all its goals keeps them whole. `time_left` is a timed level's,
 * in milliseconds.
 *
 * Adds it after the one that the game is of, as one edit, and returns it. NULL, with an error, if
 * the pack is full. */
MwSheet *mw_document_add_midgame(MwDocument *document, MwSheet *original, const MwGame *game,
                                 int32_t time_left, GError **error);
