/* How the table's width is shared among its columns. */
#include "app/pack/widths.h"

/* The third is empty, and so are all after these. */
#define COLUMNS                                                                                    \
  {                                                                                                \
    {40, 40}, {300, 100}, {0, 0}, {150, 50}, {                                                     \
      60, 60                                                                                       \
    }                                                                                              \
  }

static void assert_widths(const MwColumnWidth *columns, int room, const char *expected) {
  MwEdges edges = mw_widths_spread(columns, room);
  g_autoptr(GString) text = g_string_new(NULL);
  for (MwColumn column = 0; column < MW_N_COLUMNS; column++)
    if (mw_edges_width(&edges, column) != 0)
      g_string_append_printf(text, "%s%d", column ? " " : "", mw_edges_width(&edges, column));
  g_assert_cmpstr(text->str, ==, expected);
}

static void test_room_goes_first_to_what_is_cut_short(void) {
  const MwColumnWidth columns[MW_N_COLUMNS] = COLUMNS;
  assert_widths(columns, 100, "40 100 50 60");
  assert_widths(columns, 280, "40 120 60 60");
  assert_widths(columns, 550, "40 300 150 60");
  assert_widths(columns, 591, "50 310 160 71");
}

static void test_a_resized_column_moves_none_before_it(void) {
  MwColumnWidth columns[MW_N_COLUMNS] = COLUMNS;
  MwEdges edges = mw_widths_spread(columns, 590);
  mw_widths_choose(columns, &edges, 3, 100);
  assert_widths(columns, 590, "50 310 100 130");
  mw_widths_choose(columns, &edges, 3, 900);
  assert_widths(columns, 590, "50 310 900 60");
  mw_widths_choose(columns, &edges, 3, -5);
  columns[0] = (MwColumnWidth){70, 70, .kept = columns[0].kept};
  assert_widths(columns, 0, "70 310 36 60");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/column-widths/room-goes-first-to-what-is-cut-short",
                  test_room_goes_first_to_what_is_cut_short);
  g_test_add_func("/column-widths/a-resized-column-moves-none-before-it",
                  test_a_resized_column_moves_none_before_it);
  return g_test_run();
}
