#include "app/editor/faults.h"

static MwReport *new_report(void) {
  MwReport *report = mw_report_new();
  mw_report_mark(report, MW_ERROR, "left", mw_mask_rectangle(mw_cell(0, 0), 1, 2), "Left.");
  mw_report_mark(report, MW_ERROR, "right", mw_mask_rectangle(mw_cell(0, 1), 1, 2), "Right.");
  mw_report_mark(report, MW_WARNING, "mild", mw_mask_rectangle(mw_cell(0, 0), 2, 1), "Mild.");
  return report;
}

static void test_only_errors_are_marked(void) {
  g_autoptr(MwReport) report = new_report();
  g_assert_true(mw_mask_equal(mw_faults_find(report), mw_mask_rectangle(mw_cell(0, 0), 1, 3)));
  g_assert_false(mw_mask_any(mw_faults_find(NULL)));
}

static void test_a_cell_tells_all_its_errors(void) {
  g_autoptr(MwReport) report = new_report();
  g_autofree char *one = mw_faults_describe(report, mw_cell(0, 0));
  g_autofree char *both = mw_faults_describe(report, mw_cell(0, 1));
  g_assert_cmpstr(one, ==, "Left.");
  g_assert_cmpstr(both, ==, "Left.\n\nRight.");
  g_assert_null(mw_faults_describe(report, mw_cell(1, 0)));
  g_assert_null(mw_faults_describe(report, MW_NO_CELL));
  g_assert_null(mw_faults_describe(NULL, mw_cell(0, 0)));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/faults/only-errors-are-marked", test_only_errors_are_marked);
  g_test_add_func("/faults/a-cell-tells-all-its-errors", test_a_cell_tells_all_its_errors);
  return g_test_run();
}
