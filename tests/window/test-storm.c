/* A storm of input on the Play view, which must go on showing its game and leave nothing behind. */
#include "support/same-game.h"
#include "support/trials.h"
#include "window/playing.h"

#define LONG OPEN_LEVEL("long", "'boosters': {'hammer': 9, 'freeSwap': 9}")
#define TIMED OPEN_LEVEL("timed", "'limit': {'kind': 'seconds', 'amount': 999}")
#define SHORT OPEN_LEVEL("short", "'limit': {'kind': 'moves', 'amount': 2}")

typedef struct {
  GtkWidget *window;
  MwBoardView *board;
  GRand *rand;
  GString *script; /* for one run of xdotool, so that nothing waits for the window */
  guint changes, cut_short;
  gboolean was_moving;
} Storm;

/* With no window manager, the window is at the corner of the screen. */
static void move_to(Storm *storm, GtkWidget *widget, double x, double y) {
  double border_x, border_y;
  gtk_native_get_surface_transform(GTK_NATIVE(storm->window), &border_x, &border_y);
  gtk_widget_translate_coordinates(widget, storm->window, x, y, &x, &y);
  g_string_append_printf(storm->script, "mousemove %d %d ", (int)(x + border_x),
                         (int)(y + border_y));
}

static void move_to_cell(Storm *storm, double row, double col) {
  MwViewport viewport = mw_board_view_get_viewport(storm->board);
  move_to(storm, GTK_WIDGET(storm->board), viewport.x + (col + 0.5) * viewport.cell_size,
          viewport.y + (row + 0.5) * viewport.cell_size);
}

static void move_anywhere(Storm *storm) {
  double row = g_rand_double_range(storm->rand, -0.6, 5.6);
  move_to_cell(storm, row, g_rand_double_range(storm->rand, -1, 6));
}

static void add(Storm *storm, const char *command) {
  g_string_append_printf(storm->script, "%s ", command);
}

static void add_legal_swipe(Storm *storm) {
  if (game_on(storm->board)->n_swaps == 0)
    return;
  MwRandom random = {g_rand_int(storm->rand)};
  MwMove swap = mw_random_bot.choose(game_on(storm->board), &random, NULL);
  move_to_cell(storm, mw_row(swap.from), mw_col(swap.from));
  add(storm, "mousedown 1");
  move_to_cell(storm, mw_row(swap.to), mw_col(swap.to));
  add(storm, "mouseup 1 sleep 0.04");
}

static void add_scrubbing(Storm *storm) {
  GtkWidget *scrubber = await(storm->window, "scrubber");
  for (int i = 0; i < 3; i++) {
    move_to(storm, scrubber, g_rand_int_range(storm->rand, 0, gtk_widget_get_width(scrubber)),
            gtk_widget_get_height(scrubber) / 2.0);
    add(storm, i == 0 ? "mousedown 1" : i == 1 ? "sleep 0.02" : "mouseup 1");
  }
}

static void add_anything(Storm *storm) {
  static const char *const keys[] = {"F5 F5",       "ctrl+3 ctrl+2",
                                     "ctrl+Next",   "ctrl+Prior",
                                     "r",           "n",
                                     "ctrl+z",      "ctrl+z",
                                     "ctrl+y",      "Home",
                                     "End",         "p",
                                     "period",      "less",
                                     "greater",     "b",
                                     "a",           "plus",
                                     "h",           "s",
                                     "1",           "2",
                                     "space Right", "Down Return",
                                     "ctrl+c",      "ctrl+v"};
  int choice = g_rand_int_range(storm->rand, 0, 10);
  if (choice == 0) {
    add_scrubbing(storm);
  } else if (choice <= 3) {
    move_anywhere(storm);
    add(storm, "mousedown 1");
    if (choice > 1)
      move_anywhere(storm);
    add(storm, "mouseup 1");
  } else {
    add(storm, "key --delay 2");
    add(storm, keys[g_rand_int_range(storm->rand, 0, G_N_ELEMENTS(keys))]);
  }
}

