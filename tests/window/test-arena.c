/* The arena's keyboard, touch, boosters, pause and end panel. */
#include "app/player/board-cursor.h"
#include "app/player/end-panel.h"
#include "window/playing.h"
#include "window/touch.h"

static void test_keyboard(Fixture *f, gconstpointer unused) {
  open_levels(f, "{" PUZZLE ", 'stars': [100000, 200000, 300000]}");
  MwBoardView *board = start_playing_instantly(f);
  MwCellFocus *cursor = await(board, "MwBoardCursor");
  press("Right Return");
  g_assert_true(gtk_widget_has_css_class(GTK_WIDGET(cursor), "leading"));
  g_assert_cmpstr(mw_cell_focus_get_text(cursor), ==, "Row 0, column 1, selected; Piece (Green)");
  press("Escape Left space Right");
  await_stillness(board);
  press("Down Right shift+Right");
  await(f->window, "Level Won");
  assert_played(board, "0,0-0,1 1,2-1,3");

  /* The win has the first star, though not its score. */
  g_assert_nonnull(look_for(await(f->window, "A star at 1"), "MwPop"));
  g_assert_null(look_for(await(f->window, "A star at 2"), "MwPop"));
}

static void reset_gestures(MwBoardView *board) {
  g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(GTK_WIDGET(board));
  for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
    g_autoptr(GtkEventController) controller = g_list_model_get_item(controllers, i);
    gtk_event_controller_reset(controller);
  }
}

static void test_touch(Fixture *f, gconstpointer unused) {
  open_levels(f, "{" PUZZLE "}");
  MwBoardView *board = start_playing_instantly(f);
  const MwGrip *grip = mw_board_view_get_grip(board);
  touch_cell(board, 1, FINGER_LANDS, mw_cell(0, 0));
  touch_cell(board, 2, FINGER_LANDS, mw_cell(1, 2));
  touch_cell(board, 2, FINGER_LIFTS, mw_cell(1, 3));
  touch_cell(board, 1, FINGER_MOVES, mw_cell(0, 1));
  touch_cell(board, 1, FINGER_LIFTS, mw_cell(0, 1));
  g_assert_false(mw_grip_holds_anything(grip));

  touch_cell(board, 3, FINGER_LANDS, mw_cell(0, 0));
  reset_gestures(board);
  touch_cell(board, 3, FINGER_LIFTS, mw_cell(0, 0));
  g_assert_false(mw_grip_holds_anything(grip));
  assert_played(board, "");

  touch_cell(board, 4, FINGER_LANDS, mw_cell(1, 2));
  touch_cell(board, 4, FINGER_LIFTS, mw_cell(1, 2));
  g_assert_cmpint(grip->selected, ==, mw_cell(1, 2));
  touch_cell(board, 5, FINGER_LANDS, mw_cell(0, 0));
  touch_cell(board, 5, FINGER_MOVES, mw_cell(0, 1));
  assert_played(board, "0,0-0,1");
  touch_cell(board, 5, FINGER_LIFTS, mw_cell(0, 1));
}

static void test_boosters(Fixture *f, gconstpointer unused) {
  open_levels(f, "{" PUZZLE ", 'boosters': {'hammer': 2, 'striped': 2}}");
  MwBoardView *board = start_playing_instantly(f);
  g_assert_null(look_for(f->window, "Free swap"));
  g_assert_null(look_for(f->window, "match_rule"));
  press("2 1");
  await(f->window, "Pick what to smash");
  press("Escape 3");
  await_stillness(board);
  g_assert_null(look_for(f->window, "Pick what to smash"));
  click(f->window, "Hammer");
  click_cell(board, mw_cell(0, 1));
  assert_played(board, "start:striped hammer:0,1");
  g_assert_cmpstr(gtk_label_get_text(await(await(f->window, "Hammer"), "count")), ==, "1");
  g_assert_null(look_for(f->window, "Opening stripe"));
}

static void test_pauses_without_the_focus(Fixture *f, gconstpointer unused) {
  open_levels(f, "{" PUZZLE ", 'limit': {'kind': 'seconds', 'amount': 900}}");
  MwBoardView *board = start_playing(f);
  g_assert_null(look_for(f->window, "MwBoosterBar"));
  GtkWindow *other = GTK_WINDOW(gtk_window_new());
  gtk_window_present(other);
  focus_window(other);
  await(f->window, "Paused");
  int32_t left = mw_play_get_time_left(mw_board_view_reach(board));
  drag_cells(board, mw_cell(0, 0), mw_cell(0, 1));
  assert_played(board, "");
  g_assert_cmpint(mw_play_get_time_left(mw_board_view_reach(board)), ==, left);

  focus_window(f->window);
  gtk_window_destroy(other);
  wait_until(mw_play_get_time_left(mw_board_view_reach(board)) < left);
  wait_until(!look_for(f->window, "Paused"));
  g_assert_cmpint(mw_play_get_assists(play_on(board)), ==, 0);
}

