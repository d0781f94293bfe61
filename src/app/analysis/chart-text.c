#include "app/analysis/chart-text.h"

#include "app/analysis/wording.h"
#include "app/widgets/describe.h"
#include "pack/reshape/shapes.h"

#include <glib/gi18n.h>

char *mw_spell_bin(const MwHistogram *histogram, int bin) {
  gint64 width = (gint64)(histogram->end / MW_N_BINS);
  g_autofree char *from = mw_describe_number(bin * width);
  g_autofree char *to = mw_describe_number((bin + 1) * width - 1);
  int won = histogram->won[bin], lost = histogram->lost[bin];
  return bin == MW_N_BINS - 1
             ? g_strdup_printf(_("%s points or more: %d won, %d lost"), from, won, lost)
             : g_strdup_printf(_("%s to %s points: %d won, %d lost"), from, to, won, lost);
}

char *mw_spell_histogram(const char *heading, const MwHistogram *histogram) {
  GString *text = g_string_new(heading);
  for (int bin = 0; bin < MW_N_BINS; bin++) {
    if (histogram->won[bin] + histogram->lost[bin] == 0)
      continue;
    g_autofree char *line = mw_spell_bin(histogram, bin);
    g_string_append_printf(text, "\n%s", line);
  }
  return g_string_free(text, FALSE);
}

char *mw_spell_curve(const char *heading, const MwStudy *study, int reach) {
  enum { N_SAMPLES = 10 };
  int last = MIN(reach, study->plan.horizon), step = MAX(1, (last + N_SAMPLES - 1) / N_SAMPLES);
  GString *text = g_string_new(heading);
  for (int moves = step; moves <= last; moves += step) {
    g_autofree char *limit = mw_describe_limit(mw_pace_limit(study->level.limit.kind, moves));
    g_autofree char *rate = mw_describe_share(mw_findings_win_rate(study, moves).rate);
    g_string_append_c(text, '\n');
    /* Translators: for a screen reader, what is counted and its figure. */
    g_string_append_printf(text, C_("figure", "%s: %s"), limit, rate);
  }
  return g_string_free(text, FALSE);
}

char *mw_spell_heat_map(const char *heading, const MwHeatMap *map) {
  MwBounds bounds = mw_mask_bounds(map->cells);
  int rows = map->most > 0 ? mw_row(bounds.corner) + bounds.rows : 0;
  GString *text = g_string_new(heading);
  for (int row = 0; row < rows; row++) {
    g_string_append_c(text, '\n');
    /* Translators: a row of the board, before the figures of its cells. */
    g_string_append_printf(text, _("Row %d:"), row);
    for (int col = 0; col < mw_col(bounds.corner) + bounds.cols; col++) {
      MwCell cell = mw_cell(row, col);
      g_autofree char *figure = mw_heat_map_describe(map, map->values[cell]);
      g_string_append_printf(text, "%s %s", col > 0 ? ";" : "",
                             mw_mask_has(&map->cells, cell) ? figure : "–");
    }
  }
  return g_string_free(text, FALSE);
}
