#include "app/panels/status-bar.h"

#include "app/access/announce.h"
#include "app/analysis/wording.h"
#include "app/widgets/describe.h"

struct _MwStatusBar {
  MwView parent_instance;
  GtkImage *verdict_icon, *problems_icon;
  GtkLabel *verdict, *explanation, *problem_count;
  GtkWidget *show_problems;
  const char *told; /* interned: what a screen reader has last heard */
};

G_DEFINE_FINAL_TYPE(MwStatusBar, mw_status_bar, MW_TYPE_VIEW)

static void show_problem_count(MwStatusBar *self, const MwReport *report) {
  guint count = report ? report->problems->len : 0;
  gtk_widget_set_visible(self->show_problems, count > 0);
  if (count == 0)
    return;
  g_autofree char *text = mw_describe_problem_count(report);
  mw_image_show_severity(self->problems_icon, mw_report_problem(report, 0)->severity);
  gtk_label_set_text(self->problem_count, text);
}

static void announce_verdict(MwStatusBar *self, const MwReport *report) {
  g_autofree char *count = report->problems->len > 0 ? mw_describe_problem_count(report) : NULL;
  g_autofree char *news = g_strjoin("\n", mw_describe_verdict(report), count, NULL);
  if (g_strcmp0(news, self->told) != 0)
    mw_announce(self, news);
  self->told = g_intern_string(news);
}

static void show_report(MwView *view) {
  MwStatusBar *self = MW_STATUS_BAR(view);
  const MwReport *report = mw_view_get_report(self);
  g_autofree char *explanation = report ? mw_explain_report(report) : NULL;
  gtk_widget_set_visible(GTK_WIDGET(self), mw_view_get_sheet(self) != NULL);
  mw_widget_set_class(GTK_WIDGET(self), "stale", mw_view_report_is_stale(self));
  /* A level that is built wrong gets no green tick, even if it can be won. */
  if (report && mw_report_count(report, MW_ERROR) > 0)
    mw_image_show_severity(self->verdict_icon, MW_ERROR);
  else
    mw_image_show_verdict(self->verdict_icon, report);
  gtk_label_set_text(self->verdict, mw_describe_verdict(report));
  mw_label_printf(self->explanation, "%s", explanation ? explanation : "");
  show_problem_count(self, report);
  if (report && !mw_view_report_is_stale(self))
    announce_verdict(self, report);
}

static void mw_status_bar_class_init(MwStatusBarClass *klass) {
  MW_VIEW_CLASS(klass)->report_changed = show_report;
  MW_VIEW_CLASS(klass)->figures_changed = show_report;
  mw_class_set_template(klass, "status-bar");
  mw_class_bind_child(klass, MwStatusBar, verdict_icon);
  mw_class_bind_child(klass, MwStatusBar, verdict);
  mw_class_bind_child(klass, MwStatusBar, explanation);
  mw_class_bind_child(klass, MwStatusBar, show_problems);
  mw_class_bind_child(klass, MwStatusBar, problems_icon);
  mw_class_bind_child(klass, MwStatusBar, problem_count);
}

static void mw_status_bar_init(MwStatusBar *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
