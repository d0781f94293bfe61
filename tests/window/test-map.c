/* The window that plays a pack. Its progress and options are tested without one, in tests/app. */
#include "app/files/termination.h"
#include "app/map/identity.h"
#include "app/map/map-view.h"
#include "app/map/map-window.h"
#include "app/map/stop-button.h"
#include "app/playlog/logbook.h"
#include "pack/recording.h"
#include "window/playing.h"

/* One swap wins it. */
#define QUICK(id)                                                                                  \
  "{'id': '" id "', 'cells': ['r g r r'], 'rules': {'refill': 'none', 'deadlock': 'end'}, "        \
  "'limit': {'kind': 'moves', 'amount': 1}, 'stars': [1, 2, 99999], "                              \
  "'goals': [{'kind': 'collect', 'what': 'red', 'amount': 3}]}"
#define THREE QUICK("a") "," QUICK("b") "," QUICK("c")

static const char *write_json(Fixture *f, const char *name, const char *json) {
  g_autofree char *text = g_strdup(json);
  return write_file(f, name, g_strdelimit(text, "'", '"'));
}

/* Named for the test, or it would pass for the last test's pack, moved. */
static const char *write_pack(Fixture *f) {
  cairo_surface_t *sheet = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 1, 1);
  g_assert_cmpint(cairo_surface_write_to_png(sheet, path_of(f, "theme.png")), ==, 0);
  cairo_surface_destroy(sheet);
  write_json(f, "theme.json",
             "{'format': 'matchwright-atlas', 'version': 1, 'image': 'theme.png', 'cellSize': 1, "
             "'timings': {'swap': 500}, 'sprites': []}");
  g_autofree char *json = g_strdup_printf("{'format': 'matchwright-pack', 'version': 1, 'name': "
                                          "'<%s> &', 'theme': 'theme.json', 'levels': [" THREE "]}",
                                          g_test_get_path());
  return write_json(f, "pack.mwpack", json);
}

static gpointer find_window(GType type) {
  GList *windows = gtk_application_get_windows(GTK_APPLICATION(g_application_get_default()));
  gpointer found = NULL;
  for (GList *link = windows; link; link = link->next) {
    if (G_OBJECT_TYPE(link->data) == type) {
      g_assert_null(found);
      found = link->data;
    }
  }
  return found;
}

static MwMapWindow *await_map(void) {
  wait_until(find_window(MW_TYPE_MAP_WINDOW));
  MwMapWindow *window = find_window(MW_TYPE_MAP_WINDOW);
  focus_window(window);
  return window;
}

/* It must leave memory too. */
static void close_map(MwMapWindow *window) {
  g_object_add_weak_pointer(G_OBJECT(window), (gpointer *)&window);
  press("ctrl+w");
  wait_until(!window);
}

static MwBoardView *await_board(MwMapWindow *window) {
  MwBoardView *board = await(window, "MwBoardView");
  mw_play_set_speed(mw_board_view_reach(board), MW_SPEED_INSTANT);
  await_stillness(board);
  return board;
}

static void assert_themed(MwMapWindow *window) {
  g_assert_cmpfloat(mw_drawing_get_timings(await_board(window))->swap, ==, 0.5);
}

static void make_the_winning_swap(MwMapWindow *window, MwSpeed speed) {
  MwBoardView *board = await_board(window);
  mw_play_set_speed(mw_board_view_reach(board), speed);
  MwViewport viewport = mw_board_view_get_viewport(board);
  for (int col = 0; col < 2; col++) {
    point_at(board, viewport.x + (col + 0.5) * viewport.cell_size,
             viewport.y + viewport.cell_size / 2.0);
    mouse(col == 0 ? "mousedown 1" : "mouseup 1");
  }
}

static guint focused_level(MwMapWindow *window) {
  return mw_stop_button_get_position(MW_STOP_BUTTON(gtk_window_get_focus(GTK_WINDOW(window)))) + 1;
}

static void point_at_pin(GtkWidget *stop) {
  point_at(stop, gtk_widget_get_width(stop) / 2.0, -25);
}

