/* What only the editor shows of a board's fixtures. */
#include "engine/routes.h"
#include "render/mounting.h"

static void draw_portal_lines(const MwEasel *easel) {
  const MwFixtures *fixtures = &easel->layout->fixtures;
  mw_begin_in_cells(easel->cr, easel->viewport);
  cairo_set_dash(easel->cr, (double[]){0.1, 0.14}, 2, 0);
  for (int i = 0; i < fixtures->n_portals; i++) {
    MwCell from = fixtures->portals[i].from, to = fixtures->portals[i].to;
    mw_path_line(easel->cr,
                 (MwPoint[]){mw_edge_middle(from, mw_easel_flow(easel, from), MW_LEAVING),
                             mw_edge_middle(to, mw_easel_flow(easel, to), MW_ENTERING)},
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
  MwMask flows = mw_easel_cells_with(easel, MW_FIXTURE_FLOW), turns = MW_NO_CELLS;
  MW_FOR_EACH_CELL(cell, flows) {
    MwCell next = mw_cell_step(cell, mw_easel_flow(easel, cell));
    if (mw_layout_is_cell(easel->layout, next))
      mw_mask_add(&turns, next);
  }
  mw_easel_draw_flows(easel, mw_mask_minus(turns, flows));
}

static void draw_sources(const MwEasel *easel) {
  MwRoutes routes;
  mw_routes_compile(&routes, easel->layout);
  MwMask spawners = mw_easel_cells_with(easel, MW_FIXTURE_SPAWNER);
  MwMask sources = mw_mask_minus(routes.sources, spawners);
  if (mw_mask_equal(sources, mw_mask_minus(find_tops(easel->layout), spawners)) &&
      !mw_mask_meets(sources, mw_easel_cells_with(easel, MW_FIXTURE_FLOW)))
    return;
  MW_FOR_EACH_CELL(cell, mw_mask_minus(sources, mw_easel_cells_with(easel, MW_FIXTURE_SCRIPT)))
    mw_mount_on_edge(easel, mw_draw_source, mw_fitting_headed(mw_easel_flow(easel, cell)), cell,
                     MW_ENTERING);
}

void mw_painter_draw_guides(MwPainter *painter, cairo_t *cr, const MwViewport *viewport,
                            const MwLayout *layout) {
  MwEasel easel = {painter, cr, viewport, layout};
  draw_portal_lines(&easel);
  draw_turns(&easel);
  draw_sources(&easel);
  mw_easel_draw_script_entries(&easel);
}