/* As if the game had ended just before each key, however slow the machine is. */
static gboolean end_just_before(MwEndPanel *panel) {
  mw_end_panel_take_focus(panel);
  return GDK_EVENT_PROPAGATE;
}

static void press_strays(Fixture *f, MwEndPanel *panel) {
  GtkEventController *keys = gtk_event_controller_key_new();
  gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
  mw_listen(keys, "key-pressed", end_just_before, panel);
  gtk_widget_add_controller(GTK_WIDGET(f->window), keys);
  press("space Return");
  gtk_widget_remove_controller(GTK_WIDGET(f->window), keys);
}

static void test_end_panel_comes_and_goes(Fixture *f, gconstpointer unused) {
  open_levels(f, "{" PUZZLE ", 'limit': {'kind': 'moves', 'amount': 1}}");
  MwBoardView *board = start_playing_instantly(f);
  press("shift+Right");
  await(f->window, "The moves ran out.");
  mw_play_undo(mw_board_view_reach(board));
  wait_until(!look_for(f->window, "MwEndPanel"));
  press("shift+Left");
  click(f->window, "look");
  click(f->window, "result");
  await(f->window, "Blue: 3 short");
  mw_play_extend(mw_board_view_reach(board), 5);
  wait_until(!look_for(f->window, "MwEndPanel"));
  await_stillness(board);

  press("Down Right Right shift+Right");
  await(f->window, "4 moves to spare: +2");
  MwEndPanel *panel = await(f->window, "MwEndPanel");
  g_assert_true(
      gtk_widget_has_css_class(gtk_window_get_focus(GTK_WINDOW(f->window)), "suggested-action"));
  press_strays(f, panel);
  wait_until(!mw_end_panel_is_guarded(panel));
  g_assert_cmpint(game_on(board)->status, ==, MW_WON);
  press("Return");
  wait_until(game_on(board)->status == MW_PLAYING);
}

static void assert_within(gpointer widget, gpointer frame) {
  graphene_rect_t inner, outer;
  g_assert_true(gtk_widget_compute_bounds(widget, frame, &inner));
  g_assert_true(gtk_widget_compute_bounds(frame, frame, &outer));
  g_assert_true(graphene_rect_contains_rect(&outer, &inner));
}

static void test_many_goals_fit_a_small_window(Fixture *f, gconstpointer unused) {
  g_autoptr(GString) goals = g_string_new("{'kind': 'score', 'amount': 2000000000}");
  g_auto(GStrv) names =
      g_strsplit("red orange yellow green blue purple cyan white striped wrapped fish", " ", 0);
  for (char **name = names; *name; name++)
    g_string_append_printf(goals, ", {'kind': 'collect', 'what': '%s', 'amount': 999}", *name);
  g_autofree char *level = g_strdup_printf(
      "{'cells': ['r g b'], 'rules': {'match': 'regions'}, 'goals': [%s]}", goals->str);
  open_levels(f, level);
  press("F5");
  GtkWidget *arena = await(f->window, "MwArena");
  gtk_window_set_default_size(GTK_WINDOW(f->window), 1, 1);
  wait_until(gtk_widget_get_height(arena) < 450);
  g_assert_cmpstr(gtk_inscription_get_text(await(arena, "to_go")), ==, "2B");
  assert_within(gtk_widget_get_last_child(await(arena, "goals")), await(arena, "MwScoreboard"));
  assert_within(await(arena, "Any three that touch are a match."), arena);
  assert_within(await(arena, "controls"), arena);
  assert_within(await(arena, "end_pop"), arena);
  assert_within(await(arena, "final_score"), arena);
  assert_within(await(arena, "end_controls"), arena);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  add_window_test("/arena/keyboard", test_keyboard);
  add_window_test("/arena/touch", test_touch);
  add_window_test("/arena/boosters", test_boosters);
  add_window_test("/arena/pause", test_pauses_without_the_focus);
  add_window_test("/arena/end-panel", test_end_panel_comes_and_goes);
  add_window_test("/arena/many-goals", test_many_goals_fit_a_small_window);
  return run_without_bots();
}
