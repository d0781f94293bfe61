/* How the table's width is shared among its columns. All is in pixels. */
#pragma once

#include "app/pack/columns.h"

enum { MW_NARROWEST_COLUMN = 36 };

typedef struct {
  int whole;  /* for all that is in it; 0 if that is nothing, and it is then left out */
  int least;  /* the table scrolls sideways rather than give it less */
  int chosen; /* by the designer, or 0 */
  int kept;   /* what it had when a later column was resized, or 0 */
} MwColumnWidth;

/* Where each column begins, and where the last ends. */
typedef struct {
  int at[MW_N_COLUMNS + 1];
} MwEdges;

static inline int mw_edges_width(const MwEdges *edges, MwColumn column) {
  return edges->at[column + 1] - edges->at[column];
}

/* Spare room goes first to the columns that are cut short, and then to all alike. */
MwEdges mw_widths_spread(const MwColumnWidth columns[MW_N_COLUMNS], int room);

/* Those before it keep what they have in `edges`, so that its edge stays under the pointer. */
void mw_widths_choose(MwColumnWidth columns[MW_N_COLUMNS], const MwEdges *edges, MwColumn column,
                      int width);