static int count_logged_wins(Fixture *f, const char *id) {
  const MwPack *pack = pack_of(f);
  g_autoptr(MwLogbook) book = mw_logbook_read(mw_pack_find(pack, id));
  return book->wins;
}

static void win_the_first_level(MwMapWindow *window) {
  point_at_pin(await(window, "Level 1: a\nNot won yet"));
  mouse("click 1");
  await(window, "Red: 3");
  await(window, "Puzzle: 1 move");
  click(window, "play");
  assert_themed(window);
  make_the_winning_swap(window, MW_SPEED_INSTANT);
  click(window, "next");
  g_assert_cmpstr(gtk_label_get_text(await(window, "number")), ==, "Level 2");
  press("Escape");
  await(window, "Level 1: a\n2 of 3 stars");
  await(window, "2 / 9");
  g_assert_cmpuint(focused_level(window), ==, 2);
}

static void close_before_a_win_is_shown(MwMapWindow *window) {
  press("Return");
  await(window, "play");
  press("Return");
  mw_play_pause(mw_board_view_reach(await_board(window)));
  make_the_winning_swap(window, MW_SPEED_QUARTER);
  /* It is kept already, in case the program is killed. */
  wait_until(mw_campaign_get_best(mw_map_window_get_campaign(window), 1));
  g_assert_null(look_for(window, "MwEndPanel"));
  close_map(window);
}

static void assert_replay_copied(const char *level, MwSeed seed, guint moves) {
  g_autofree char *text = read_clipboard();
  g_autoptr(MwRecording) recording = mw_recording_read(text, NULL);
  g_assert_cmpstr(recording->level_id, ==, level);
  g_assert_cmpint(recording->seed, ==, seed);
  g_assert_cmpuint(recording->moves->len, ==, moves);
}

static void beat_a_best_score(MwMapWindow *window) {
  mw_progress_add(mw_map_window_get_campaign(window)->progress, "c", (MwBest){TRUE, 5});
  press("Return");
  await(window, "Best score: 5");
  press("Return");
  make_the_winning_swap(window, MW_SPEED_INSTANT);
  await(window, "New best!");
  await(window, "Pack complete, with 6 of 9 stars");
  MwSeed seed = game_on(await_board(window))->seed;
  click(window, "to_map");
  await(window, "Pack complete!");
  press("ctrl+c");
  assert_replay_copied("c", seed, 1);
}

static void reset_and_unlock(MwMapWindow *window) {
  gtk_widget_activate_action(GTK_WIDGET(window), "win.reset-progress", NULL);
  await_dialog(window);
  await(window, "Level 3: c\n2 of 3 stars");
  answer(window, "Reset");
  click(window, "Level 3: c\nLocked");
  await(window, "Win level 2 to open level 3");
  click_to_show(window, "menu_button", window, "Unlock All Levels");
  click(window, "Unlock All Levels");
  await(window, "Level 3: c\nNot won yet");
  press("Home");
  g_assert_cmpuint(focused_level(window), ==, 1);
}

static void test_journey(Fixture *f, gconstpointer unused) {
  open_window(f, write_pack(f));
  press("F6");
  MwMapWindow *window = await_map();
  win_the_first_level(window);
  close_before_a_win_is_shown(window);
  g_assert_cmpint(count_logged_wins(f, "a"), ==, 1);
  g_assert_cmpint(count_logged_wins(f, "b"), ==, 1);
  g_assert_false(is_modified(f));

  focus_window(f->window);
  press("F6");
  window = await_map();
  await(window, "Level 3: c\nNot won yet");
  beat_a_best_score(window);
  reset_and_unlock(window);
  close_map(window);
}

static gboolean is_in_sight(GtkWidget *widget) {
  GtkWidget *map = gtk_widget_get_parent(widget);
  graphene_rect_t bounds;
  return gtk_widget_compute_bounds(widget, map, &bounds) && bounds.origin.x >= 0 &&
         bounds.origin.x + bounds.size.width <= gtk_widget_get_width(map);
}

