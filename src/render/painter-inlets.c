/* Spawners and scripts, with the things that they show in their windows. */
#include "render/mounting.h"

enum { WINDOW_SEATS = 3 };

/* The side of an item in a window, in cells. */
#define SMALL_MINIATURE 0.29
#define LARGE_MINIATURE 0.38

/* The scale of a spawner or a script that stands between two cells. */
#define CRAMPED 0.7

/* Of a spawner or a script, on the edge that things enter by. It juts out where there is room. With
 * a cell behind it, it is smaller and keeps to the gap between their contents. */
static MwPose inlet_pose(const MwEasel *easel, MwCell cell) {
  MwDirection flow = mw_easel_flow(easel, cell);
  MwPoint edge = mw_edge_middle(cell, flow, MW_ENTERING);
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
  MwDirection flow = mw_easel_flow(easel, cell);
  MwPose pose = inlet_pose(easel, cell);
  int seats = MIN(spawner->n_items, WINDOW_SEATS);
  int shown = spawner->n_items > seats ? seats - 1 : seats;
  mw_mount(easel, mw_draw_spawner, mw_fitting_headed(flow), pose, MW_EDGE_ROOM);
  for (int i = 0; i < shown; i++)
    draw_miniature(easel, spawner->items[i], seat_at(pose, flow, i, seats),
                   seats == WINDOW_SEATS ? SMALL_MINIATURE : LARGE_MINIATURE);
  if (shown < seats)
    mw_mount(easel, mw_draw_more, (MwFitting){.number = (int16_t)(spawner->n_items - shown)},
             seat_at(pose, flow, shown, seats), MW_ARROW_ROOM);
}

void mw_easel_draw_spawners(const MwEasel *easel, MwMask cells) {
  const MwFixtures *fixtures = &easel->layout->fixtures;
  for (int i = 0; i < fixtures->n_spawners; i++)
    MW_FOR_EACH_CELL(cell, mw_mask_and(fixtures->spawners[i].cells, cells))
      draw_spawner(easel, &fixtures->spawners[i], cell);
}

/* Further in if a spawner has the edge. */
static MwPose script_pose(const MwEasel *easel, MwCell cell) {
  MwPose pose = inlet_pose(easel, cell);
  if (mw_fixtures_spawner_at(&easel->layout->fixtures, cell) >= 0)
    pose.at = mw_headed(mw_easel_flow(easel, cell), pose.at, 0, 0.38 * pose.scale);
  return pose;
}

void mw_easel_draw_scripts(const MwEasel *easel, MwMask cells) {
  MW_FOR_EACH_CELL(cell, cells)
    mw_mount(easel, mw_draw_script, mw_fitting_headed(mw_easel_flow(easel, cell)),
             script_pose(easel, cell), MW_EDGE_ROOM);
}

void mw_easel_draw_script_entries(const MwEasel *easel) {
  const MwFixtures *fixtures = &easel->layout->fixtures;
  MW_FOR_EACH_CELL(cell, mw_easel_cells_with(easel, MW_FIXTURE_SCRIPT)) {
    const MwScriptedRefill *script = &fixtures->scripts[mw_fixtures_script_at(fixtures, cell)];
    MwPose pose = script_pose(easel, cell);
    for (int i = 0; i < MIN(script->length, WINDOW_SEATS); i++)
      draw_miniature(easel, script->items[i],
                     seat_at(pose, mw_easel_flow(easel, cell), i, WINDOW_SEATS), SMALL_MINIATURE);
  }
}
