/* Cut stones, lit from the upper left. */
#pragma once

#include "render/art/brush.h"

typedef struct {
  MwPolygon girdle; /* the silhouette */
  MwPoint center;   /* which must see every corner */
  double table;     /* the flat top, as a share of the girdle */
  double rounding;
} MwCut;

void mw_path_cut(cairo_t *cr, const MwCut *cut);

/* Shadow, edge, facets and table. `fire` goes from 0 for rock to 1 for a clear gem, which light
 * also leaves on its far side. */
void mw_draw_cut(cairo_t *cr, const MwCut *cut, const MwTint *tint, double fire);

/* The reflection on the table, and a glint at its corner. */
void mw_draw_polish(cairo_t *cr, const MwCut *cut);