static void test_long_map(Fixture *f, gconstpointer unused) {
  open_window(f, NULL);
  write_levels(f, "three", THREE);
  g_autoptr(MwLoaded) loaded = load_file(f, "three");
  g_autoptr(MwPack) pack = mw_pack_snapshot(loaded->pack);
  while (pack->entries->len < 5000)
    g_ptr_array_add(pack->entries, mw_entry_ref(mw_pack_entry(pack, 1)));
  g_autoptr(MwProgress) progress = mw_progress_new_unstored();
  mw_progress_add(progress, "a", (MwBest){TRUE, 5});
  GtkApplication *application = gtk_window_get_application(GTK_WINDOW(f->window));
  mw_map_window_present(application, pack, progress);
  MwMapWindow *window = await_map();
  press("End Page_Up Left");
  g_assert_cmpuint(focused_level(window), ==, 4989);
  wait_until(is_in_sight(await(window, "Level 4989:")));
  wait_until(draws_no_frames(window));

  GtkWidget *map = await(window, "map");
  GtkAdjustment *scrolled = gtk_scrollable_get_hadjustment(GTK_SCROLLABLE(map));
  double before = gtk_adjustment_get_value(scrolled);
  point_at(map, 300, 100);
  mouse("mousedown 1");
  point_at(map, 700, 100);
  mouse("mouseup 1");
  g_assert_cmpfloat(gtk_adjustment_get_value(scrolled), ==, before - 400);
  mouse("click 4");
  wait_until(gtk_adjustment_get_value(scrolled) < before - 500);

  g_object_set(gtk_settings_get_default(), "gtk-enable-animations", FALSE, NULL);
  mw_map_view_go_to(MW_MAP_VIEW(map), 0);
  g_assert_cmpfloat(gtk_adjustment_get_value(scrolled), ==, 0);

  /* The first click since the drag. */
  point_at_pin(await(window, "Level 2:"));
  mouse("click 1");
  await(window, "MwLevelCard");
  press("Escape");

  /* The pack has shrunk under the keyboard, and the pin under the pointer is gone. */
  mw_map_view_go_to(MW_MAP_VIEW(map), 2);
  g_ptr_array_set_size(pack->entries, 1);
  g_assert_true(mw_map_window_present(application, pack, progress) == window);
  mouse("click 1");
  wait_until(is_in_sight(await(window, "Level 1:")));
  g_assert_cmpuint(focused_level(window), ==, 1);
  gtk_settings_reset_property(gtk_settings_get_default(), "gtk-enable-animations");
  close_map(window);
}

static void test_unsaved_pack(Fixture *f, gconstpointer unused) {
  open_window(f, NULL);
  press("ctrl+n");
  await(f->window, "canvas");
  press("ctrl+t F6");
  await(await_map(), "Level 2");
  focus_window(f->window);
  press("ctrl+t F6");
  MwMapWindow *window = await_map();
  await(window, "Level 3");
  press("ctrl+question");
  await(await_dialog(window), "Level Map");
  g_assert_null(look_for(current_dialog(window), "Play-Testing"));
  press("Escape");
  wait_until(!current_dialog(window));

  focus_window(window);
  press("ctrl+q");
  answer(f->window, "Cancel");
  g_assert_true(find_window(MW_TYPE_MAP_WINDOW) == window);

  /* With only a map open, the program's launcher must still give an editor. */
  focus_window(f->window);
  press("ctrl+w");
  answer(f->window, "Discard");
  wait_until(!f->window);
  open_window(f, NULL);
  g_object_add_weak_pointer(G_OBJECT(window), (gpointer *)&window);
  press("ctrl+n");
  await(f->window, "canvas");
  press("ctrl+t ctrl+q");
  answer(f->window, "Discard");
  wait_until(!window && !f->window);
}

static void test_program_ends_in_an_endless_game(Fixture *f, gconstpointer unused) {
  open_levels(f, "{'id': 'endless', 'cells': ['r g r r', 'b b y b'], 'rules': {'refill': 'none'}, "
                 "'limit': {'kind': 'none'}}");
  press("F6");
  MwMapWindow *window = await_map();
  const MwCampaign *campaign = mw_map_window_get_campaign(window);
  mw_map_window_start_level(window, "endless");
  make_the_winning_swap(window, MW_SPEED_INSTANT);
  wait_until(game_on(await(window, "MwBoardView"))->tally.moves == 1);
  await_board(window);
  g_assert_null(mw_campaign_get_best(campaign, 0));

  mw_set_windows_aside(gtk_window_get_application(GTK_WINDOW(window)));
  g_assert_cmpint(mw_campaign_get_stop(campaign, 0).state, ==, MW_STOP_WON);
  g_autoptr(MwLogbook) book = mw_logbook_read(mw_pack_entry(campaign->pack, 0));
  g_assert_cmpuint(book->games->len, ==, 1);
  close_map(window);
}

