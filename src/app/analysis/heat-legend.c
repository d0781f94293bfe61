#include "app/analysis/cards.h"
#include "app/analysis/wording.h"
#include "app/widgets/chart-area.h"

struct _MwHeatLegend {
  MwView parent_instance;
  GtkLabel *title;
  GtkWidget *scale;
  MwHeatMap map;
};

G_DEFINE_FINAL_TYPE(MwHeatLegend, mw_heat_legend, MW_TYPE_VIEW)

static void show_figures(MwView *view) {
  MwHeatLegend *self = MW_HEAT_LEGEND(view);
  MwHeatKind kind = mw_lab_get_heat(mw_view_get_lab(self));
  const MwStudy *study = mw_lab_get_study(mw_view_get_lab(self));
  gtk_widget_set_visible(GTK_WIDGET(self), kind != MW_HEAT_NONE);
  mw_widget_set_class(GTK_WIDGET(self), "stale", !study);
  if (kind == MW_HEAT_NONE || !study)
    return;
  mw_fill_heat_map(&self->map, study, kind);
  mw_label_printf(self->title, "%s", mw_describe_heat(&self->map, study, kind));
  gtk_widget_queue_draw(self->scale);
}

static void draw(MwHeatLegend *self, const MwChart *chart) {
  mw_draw_heat_scale(chart, &self->map);
}

static void mw_heat_legend_class_init(MwHeatLegendClass *klass) {
  MW_VIEW_CLASS(klass)->figures_changed = show_figures;
  g_type_ensure(MW_TYPE_CHART_AREA);
  mw_class_set_template(klass, "heat-legend");
  mw_class_bind_child(klass, MwHeatLegend, title);
  mw_class_bind_child(klass, MwHeatLegend, scale);
  mw_class_bind_callback(klass, draw);
}

static void mw_heat_legend_init(MwHeatLegend *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
