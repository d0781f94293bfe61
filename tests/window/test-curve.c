/* The difficulty curve in the Pack view. */
#include "app/results/sweep.h"
#include "app/widgets/chart-area.h"
#include "render/charts/difficulty.h"
#include "window/fixture.h"

#define LEVEL                                                                                      \
  "{'goals': [{'kind': 'collect', 'what': 'red', 'amount': 16}], 'limit': {'kind': 'moves',"       \
  " 'amount': 40}, 'cells': ['. . . . .', '. . . . .', '. . . . .', '. . . . .', '. . . . .']}"

enum { N_LEVELS = 4 };

static guint count_selected(Fixture *f) {
  return mw_workspace_get_selection(workspace_of(f))->len;
}

/* To within the two points that a pixel or so comes to. */
static gboolean has_target(Fixture *f, guint position, double target) {
  return pack_of(f)->curve && fabs(mw_curve_at(pack_of(f)->curve, position) - target) < 0.021;
}

static GtkWidget *open_view(Fixture *f) {
  open_levels(f, LEVEL "," LEVEL "," LEVEL "," LEVEL);
  press("ctrl+3");
  return await(f->window, "MwCurveView");
}

static void point_at_level(GtkWidget *view, int position, double rate) {
  GtkWidget *chart = await(view, "chart");
  MwDifficulty pack = {.n_levels = N_LEVELS, .span = N_LEVELS};
  MwChart area = mw_chart_area_get_chart(chart);
  MwDifficultyMap map = mw_difficulty_map(&area, &pack);
  MwPoint point = mw_difficulty_locate(&map, position + 0.5, rate);
  point_at(chart, point.x, point.y);
}

static void hold(GtkWidget *view, int from, double from_rate, int to, double to_rate) {
  point_at_level(view, from, from_rate);
  mouse("mousedown 1");
  point_at_level(view, to, 0.4);
  point_at_level(view, to, to_rate);
}

static void drag(GtkWidget *view, int from, double from_rate, int to, double to_rate) {
  hold(view, from, from_rate, to, to_rate);
  mouse("mouseup 1");
}

/* From 90% to 60%. */
static void pick_ramp(GtkWidget *view) {
  click(view, "target");
  click(view, "ramp");
  press("Escape");
  wait_until(!look_for(view, "ramp"));
}

static void test_a_preset_is_one_step(Fixture *f, gconstpointer unused) {
  GtkWidget *view = open_view(f);
  click(view, "target");
  click(view, "sawtooth");
  wait_until(has_target(f, 1, 0.5) && has_target(f, 2, 0.7));
  g_assert_cmpuint(count_steps(f), ==, 1);
  set_number(view, "tooth", "10");
  wait_until(has_target(f, 3, 0.5));
  click(view, "clear");
  wait_until(!pack_of(f)->curve);
  g_assert_false(gtk_widget_is_sensitive(await(view, "fit")));
  g_assert_nonnull(
      strstr(gtk_widget_get_tooltip_text(await(view, "fit")), "Pick one under Target"));
}

static void test_a_drag_is_one_step(Fixture *f, gconstpointer unused) {
  GtkWidget *view = open_view(f);
  pick_ramp(view);
  drag(view, 3, 0.6, 2, 0.2);
  wait_until(has_target(f, 2, 0.2) && has_target(f, 3, 0.2));
  g_assert_cmpuint(pack_of(f)->curve->len, ==, 2);
  drag(view, 1, 0.55, 1, 0.8);
  wait_until(has_target(f, 1, 0.8));
  g_assert_cmpuint(pack_of(f)->curve->len, ==, 3);
  hold(view, 0, 0.9, 0, 0.1);
  press("Escape");
  mouse("mouseup 1");
  g_assert_cmpuint(count_steps(f), ==, 3);
  press("ctrl+z ctrl+z");
  wait_until(has_target(f, 3, 0.6));
}

static void test_an_undo_ends_a_drag(Fixture *f, gconstpointer unused) {
  GtkWidget *view = open_view(f);
  pick_ramp(view);
  hold(view, 0, 0.9, 0, 0.1);
  press("ctrl+z");
  mouse("mouseup 1");
  g_assert_null(pack_of(f)->curve);
  g_assert_true(mw_document_can_redo(document_of(f)));
}

static void test_enter_opens_the_cursors_level(Fixture *f, gconstpointer unused) {
  GtkWidget *view = open_view(f);
  point_at_level(view, 0, 0.2);
  mouse("click 1");
  press("shift+Right shift+Right Return");
  wait_until(!gtk_widget_get_mapped(view));
  g_assert_true(level_in_view(f) == &entry_of(f, 2)->level);
}

static void test_the_cursor_follows_a_level_that_moves(Fixture *f, gconstpointer unused) {
  GtkWidget *view = open_view(f);
  point_at_level(view, 0, 0.2);
  mouse("click 1");
  press("ctrl+shift+Page_Down Right");
  g_assert_true(level_in_view(f) == &entry_of(f, 2)->level);
}

static void test_points_by_menu_and_keys(Fixture *f, gconstpointer unused) {
  GtkWidget *view = open_view(f);
  point_at_level(view, 0, 0.5);
  mouse("click 3");
  click(view, "Add Point Here");
  wait_until(has_target(f, 0, 0.5) && !look_for(view, "Add Point Here"));
  point_at_level(view, 1, 0.1);
  mouse("click 1");
  press("Right shift+Down shift+Down alt+Right");
  wait_until(has_target(f, 3, 0.3) && has_target(f, 2, 0.367));
  g_assert_cmpuint(count_steps(f), ==, 2);
  press("Delete Delete");
  wait_until(has_target(f, 3, 0.5));
  g_assert_cmpuint(pack_of(f)->entries->len, ==, N_LEVELS);
}

