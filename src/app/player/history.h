/* A game with the moves that led to it, and those that lie ahead: undone, or from a script. */
#pragma once

#include "engine/game.h"

#include <glib.h>

/* It points into itself, so it must stay where it is. */
typedef struct {
  MwStage stage;
  MwGame opening, game;
  GArray *made;  /* MwMove */
  GArray *ahead; /* MwMove, with the next one last. Each is legal in its turn. */
} MwHistory;

/* The script (MwMove) may be NULL. It lies ahead, up to its first move that is refused. */
void mw_history_init(MwHistory *history, const MwLevel *level, MwSeed seed, const GArray *script);
void mw_history_clear(MwHistory *history);

/* A move that is made takes the place of all that lay ahead. */
MwMoveResult mw_history_play(MwHistory *history, MwMove move, const MwSink *sink);

/* NULL if nothing lies ahead. */
const MwMove *mw_history_next(const MwHistory *history);

/* Makes the next move, of which there must be one. */
void mw_history_redo(MwHistory *history, const MwSink *sink);

/* The moves that are made and those ahead. */
guint mw_history_length(const MwHistory *history);
MwMove mw_history_get(const MwHistory *history, guint index);
GArray *mw_history_list(const MwHistory *history);

/* Goes to the game after so many moves, up to the length. */
void mw_history_seek(MwHistory *history, guint position);
