/* What is built into a board. */
#include "engine/conveyors.h"
#include "render/mounting.h"

/* The heading of the belt that leads here. One from behind wins, so a junction is straight. */
static MwDirection arrival_at(const MwFixtures *fixtures, MwMask belts, MwCell cell) {
  MwDirection own = fixtures->conveyor_directions[cell];
  const MwDirection headings[] = {own, mw_across(own, 0), mw_across(own, 1)};
  for (guint i = 0; i < G_N_ELEMENTS(headings); i++) {
    MwCell before = mw_cell_step(cell, mw_opposite(headings[i]));
    if (before != MW_NO_CELL && mw_mask_has(&belts, before) &&
        fixtures->conveyor_directions[before] == headings[i])
      return headings[i];
  }
  return own;
}

void mw_easel_draw_beds(const MwEasel *easel) {
  const MwFixtures *fixtures = &easel->layout->fixtures;
  MwMask belts = mw_easel_cells_with(easel, MW_FIXTURE_CONVEYOR);
  int step = (int)((easel->tread - floor(easel->tread)) * MW_TREAD_STEPS);
  MW_FOR_EACH_CELL(cell, belts) {
    MwFitting belt = {fixtures->conveyor_directions[cell],
                      (int16_t)arrival_at(fixtures, belts, cell),
                      (int16_t)(mw_mask_has(&easel->running, cell) ? step : 0)};
    mw_mount_at(easel, mw_draw_belt, belt, mw_cell_center(cell), 1);
  }
  MW_FOR_EACH_CELL(cell, mw_mask_minus(mw_easel_cells_with(easel, MW_FIXTURE_FLOW), belts))
    mw_mount_at(easel, mw_draw_flow, mw_fitting_headed(mw_easel_flow(easel, cell)),
                mw_cell_center(cell), 1);
}

void mw_easel_draw_flows(const MwEasel *easel, MwMask cells) {
  MW_FOR_EACH_CELL(cell, cells) {
    MwDirection flow = mw_easel_flow(easel, cell);
    /* It makes way for a belt's own arrow. */
    double across = mw_mask_has(&easel->layout->fixtures.conveyors, cell) ? 0.32 : 0;
    mw_mount_at(easel, mw_draw_flow_arrow, mw_fitting_headed(flow),
                mw_headed(flow, mw_cell_center(cell), across, 0.42), MW_ARROW_ROOM);
  }
}

static void draw_conveyors(const MwEasel *easel, MwMask cells) {
  MwConveyors conveyors;
  mw_conveyors_compile(&conveyors, easel->layout);
  MW_FOR_EACH_CELL(cell, cells) {
    MwFitting fitting = mw_fitting_headed(easel->layout->fixtures.conveyor_directions[cell]);
    if (mw_mask_has(&conveyors.wrapping, cell)) {
      mw_mount_on_edge(easel, mw_draw_belt_hood, fitting, cell, MW_LEAVING);
      mw_mount_on_edge(easel, mw_draw_belt_hood, fitting, conveyors.next[cell], MW_ENTERING);
    } else {
      mw_mount_at(easel, mw_draw_belt_arrow, fitting,
                  mw_edge_middle(cell, fitting.heading, MW_LEAVING), MW_ARROW_ROOM);
    }
  }
}

static void draw_walls(const MwEasel *easel, MwMask cells) {
  const MwLinks *walls = &easel->layout->fixtures.walls;
  MW_FOR_EACH_CELL(cell, walls->down)
    mw_mount_on_edge(easel, mw_draw_wall, mw_fitting_headed(MW_DOWN), cell, MW_LEAVING);
  MW_FOR_EACH_CELL(cell, walls->right)
    mw_mount_on_edge(easel, mw_draw_wall, mw_fitting_headed(MW_RIGHT), cell, MW_LEAVING);
}

static void draw_portals(const MwEasel *easel, MwMask cells) {
  const MwFixtures *fixtures = &easel->layout->fixtures;
  for (int i = 0; i < fixtures->n_portals; i++) {
    MwCell from = fixtures->portals[i].from, to = fixtures->portals[i].to;
    if (mw_mask_has(&cells, from))
      mw_mount_on_edge(easel, mw_draw_portal_entry,
                       (MwFitting){fixtures->flows[from], .number = (int16_t)i}, from, MW_LEAVING);
    if (mw_mask_has(&cells, to))
      mw_mount_on_edge(easel, mw_draw_portal_exit,
                       (MwFitting){fixtures->flows[to], .number = (int16_t)i}, to, MW_ENTERING);
  }
}

static void draw_exits(const MwEasel *easel, MwMask cells) {
  MW_FOR_EACH_CELL(cell, cells)
    mw_mount_on_edge(easel, mw_draw_exit, mw_fitting_headed(mw_easel_flow(easel, cell)), cell,
                     MW_LEAVING);
}

void mw_easel_draw_fixtures(const MwEasel *easel) {
  /* From the bottom up. */
  static const struct {
    MwFixture fixture;
    void (*draw)(const MwEasel *easel, MwMask cells);
  } passes[MW_N_FIXTURES] = {
      {MW_FIXTURE_FLOW, mw_easel_draw_flows},
      {MW_FIXTURE_CONVEYOR, draw_conveyors},
      {MW_FIXTURE_WALL, draw_walls},
      {MW_FIXTURE_SPAWNER, mw_easel_draw_spawners},
      {MW_FIXTURE_SCRIPT, mw_easel_draw_scripts},
      {MW_FIXTURE_PORTAL, draw_portals},
      {MW_FIXTURE_EXIT, draw_exits},
  };
  for (guint i = 0; i < G_N_ELEMENTS(passes); i++) {
    MwMask cells = mw_easel_cells_with(easel, passes[i].fixture);
    /* Only a wall counts between two places that are no cells. */
    if (mw_mask_any(cells) || passes[i].fixture == MW_FIXTURE_WALL)
      passes[i].draw(easel, cells);
  }
}

void mw_painter_draw_fixtures(MwPainter *painter, cairo_t *cr, const MwViewport *viewport,
                              const MwLayout *layout) {
  mw_easel_draw_fixtures(&(MwEasel){painter, cr, viewport, layout});
}