static void on_exited(GObject *process, GAsyncResult *result, gpointer message) {
  g_assert_true(
      g_subprocess_communicate_utf8_finish(G_SUBPROCESS(process), result, NULL, message, NULL));
}

/* Runs the program in the scratch folder. It finds this process running already. */
static void assert_command(Fixture *f, const char *arguments, int status, const char *part) {
  g_autofree char *program = g_shell_quote(g_getenv("MW_PROGRAM"));
  g_autofree char *line = g_strconcat(program, " ", arguments, NULL);
  g_auto(GStrv) argv = NULL;
  g_assert_true(g_shell_parse_argv(line, NULL, &argv, NULL));
  g_autoptr(GSubprocessLauncher) launcher =
      g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_STDERR_PIPE);
  g_subprocess_launcher_set_cwd(launcher, f->folder);
  g_autoptr(GSubprocess) process =
      g_subprocess_launcher_spawnv(launcher, (const char *const *)argv, NULL);
  g_autofree char *message = NULL;
  g_subprocess_communicate_utf8_async(process, NULL, NULL, on_exited, &message);
  wait_until(message);
  g_assert_cmpint(g_subprocess_get_exit_status(process), ==, status);
  g_assert_nonnull(strstr(message, part));
}

static void damage_progress(const char *pack_path) {
  g_autoptr(GFile) pack_file = g_file_new_for_path(pack_path);
  g_autofree char *uri = mw_identify_source(pack_file);
  g_autoptr(MwScorecard) card = mw_scorecard_new("", uri);
  g_autoptr(GFile) file = mw_find_progress_file(card);
  g_assert_true(g_file_set_contents(g_file_peek_path(file), "{", -1, NULL));
}

static void test_command_line(Fixture *f, gconstpointer unused) {
  open_window(f, NULL);
  const char *path = write_pack(f);
  assert_command(f, "--play pack.mwpack --level z", 2, "No level has the id");
  assert_command(f, "--seed 1", 2, "needs --play");
  g_assert_null(find_window(MW_TYPE_MAP_WINDOW));

  assert_command(f, "--play pack.mwpack --level c --seed 77", 0, "");
  MwMapWindow *window = await_map();
  g_assert_cmpstr(gtk_label_get_text(await(await(window, "MwArena"), "title")), ==, "c");
  assert_themed(window);
  make_the_winning_swap(window, MW_SPEED_QUARTER);
  press("r");
  g_assert_cmpint(game_on(await_board(window))->tally.moves, ==, 0);
  g_assert_cmpint(game_on(await_board(window))->seed, ==, 77);
  click(window, "copy_replay");
  assert_replay_copied("c", 77, 1);
  press("alt+Left");
  await(window, "Level 3: c\n2 of 3 stars");

  /* The window that is open tells of the damage, and still has its wins. */
  damage_progress(path);
  assert_command(f, "--play pack.mwpack", 0, "");
  g_assert_nonnull(look_for(window, "Level 3: c\n2 of 3 stars"));
  const char *body = adw_message_dialog_get_body(ADW_MESSAGE_DIALOG(await_dialog(window)));
  g_assert_nonnull(strstr(body, "are kept"));
  await(current_dialog(window), "The damaged file was set aside");
  answer(window, "Close");
  close_map(window);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  add_window_test("/map/journey", test_journey);
  add_window_test("/map/long-map", test_long_map);
  add_window_test("/map/unsaved-pack", test_unsaved_pack);
  add_window_test("/map/program-ends", test_program_ends_in_an_endless_game);
  add_window_test("/map/command-line", test_command_line);
  return run_without_bots();
}
