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

const MwPlacer mw_wall_placer = {
    N_("Click an edge between cells or drag along it, and again to remove the wall."),
    .begin = start,
    .update = toggle,
    .end = settle_corner,
    .aim_at_edge = nearest_edge,
};

const MwPlacer mw_wall_remover = {
    .begin = start,
    .update = take_down,
    .end = settle_corner,
};
