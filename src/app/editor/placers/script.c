/* Finds where a cell is refilled from, for the popover that edits the script there. */
#include "app/editor/placers/placers.h"
#include "engine/routes.h"

#include <glib/gi18n.h>

/* MW_NO_CELL if the chain has no source. A script that later edits have stranded further down is
 * still found in its own cell. */
static MwCell find_subject(const MwLayout *layout, MwCell cell) {
  if (mw_fixtures_script_at(&layout->fixtures, cell) >= 0)
    return cell;
  MwRoutes routes;
  mw_routes_compile(&routes, layout);
  while (routes.feeder[cell] != MW_NO_CELL)
    cell = routes.feeder[cell];
  return mw_mask_has(&routes.sources, cell) ? cell : MW_NO_CELL;
}

static MwMask aim(const MwLayout *layout, MwCell cell) {
  MwCell subject = find_subject(layout, cell);
  return subject == MW_NO_CELL ? MW_NO_CELLS : mw_mask_of(subject);
}

static void mark(MwStroke *stroke) {
  stroke->marked = aim(&stroke->before, stroke->first);
}

static void edit(MwStroke *stroke) {
  const MwFixtures *fixtures = &stroke->before.fixtures;
  MwCell subject = mw_mask_first(&stroke->marked);
  if (subject == MW_NO_CELL)
    stroke->complaint = N_("No new pieces fall straight to this place, so it has no script");
  else if (mw_fixtures_script_at(fixtures, subject) < 0 && fixtures->n_scripts == MW_MAX_SCRIPTS)
    stroke->complaint = N_("This level has as many scripted refills as it can hold");
  else
    mw_stroke_open_form(stroke, MW_FORM_SCRIPT, subject);
}

const MwPlacer mw_script_placer = {
    N_("Click a cell to script what enters where it is refilled from."),
    .begin = mark,
    .end = edit,
    .aim = aim,
    .takes_jutting_parts = true,
};
