#include "app/pack/widths.h"

static int starting_width(const MwColumnWidth *column) {
  if (column->whole == 0)
    return 0;
  return column->chosen ? column->chosen : MAX(column->least, column->kept);
}

static bool is_free(const MwColumnWidth *column) {
  return column->whole > 0 && !column->chosen && !column->kept;
}

/* In proportion to their claims, to the last pixel. */
static void share(int widths[MW_N_COLUMNS], const int claims[MW_N_COLUMNS], int total, int room) {
  for (MwColumn column = 0; total > 0; column++) {
    int part = room * claims[column] / total;
    widths[column] += part;
    room -= part;
    total -= claims[column];
  }
}

MwEdges mw_widths_spread(const MwColumnWidth columns[MW_N_COLUMNS], int room) {
  int widths[MW_N_COLUMNS], lacks[MW_N_COLUMNS], free_ones[MW_N_COLUMNS], lack = 0, n_free = 0;
  for (MwColumn column = 0; column < MW_N_COLUMNS; column++) {
    widths[column] = starting_width(&columns[column]);
    free_ones[column] = is_free(&columns[column]);
    lacks[column] = free_ones[column] ? columns[column].whole - widths[column] : 0;
    room -= widths[column];
    lack += lacks[column];
    n_free += free_ones[column];
  }
  share(widths, lacks, lack, CLAMP(room, 0, lack));
  share(widths, free_ones, n_free, MAX(room - lack, 0));

  MwEdges edges = {0};
  for (MwColumn column = 0; column < MW_N_COLUMNS; column++)
    edges.at[column + 1] = edges.at[column] + widths[column];
  return edges;
}

void mw_widths_choose(MwColumnWidth columns[MW_N_COLUMNS], const MwEdges *edges, MwColumn column,
                      int width) {
  for (MwColumn earlier = 0; earlier < column; earlier++)
    columns[earlier].kept = mw_edges_width(edges, earlier);
  columns[column].chosen = MAX(width, MW_NARROWEST_COLUMN);
}
