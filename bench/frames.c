/* How long the real window takes over a frame of a 9x9 cascade: from the frame clock's
 * before-paint to its after-paint, which holds the tick, the layout and the rendering. */
#include "analysis/games/playout.h"
#include "app/levels/level-actions.h"
#include "app/player/board-view.h"
#include "app/player/player.h"
#include "window/driver.h"

#include <stdio.h>

enum { MOVES = 20, SEED = 1, TARGET_MILLISECONDS = 16 };

typedef struct {
  MwBoardView *board;
  gint64 began;
  GArray *microseconds;
} Stopwatch;

static void on_before_paint(Stopwatch *watch) {
  watch->began = g_get_monotonic_time();
}

/* Only frames in which a move is under way count: the pauses between moves would flatter. */
static void on_after_paint(Stopwatch *watch) {
  const MwPlay *play = mw_board_view_get_play(watch->board);
  int elapsed = (int)(g_get_monotonic_time() - watch->began);
  if (mw_play_get_game(play)->tally.moves > 0 && mw_play_get_scene(play)->phase != MW_PHASE_WAITING)
    g_array_append_val(watch->microseconds, elapsed);
}

/* A new pack's 9x9 level, with a goal that keeps the game going and the scoreboard counting. */
static void prepare_level(MwWorkspace *workspace) {
  g_autoptr(MwDocument) document = mw_new_document();
  mw_workspace_set_document(workspace, document);
  MwLevel level = *mw_workspace_get_level(workspace);
  level.limit.amount = MOVES;
  level.goals[0] = mw_color_goal(MW_RED, 1000);
  mw_workspace_edit(workspace, &level, NULL);
  wait_until(!mw_assessment_is_pending(mw_workspace_get_assessment(workspace)));
}

static GArray *record_game(const MwLevel *level, MwStats *stats) {
  GArray *moves = g_array_new(FALSE, FALSE, sizeof(MwMove));
  g_autofree MwStage *stage = g_new(MwStage, 1);
  mw_stage_compile(stage, level);
  MwGame game;
  mw_playout_run(&(MwPlayout){stage, &mw_skilled_bot, .record = moves}, SEED, &game, stats);
  return moves;
}

static int compare_ints(gconstpointer a, gconstpointer b) {
  return *(const int *)a - *(const int *)b;
}

static double percentile(const GArray *sorted, int percent) {
  guint rank = (sorted->len * percent + 99) / 100;
  return g_array_index(sorted, int, rank - 1) / 1000.0;
}

int main(void) {
  MwWindow *window = driver_open(NULL);
  MwWorkspace *workspace = mw_window_get_workspace(window);
  prepare_level(workspace);
  MwStats stats = {0};
  g_autoptr(GArray) moves = record_game(mw_workspace_get_level(workspace), &stats);
  press("F5");

  g_autoptr(GArray) frames = g_array_new(FALSE, FALSE, sizeof(int));
  Stopwatch watch = {await(window, "MwBoardView"), 0, frames};
  GdkFrameClock *clock = gtk_widget_get_frame_clock(GTK_WIDGET(window));
  g_signal_connect_swapped(clock, "before-paint", G_CALLBACK(on_before_paint), &watch);
  g_signal_connect_data(clock, "after-paint", G_CALLBACK(on_after_paint), &watch, NULL,
                        G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  mw_player_watch(await(window, "MwPlayer"), SEED, moves, "A game");
  while (!mw_play_is_over(mw_board_view_get_play(watch.board)))
    g_main_context_iteration(NULL, TRUE);

  g_array_sort(frames, compare_ints);
  printf("Frames of 9x9 cascades, %dx%d window, %s; %d moves, %d waves, %u frames\n",
         gtk_widget_get_width(GTK_WIDGET(window)), gtk_widget_get_height(GTK_WIDGET(window)),
         G_OBJECT_TYPE_NAME(gtk_native_get_renderer(GTK_NATIVE(window))), (int)stats.moves,
         (int)stats.waves, frames->len);
  printf("  median %.1f ms, 99th percentile %.1f ms, worst %.1f ms\n", percentile(frames, 50),
         percentile(frames, 99), percentile(frames, 100));
  gboolean missed = percentile(frames, 99) >= TARGET_MILLISECONDS;
  if (missed)
    printf("  MISSED: the target for the 99th percentile is %d ms\n", TARGET_MILLISECONDS);
  return missed;
}
