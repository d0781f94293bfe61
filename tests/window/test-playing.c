/* The Play view. What needs no pointer is tested without a window, in tests/app. */
#include "app/files/memory.h"
#include "app/player/sounds.h"
#include "window/playing.h"

static void test_plays_the_unsaved_draft(Fixture *f, gconstpointer unused) {
  open_levels(f, "{" PUZZLE "}");
  click_cell(await(f->window, "canvas"), mw_cell(1, 0));
  MwBoardView *board = start_playing_instantly(f);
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

/* Each begins a pixel or two outside an edge or a corner, where a legal swap or a piece is next. */
static void check_press_outside_is_ignored(MwBoardView *board) {
  static const char *const presses[] = {"0,-0.52 0,1", "-0.52,0 0,1", "1,3.52 1,2",
                                        "1.52,2 1,3",  "-0.52,-0.52", "1.52,3.52"};
  for (size_t i = 0; i < G_N_ELEMENTS(presses); i++) {
    drag_through(board, presses[i]);
    g_assert_false(mw_grip_holds_anything(mw_board_view_get_grip(board)));
  }
  assert_played(board, "");
  drag_through(board, "-0.48,-0.48 0,1");
  assert_played(board, "0,0-0,1");
}

static void check_press_does_not_outlive_its_game(MwBoardView *board) {
  hold_through(board, "0,0");
  press("r");
  await_stillness(board);
  point_at_cell(board, mw_cell(0, 1));
  mouse("mouseup 1");
  assert_played(board, "");
}

/* While the play is paused, its first move stops at its first wave. */
static void hold_in_a_cascade(MwBoardView *board) {
  mw_play_pause(mw_board_view_reach(board));
  drag_cells(board, mw_cell(0, 0), mw_cell(0, 1));
  g_assert_false(mw_play_takes_input(play_on(board)));
}

static void check_no_move_is_taken(MwBoardView *board) {
  drag_cells(board, mw_cell(1, 2), mw_cell(1, 3));
  click_cell(board, mw_cell(1, 3));
  click_cell(board, mw_cell(1, 2));
  press("shift+Right s 1 Return 2 shift+Right");
  assert_played(board, "0,0-0,1");
}

static void assert_picture(MwBoardView *board, const char *cells, const char *score) {
  await_stillness(board);
  gpointer scoreboard = await(gtk_widget_get_root(GTK_WIDGET(board)), "MwScoreboard");
  wait_until(g_str_equal(gtk_inscription_get_text(await(scoreboard, "score")), score));
  MwLayout layout;
  mw_game_get_layout(game_on(board), &layout);
  g_assert_true(mw_layout_equal(&layout, &mw_play_get_scene(play_on(board))->board));
  assert_layer(&layout, MW_LAYER_CONTENT, cells);
}

static void set_animations(gboolean are_on) {
  g_object_set(gtk_settings_get_default(), "gtk-enable-animations", are_on, NULL);
}

static void assert_nothing_flies(MwBoardView *board) {
  g_assert_cmpint(mw_play_get_scene(play_on(board))->n_flights, ==, 0);
}

static void test_picture_agrees_when_cut_short(Fixture *f, gconstpointer unused) {
  const char *before = "r g r r / b b y b", *after = "g _ _ _ / b b y b";
  open_levels(f, "{" PUZZLE ", 'boosters': {'hammer': 1, 'freeSwap': 1}}");
  MwBoardView *board = start_playing(f);
  hold_in_a_cascade(board);
  check_no_move_is_taken(board);
  mw_play_undo(mw_board_view_reach(board));
  assert_picture(board, before, "0");

  hold_in_a_cascade(board);
  set_animations(FALSE);
  mw_play_resume(mw_board_view_reach(board));
  assert_picture(board, after, "100");
  mw_play_undo(mw_board_view_reach(board));
  gulong watch = g_signal_connect(board, "advanced", G_CALLBACK(assert_nothing_flies), NULL);
  mw_play_resume(mw_board_view_reach(board));
  wait_until(game_on(board)->tally.moves == 1);
  assert_picture(board, after, "100");
  g_signal_handler_disconnect(board, watch);
  mw_play_undo(mw_board_view_reach(board));

  hold_in_a_cascade(board);
  press("r");
  assert_picture(board, before, "0");
  set_animations(TRUE);

  hold_in_a_cascade(board);
  mw_play_set_speed(mw_board_view_reach(board), MW_SPEED_INSTANT);
  mw_play_resume(mw_board_view_reach(board));
  assert_picture(board, after, "100");
}

static void check_hint_and_restart(Fixture *f, MwBoardView *board) {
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
  open_levels(f, "{" PUZZLE ", 'limit': {'kind': 'seconds', 'amount': 1}}");
  press("F5");
  await(f->window, "The time ran out.");
  await(f->window, "0:00");
}

static void test_countdown_ends_the_game(Fixture *f, gconstpointer unused) {
  open_levels(
      f,
      "{'cells': ['r g r r X p C', 'b b y!1 b X X X'], 'rules': {'refill': 'none'}, "
      "'goals': [{'kind': 'collect', 'what': 'chocolate'}, {'kind': 'score', 'amount': 250000}]}");
  drag_cells(start_playing_instantly(f), mw_cell(0, 0), mw_cell(0, 1));
  await(f->window, "A countdown reached 0.");
  await(f->window, "Chocolate: 2 short");
  g_assert_cmpstr(gtk_inscription_get_text(await(await(f->window, "MwGoalMeter"), "count")), ==,
                  "0 / 2");
  GtkLabel *name = await(gtk_widget_get_last_child(await(f->window, "goals")), "name");
  g_assert_false(pango_layout_is_ellipsized(gtk_label_get_layout(name)));
}

static void test_still_board_rests(Fixture *f, gconstpointer unused) {
  open_levels(f, "{" PUZZLE "}");
  MwBoardView *board = start_playing(f);
  drag_cells(board, mw_cell(0, 0), mw_cell(0, 1));
  wait_until(draws_no_frames(board));
  wait_until(mw_board_view_get_idle_hint(board)->state == MW_IDLE_RESTING);
  wait_until(draws_no_frames(board));
  g_assert_cmpint(mw_play_get_assists(play_on(board)), ==, 0);
  mw_board_view_set_shows_swaps(board, TRUE);
  g_assert_cmpint(mw_play_get_assists(play_on(board)), ==, MW_ASSIST_SWAPS);
}

static void count(int *counter) {
  ++*counter;
}

/* There is no sound server here, and a warning about that would fail the test. */
static void check_mute(Fixture *f, MwBoardView *board) {
  int heard = 0;
  gulong handler =
      g_signal_connect_swapped(mw_sounds_get_default(), "heard", G_CALLBACK(count), &heard);
  press("m");
  wait_until(g_settings_get_boolean(mw_memory_get_settings(), "muted"));
  click_cell(board, mw_cell(0, 0));
  wait_until(mw_grip_holds_anything(mw_board_view_get_grip(board)));
  g_assert_cmpint(heard, ==, 0);
  click(f->window, "mute");
  click_cell(board, mw_cell(1, 3));
  wait_until(heard == 1);
  g_signal_handler_disconnect(mw_sounds_get_default(), handler);
}

static void test_input(Fixture *f, gconstpointer unused) {
  open_levels(f, "{" PUZZLE "}");
  press("F5 greater greater greater");
  MwBoardView *board = await(f->window, "MwBoardView");
  await_stillness(board);
  check_hint_and_restart(f, board);
  check_press_outside_is_ignored(board);
  press("r");
  check_press_does_not_outlive_its_game(board);
  check_mute(f, board);
}

static void write_theme(Fixture *f, int swap) {
  g_autofree char *text = g_strdup_printf(
      "{'format': 'matchwright-atlas', 'version': 1, 'timings': {'swap': %d}}", swap);
  write_file(f, "theme.json", g_strdelimit(text, "'", '"'));
}

static void test_timing_edit_reaches_the_game(Fixture *f, gconstpointer unused) {
  write_theme(f, 100);
  open_window(f, write_file(f, "pack.mwpack",
                            "{\"format\": \"matchwright-pack\", \"version\": 1, \"theme\": "
                            "\"theme.json\", \"levels\": [{\"cells\": [\"r g r r\"]}]}"));
  MwBoardView *board = start_playing(f);
  write_theme(f, 5000);
  wait_until(mw_drawing_get_timings(board)->swap == 5);
  MwPlay *play = mw_board_view_reach(board);
  g_assert_true(mw_play_make(play, mw_swap_move(mw_cell(0, 0), mw_cell(0, 1)), 0));
  gint64 now = gdk_frame_clock_get_frame_time(gtk_widget_get_frame_clock(GTK_WIDGET(board)));
  mw_play_advance(play, now + 2 * G_TIME_SPAN_SECOND);
  g_assert_cmpint(mw_play_get_scene(play)->phase, ==, MW_PHASE_SWAPPING);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  add_window_test("/playing/unsaved-draft", test_plays_the_unsaved_draft);
  add_window_test("/playing/input", test_input);
  add_window_test("/playing/cut-short", test_picture_agrees_when_cut_short);
  add_window_test("/playing/watch-the-win", test_watch_the_win);
  add_window_test("/playing/time-runs-out", test_time_runs_out);
  add_window_test("/playing/countdown", test_countdown_ends_the_game);
  add_window_test("/playing/still-board-rests", test_still_board_rests);
  add_window_test("/playing/timing-edit", test_timing_edit_reaches_the_game);
  return run_without_bots();
}
