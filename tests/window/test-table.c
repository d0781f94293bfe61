/* The widths of the table's columns, and its share of the view. */
#include "app/pack/faces.h"
#include "app/pack/listing.h"
#include "app/pack/table-header.h"
#include "window/playing.h"

#define ROW "'. . . . . . . . . . . .'"
#define ROWS ROW "," ROW "," ROW "," ROW "," ROW "," ROW
#define GOAL(color) "{'kind': 'collect', 'what': '" color "', 'amount': 120}"
#define SMALL "{'name': 'B', 'cells': ['. .'], 'status': 'final'}"
#define GOALS GOAL("red") "," GOAL("blue") "," GOAL("green")
#define LARGE                                                                                      \
  "{'name': 'A walk in the woods', 'cells': [" ROWS "," ROWS "], 'tags': ['world one', 'easy'],"   \
  " 'status': 'final', 'limit': {'kind': 'seconds', 'amount': 120}, 'goals': [" GOALS "]}"

static MwTableHeader *open_table(Fixture *f, const char *levels) {
  open_levels(f, levels);
  press("ctrl+3");
  click(f->window, "show_table");
  return await(f->window, "MwTableHeader");
}

static MwListing *listing_of(Fixture *f) {
  return mw_listing_of(workspace_of(f));
}

static int width_of(MwTableHeader *header, MwColumn column) {
  return mw_edges_width(mw_table_header_get_edges(header), column);
}

static gboolean is_whole(MwTableHeader *header, const MwFacts *facts, MwColumn column) {
  int width = mw_measure_field(GTK_WIDGET(header), facts, column);
  return width == 0 || width + 2 * MW_COLUMN_PADDING <= width_of(header, column);
}

static void point_at_edge(MwTableHeader *header, MwColumn column, int offset) {
  point_at(header, mw_table_header_get_edges(header)->at[column + 1] + offset, 10);
}

static void test_columns_fit_the_pack(Fixture *f, gconstpointer unused) {
  g_autoptr(GString) levels = g_string_new(NULL);
  for (int i = 0; i < 30; i++)
    g_string_append(levels, SMALL ",");
  MwTableHeader *header = open_table(f, g_string_append(levels, LARGE)->str);
  wait_until(width_of(header, MW_COLUMN_TAGS) > 0);
  MwFacts facts = mw_listing_get_facts(listing_of(f), 30);
  facts.result = (MwResult){.is_known = true, .verdict = MW_IMPOSSIBLE};
  for (MwColumn column = 0; column < MW_N_COLUMNS; column++)
    g_assert_true(column == MW_COLUMN_STATUS || is_whole(header, &facts, column));
  g_assert_null(look_for(header, "Sort by Status"));

  click(f->window, "MwLevelCell");
  press("End Delete");
  wait_until(!look_for(header, "Sort by Tags"));
  press("ctrl+z");
  await(header, "Sort by Tags");
}

static void test_columns_follow_the_font(Fixture *f, gconstpointer unused) {
  MwTableHeader *header = open_table(f, LARGE);
  wait_until(width_of(header, MW_COLUMN_SIZE) > 0);
  int width = width_of(header, MW_COLUMN_SIZE);
  g_object_set(gtk_settings_get_default(), "gtk-font-name", "Serif 20", NULL);
  wait_until(width_of(header, MW_COLUMN_SIZE) > width);
  MwFacts facts = mw_listing_get_facts(listing_of(f), 0);
  g_assert_true(is_whole(header, &facts, MW_COLUMN_SIZE));
  gtk_settings_reset_property(gtk_settings_get_default(), "gtk-font-name");
}

static void test_an_edge_resizes(Fixture *f, gconstpointer unused) {
  MwTableHeader *header = open_table(f, SMALL "," LARGE);
  GtkAdjustment *sideways = gtk_scrollable_get_hadjustment(await(f->window, "MwLevelArea"));
  wait_until(width_of(header, MW_COLUMN_NAME) > 0);
  int width = width_of(header, MW_COLUMN_NAME);
  point_at_edge(header, MW_COLUMN_NAME, -2);
  mouse("mousedown 1");
  point_at_edge(header, MW_COLUMN_NAME, 398);
  mouse("mouseup 1");
  wait_until(width_of(header, MW_COLUMN_NAME) == width + 400);
  mouse("click 7");
  wait_until(gtk_adjustment_get_value(sideways) > 0);

  point_at_edge(header, MW_COLUMN_NAME, 0);
  mouse("click --repeat 2 --delay 30 1");
  wait_until(width_of(header, MW_COLUMN_NAME) <= width);
  g_assert_cmpint(mw_listing_get_sort(listing_of(f)).column, ==, MW_COLUMN_NUMBER);
}

static void test_the_divider_goes_down(Fixture *f, gconstpointer unused) {
  open_table(f, SMALL);
  GtkWidget *curve = await(f->window, "MwCurveView");
  int height = gtk_widget_get_height(curve);
  point_at(curve, 200, -3);
  mouse("mousedown 1");
  point_at(curve, 200, 50);
  mouse("mouseup 1");
  wait_until(gtk_widget_get_height(curve) < height - 40);
}

static gboolean has_height_request(GtkWidget *widget) {
  int height;
  gtk_widget_get_size_request(widget, NULL, &height);
  return height != -1;
}

static void test_a_glance_leaves_no_frames(Fixture *f, gconstpointer unused) {
  open_levels(f, SMALL);
  gtk_widget_activate_action(GTK_WIDGET(f->window), "view.show", "s", "pack");
  gtk_widget_activate_action(GTK_WIDGET(f->window), "view.show", "s", "edit");
  wait_until(draws_no_frames(f->window));

  press("ctrl+3");
  GtkWidget *curve = await(f->window, "MwCurveView");
  wait_until(!has_height_request(curve));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  add_window_test("/table/columns-fit-the-pack", test_columns_fit_the_pack);
  add_window_test("/table/columns-follow-the-font", test_columns_follow_the_font);
  add_window_test("/table/an-edge-resizes", test_an_edge_resizes);
  add_window_test("/table/the-divider-goes-down", test_the_divider_goes_down);
  add_window_test("/table/a-glance-leaves-no-frames", test_a_glance_leaves_no_frames);
  return run_without_bots();
}
