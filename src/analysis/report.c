#include "analysis/report.h"

#include <string.h>

static void clear_problem(gpointer problem) {
  g_free(((MwProblem *)problem)->message);
}

MwReport *mw_report_new(void) {
  MwReport *report = g_new0(MwReport, 1);
  report->problems = g_array_new(FALSE, FALSE, sizeof(MwProblem));
  g_array_set_clear_func(report->problems, clear_problem);
  report->witness = g_array_new(FALSE, FALSE, sizeof(MwMove));
  return report;
}

void mw_report_free(MwReport *report) {
  g_array_unref(report->problems);
  g_array_unref(report->witness);
  g_free(report);
}

void mw_report_add(MwReport *report, MwSeverity severity, const char *code, MwMask cells,
                   const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  MwProblem problem = {code, severity, g_strdup_vprintf(format, arguments), cells};
  va_end(arguments);
  guint place =
      severity == MW_ERROR ? (guint)mw_report_count(report, MW_ERROR) : report->problems->len;
  g_array_insert_val(report->problems, place, problem);
}

void mw_report_put_first(MwReport *report, int count) {
  MwProblem *problems = (MwProblem *)report->problems->data;
  for (int last = mw_report_count(report, MW_ERROR) - 1; count > 0; count--) {
    MwProblem moved = problems[last];
    memmove(problems + 1, problems, last * sizeof *problems);
    problems[0] = moved;
  }
}

void mw_report_mark(MwReport *report, MwSeverity severity, const char *code, MwMask cells,
                    const char *message) {
  if (mw_mask_any(cells))
    mw_report_add(report, severity, code, cells, "%s", message);
}

bool mw_report_has(const MwReport *report, const char *code) {
  for (guint i = 0; i < report->problems->len; i++)
    if (g_str_equal(mw_report_problem(report, i)->code, code))
      return true;
  return false;
}

int mw_report_count(const MwReport *report, MwSeverity severity) {
  int count = 0;
  for (guint i = 0; i < report->problems->len; i++)
    count += mw_report_problem(report, i)->severity == severity;
  return count;
}
