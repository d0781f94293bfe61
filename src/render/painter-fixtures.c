/* What is built into a board, and the editor's guides to it. */
#include "engine/conveyors.h"
#include "engine/routes.h"
#include "render/art/fittings.h"
#include "render/easel.h"

enum { WINDOW_SEATS = 3 };

/* The sides of squares, in cells: of those that hold a part, and of the items in a window. */
#define EDGE_ROOM 1.3
#define ARROW_ROOM 0.5
#define SMALL_MINIATURE 0.29
#define LARGE_MINIATURE 0.38

/* The scale of a spawner or a script that stands between two cells. */
#define CRAMPED 0.7

typedef struct {
  MwFittingFunc *draw;
  MwFitting fitting;
  double room;
} Part;

static void stamp_part(cairo_t *cr, const void *subject, const MwScheme *scheme) {
  const Part *part = subject;
  cairo_translate(cr, part->room / 2, part->room / 2);
  part->draw(cr, &part->fitting, scheme);
}

/* A theme has one picture of a belt, which can slide only where the belt is straight. */
static MwPoint tread_shift(MwFitting fitting) {
  double moved = fitting.heading == fitting.arrival ? (double)fitting.tread / MW_TREAD_STEPS : 0;
  return mw_toward(MW_ORIGIN, fitting.heading, moved);
}

static void press_posed(const MwEasel *easel, MwFittingFunc *draw, MwFitting fitting, MwPose pose,
                        double room) {
  const MwCutout *cutout = mw_theme_find_fitting(easel->painter->theme, draw, &fitting);
  if (mw_easel_press_moved_cutout(easel, cutout, pose, tread_shift(fitting)))
    return;
  int unit = easel->viewport->cell_size, side = (int)ceil(room * unit);
  Part part = {draw, fitting, (double)side / unit};
  MwStamp stamp = {stamp_part, &part, sizeof part, side, side, unit};
  mw_easel_press(easel, MW_SHELF_SPRITES, &stamp, pose);
}

static void press_part(const MwEasel *easel, MwFittingFunc *draw, MwFitting fitting, MwPoint at,
                       double room) {
  press_posed(easel, draw, fitting, mw_pose_at(at), room);
}

/* The edges of a cell, by what crosses them along a heading. */
typedef enum { ENTERING = -1, LEAVING = 1 } Edge;

static MwPoint edge_middle(MwCell cell, MwDirection heading, Edge edge) {
  return mw_headed(heading, mw_cell_center(cell), 0, edge * 0.5);
}

static MwDirection flow_at(const MwEasel *easel, MwCell cell) {
  return easel->layout->fixtures.flows[cell];
}

static MwFitting headed(MwDirection heading) {
  return (MwFitting){.heading = (int16_t)heading};
}

static void press_on_edge(const MwEasel *easel, MwFittingFunc *draw, MwFitting fitting, MwCell cell,
                          Edge edge) {
  press_part(easel, draw, fitting, edge_middle(cell, fitting.heading, edge), EDGE_ROOM);
}

/* A fixture on a hole or a gap is ignored in play, and so it is here. */
static MwMask cells_with(const MwEasel *easel, MwFixture fixture) {
  MwMask places = mw_fixtures_find(&easel->layout->fixtures, fixture);
  return mw_mask_any(places) ? mw_mask_and(places, mw_layout_cells(easel->layout)) : places;
}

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
  MwMask belts = cells_with(easel, MW_FIXTURE_CONVEYOR);
  int step = (int)((easel->tread - floor(easel->tread)) * MW_TREAD_STEPS);
  MW_FOR_EACH_CELL(cell, belts) {
    MwFitting belt = {fixtures->conveyor_directions[cell],
                      (int16_t)arrival_at(fixtures, belts, cell),
                      (int16_t)(mw_mask_has(&easel->running, cell) ? step : 0)};
    press_part(easel, mw_draw_belt, belt, mw_cell_center(cell), 1);
  }
  MW_FOR_EACH_CELL(cell, mw_mask_minus(cells_with(easel, MW_FIXTURE_FLOW), belts))
    press_part(easel, mw_draw_flow, headed(flow_at(easel, cell)), mw_cell_center(cell), 1);
}

