#include "app/player/history.h"

static MwMove pop(GArray *moves) {
  MwMove move = g_array_index(moves, MwMove, moves->len - 1);
  g_array_set_size(moves, moves->len - 1);
  return move;
}

void mw_history_init(MwHistory *history, const MwLevel *level, MwSeed seed, const GArray *script) {
  mw_stage_compile(&history->stage, level);
  mw_game_start(&history->opening, &history->stage, seed);
  history->game = history->opening;
  history->made = g_array_new(FALSE, FALSE, sizeof(MwMove));
  history->ahead = g_array_new(FALSE, FALSE, sizeof(MwMove));
  for (guint i = 0; script && i < script->len; i++)
    if (mw_history_play(history, g_array_index(script, MwMove, i), NULL) != MW_MOVE_MADE)
      break;
  mw_history_seek(history, 0);
}

void mw_history_clear(MwHistory *history) {
  g_array_unref(history->made);
  g_array_unref(history->ahead);
}

MwMoveResult mw_history_play(MwHistory *history, MwMove move, const MwSink *sink) {
  MwMoveResult result = mw_game_play(&history->game, move, sink);
  if (result == MW_MOVE_MADE) {
    g_array_append_val(history->made, move);
    g_array_set_size(history->ahead, 0);
  }
  return result;
}

const MwMove *mw_history_next(const MwHistory *history) {
  const GArray *ahead = history->ahead;
  return ahead->len > 0 ? &g_array_index(ahead, MwMove, ahead->len - 1) : NULL;
}

void mw_history_redo(MwHistory *history, const MwSink *sink) {
  MwMove move = pop(history->ahead);
  MwMoveResult result = mw_game_play(&history->game, move, sink);
  g_assert(result == MW_MOVE_MADE);
  g_array_append_val(history->made, move);
}

guint mw_history_length(const MwHistory *history) {
  return history->made->len + history->ahead->len;
}

MwMove mw_history_get(const MwHistory *history, guint index) {
  return index < history->made->len
             ? g_array_index(history->made, MwMove, index)
             : g_array_index(history->ahead, MwMove, mw_history_length(history) - 1 - index);
}

GArray *mw_history_list(const MwHistory *history) {
  GArray *moves = g_array_copy(history->made);
  for (guint i = history->ahead->len; i-- > 0;)
    g_array_append_val(moves, g_array_index(history->ahead, MwMove, i));
  return moves;
}

/* A move takes microseconds, so going back is playing again from the opening. */
static void rewind_all(MwHistory *history) {
  history->game = history->opening;
  while (history->made->len > 0) {
    MwMove move = pop(history->made);
    g_array_append_val(history->ahead, move);
  }
}

void mw_history_seek(MwHistory *history, guint position) {
  if (position < history->made->len)
    rewind_all(history);
  while (history->made->len < position && mw_history_next(history))
    mw_history_redo(history, NULL);
}
