/* A figure for each cell, laid over a board. Brighter is more, and so is a higher number or a
 * larger arrow, so that it reads without color. */
#pragma once

#include "engine/mask.h"
#include "render/charts/chart.h"
#include "render/viewport.h"

typedef enum { MW_AS_PERCENT, MW_AS_NUMBER, MW_AS_ARROW } MwHeatStyle;

typedef struct {
  MwHeatStyle style;
  MwMask cells;
  double values[MW_MAX_CELLS]; /* a cell with 0 is left bare; a percentage is from 0 to 1 */
  double most;                 /* the top of the scale */

  /* Of each arrow. With none, it is a ring. */
  MwPoint headings[MW_MAX_CELLS];
} MwHeatMap;

/* A value as the map writes it. */
char *mw_heat_map_describe(const MwHeatMap *map, double value);

void mw_draw_heat_map(const MwChart *chart, const MwViewport *viewport, const MwHeatMap *map);

/* The scale from 0 to the most, right across the chart. */
void mw_draw_heat_scale(const MwChart *chart, const MwHeatMap *map);
