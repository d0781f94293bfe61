#include "analysis/warnings/faults.h"

#include "analysis/proofs/ingredients.h"

#include <glib/gi18n.h>

static void report_broken_conveyors(const MwStage *stage, MwReport *report) {
  const MwConveyors *conveyors = &stage->conveyors;
  MwMask ends = MW_NO_CELLS, branches = MW_NO_CELLS;
  MW_FOR_EACH_CELL(cell, conveyors->broken) {
    MwCell next = conveyors->next[cell];
    if (next == MW_NO_CELL)
      mw_mask_add(&ends, cell);
    else if (mw_mask_has(&conveyors->looped, next))
      mw_mask_add(&branches, cell);
  }
  mw_report_mark(report, MW_ERROR, "broken-conveyor", ends,
                 _("A conveyor breaks off here, so it never moves. Close it into a loop, or run it "
                   "straight from edge to edge."));
  mw_report_mark(report, MW_ERROR, "broken-conveyor", branches,
                 _("A conveyor runs into a loop that does not lead back to it, so it never moves. "
                   "Make it part of the loop, or remove it."));
}

static bool enters_a_portal(const MwLayout *layout, MwCell cell) {
  int index = mw_fixtures_portal_at(&layout->fixtures, cell);
  return index >= 0 && mw_layout_is_cell(layout, layout->fixtures.portals[index].to);
}

/* A circle was cut at its portals, or everywhere if it has none. */
static void report_circles(const MwStage *stage, MwReport *report) {
  MwMask of_flows = MW_NO_CELLS;
  MW_FOR_EACH_CELL(cell, stage->routes.circles)
    if (stage->routes.next[cell] == MW_NO_CELL && !enters_a_portal(&stage->level.layout, cell))
      mw_mask_add(&of_flows, cell);
  mw_report_mark(report, MW_ERROR, "portal-circle", mw_mask_minus(stage->routes.circles, of_flows),
                 _("Pieces would fall in a circle through a portal here, so the portal stays shut. "
                   "Move one of its ends."));
  mw_report_mark(report, MW_ERROR, "flow-circle", of_flows,
                 _("The flow runs in a circle here, so nothing falls along it. Turn one of these "
                   "cells another way."));
}

static void report_stranded_ingredients(const MwStage *stage, MwReport *report) {
  MwIngredients ingredients = mw_ingredients_trace(stage);
  if (mw_mask_meets(mw_stage_fixtures(stage)->exits, stage->cells))
    mw_report_mark(report, MW_ERROR, "stranded-ingredient", ingredients.stranded,
                   _("No fall, slide, swap or conveyor can take an ingredient from here to an "
                     "exit. Open a way, or add an exit."));
  else
    mw_report_mark(report, MW_ERROR, "no-exit", ingredients.origins,
                   _("The level has ingredients but no exit. Add one where they come to rest."));
}

void mw_report_faults(const MwStage *stage, MwReport *report) {
  report_broken_conveyors(stage, report);
  report_circles(stage, report);
  mw_report_mark(report, MW_ERROR, "broken-cake", stage->cakes.leftovers,
                 _("This is only part of a cake. A cake is 2×2 cells with the same layers: paint "
                   "it again, or erase it."));
  report_stranded_ingredients(stage, report);
}
