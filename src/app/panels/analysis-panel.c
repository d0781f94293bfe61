#include "app/panels/analysis-panel.h"

#include "app/widgets/describe.h"

#include <glib/gi18n.h>

struct _MwAnalysisPanel {
  MwView parent_instance;
  GtkImage *verdict_icon;
  GtkLabel *verdict, *explanation;
  GtkWidget *watch, *figures, *no_problems;
  GtkLabel *games, *win_rate, *moves, *swaps, *deadlocks;
  GtkListBox *problems;
};

G_DEFINE_FINAL_TYPE(MwAnalysisPanel, mw_analysis_panel, MW_TYPE_VIEW)

static void show_figures(MwAnalysisPanel *self, const MwStats *stats) {
  MwWinRate wins = mw_stats_win_rate(stats);
  mw_label_printf(self->games, "%d", (int)stats->games);
  g_autofree char *rate = mw_describe_share(wins.rate);
  mw_label_printf(self->win_rate, _("%s (%.0f–%.0f)"), rate, 100 * wins.low, 100 * wins.high);
  mw_label_printf(self->moves, "%.1f", mw_ratio(stats->moves, stats->games));
  mw_label_printf(self->swaps, "%.1f", mw_ratio(stats->legal_swaps, stats->moves));
  mw_label_printf(self->deadlocks, "%.2f", mw_ratio(stats->deadlocks, stats->games));
}

static GtkWidget *new_problem_row(const MwProblem *problem) {
  GtkWidget *row =
      g_object_new(ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable", TRUE, NULL);
  adw_preferences_row_set_title(ADW_PREFERENCES_ROW(row), problem->message);
  GtkWidget *icon = gtk_image_new();
  mw_image_show_severity(GTK_IMAGE(icon), problem->severity);
  adw_action_row_add_prefix(ADW_ACTION_ROW(row), icon);
  if (mw_mask_any(problem->cells))
    gtk_widget_set_tooltip_text(row, _("Mark its cells on the board"));
  return row;
}

static void show_problems(MwAnalysisPanel *self, const MwReport *report) {
  guint count = report ? report->problems->len : 0;
  for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(self->problems, 0));)
    gtk_list_box_remove(self->problems, GTK_WIDGET(row));
  for (guint i = 0; i < count; i++)
    gtk_list_box_append(self->problems, new_problem_row(mw_report_problem(report, i)));
  gtk_widget_set_visible(GTK_WIDGET(self->problems), count > 0);
  gtk_widget_set_visible(self->no_problems, report && count == 0);
}

static char *explain(const MwReport *report) {
  if (report->verdict == MW_IMPOSSIBLE)
    return g_strdup(_("No game can win this level, whatever its seed."));
  if (report->verdict == MW_UNKNOWN)
    return mw_report_explain(report);
  return g_strdup_printf(ngettext("A bot won it in %u move, on seed %d.",
                                  "A bot won it in %u moves, on seed %d.", report->witness->len),
                         report->witness->len, report->witness_seed);
}

static void show_report(MwView *view) {
  MwAnalysisPanel *self = MW_ANALYSIS_PANEL(view);
  const MwReport *report = mw_view_get_report(self);
  mw_widget_set_class(GTK_WIDGET(self), "stale", mw_view_report_is_stale(self));
  g_autofree char *explanation = report ? explain(report) : NULL;
  mw_image_show_verdict(self->verdict_icon, report);
  gtk_label_set_text(self->verdict, mw_describe_verdict(report));
  gtk_label_set_text(self->explanation, explanation);
  gtk_widget_set_visible(self->watch, report && report->verdict == MW_WINNABLE);
  gtk_widget_set_visible(self->figures, report && report->skilled.games > 0);
  if (report)
    show_figures(self, &report->skilled);
  show_problems(self, report);
}

static void show_marks(MwView *view) {
  MwAnalysisPanel *self = MW_ANALYSIS_PANEL(view);
  const MwProblem *marked = mw_workspace_get_marked(mw_view_get_workspace(self));
  GtkListBoxRow *row;
  for (int i = 0; (row = gtk_list_box_get_row_at_index(self->problems, i)); i++)
    mw_widget_set_class(GTK_WIDGET(row), "marked",
                        mw_report_problem(mw_view_get_report(self), i) == marked);
}

/* A second click takes the marks away again. */
static void on_problem_activated(MwAnalysisPanel *self, GtkListBoxRow *row) {
  MwWorkspace *workspace = mw_view_get_workspace(self);
  const MwProblem *problem =
      mw_report_problem(mw_view_get_report(self), gtk_list_box_row_get_index(row));
  mw_workspace_mark(workspace, problem == mw_workspace_get_marked(workspace) ? NULL : problem);
}

static void mw_analysis_panel_class_init(MwAnalysisPanelClass *klass) {
  MW_VIEW_CLASS(klass)->report_changed = show_report;
  MW_VIEW_CLASS(klass)->marks_changed = show_marks;
  mw_class_set_template(klass, "analysis-panel");
  mw_class_bind_child(klass, MwAnalysisPanel, verdict_icon);
  mw_class_bind_child(klass, MwAnalysisPanel, verdict);
  mw_class_bind_child(klass, MwAnalysisPanel, explanation);
  mw_class_bind_child(klass, MwAnalysisPanel, watch);
  mw_class_bind_child(klass, MwAnalysisPanel, figures);
  mw_class_bind_child(klass, MwAnalysisPanel, games);
  mw_class_bind_child(klass, MwAnalysisPanel, win_rate);
  mw_class_bind_child(klass, MwAnalysisPanel, moves);
  mw_class_bind_child(klass, MwAnalysisPanel, swaps);
  mw_class_bind_child(klass, MwAnalysisPanel, deadlocks);
  mw_class_bind_child(klass, MwAnalysisPanel, problems);
  mw_class_bind_child(klass, MwAnalysisPanel, no_problems);
  mw_class_bind_callback(klass, on_problem_activated);
}

static void mw_analysis_panel_init(MwAnalysisPanel *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
