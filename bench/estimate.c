/* How long the real window takes from an edit to the end of the frame that shows its first
 * estimate. The Analysis tab is open, the bots are still at the edit before, and the pack's other
 * levels are being checked. */
#include "app/levels/level-actions.h"
#include "engine/paint.h"
#include "window/driver.h"

#include <stdio.h>

enum { EDITS = 27, OTHER_LEVELS = 1000, TARGET_MILLISECONDS = 200, MILLISECONDS_BETWEEN = 250 };

typedef struct {
  MwLab *lab;
  gint64 shown_at; /* 0 until then */
  int games;
} Stopwatch;

static void on_after_paint(Stopwatch *watch) {
  const MwStudy *study = mw_lab_get_study(watch->lab);
  if (study && !watch->shown_at) {
    watch->shown_at = g_get_monotonic_time();
    watch->games = (int)study->stats.games;
  }
}

/* Fills the pack with a 9x9 level of five colors and 30 moves, with double jelly all over. Returns
 * the last, whose check is the last to begin. */
static MwSheet *prepare_pack(MwWorkspace *workspace) {
  g_autoptr(MwDocument) document = mw_new_document();
  mw_workspace_set_document(workspace, document);
  MwLevel level = *mw_workspace_get_level(workspace);
  level.limit.amount = 30;
  level.goals[0] = mw_jelly_goal(MW_ALL);
  MW_FOR_EACH_CELL(cell, mw_layout_cells(&level.layout))
    mw_layout_paint(&level.layout, cell, MW_LAYER_FLOOR, mw_layered(MW_JELLY, 2));
  mw_workspace_edit(workspace, &level, NULL);
  MwSheet *sheet = NULL;
  for (guint i = 1; i <= OTHER_LEVELS; i++) {
    level.seed = (MwSeed)i; /* or one check would serve them all */
    sheet = mw_document_add(document, i, &level, "");
  }
  return sheet;
}

static void check_all_levels(MwWorkspace *workspace) {
  GListModel *levels = G_LIST_MODEL(mw_workspace_get_document(workspace));
  for (guint i = 0; i < g_list_model_get_n_items(levels); i++) {
    g_autoptr(MwSheet) sheet = g_list_model_get_item(levels, i);
    mw_assessment_update(sheet, mw_workspace_get_workers(workspace));
  }
}

static int time_an_edit(MwWorkspace *workspace, Stopwatch *watch, MwCell cell) {
  MwLevel level = *mw_workspace_get_level(workspace);
  mw_layout_paint(&level.layout, cell, MW_LAYER_FLOOR, mw_layered(MW_JELLY, 1));
  gint64 began = g_get_monotonic_time();
  mw_workspace_edit(workspace, &level, NULL);
  g_assert_null(mw_lab_get_study(watch->lab));
  watch->shown_at = 0;
  while (!watch->shown_at)
    g_main_context_iteration(NULL, TRUE);
  return (int)((watch->shown_at - began) / G_TIME_SPAN_MILLISECOND);
}

static int compare_ints(gconstpointer a, gconstpointer b) {
  return *(const int *)a - *(const int *)b;
}

int main(void) {
  MwWindow *window = driver_open(NULL);
  MwWorkspace *workspace = mw_window_get_workspace(window);
  MwSheet *last = prepare_pack(workspace);
  click(window, "Analysis");
  check_all_levels(workspace);
  Stopwatch watch = {mw_workspace_get_lab(workspace)};
  g_signal_connect_data(gtk_widget_get_frame_clock(GTK_WIDGET(window)), "after-paint",
                        G_CALLBACK(on_after_paint), &watch, NULL,
                        G_CONNECT_SWAPPED | G_CONNECT_AFTER);

  int milliseconds[EDITS], fewest_games = G_MAXINT;
  for (int i = 0; i < EDITS; i++) {
    driver_pause(MILLISECONDS_BETWEEN);
    milliseconds[i] = time_an_edit(workspace, &watch, mw_cell(i / 9, i % 9));
    fewest_games = MIN(fewest_games, watch.games);
  }
  g_assert_true(mw_assessment_is_pending(mw_assessment_of(last)));

  qsort(milliseconds, EDITS, sizeof *milliseconds, compare_ints);
  printf("From an edit to its first estimate on the screen, 9x9, other levels being checked\n");
  printf("  median %d ms, worst %d ms of %d edits, each on %d games or more\n",
         milliseconds[EDITS / 2], milliseconds[EDITS - 1], EDITS, fewest_games);
  gboolean missed = milliseconds[EDITS - 1] > TARGET_MILLISECONDS;
  if (missed)
    printf("  MISSED: the target is %d ms\n", TARGET_MILLISECONDS);
  return missed;
}