static void draw_flows(const MwEasel *easel, MwMask cells) {
  MW_FOR_EACH_CELL(cell, cells) {
    MwDirection flow = flow_at(easel, cell);
    /* It makes way for a belt's own arrow. */
    double across = mw_mask_has(&easel->layout->fixtures.conveyors, cell) ? 0.32 : 0;
    press_part(easel, mw_draw_flow_arrow, headed(flow),
               mw_headed(flow, mw_cell_center(cell), across, 0.42), ARROW_ROOM);
  }
}

static void draw_conveyors(const MwEasel *easel, MwMask cells) {
  MwConveyors conveyors;
  mw_conveyors_compile(&conveyors, easel->layout);
  MW_FOR_EACH_CELL(cell, cells) {
    MwFitting fitting = headed(easel->layout->fixtures.conveyor_directions[cell]);
    if (mw_mask_has(&conveyors.wrapping, cell)) {
      press_on_edge(easel, mw_draw_belt_hood, fitting, cell, LEAVING);
      press_on_edge(easel, mw_draw_belt_hood, fitting, conveyors.next[cell], ENTERING);
    } else {
      press_part(easel, mw_draw_belt_arrow, fitting, edge_middle(cell, fitting.heading, LEAVING),
                 ARROW_ROOM);
    }
  }
}

static void draw_walls(const MwEasel *easel, MwMask cells) {
  const MwLinks *walls = &easel->layout->fixtures.walls;
  MW_FOR_EACH_CELL(cell, walls->down)
    press_on_edge(easel, mw_draw_wall, headed(MW_DOWN), cell, LEAVING);
  MW_FOR_EACH_CELL(cell, walls->right)
    press_on_edge(easel, mw_draw_wall, headed(MW_RIGHT), cell, LEAVING);
}

static void draw_portals(const MwEasel *easel, MwMask cells) {
  const MwFixtures *fixtures = &easel->layout->fixtures;
  for (int i = 0; i < fixtures->n_portals; i++) {
    MwCell from = fixtures->portals[i].from, to = fixtures->portals[i].to;
    if (mw_mask_has(&cells, from))
      press_on_edge(easel, mw_draw_portal_entry,
                    (MwFitting){fixtures->flows[from], .number = (int16_t)i}, from, LEAVING);
    if (mw_mask_has(&cells, to))
      press_on_edge(easel, mw_draw_portal_exit,
                    (MwFitting){fixtures->flows[to], .number = (int16_t)i}, to, ENTERING);
  }
}

static void draw_exits(const MwEasel *easel, MwMask cells) {
  MW_FOR_EACH_CELL(cell, cells)
    press_on_edge(easel, mw_draw_exit, headed(flow_at(easel, cell)), cell, LEAVING);
}

/* Of a spawner or a script, on the edge that things enter by. It juts out where there is room. With
 * a cell behind it, it is smaller and keeps to the gap between their contents. */
static MwPose inlet_pose(const MwEasel *easel, MwCell cell) {
  MwDirection flow = flow_at(easel, cell);
  MwPoint edge = edge_middle(cell, flow, ENTERING);
  if (!mw_layout_is_cell(easel->layout, mw_cell_step(cell, mw_opposite(flow))))
    return mw_pose_at(edge);
  return (MwPose){mw_headed(flow, edge, 0, CRAMPED * MW_WINDOW_SETBACK), CRAMPED, 1};
}

/* One of so many seats in the window of a part, in reading order. */
static MwPose seat_at(MwPose part, MwDirection flow, int seat, int seats) {
  double pitch = part.scale * (seats == WINDOW_SEATS ? MW_WINDOW_PITCH : LARGE_MINIATURE);
  MwPoint window = mw_headed(flow, part.at, 0, -part.scale * MW_WINDOW_SETBACK);
  part.at = mw_polar(window, mw_is_sideways(flow) ? G_PI_2 : 0, (seat - (seats - 1) / 2.0) * pitch);
  return part;
}

