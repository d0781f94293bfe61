/* Puts walls on the edges that the pointer runs along, or takes them off. */
#include "app/editor/placers/placers.h"

#include <glib/gi18n.h>
#include <math.h>

/* In cells. How far a drag may stray from its line, and how near a corner a press is on it. */
#define LEEWAY 0.35
#define AT_A_CORNER 0.25

static MwEdge nearest_edge(const MwLayout *layout, MwSpot spot) {
  return mw_edge_at(layout, spot, 1);
}

static double off_the_line(double coordinate) {
  return fabs(coordinate - round(coordinate));
}

/* The edge whose middle the pointer has just gone by. Nearness alone would also catch the edges
 * that branch off at each corner. */
static MwEdge edge_gone_by(const MwStroke *stroke) {
  MwSpot from = stroke->previous_spot, to = stroke->spot;
  if (floor(from.col + 0.5) != floor(to.col + 0.5) || floor(from.row + 0.5) != floor(to.row + 0.5))
    return mw_edge_at(&stroke->before, to, LEEWAY);
  return MW_NO_EDGE;
}

static void add_edge(MwStroke *stroke, MwEdge edge) {
  if (!mw_edge_exists(edge))
    return;
  if (!mw_edge_exists(stroke->fence.first))
    stroke->fence.first = edge;
  mw_links_set(&stroke->fence.edges, edge.a, edge.b, true);
}

/* A press on a corner does not yet say which of its four edges is meant. */
static void start(MwStroke *stroke) {
  MwSpot spot = stroke->spot;
  stroke->fence.edges = (MwLinks){0};
  stroke->fence.first = MW_NO_EDGE;
  if (off_the_line(spot.row) > AT_A_CORNER || off_the_line(spot.col) > AT_A_CORNER)
    add_edge(stroke, nearest_edge(&stroke->before, spot));
}

static void set_walls(MwStroke *stroke, bool standing) {
  MwMask (*combine)(MwMask, MwMask) = standing ? mw_mask_or : mw_mask_minus;
  const MwLinks *before = &stroke->before.fixtures.walls, *edges = &stroke->fence.edges;
  stroke->layout.fixtures.walls =
      (MwLinks){combine(before->right, edges->right), combine(before->down, edges->down)};
}

static void toggle(MwStroke *stroke) {
  add_edge(stroke, edge_gone_by(stroke));
  MwEdge first = stroke->fence.first;
  if (mw_edge_exists(first))
    set_walls(stroke, !mw_links_has(&stroke->before.fixtures.walls, first.a, first.b));
}

static void take_down(MwStroke *stroke) {
  add_edge(stroke, edge_gone_by(stroke));
  set_walls(stroke, false);
}

static void settle_corner(MwStroke *stroke) {
  if (mw_edge_exists(stroke->fence.first))
    return;
  add_edge(stroke, nearest_edge(&stroke->before, stroke->first_spot));
  stroke->placer->update(stroke);
}

static void fence_in(MwStroke *stroke, MwMask places) {
  stroke->fence.edges =
      mw_links_between(places, mw_mask_minus(mw_layout_places(&stroke->before), places));
  set_walls(stroke, true);
}

/* Along the grid line that is nearest to the press, across or down as the drag mostly goes. */
static MwLinks straight_edges(const MwStroke *stroke) {
  const MwLayout *layout = &stroke->before;
  MwCell first = stroke->first, last = mw_stroke_last(stroke);
  int rows = ABS(mw_row(last) - mw_row(first)), cols = ABS(mw_col(last) - mw_col(first));
  MwLinks edges = {0}, within = mw_links_within(mw_layout_places(layout));
  if (cols >= rows) {
    int row = MAX(0, MIN((int)round(stroke->first_spot.row), layout->rows - 1) - 1);
    edges.down = mw_mask_rectangle(mw_cell(row, MIN(mw_col(first), mw_col(last))), 1, cols + 1);
  } else {
    int col = MAX(0, MIN((int)round(stroke->first_spot.col), layout->cols - 1) - 1);
    edges.right = mw_mask_rectangle(mw_cell(MIN(mw_row(first), mw_row(last)), col), rows + 1, 1);
  }
  return (MwLinks){mw_mask_and(edges.right, within.right), mw_mask_and(edges.down, within.down)};
}

static void build_straight(MwStroke *stroke, MwMask places) {
  stroke->marked = MW_NO_CELLS;
  stroke->fence.edges = straight_edges(stroke);
  set_walls(stroke, true);
}

static void take_down_straight(MwStroke *stroke, MwMask places) {
  build_straight(stroke, places);
  set_walls(stroke, false);
}

static void take_down_within(MwStroke *stroke, MwMask places) {
  mw_fixtures_remove(&stroke->layout.fixtures, MW_FIXTURE_WALL, places);
}

const MwPlacer mw_wall_placer = {
    N_("Click an edge between cells or drag along it, and again to remove the wall."),
    .begin = start,
    .update = toggle,
    .end = settle_corner,
    .cover = fence_in,
    .line = build_straight,
    .aim_at_edge = nearest_edge,
};

const MwPlacer mw_wall_remover = {
    .begin = start,
    .update = take_down,
    .end = settle_corner,
    .cover = take_down_within,
    .line = take_down_straight,
    .removes = true,
};
