/* The window that plays a pack. Its progress and options are tested without one, in tests/app. */
#include "app/map/identity.h"
#include "app/map/map-view.h"
#include "app/map/map-window.h"
#include "app/map/stop-button.h"
#include "pack/recording.h"
#include "window/playing.h"

/* One swap wins it. */
#define QUICK(id)                                                                                  \
  "{'id': '" id "', 'cells': ['r g r r'], 'rules': {'refill': 'none', 'deadlock': 'end'}, "        \
  "'limit': {'kind': 'moves', 'amount': 1}, 'stars': [1, 2, 99999], "                              \
  "'goals': [{'kind': 'collect', 'what': 'red', 'amount': 3}]}"
#define THREE QUICK("a") "," QUICK("b") "," QUICK("c")

/* Named for the test, or it would pass for the last test's pack, moved. */
static const char *write_pack(Fixture *f) {
  g_autofree char *text = g_strdup_printf(
      "{'format': 'matchwright-pack', 'version': 1, 'name': '<%s> &', 'levels': [" THREE "]}",
      g_test_get_path());
  return write_file(f, "pack.mwpack", g_strdelimit(text, "'", '"'));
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
  await_stillness(board);
  return board;
}

static void make_the_winning_swap(MwMapWindow *window) {
  MwBoardView *board = await_board(window);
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

static void test_journey(Fixture *f, gconstpointer unused) {
  open_window(f, write_pack(f));
  press("F6");
  MwMapWindow *window = await_map();
  click(window, "Level 2, b, locked");
  await(window, "Win level 1 to open level 2");
  GtkWidget *first = await(window, "Level 1, a, not won yet");
  point_at(first, gtk_widget_get_width(first) / 2.0, -25); /* its pin */
  mouse("click 1");
  await(window, "Red: 3");
  await(window, "1 move");
  click(window, "play");
  make_the_winning_swap(window);
  click(window, "next");
  g_assert_cmpstr(gtk_label_get_text(await(window, "number")), ==, "Level 2");
  press("Escape");
  await(window, "Level 1, a, 2 of 3 stars");
  await(window, "2 / 9");
  g_assert_cmpuint(focused_level(window), ==, 2);

  /* The window closes before the win has been shown. */
  press("Return");
  await(window, "play");
  press("Return");
  make_the_winning_swap(window);
  close_map(window);
  focus_window(f->window);
  g_assert_false(is_modified(f));
  press("F6");
  await(await_map(), "Level 3, c, not won yet");
  close_map(await_map());
}

static void on_pasted(GObject *clipboard, GAsyncResult *result, gpointer text) {
  *(char **)text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
}

static void assert_replay_copied(MwMapWindow *window, const char *level, guint moves) {
  g_autofree char *text = NULL;
  gdk_clipboard_read_text_async(gtk_widget_get_clipboard(GTK_WIDGET(window)), NULL, on_pasted,
                                &text);
  wait_until(text);
  g_autoptr(MwRecording) recording = mw_recording_read(text, NULL);
  g_assert_cmpstr(recording->level_id, ==, level);
  g_assert_cmpint(recording->seed, ==, game_on(await_board(window))->seed);
  g_assert_cmpuint(recording->moves->len, ==, moves);
}

static void test_tester(Fixture *f, gconstpointer unused) {
  open_window(f, write_pack(f));
  press("F6");
  MwMapWindow *window = await_map();
  mw_progress_add_win(mw_map_window_get_campaign(window)->progress, "c", (MwBest){1, 5});
  gtk_widget_activate_action(GTK_WIDGET(window), "win.unlock-all", NULL);
  await(window, "Level 2, b, not won yet");
  click(window, "Level 3");
  await(window, "Best score: 5");
  click(window, "play");
  make_the_winning_swap(window);
  await(window, "New best!");
  press("ctrl+c");
  assert_replay_copied(window, "c", 1);
  click(window, "to_map");

  gtk_widget_activate_action(GTK_WIDGET(window), "win.reset-progress", NULL);
  answer(window, "Cancel");
  await(window, "Level 3, c, 2 of 3 stars");
  gtk_widget_activate_action(GTK_WIDGET(window), "win.reset-progress", NULL);
  answer(window, "Reset");
  await(window, "Level 3, c, locked");
  close_map(window);
}

static gboolean is_in_sight(GtkWidget *widget) {
  GtkWidget *map = gtk_widget_get_parent(widget);
  graphene_rect_t bounds;
  return gtk_widget_compute_bounds(widget, map, &bounds) && bounds.origin.x >= 0 &&
         bounds.origin.x + bounds.size.width <= gtk_widget_get_width(map);
}

static gboolean draws_no_frames(gpointer widget) {
  GdkFrameClock *clock = gtk_widget_get_frame_clock(widget);
  gint64 before = gdk_frame_clock_get_frame_counter(clock);
  driver_pause(200);
  return gdk_frame_clock_get_frame_counter(clock) == before;
}

static void test_long_map(Fixture *f, gconstpointer unused) {
  open_window(f, NULL);
  write_levels(f, "one", QUICK("a"));
  g_autoptr(MwLoaded) loaded = load_file(f, "one");
  g_autoptr(MwPack) pack = mw_pack_snapshot(loaded->pack);
  while (pack->entries->len < 5000)
    g_ptr_array_add(pack->entries, mw_entry_ref(mw_pack_entry(pack, 0)));
  g_autoptr(MwProgress) progress = mw_progress_new_unstored();
  GtkApplication *application = gtk_window_get_application(GTK_WINDOW(f->window));
  mw_map_window_present(application, pack, progress);
  MwMapWindow *window = await_map();
  press("End Page_Up Left");
  g_assert_cmpuint(focused_level(window), ==, 4989);
  wait_until(is_in_sight(await(window, "Level 4989,")));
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
  press("End");

  /* The pack has shrunk under the keyboard. */
  g_assert_true(mw_map_window_present(application, loaded->pack, progress) == window);
  wait_until(is_in_sight(await(window, "Level 1,")));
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

  /* With only a map open, the program's launcher must still give an editor. */
  focus_window(f->window);
  press("ctrl+w");
  answer(f->window, "Discard");
  wait_until(!f->window);
  open_window(f, NULL);
  g_object_add_weak_pointer(G_OBJECT(window), (gpointer *)&window);
  press("ctrl+q");
  wait_until(!window && !f->window);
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

static void test_command_line(Fixture *f, gconstpointer unused) {
  open_window(f, NULL);
  write_pack(f);
  assert_command(f, "--play pack.mwpack --level z", 2, "No level has the id");
  assert_command(f, "--seed 1", 2, "needs --play");
  g_assert_null(find_window(MW_TYPE_MAP_WINDOW));

  assert_command(f, "--play pack.mwpack --level c --seed 77", 0, "");
  MwMapWindow *window = await_map();
  g_assert_cmpstr(gtk_label_get_text(await(await(window, "MwArena"), "title")), ==, "c");
  make_the_winning_swap(window);
  click(window, "retry");
  g_assert_cmpint(game_on(await_board(window))->tally.moves, ==, 0);
  g_assert_cmpint(game_on(await_board(window))->seed, ==, 77);
  press("alt+Left");
  await(window, "Level 3, c, 2 of 3 stars");
  close_map(window);
}

static void test_damaged_progress(Fixture *f, gconstpointer unused) {
  open_window(f, NULL);
  g_autoptr(GFile) foreign = g_file_new_for_path(
      write_file(f, "Level_1.json", "{\"tiles\": [[1, 1, 1]], \"targetScore\": 70, \"moves\": 9}"));
  g_autofree char *uri = mw_identify_source(foreign);
  g_autoptr(MwScorecard) card = mw_scorecard_new("", uri);
  g_autoptr(GFile) file = mw_find_progress_file(card);
  g_autofree char *folder = g_path_get_dirname(g_file_peek_path(file));
  g_assert_no_errno(g_mkdir_with_parents(folder, 0700));
  g_assert_true(g_file_set_contents(g_file_peek_path(file), "{", -1, NULL));

  assert_command(f, "--play Level_1.json", 0, "");
  MwMapWindow *window = await_map();
  const char *body = adw_message_dialog_get_body(ADW_MESSAGE_DIALOG(await_dialog(window)));
  g_assert_nonnull(strstr(body, "set aside"));
  answer(window, "Close");
  await(window, "Level 1, Level 1, not won yet");
  close_map(window);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  add_window_test("/map/journey", test_journey);
  add_window_test("/map/tester", test_tester);
  add_window_test("/map/long-map", test_long_map);
  add_window_test("/map/unsaved-pack", test_unsaved_pack);
  add_window_test("/map/command-line", test_command_line);
  add_window_test("/map/damaged-progress", test_damaged_progress);
  return g_test_run();
}
