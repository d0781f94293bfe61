#include "render/art/outline.h"

#include "render/art/brush.h"

/* Of an outline that is not grown. */
#define OUTER_ROUNDING 0.15
#define INNER_ROUNDING 0.2

enum { N_SIDES = 4 };

/* Outward from each side of a cell, clockwise from the top. */
static const struct { int x, y; } outward[N_SIDES] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};

/* One side of a cell, walked clockwise. */
typedef struct {
  MwCell cell;
  int side;
} Edge;

typedef struct {
  MwMask cells;
  MwMask walked[N_SIDES];
  double grow;
} Walk;

/* The neighbor on that side, if it is in the set. */
static MwCell beyond(const Walk *walk, MwCell cell, int side) {
  MwCell neighbor = mw_cell_offset(cell, outward[side].y, outward[side].x);
  return neighbor != MW_NO_CELL && mw_mask_has(&walk->cells, neighbor) ? neighbor : MW_NO_CELL;
}

static Edge next_edge(const Walk *walk, Edge edge) {
  int forward = (edge.side + 1) % N_SIDES;
  MwCell ahead = beyond(walk, edge.cell, forward);
  if (ahead == MW_NO_CELL)
    return (Edge){edge.cell, forward};
  MwCell diagonal = beyond(walk, ahead, edge.side);
  if (diagonal == MW_NO_CELL)
    return (Edge){ahead, edge.side};
  return (Edge){diagonal, (edge.side + N_SIDES - 1) % N_SIDES};
}

static MwPoint stepped(MwPoint point, int side, double distance) {
  return (MwPoint){point.x + outward[side].x * distance, point.y + outward[side].y * distance};
}

static void add_turn(cairo_t *cr, const Walk *walk, Edge edge, Edge next) {
  int forward = (edge.side + 1) % N_SIDES;
  bool outer = next.side == forward;
  MwPoint corner = stepped(mw_cell_center(edge.cell), edge.side, 0.5 + walk->grow);
  corner = stepped(corner, forward, outer ? 0.5 + walk->grow : 0.5 - walk->grow);
  double rounding = outer ? OUTER_ROUNDING + walk->grow : INNER_ROUNDING - walk->grow;
  mw_round_corner(cr, stepped(corner, forward, -1), corner,
                  stepped(corner, (next.side + 1) % N_SIDES, 1), MAX(rounding, 0));
}

static void add_loop(cairo_t *cr, Walk *walk, Edge edge) {
  cairo_new_sub_path(cr);
  while (!mw_mask_has(&walk->walked[edge.side], edge.cell)) {
    mw_mask_add(&walk->walked[edge.side], edge.cell);
    Edge next = next_edge(walk, edge);
    if (next.side != edge.side)
      add_turn(cr, walk, edge, next);
    edge = next;
  }
  cairo_close_path(cr);
}

/* Every loop, round an island or round a hole, has an edge that is the top of a cell. */
void mw_path_outline(cairo_t *cr, MwMask cells, double grow) {
  Walk walk = {.cells = cells, .grow = grow};
  cairo_new_path(cr);
  MW_FOR_EACH_CELL(cell, mw_mask_minus(cells, mw_mask_down(cells)))
    if (!mw_mask_has(&walk.walked[0], cell))
      add_loop(cr, &walk, (Edge){cell, 0});
}
