#include "engine/routes.h"

#include "engine/cycles.h"

enum { WALLED = -2 };

static bool is_walled(const MwLayout *layout, MwCell a, MwCell b) {
  return mw_links_has(&layout->fixtures.walls, a, b);
}

/* The first place that way which is no hole; MW_NO_CELL off the board; or WALLED. */
static MwCell look_along(const MwLayout *layout, MwCell cell, MwDirection direction) {
  for (;;) {
    MwCell ahead = mw_cell_step(cell, direction);
    if (!mw_layout_contains(layout, ahead))
      return MW_NO_CELL;
    if (is_walled(layout, cell, ahead))
      return WALLED;
    if (mw_layout_content(layout, ahead).thing != MW_HOLE)
      return ahead;
    cell = ahead;
  }
}

static void link_portals(MwRoutes *routes, const MwLayout *layout) {
  for (int i = 0; i < layout->fixtures.n_portals; i++) {
    MwPortal portal = layout->fixtures.portals[i];
    if (mw_layout_is_cell(layout, portal.from) && mw_layout_is_cell(layout, portal.to)) {
      routes->next[portal.from] = portal.to;
      mw_mask_add(&routes->portals, portal.from);
    }
  }
}

static void link_flows(MwRoutes *routes, const MwLayout *layout, MwMask cells) {
  const uint8_t *flows = layout->fixtures.flows;
  MW_FOR_EACH_CELL(cell, mw_mask_minus(cells, routes->portals)) {
    MwCell ahead = look_along(layout, cell, flows[cell]);
    if (mw_layout_is_cell(layout, ahead) &&
        (flows[ahead] != mw_opposite(flows[cell]) || mw_mask_has(&routes->portals, ahead)))
      routes->next[cell] = (int16_t)ahead;
  }
}

static void cut_circles(MwRoutes *routes, MwMask cells) {
  routes->circles = mw_cycles_find(routes->next, cells);
  for (MwMask rest = routes->circles; mw_mask_any(rest);) {
    MwMask circle = mw_cycles_follow(routes->next, mw_mask_first(&rest));
    MwMask portals = mw_mask_and(circle, routes->portals);
    MW_FOR_EACH_CELL(cell, mw_mask_any(portals) ? portals : circle)
      routes->next[cell] = MW_NO_CELL;
    rest = mw_mask_minus(rest, circle);
  }
  routes->portals = mw_mask_minus(routes->portals, routes->circles);
}

/* Higher is better, and 0 is for a cell that nothing leads to. */
static int rank_as_feeder(const MwRoutes *routes, const MwLayout *layout, MwCell cell) {
  if (mw_mask_has(&routes->portals, cell))
    return 3;
  return layout->fixtures.flows[cell] == layout->fixtures.flows[routes->next[cell]] ? 2 : 1;
}

/* Returns the cells that something leads to. */
static MwMask choose_feeders(MwRoutes *routes, const MwLayout *layout, MwMask cells) {
  uint8_t best[MW_MAX_CELLS] = {0};
  MwMask reached = MW_NO_CELLS;
  MW_FOR_EACH_CELL(cell, cells) {
    MwCell next = routes->next[cell];
    if (next == MW_NO_CELL)
      continue;
    mw_mask_add(&reached, next);
    int rank = rank_as_feeder(routes, layout, cell);
    if (rank < best[next])
      continue;
    routes->feeder[next] = (int16_t)(rank > best[next] ? cell : MW_NO_CELL);
    best[next] = rank;
  }
  return reached;
}

static void find_sources_and_joins(MwRoutes *routes, const MwLayout *layout, MwMask cells) {
  MwMask reached = choose_feeders(routes, layout, cells);
  routes->sources = mw_mask_and(cells, mw_fixtures_find(&layout->fixtures, MW_FIXTURE_SPAWNER));
  MW_FOR_EACH_CELL(cell, routes->sources)
    routes->feeder[cell] = MW_NO_CELL;
  MW_FOR_EACH_CELL(cell, mw_mask_minus(cells, reached))
    if (look_along(layout, cell, mw_opposite(layout->fixtures.flows[cell])) == MW_NO_CELL)
      mw_mask_add(&routes->sources, cell);
  MW_FOR_EACH_CELL(cell, cells)
    if (routes->next[cell] != MW_NO_CELL && routes->feeder[routes->next[cell]] != cell)
      mw_mask_add(&routes->joins, cell);
}

static bool may_slide_into(const MwLayout *layout, MwCell end, MwDirection flow, int side) {
  MwCell behind = mw_cell_step(end, mw_opposite(flow));
  MwCell beside = mw_cell_step(end, mw_across(flow, side));
  if (behind == MW_NO_CELL || beside == MW_NO_CELL)
    return false;
  MwCell start = mw_slide_start(end, flow, side);
  return mw_layout_is_cell(layout, start) && layout->fixtures.flows[start] == flow &&
         (!(is_walled(layout, start, behind) || is_walled(layout, behind, end)) ||
          !(is_walled(layout, start, beside) || is_walled(layout, beside, end)));
}

void mw_routes_compile(MwRoutes *routes, const MwLayout *layout) {
  MwMask cells = mw_layout_cells(layout);
  *routes = (MwRoutes){0};
  for (MwCell cell = 0; cell < MW_MAX_CELLS; cell++)
    routes->next[cell] = routes->feeder[cell] = MW_NO_CELL;
  link_portals(routes, layout);
  link_flows(routes, layout, cells);
  cut_circles(routes, cells);
  find_sources_and_joins(routes, layout, cells);
  MW_FOR_EACH_CELL(cell, cells) {
    MwDirection flow = layout->fixtures.flows[cell];
    for (int side = 0; side < MW_N_SIDES; side++)
      mw_mask_set(&routes->slide_ends[flow][side], cell, may_slide_into(layout, cell, flow, side));
  }
}
