/* Putting the parts of fixtures on a board. Private to the painter's files that draw those. */
#pragma once

#include "render/art/fittings.h"
#include "render/easel.h"

/* The side of the square that holds a part, in cells. */
#define MW_EDGE_ROOM 1.3
#define MW_ARROW_ROOM 0.5

/* The edges of a cell, by what crosses them along a heading. */
typedef enum { MW_ENTERING = -1, MW_LEAVING = 1 } MwCrossing;

static inline MwPoint mw_edge_middle(MwCell cell, MwDirection heading, MwCrossing edge) {
  return mw_headed(heading, mw_cell_center(cell), 0, edge * 0.5);
}

static inline MwFitting mw_fitting_headed(MwDirection heading) {
  return (MwFitting){.heading = (int16_t)heading};
}

static inline MwDirection mw_easel_flow(const MwEasel *easel, MwCell cell) {
  return easel->layout->fixtures.flows[cell];
}

/* A fixture on a hole or a gap is ignored in play, and so it is here. */
MwMask mw_easel_cells_with(const MwEasel *easel, MwFixture fixture);

/* Each draws one part, or the theme's picture of it. */
void mw_mount(const MwEasel *easel, MwFittingFunc *draw, MwFitting fitting, MwPose pose,
              double room);
void mw_mount_at(const MwEasel *easel, MwFittingFunc *draw, MwFitting fitting, MwPoint at,
                 double room);
void mw_mount_on_edge(const MwEasel *easel, MwFittingFunc *draw, MwFitting fitting, MwCell cell,
                      MwCrossing edge);

/* painter-fixtures.c */
void mw_easel_draw_flows(const MwEasel *easel, MwMask cells);

/* painter-inlets.c */
void mw_easel_draw_spawners(const MwEasel *easel, MwMask cells);
void mw_easel_draw_scripts(const MwEasel *easel, MwMask cells);
void mw_easel_draw_script_entries(const MwEasel *easel);
