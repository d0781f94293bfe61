/* The window in a right-to-left language, and with large text. */
#include "app/pack/listing.h"
#include "app/pack/table-header.h"
#include "window/painting.h"
#include "window/playing.h"

#define LEVEL "{" PUZZLE "}"

static graphene_rect_t bounds_in(gpointer widget, gpointer within) {
  graphene_rect_t bounds;
  g_assert_true(gtk_widget_compute_bounds(widget, within, &bounds));
  return bounds;
}

static gboolean lies_left_of(gpointer widget, gpointer other) {
  graphene_rect_t bounds = bounds_in(widget, other);
  return bounds.size.width > 0 && bounds.origin.x + bounds.size.width <= 0;
}

/* It turns once it is open. With no window manager, newer GTK would open it off the screen. */
static void open_right_to_left(Fixture *f) {
  gtk_widget_set_default_direction(GTK_TEXT_DIR_LTR);
  open_levels(f, LEVEL "," LEVEL "," LEVEL);
  gtk_widget_set_default_direction(GTK_TEXT_DIR_RTL);
  wait_until(lies_left_of(await(f->window, "MwSidePanel"), await(f->window, "canvas")));
}

static void test_the_board_is_not_mirrored(Fixture *f, gconstpointer unused) {
  open_right_to_left(f);
  GtkWidget *canvas = take(f, NULL, "Hole");
  point_at(canvas, gtk_widget_get_width(canvas) / 2.0 - 20,
           gtk_widget_get_height(canvas) / 2.0 - 20);
  mouse("click 1");
  wait_until(is_modified(f));
  assert_cells(f, "r # r r / b b y b");
  press("Right");
  wait_until(desk_of(f)->cursor == mw_cell(0, 2));
  press("ctrl+z");
  wait_until(!is_modified(f));

  MwBoardView *board = start_playing_instantly(f);
  g_assert_true(lies_left_of(await(f->window, "MwScoreboard"), board));
  g_assert_true(lies_left_of(await(f->window, "redo_move"), await(f->window, "undo_move")));
  drag_cells(board, mw_cell(0, 0), mw_cell(0, 1));
  wait_until(mw_play_get_length(play_on(board)) == 1);
  assert_played(board, "0,0-0,1");
}

static void test_anchors_are_not_mirrored(Fixture *f, gconstpointer unused) {
  open_right_to_left(f);
  GtkWidget *anchors = await(f->window, "MwAnchorButton");
  click(anchors, "button");
  GtkWidget *left = await(anchors, "Top Left"), *right = await(anchors, "Top Right");
  wait_until(lies_left_of(left, right));
  press("Escape");
}

static guint position_in_view(Fixture *f) {
  MwWorkspace *workspace = workspace_of(f);
  return mw_listing_find(mw_listing_of(workspace), mw_workspace_get_sheet(workspace));
}

static void test_the_pack_begins_on_the_right(Fixture *f, gconstpointer unused) {
  open_right_to_left(f);
  press("ctrl+3");
  GtkWidget *area = await(f->window, "MwLevelArea"), *first = await(area, "MwLevelCell");
  int width = gtk_widget_get_width(area);
  g_assert_cmpfloat(bounds_in(first, area).origin.x, >, width / 2.0);
  point_at(area, width - 1.5 * gtk_widget_get_width(first), 60);
  mouse("click 1");
  wait_until(position_in_view(f) == 1);
  press("Left");
  wait_until(position_in_view(f) == 2);

  click(f->window, "show_table");
  MwTableHeader *header = await(area, "MwTableHeader");
  GtkWidget *name = await(header, "Sort by Name"), *number = await(header, "Sort by Number");
  wait_until(lies_left_of(name, number));
  graphene_rect_t was = bounds_in(name, area);
  point_at(area, was.origin.x, 10);
  mouse("mousedown 1");
  point_at(area, was.origin.x - 600, 10);
  mouse("mouseup 1");
  wait_until(bounds_in(name, area).size.width == was.size.width + 600);
  /* The table is now wider than its view, and still shows its beginning. */
  g_assert_cmpint(gtk_widget_get_width(GTK_WIDGET(header)), >, width);
  g_assert_cmpfloat(bounds_in(name, area).origin.x, ==, was.origin.x - 600);
}

static void set_text_scale(double scale) {
  g_object_set(gtk_settings_get_default(), "gtk-font-name", "Cantarell 11", "gtk-xft-dpi",
               (int)(scale * 96 * 1024), NULL);
}

static void assert_fits_the_screen(Fixture *f) {
  int width, height;
  gtk_widget_measure(GTK_WIDGET(f->window), GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL,
                     NULL);
  g_assert_cmpint(width, <=, 1280);
  gtk_widget_measure(GTK_WIDGET(f->window), GTK_ORIENTATION_VERTICAL, 1280, &height, NULL, NULL,
                     NULL);
  g_assert_cmpint(height, <=, 720);
}

static void test_large_text_fits(Fixture *f, gconstpointer unused) {
  gtk_widget_set_default_direction(GTK_TEXT_DIR_LTR);
  open_levels(f, LEVEL);
  set_text_scale(1.25);
  GtkWidget *list = await(f->window, "MwLevelList");
  wait_until(gtk_widget_get_width(list) >= 240 && lies_left_of(list, await(f->window, "canvas")));
  assert_fits_the_screen(f);
  start_playing_instantly(f);
  assert_fits_the_screen(f);
  press("ctrl+3");
  await(f->window, "MwCurveView");
  assert_fits_the_screen(f);
  press("ctrl+1");
  click(await(f->window, "side_switcher"), "Analysis");
  GtkWidget *chart = await(await(f->window, "MwLimitCard"), "chart");
  g_assert_cmpint(gtk_widget_get_height(chart), ==, 175);

  set_text_scale(2);
  wait_until(gtk_widget_get_height(chart) == 280);
  g_assert_cmpint(gtk_widget_get_width(GTK_WIDGET(f->window)), <=, 1280);
  assert_fits_the_screen(f);
  GtkWidget *tune = await(f->window, "tune");
  g_assert_cmpfloat(bounds_in(tune, f->window).origin.x, >, 1280 - gtk_widget_get_width(tune));
  gtk_widget_grab_focus(tune);
  wait_until(bounds_in(tune, f->window).origin.x <= 1280 - gtk_widget_get_width(tune));

  driver_close(f->window);
  open_levels(f, LEVEL);
  await(f->window, "canvas");
  g_assert_cmpint(gtk_widget_get_width(GTK_WIDGET(f->window)), <=, 1280);
}

static void test_large_text_keeps_the_panel_still(Fixture *f, gconstpointer unused) {
  g_object_set(gtk_settings_get_default(), "gtk-font-name", "Sans 14", "gtk-xft-dpi", 96 * 1024,
               NULL);
  open_levels(f, LEVEL);
  GtkWidget *panel = await(f->window, "MwSidePanel");
  int width = gtk_widget_get_width(panel);
  click(await(f->window, "side_switcher"), "Analysis");
  await(panel, "MwLimitCard");
  g_assert_cmpint(gtk_widget_get_width(panel), ==, width);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  add_window_test("/sight/the-board-is-not-mirrored", test_the_board_is_not_mirrored);
  add_window_test("/sight/anchors-are-not-mirrored", test_anchors_are_not_mirrored);
  add_window_test("/sight/the-pack-begins-on-the-right", test_the_pack_begins_on_the_right);
  add_window_test("/sight/large-text-fits", test_large_text_fits);
  add_window_test("/sight/large-text-keeps-the-panel-still", test_large_text_keeps_the_panel_still);
  return run_without_bots();
}
