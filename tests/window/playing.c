#include "window/playing.h"

#include "analysis/bots/bots.h"

const MwGame *game_on(MwBoardView *board) {
  return mw_play_get_game(mw_board_view_get_play(board));
}

void await_stillness(MwBoardView *board) {
  wait_until(mw_play_takes_input(mw_board_view_get_play(board)) ||
             mw_play_is_over(mw_board_view_get_play(board)));
}

MwBoardView *start_playing(Fixture *f) {
  press("F5");
  MwBoardView *board = await(f->window, "MwBoardView");
  await_stillness(board);
  wait_until(!look_for(f->window, "AdwToastWidget"));
  return board;
}

MwBoardView *start_playing_instantly(Fixture *f) {
  press("F5");
  MwBoardView *board = await(f->window, "MwBoardView");
  mw_play_set_speed(mw_board_view_reach(board), MW_SPEED_INSTANT);
  await_stillness(board);
  return board;
}

void assert_played(MwBoardView *board, const char *expected) {
  const GArray *moves = mw_play_get_moves(mw_board_view_get_play(board));
  g_autoptr(GString) text = g_string_new(NULL);
  for (guint i = 0; i < moves->len; i++)
    g_string_append_printf(text, i ? " %s" : "%s",
                           mw_move_notation(g_array_index(moves, MwMove, i)).text);
  g_assert_cmpstr(text->str, ==, expected);
}

void play_to_the_end(MwBoardView *board) {
  MwRandom random = {1};
  for (int made = game_on(board)->tally.moves; game_on(board)->status == MW_PLAYING; made++) {
    MwMove swap = mw_skilled_bot.choose(game_on(board), &random, NULL);
    if (made % 2 == 0) {
      drag_cells(board, swap.from, swap.to);
    } else {
      click_cell(board, swap.from);
      click_cell(board, swap.to);
    }
    wait_until(game_on(board)->tally.moves == made + 1);
    await_stillness(board);
  }
}

gboolean draws_no_frames(gpointer widget) {
  GdkFrameClock *clock = gtk_widget_get_frame_clock(widget);
  gint64 before = gdk_frame_clock_get_frame_counter(clock);
  driver_pause(200);
  return gdk_frame_clock_get_frame_counter(clock) == before;
}
