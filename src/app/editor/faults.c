#include "app/editor/faults.h"

static MwMask cells_in_error(const MwReport *report, guint index) {
  const MwProblem *problem = mw_report_problem(report, index);
  return problem->severity == MW_ERROR ? problem->cells : MW_NO_CELLS;
}

MwMask mw_faults_find(const MwReport *report) {
  MwMask cells = MW_NO_CELLS;
  for (guint i = 0; report && i < report->problems->len; i++)
    cells = mw_mask_or(cells, cells_in_error(report, i));
  return cells;
}

char *mw_faults_describe(const MwReport *report, MwCell cell) {
  if (!report || cell == MW_NO_CELL)
    return NULL;
  g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
  for (guint i = 0; i < report->problems->len; i++)
    if (mw_mask_meets(cells_in_error(report, i), mw_mask_of(cell)))
      g_strv_builder_add(builder, mw_report_problem(report, i)->message);
  g_auto(GStrv) messages = g_strv_builder_end(builder);
  return messages[0] ? g_strjoinv("\n\n", messages) : NULL;
}
