/* A designer's hold on a play: its pace, its place among its moves, and who makes them. Advance to
 * the present before a command. All of them may be given during a cascade and after the end. */
#pragma once

#include "analysis/bots/bots.h"
#include "app/player/play.h"
#include "app/player/reel.h"

MwSpeed mw_play_get_speed(const MwPlay *play);
void mw_play_set_speed(MwPlay *play, MwSpeed speed);

/* A play also stands paused where it was taken back to, until a move is made. */
gboolean mw_play_is_paused(const MwPlay *play);

/* A still board takes input all the same, and the move is then shown step by step. */
void mw_play_pause(MwPlay *play);

/* Whatever lies ahead then plays by itself. */
void mw_play_resume(MwPlay *play);

/* Pauses, and shows one more wave. On a still board, that is the next move's start. */
void mw_play_step(MwPlay *play);

/* The wave on show or about to begin, and all of its move. `number` is 0 if there is none. */
typedef struct {
  int number, count;
} MwWavePlace;

MwWavePlace mw_play_get_wave(const MwPlay *play);

/* The moves that are made, and those together with the ones that lie ahead. */
guint mw_play_get_position(const MwPlay *play);
guint mw_play_get_length(const MwPlay *play);

/* Any of those, from 0. */
MwMove mw_play_get_move(const MwPlay *play, guint index);

/* The swaps among the first so many, which are all that a designer counts as moves. */
guint mw_play_count_swaps(const MwPlay *play, guint position);

/* The moves (MwMove) of the game on show: as far as it stands, or all of one that is following a
 * script. */
GArray *mw_play_list_moves(const MwPlay *play);

/* These stop a bot or a script, and do nothing past either end. Only a redo is animated. */
void mw_play_seek(MwPlay *play, guint position);
void mw_play_undo(MwPlay *play);
void mw_play_redo(MwPlay *play);

/* NULL unless one has the game. It keeps it past the end, for any moves that are added. */
const MwBot *mw_play_get_bot(const MwPlay *play);

/* Whether a bot or a script has a game that seems to go on. */
gboolean mw_play_is_handed_over(const MwPlay *play);

/* Gives the game to a bot. NULL takes it over, from a bot or from a script. */
void mw_play_hand_to(MwPlay *play, const MwBot *bot);

/* More moves also revive a game that was lost for lack of them. The first goes by what is shown. */
gboolean mw_play_can_extend(const MwPlay *play, int moves);
void mw_play_extend(MwPlay *play, int moves);