static void draw_miniature(const MwEasel *easel, MwItem item, MwPose seat, double side) {
  int size = (int)lround(side * seat.scale * easel->viewport->cell_size);
  MwPoint center = mw_easel_to_pixels(easel, seat.at);
  mw_painter_draw_icon(easel->painter, easel->cr, easel->layout->things, item,
                       (int)lround(center.x - size / 2.0), (int)lround(center.y - size / 2.0),
                       size);
}

static void draw_spawner(const MwEasel *easel, const MwSpawner *spawner, MwCell cell) {
  MwDirection flow = flow_at(easel, cell);
  MwPose pose = inlet_pose(easel, cell);
  int seats = MIN(spawner->n_items, WINDOW_SEATS);
  int shown = spawner->n_items > seats ? seats - 1 : seats;
  press_posed(easel, mw_draw_spawner, headed(flow), pose, EDGE_ROOM);
  for (int i = 0; i < shown; i++)
    draw_miniature(easel, spawner->items[i], seat_at(pose, flow, i, seats),
                   seats == WINDOW_SEATS ? SMALL_MINIATURE : LARGE_MINIATURE);
  if (shown < seats)
    press_posed(easel, mw_draw_more, (MwFitting){.number = (int16_t)(spawner->n_items - shown)},
                seat_at(pose, flow, shown, seats), ARROW_ROOM);
}

static void draw_spawners(const MwEasel *easel, MwMask cells) {
  const MwFixtures *fixtures = &easel->layout->fixtures;
  for (int i = 0; i < fixtures->n_spawners; i++)
    MW_FOR_EACH_CELL(cell, mw_mask_and(fixtures->spawners[i].cells, cells))
      draw_spawner(easel, &fixtures->spawners[i], cell);
}

/* Further in if a spawner has the edge. */
static MwPose script_pose(const MwEasel *easel, MwCell cell) {
  MwPose pose = inlet_pose(easel, cell);
  if (mw_fixtures_spawner_at(&easel->layout->fixtures, cell) >= 0)
    pose.at = mw_headed(flow_at(easel, cell), pose.at, 0, 0.38 * pose.scale);
  return pose;
}

static void draw_scripts(const MwEasel *easel, MwMask cells) {
  MW_FOR_EACH_CELL(cell, cells)
    press_posed(easel, mw_draw_script, headed(flow_at(easel, cell)), script_pose(easel, cell),
                EDGE_ROOM);
}

void mw_easel_draw_fixtures(const MwEasel *easel) {
  /* From the bottom up. */
  static const struct {
    MwFixture fixture;
    void (*draw)(const MwEasel *easel, MwMask cells);
  } passes[MW_N_FIXTURES] = {
      {MW_FIXTURE_FLOW, draw_flows},     {MW_FIXTURE_CONVEYOR, draw_conveyors},
      {MW_FIXTURE_WALL, draw_walls},     {MW_FIXTURE_SPAWNER, draw_spawners},
      {MW_FIXTURE_SCRIPT, draw_scripts}, {MW_FIXTURE_PORTAL, draw_portals},
      {MW_FIXTURE_EXIT, draw_exits},
  };
  for (guint i = 0; i < G_N_ELEMENTS(passes); i++) {
    MwMask cells = cells_with(easel, passes[i].fixture);
    /* Only a wall counts between two places that are no cells. */
    if (mw_mask_any(cells) || passes[i].fixture == MW_FIXTURE_WALL)
      passes[i].draw(easel, cells);
  }
}

typedef struct {
  const MwTheme *theme;
  gsize fixture; /* as wide as a pointer, which leaves no padding */
} Icon;

static void stamp_icon(cairo_t *cr, const void *subject, const MwScheme *scheme) {
  const Icon *icon = subject;
  cairo_translate(cr, 0.5, 0.5);
  mw_draw_fixture_icon(cr, icon->fixture, scheme, icon->theme);
}

