#include "window/playing.h"

#include "analysis/bots/bots.h"
#include "support/same-game.h"

const MwPlay *play_on(MwBoardView *board) {
  return mw_board_view_get_play(board);
}

const MwGame *game_on(MwBoardView *board) {
  return mw_play_get_game(play_on(board));
}

void await_stillness(MwBoardView *board) {
  wait_until(mw_play_takes_input(play_on(board)) || mw_play_is_over(play_on(board)));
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
  assert_says(list_moves(play_on(board)), expected);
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
