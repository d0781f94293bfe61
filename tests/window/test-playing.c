/* The Play view. What needs no pointer is tested without a window, in tests/app. */
#include "window/playing.h"

#define PUZZLE                                                                                     \
  "'cells': ['r g r r', 'b b y b'], 'rules': {'refill': 'none', 'deadlock': 'end'}, "              \
  "'goals': [{'kind': 'collect', 'what': 'red', 'amount': 3}, {'kind': 'collect', 'what': "        \
  "'blue', 'amount': 3}]"

static void test_plays_the_unsaved_draft(Fixture *f, gconstpointer unused) {
  open_levels(f, "{" PUZZLE "}");
  click_cell(await(f->window, "canvas"), mw_cell(1, 0));
  MwBoardView *board = start_playing(f);
  g_assert_cmpint(mw_board_get(&game_on(board)->board, mw_cell(1, 0)).thing, ==, MW_HOLE);
  play_to_the_end(board);
  await(f->window, "Level Lost");
  await(f->window, "No swap is left");
  await(f->window, "Blue: 3 short");
  click(f->window, "look");
  wait_until(!look_for(f->window, "Level Lost"));
  assert_cells(f, "r g r r / # b y b");
  g_assert_true(is_modified(f));

  press("F5 ctrl+z");
  await(f->window, "canvas");
  assert_cells(f, "r g r r / b b y b");
}

static void test_press_outside_is_ignored(Fixture *f, gconstpointer unused) {
  open_levels(f, "{" PUZZLE "}");
  MwBoardView *board = start_playing(f);
  MwViewport viewport = mw_drawing_fit(board, &level_in_view(f)->layout);
  point_at(board, viewport.x - 3, viewport.y + viewport.cell_size / 2.0);
  mouse("mousedown 1");
  point_at_cell(board, mw_cell(0, 1));
  mouse("mouseup 1");
  g_assert_cmpint(game_on(board)->tally.moves, ==, 0);
  drag_cells(board, mw_cell(0, 0), mw_cell(0, 1));
  g_assert_cmpint(game_on(board)->tally.moves, ==, 1);
}

static void test_hint_and_restart(Fixture *f, gconstpointer unused) {
  open_levels(f, "{" PUZZLE "}");
  MwBoardView *board = start_playing(f);
  MwSeed seed = game_on(board)->seed;
  press("h");
  g_assert_cmpint(mw_mask_count(mw_grip_get_hint(mw_board_view_get_grip(board))), ==, 2);
  drag_cells(board, mw_cell(0, 0), mw_cell(0, 1));
  click(f->window, "restart");
  g_assert_cmpint(game_on(board)->score, ==, 0);
  g_assert_cmpint(game_on(board)->seed, ==, seed);
}

static void test_watch_the_win(Fixture *f, gconstpointer unused) {
  open_levels(f, "{" PUZZLE "}");
  click(f->window, "Analysis");
  click(f->window, "watch");
  await(f->window, "Level Won");
}

static void test_time_runs_out(Fixture *f, gconstpointer unused) {
  open_levels(f, "{" PUZZLE ", 'limit': {'kind': 'seconds', 'amount': 2}}");
  press("F5");
  await(f->window, "The time ran out.");
  await(f->window, "0:00");
}

static void test_countdown_ends_the_game(Fixture *f, gconstpointer unused) {
  open_levels(f, "{'cells': ['r g r r X p C', 'b b y!1 b X X X'], 'rules': {'refill': 'none'}, "
                 "'goals': [{'kind': 'collect', 'what': 'chocolate'}]}");
  drag_cells(start_playing(f), mw_cell(0, 0), mw_cell(0, 1));
  await(f->window, "A countdown reached 0.");
  await(f->window, "Chocolate: 2 short");
  g_assert_cmpstr(gtk_inscription_get_text(await(await(f->window, "MwGoalMeter"), "count")), ==,
                  "0 / 2");
}

static gboolean draws_no_frames(GtkWidget *widget) {
  GdkFrameClock *clock = gtk_widget_get_frame_clock(widget);
  gint64 before = gdk_frame_clock_get_frame_counter(clock);
  driver_pause(300);
  return gdk_frame_clock_get_frame_counter(clock) == before;
}

static void test_still_board_rests(Fixture *f, gconstpointer unused) {
  open_levels(f, "{" PUZZLE "}");
  MwBoardView *board = start_playing(f);
  drag_cells(board, mw_cell(0, 0), mw_cell(0, 1));
  gboolean rests = FALSE;
  for (int tries = 0; tries < 100 && !rests; tries++)
    rests = draws_no_frames(GTK_WIDGET(board));
  g_assert_true(rests);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  add_window_test("/playing/unsaved-draft", test_plays_the_unsaved_draft);
  add_window_test("/playing/press-outside", test_press_outside_is_ignored);
  add_window_test("/playing/hint-and-restart", test_hint_and_restart);
  add_window_test("/playing/watch-the-win", test_watch_the_win);
  add_window_test("/playing/time-runs-out", test_time_runs_out);
  add_window_test("/playing/countdown", test_countdown_ends_the_game);
  add_window_test("/playing/still-board-rests", test_still_board_rests);
  return g_test_run();
}