static void test_selecting_and_opening(Fixture *f, gconstpointer unused) {
  GtkWidget *view = open_view(f);
  drag(view, 3, 0.2, 1, 0.2);
  wait_until(count_selected(f) == 3);
  press("shift+Right");
  wait_until(count_selected(f) == 2);
  point_at_level(view, 0, 0.2);
  await(view, "1. level-1\nThe skilled bot wins ");
  mouse("click --repeat 2 --delay 20 1");
  wait_until(!gtk_widget_get_mapped(view));
  g_assert_true(level_in_view(f) == &entry_of(f, 0)->level);
}

static void test_a_fit_ends_the_outliers_in_one_step(Fixture *f, gconstpointer unused) {
  GtkWidget *view = open_view(f);
  pick_ramp(view);
  await(view, "3 too easy");
  click(view, "select_outliers");
  click(view, "fit");
  GtkWindow *dialog = await_dialog(f->window);
  click(dialog, "start");
  await(dialog, "3 Levels Fitted");
  await(dialog, "Target 60%");
  accept_dialog(f->window);
  wait_until(entry_of(f, 3)->level.limit.amount < 40);
  wait_until(!look_for(view, "3 too easy"));
  for (guint i = 0; i < N_LEVELS; i++) {
    MwSheet *sheet = mw_document_get_sheet(document_of(f), i);
    wait_until(!mw_assessment_is_pending(mw_assessment_of(sheet)) &&
               mw_result_of(sheet, MW_TARGET_SKILLED).is_known);
    g_assert_false(mw_result_is_off(mw_result_of(sheet, MW_TARGET_SKILLED),
                                    mw_curve_at(pack_of(f)->curve, i)));
  }
  g_assert_cmpuint(count_steps(f), ==, 2);
  click(f->window, "undo");
  await(view, "3 too easy");
}

static void test_the_bot_is_one_step(Fixture *f, gconstpointer unused) {
  GtkWidget *view = open_view(f);
  pick_ramp(view);
  click(view, "target");
  click(view, "casual");
  await(view, "Casual Bot’s Win Rates");
  press("Escape");
  wait_until(!look_for(view, "ramp"));
  g_assert_cmpuint(count_steps(f), ==, 2);
  point_at_level(view, 0, 0.2);
  await(view, "1. level-1\nThe casual bot wins ");
  click(view, "fit");
  await(await_dialog(f->window), "Casual bot: ");
  press("Escape");
  wait_until(!current_dialog(f->window));
  click(f->window, "undo");
  await(view, "Skilled Bot’s Win Rates");
}

static void test_a_cancelled_fit_changes_nothing(Fixture *f, gconstpointer unused) {
  GtkWidget *view = open_view(f);
  pick_ramp(view);
  g_autoptr(GCancellable) blockade = block_long_work(f);
  g_assert_cmpuint(count_selected(f), ==, 1);
  click(view, "fit");
  GtkWindow *dialog = await_dialog(f->window);
  click(dialog, "start");
  await(dialog, "0 of 4 levels");
  g_assert_null(look_for(dialog, "cancel"));
  press("Escape");
  wait_until(!current_dialog(f->window));
  g_cancellable_cancel(blockade);
  await(view, "3 too easy");
  g_assert_cmpuint(count_steps(f), ==, 1);
}

static void test_the_end_stays_in_reach(Fixture *f, gconstpointer unused) {
  GtkWidget *view = open_view(f);
  pick_ramp(view);
  click(f->window, "delete_levels");
  wait_until(pack_of(f)->entries->len == N_LEVELS - 1);
  gtk_widget_grab_focus(await(view, "chart"));
  press("ctrl+Right shift+Down");
  wait_until(has_target(f, 2, 0.6) && has_target(f, 1, 0.75));
  g_assert_cmpuint(pack_of(f)->curve->len, ==, 2);
}

static void test_a_fit_tells_of_hidden_levels(Fixture *f, gconstpointer unused) {
  GtkWidget *view = open_view(f);
  pick_ramp(view);
  press("ctrl+f");
  type_text("level-2");
  await(f->window, "1 of 4 levels");
  click(view, "fit");
  GtkWindow *dialog = await_dialog(f->window);
  g_assert_cmpstr(gtk_window_get_title(dialog), ==, "Fit to Curve");
  await(dialog, "4 levels, including 3 that the filter hides");
  click(dialog, "follows_curve");
  wait_until(g_str_equal(gtk_window_get_title(dialog), "Tune"));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  add_window_test("/curve/a-preset-is-one-step", test_a_preset_is_one_step);
  add_window_test("/curve/a-drag-is-one-step", test_a_drag_is_one_step);
  add_window_test("/curve/an-undo-ends-a-drag", test_an_undo_ends_a_drag);
  add_window_test("/curve/enter-opens-the-cursors-level", test_enter_opens_the_cursors_level);
  add_window_test("/curve/the-cursor-follows-a-level-that-moves",
                  test_the_cursor_follows_a_level_that_moves);
  add_window_test("/curve/points-by-menu-and-keys", test_points_by_menu_and_keys);
  add_window_test("/curve/selecting-and-opening", test_selecting_and_opening);
  add_window_test("/curve/a-fit-ends-the-outliers-in-one-step",
                  test_a_fit_ends_the_outliers_in_one_step);
  add_window_test("/curve/the-bot-is-one-step", test_the_bot_is_one_step);
  add_window_test("/curve/a-cancelled-fit-changes-nothing", test_a_cancelled_fit_changes_nothing);
  add_window_test("/curve/the-end-stays-in-reach", test_the_end_stays_in_reach);
  add_window_test("/curve/a-fit-tells-of-hidden-levels", test_a_fit_tells_of_hidden_levels);
  return g_test_run();
}
