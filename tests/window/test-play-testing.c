/* The bar under the Play view. */
#include "window/playing.h"

#define ONE_MOVE                                                                                   \
  "{'id': 'puzzle', 'cells': ['r g r r', 'b b y b'], 'rules': {'refill': 'none'}, "                \
  "'limit': {'kind': 'moves', 'amount': 1}, 'goals': [{'kind': 'score', 'amount': 200}]}"

static void test_undo_is_of_moves(Fixture *f, gconstpointer unused) {
  open_levels(f, ONE_MOVE);
  press("ctrl+d ctrl+Prior");
  MwBoardView *board = start_playing(f);
  g_assert_false(gtk_widget_is_sensitive(await(f->window, "undo")));
  drag_cells(board, mw_cell(0, 0), mw_cell(0, 1));
  click(f->window, "play_on");
  g_assert_cmpint(game_on(board)->moves_left, ==, 5);
  press("ctrl+z");
  click(f->window, "undo");
  g_assert_cmpint(game_on(board)->score, ==, 0);
  press("ctrl+z ctrl+shift+z");
  await(f->window, "1 / 1");
  await(f->window, "Paused");
  assert_ids(f, "puzzle puzzle-2");

  press("ctrl+shift+t");
  await(f->window, "canvas");
  assert_cells(f, "g _ _ _ / b b y b");
  press("ctrl+z");
  assert_ids(f, "puzzle puzzle-2");
  g_assert_cmpstr(mw_sheet_get_entry(mw_workspace_get_sheet(workspace_of(f)))->id, ==, "puzzle");
}

static void test_a_game_waits_in_edit(Fixture *f, gconstpointer unused) {
  open_levels(f, ONE_MOVE "," OPEN_LEVEL(
                     "timed", "'name': 'Clocked', 'limit': {'kind': 'seconds', 'amount': 999}"));
  MwBoardView *board = start_playing(f);
  click(await(f->window, "MwLevelList"), "Clocked");
  press("Down");
  g_assert_cmpint(mw_board_view_get_grip(board)->cursor, ==, mw_cell(1, 0));
  g_autofree char *id = g_strdup(mw_play_get_id(play_on(board)));
  MwSeed seed = game_on(board)->seed;
  press("s F5");
  await(f->window, "canvas");
  int32_t left = mw_play_get_time_left(play_on(board));
  wait_until(draws_no_frames(f->window));
  g_assert_cmpint(mw_play_get_time_left(mw_board_view_reach(board)), ==, left);
  start_playing(f);
  g_assert_cmpstr(mw_play_get_id(play_on(board)), ==, id);
  wait_until(mw_play_get_time_left(play_on(board)) < left);

  press("F5");
  MwLevel edited = *level_in_view(f);
  edited.limit.amount--;
  mw_workspace_edit(workspace_of(f), &edited, NULL);
  press("F5");
  assert_played(board, "");
  g_assert_cmpint(game_on(board)->seed, ==, seed);
}

static void test_replay_and_seed(Fixture *f, gconstpointer unused) {
  open_levels(f, ONE_MOVE "," OPEN_LEVEL("open", "'name': 'Open'"));
  MwBoardView *board = start_playing_instantly(f);
  drag_cells(board, mw_cell(0, 0), mw_cell(0, 1));
  MwSeed seed = game_on(board)->seed;
  press("ctrl+c ctrl+Next d");
  type_text("x");
  press("Return");
  await(f->window, "A seed is a whole number");
  press("Escape d");
  type_text(" 123456");
  press("Return");
  g_assert_cmpint(game_on(board)->seed, ==, 123456);

  press("ctrl+v");
  await(f->window, "Level Lost");
  g_assert_cmpint(game_on(board)->seed, ==, seed);
  g_assert_cmpint(game_on(board)->score, ==, 100);
  g_assert_null(look_for(f->window, "notice"));

  MwLevel edited = *level_in_view(f);
  edited.limit.amount++;
  mw_workspace_edit(workspace_of(f), &edited, NULL);
  press("ctrl+1 ctrl+v");
  await(f->window, "The level has changed");
  press("ctrl+3 ctrl+v");
  await(f->window, "A replay, on seed");
  put_on_clipboard("MWREPLAY1R1Lpuz");
  press("ctrl+1 ctrl+v");
  await(f->window, "The end of this replay is missing");
  g_assert_false(gtk_widget_get_mapped(GTK_WIDGET(board)));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  add_window_test("/play-testing/undo", test_undo_is_of_moves);
  add_window_test("/play-testing/waiting", test_a_game_waits_in_edit);
  add_window_test("/play-testing/replay-and-seed", test_replay_and_seed);
  return run_without_bots();
}