/* A click may have landed on an end panel's way out. */
static void return_to_play(Storm *storm) {
  while (!gtk_widget_get_mapped(GTK_WIDGET(storm->board)))
    press("Escape ctrl+2");
}

static gboolean is_at_rest(const MwPlay *play) {
  const MwScene *scene = mw_play_get_scene(play);
  return scene->phase == MW_PHASE_WAITING &&
         scene->n_actors + scene->n_labels + scene->n_flights + scene->n_particles == 0;
}

static void let_it_rest(Storm *storm) {
  return_to_play(storm);
  while (mw_play_get_speed(play_on(storm->board)) < MW_SPEED_QUADRUPLE)
    press("greater");
  if (mw_play_is_paused(play_on(storm->board)))
    press("p");
  while (mw_play_is_scripted(play_on(storm->board)))
    press("b");
  wait_until(is_at_rest(play_on(storm->board)));
}

static void blow(Storm *storm) {
  add(storm, "key --delay 2 less less");
  add_legal_swipe(storm);
  for (int i = 0; i < 3; i++)
    add_anything(storm);
  mouse(g_strchomp(storm->script->str));
  g_string_truncate(storm->script, 0);
  return_to_play(storm);
}

static void count_cuts(Storm *storm) {
  const MwPlay *play = play_on(storm->board);
  storm->cut_short += storm->was_moving && storm->changes != mw_play_count_changes(play);
  storm->changes = mw_play_count_changes(play);
  storm->was_moving = mw_play_get_scene(play)->phase != MW_PHASE_WAITING;
}

static void count_down(gpointer count, GObject *gone) {
  --*(int *)count;
}

static void count_widgets(GtkWidget *widget, int *alive) {
  ++*alive;
  g_object_weak_ref(G_OBJECT(widget), count_down, alive);
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
       child = gtk_widget_get_next_sibling(child))
    count_widgets(child, alive);
}

static guint next_source_id(void) {
  g_autoptr(GSource) source = g_idle_source_new();
  guint id = g_source_attach(source, NULL);
  g_source_destroy(source);
  return id;
}

static gboolean has_sources_since(guint first) {
  for (guint id = next_source_id(); id > first; id--)
    if (g_main_context_find_source_by_id(NULL, id))
      return TRUE;
  return FALSE;
}

static void test_storm(Fixture *f, gconstpointer unused) {
  open_levels(f, LONG "," TIMED "," SHORT);
  g_autoptr(GRand) rand = g_rand_new_with_seed(g_test_thorough() ? g_test_rand_int() : 1);
  g_autoptr(GString) script = g_string_new(NULL);
  g_random_set_seed(g_rand_int(rand));
  Storm storm = {GTK_WIDGET(f->window), start_playing(f), rand, script};
  gulong counter =
      g_signal_connect_swapped(storm.board, "advanced", G_CALLBACK(count_cuts), &storm);
  guint first_source = next_source_id();
  int alive = 0;
  int bursts = g_test_thorough() ? 150 : trials(6);
  /* On a busy machine, input may well come too late for a cascade. */
  for (int burst = 0; burst < bursts || storm.cut_short < 3; burst++) {
    count_widgets(await(f->window, "MwPlayer"), &alive);
    blow(&storm);
    blow(&storm);
    let_it_rest(&storm);
    assert_shows_its_game(play_on(storm.board));
    g_assert_true(mw_level_equal(&game_on(storm.board)->stage->level, level_in_view(f)));
  }
  g_test_message("%u animations were cut short", storm.cut_short);
  g_signal_handler_disconnect(storm.board, counter);
  wait_until(draws_no_frames(storm.window));

  press("n b");
  driver_close(f->window);
  wait_until(alive == 0);
  wait_until(!has_sources_since(first_source));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  add_window_test("/storm/play-view", test_storm);
  return g_test_run();
}
