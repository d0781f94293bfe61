/* How long the real window takes over a frame of a color bomb + striped cascade on 12x12: from the
 * frame clock's before-paint to its after-paint, which holds the tick, the layout and the
 * rendering. And that it draws no frame while the board is still. */
#include "app/levels/level-actions.h"
#include "app/player/arena.h"
#include "app/player/board-view.h"
#include "window/driver.h"

#include <stdio.h>

enum { SIZE = 12, CASCADES = 10, TARGET_MILLISECONDS = 16 };

/* In milliseconds. The meters get a moment to come to rest, and both spans end before a hint is
 * due. */
enum { GRACE = 1000, STILL_SPAN = 2500 };

#define PAIR mw_swap_move(mw_cell(6, 5), mw_cell(6, 6))

typedef struct {
  MwBoardView *board;
  gint64 began;
  GArray *microseconds; /* of the frames in which a move is under way */
  int frames;           /* of any kind */
} Stopwatch;

static const MwScene *scene_of(const Stopwatch *watch) {
  return mw_play_get_scene(mw_board_view_get_play(watch->board));
}

static const MwTally *tally_of(const Stopwatch *watch) {
  return &mw_play_get_game(mw_board_view_get_play(watch->board))->tally;
}

static void on_before_paint(Stopwatch *watch) {
  watch->began = g_get_monotonic_time();
}

/* The deal, and the labels that fade over a still board, would flatter. */
static void on_after_paint(Stopwatch *watch) {
  int elapsed = (int)(g_get_monotonic_time() - watch->began);
  watch->frames++;
  if (tally_of(watch)->moves > 0 && scene_of(watch)->phase != MW_PHASE_WAITING)
    g_array_append_val(watch->microseconds, elapsed);
}

/* Its goals keep the game going, and pieces flying to the scoreboard. */
static void prepare_level(MwWorkspace *workspace) {
  g_autoptr(MwDocument) document = mw_new_document();
  mw_workspace_set_document(workspace, document);
  MwLevel level = *mw_workspace_get_level(workspace);
  mw_layout_init(&level.layout, SIZE, SIZE);
  level.layout.items[MW_LAYER_CONTENT][PAIR.from] = mw_item(MW_COLOR_BOMB);
  level.layout.items[MW_LAYER_CONTENT][PAIR.to] = mw_colored(MW_STRIPED_ROW, MW_RED);
  level.n_goals = 2;
  level.goals[0] = mw_color_goal(MW_RED, 500);
  level.goals[1] = mw_color_goal(MW_BLUE, 500);
  mw_workspace_edit(workspace, &level, NULL);
  wait_until(!mw_assessment_is_pending(mw_workspace_get_assessment(workspace)));
}

static gboolean is_at_rest(const MwScene *scene) {
  return scene->phase == MW_PHASE_WAITING &&
         scene->n_effects + scene->n_particles + scene->n_labels + scene->n_flights == 0;
}

static void play_pair(Stopwatch *watch, MwArena *arena, const MwEntry *entry, MwSeed seed) {
  mw_arena_start(arena, entry, seed, NULL);
  wait_until(mw_play_takes_input(mw_arena_get_play(arena)));
  if (!mw_play_make(mw_arena_reach(arena), PAIR, 0))
    g_error("The color bomb and the stripe did not swap");
  while (!is_at_rest(scene_of(watch)))
    g_main_context_iteration(NULL, TRUE);
}

static int compare_ints(gconstpointer a, gconstpointer b) {
  return *(const int *)a - *(const int *)b;
}

static double percentile(const GArray *sorted, int percent) {
  guint rank = (sorted->len * percent + 99) / 100;
  return g_array_index(sorted, int, rank - 1) / 1000.0;
}

static gboolean time_cascades(Stopwatch *watch, MwWindow *window) {
  MwArena *arena = await(window, "MwArena");
  g_autoptr(MwEntry) entry = mw_entry_ref(mw_arena_get_entry(arena));
  int waves = 0, cleared = 0;
  for (MwSeed seed = 1; seed <= CASCADES; seed++) {
    play_pair(watch, arena, entry, seed);
    waves += (int)tally_of(watch)->waves;
    cleared += (int)tally_of(watch)->cleared;
  }
  GArray *frames = watch->microseconds;
  g_array_sort(frames, compare_ints);
  printf("Frames of color bomb + striped cascades on %dx%d, %dx%d window, %s\n", SIZE, SIZE,
         gtk_widget_get_width(GTK_WIDGET(window)), gtk_widget_get_height(GTK_WIDGET(window)),
         G_OBJECT_TYPE_NAME(gtk_native_get_renderer(GTK_NATIVE(window))));
  printf("  %d cascades, %d waves, %d pieces, %u frames\n", CASCADES, waves, cleared, frames->len);
  printf("  median %.1f ms, 99th percentile %.1f ms, worst %.1f ms\n", percentile(frames, 50),
         percentile(frames, 99), percentile(frames, 100));
  gboolean met = percentile(frames, 99) < TARGET_MILLISECONDS;
  if (!met)
    printf("  MISSED: the target for the 99th percentile is %d ms\n", TARGET_MILLISECONDS);
  return met;
}

static int count_still_frames(Stopwatch *watch) {
  driver_pause(GRACE);
  watch->frames = 0;
  driver_pause(STILL_SPAN);
  return watch->frames;
}

static gboolean watch_stillness(Stopwatch *watch) {
  int after_move = count_still_frames(watch);
  wait_until(mw_board_view_get_idle_hint(watch->board)->state == MW_IDLE_RESTING);
  int after_hint = count_still_frames(watch);
  printf("Frames in %.1f s of a still board: %d after a move, %d after the idle hint\n",
         STILL_SPAN / 1000.0, after_move, after_hint);
  if (after_move + after_hint > 0)
    printf("  MISSED: the target is none\n");
  return after_move + after_hint == 0;
}

int main(void) {
  MwWindow *window = driver_open(NULL);
  prepare_level(mw_window_get_workspace(window));
  press("F5");

  g_autoptr(GArray) frames = g_array_new(FALSE, FALSE, sizeof(int));
  Stopwatch watch = {await(window, "MwBoardView"), 0, frames};
  GdkFrameClock *clock = gtk_widget_get_frame_clock(GTK_WIDGET(window));
  g_signal_connect_swapped(clock, "before-paint", G_CALLBACK(on_before_paint), &watch);
  g_signal_connect_data(clock, "after-paint", G_CALLBACK(on_after_paint), &watch, NULL,
                        G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  gboolean is_fast = time_cascades(&watch, window);
  gboolean is_still = watch_stillness(&watch);
  return is_fast && is_still ? 0 : 1;
}