void mw_painter_draw_fixture_icon(MwPainter *painter, cairo_t *cr, MwFixture fixture, int x, int y,
                                  int size) {
  Icon icon = {painter->theme, fixture};
  MwStamp stamp = {stamp_icon, &icon, sizeof icon, size, size, size};
  mw_stamp_cache_press(painter->shelves[MW_SHELF_SPRITES], cr, &stamp,
                       (MwPoint){x + size / 2.0, y + size / 2.0}, 1, 1);
}

static void draw_portal_lines(const MwEasel *easel) {
  const MwFixtures *fixtures = &easel->layout->fixtures;
  mw_begin_in_cells(easel->cr, easel->viewport);
  cairo_set_dash(easel->cr, (double[]){0.1, 0.14}, 2, 0);
  for (int i = 0; i < fixtures->n_portals; i++) {
    MwCell from = fixtures->portals[i].from, to = fixtures->portals[i].to;
    mw_path_line(easel->cr,
                 (MwPoint[]){edge_middle(from, flow_at(easel, from), LEAVING),
                             edge_middle(to, flow_at(easel, to), ENTERING)},
                 2);
    mw_stroke(easel->cr, mw_fade(MW_INK_SHADOW, 0.35), 0.075);
    mw_stroke(easel->cr, mw_fade(mw_shade(mw_portal_tint(i), 0.6), 0.8), 0.04);
  }
  mw_end_in_cells(easel->cr);
}

/* The cells with only holes above them. */
static MwMask find_tops(const MwLayout *layout) {
  MwMask tops = MW_NO_CELLS;
  for (int col = 0; col < layout->cols; col++) {
    int row = 0;
    while (row < layout->rows - 1 && mw_layout_content(layout, mw_cell(row, col)).thing == MW_HOLE)
      row++;
    mw_mask_add(&tops, mw_cell(row, col));
  }
  return mw_mask_and(tops, mw_layout_cells(layout));
}

/* A cell that flows down has no arrow, so a path that turns down would seem to break off. */
static void draw_turns(const MwEasel *easel) {
  MwMask flows = cells_with(easel, MW_FIXTURE_FLOW), turns = MW_NO_CELLS;
  MW_FOR_EACH_CELL(cell, flows) {
    MwCell next = mw_cell_step(cell, flow_at(easel, cell));
    if (mw_layout_is_cell(easel->layout, next))
      mw_mask_add(&turns, next);
  }
  draw_flows(easel, mw_mask_minus(turns, flows));
}

static void draw_sources(const MwEasel *easel) {
  MwRoutes routes;
  mw_routes_compile(&routes, easel->layout);
  MwMask spawners = cells_with(easel, MW_FIXTURE_SPAWNER);
  MwMask sources = mw_mask_minus(routes.sources, spawners);
  if (mw_mask_equal(sources, mw_mask_minus(find_tops(easel->layout), spawners)) &&
      !mw_mask_meets(sources, cells_with(easel, MW_FIXTURE_FLOW)))
    return;
  MW_FOR_EACH_CELL(cell, mw_mask_minus(sources, cells_with(easel, MW_FIXTURE_SCRIPT)))
    press_on_edge(easel, mw_draw_source, headed(flow_at(easel, cell)), cell, ENTERING);
}

void mw_painter_draw_guides(MwPainter *painter, cairo_t *cr, const MwViewport *viewport,
                            const MwLayout *layout) {
  MwEasel easel = {painter, cr, viewport, layout};
  draw_portal_lines(&easel);
  draw_turns(&easel);
  draw_sources(&easel);
  MW_FOR_EACH_CELL(cell, cells_with(&easel, MW_FIXTURE_SCRIPT)) {
    const MwScriptedRefill *script =
        &layout->fixtures.scripts[mw_fixtures_script_at(&layout->fixtures, cell)];
    for (int i = 0; i < MIN(script->length, WINDOW_SEATS); i++)
      draw_miniature(&easel, script->items[i],
                     seat_at(script_pose(&easel, cell), flow_at(&easel, cell), i, WINDOW_SEATS),
                     SMALL_MINIATURE);
  }
}
