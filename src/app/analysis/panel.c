#include "app/analysis/panel.h"

#include "app/analysis/cards.h"
#include "app/analysis/wording.h"
#include "app/widgets/chart-area.h"
#include "app/widgets/describe.h"

struct _MwAnalysisPanel {
  MwView parent_instance;
  GtkWidget *summary;
  GtkImage *verdict_icon;
  GtkLabel *verdict;
  GtkInscription *explanation;
};

G_DEFINE_FINAL_TYPE(MwAnalysisPanel, mw_analysis_panel, MW_TYPE_VIEW)

static void show_report(MwView *view) {
  MwAnalysisPanel *self = MW_ANALYSIS_PANEL(view);
  const MwReport *report = mw_view_get_report(self);
  g_autofree char *explanation = report ? mw_explain_verdict(report) : NULL;
  mw_widget_set_class(self->summary, "stale", mw_view_report_is_stale(self));
  mw_image_show_verdict(self->verdict_icon, report);
  gtk_label_set_text(self->verdict, mw_describe_verdict(report));
  gtk_inscription_set_text(self->explanation, explanation);
  gtk_widget_set_tooltip_text(GTK_WIDGET(self->explanation), explanation);
}

static void mw_analysis_panel_map(GtkWidget *widget) {
  GTK_WIDGET_CLASS(mw_analysis_panel_parent_class)->map(widget);
  mw_lab_set_open(mw_view_get_lab(widget), TRUE);
}

static void mw_analysis_panel_unmap(GtkWidget *widget) {
  mw_lab_set_open(mw_view_get_lab(widget), FALSE);
  GTK_WIDGET_CLASS(mw_analysis_panel_parent_class)->unmap(widget);
}

static void mw_analysis_panel_class_init(MwAnalysisPanelClass *klass) {
  GTK_WIDGET_CLASS(klass)->map = mw_analysis_panel_map;
  GTK_WIDGET_CLASS(klass)->unmap = mw_analysis_panel_unmap;
  MW_VIEW_CLASS(klass)->report_changed = show_report;
  mw_ensure_types(MW_TYPE_CHART_AREA, MW_TYPE_RATES_CARD, MW_TYPE_CHANGE_CARD, MW_TYPE_LIMIT_CARD,
                  MW_TYPE_HEAT_CARD, MW_TYPE_GAMES_CARD, MW_TYPE_SCORES_CARD, MW_TYPE_PROBLEM_LIST);
  mw_class_set_template(klass, "analysis-panel");
  mw_class_bind_child(klass, MwAnalysisPanel, summary);
  mw_class_bind_child(klass, MwAnalysisPanel, verdict_icon);
  mw_class_bind_child(klass, MwAnalysisPanel, verdict);
  mw_class_bind_child(klass, MwAnalysisPanel, explanation);
}

static void mw_analysis_panel_init(MwAnalysisPanel *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
