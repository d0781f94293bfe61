#include "app/analysis/heat-view.h"

#include "app/analysis/chart-text.h"
#include "app/analysis/wording.h"
#include "app/editor/faults.h"
#include "app/widgets/chart-area.h"

#include <glib/gi18n.h>

struct _MwHeatView {
  MwView parent_instance;
  GtkWidget *chart;
  MwCanvas *canvas;
  MwHeatMap map;
  gconstpointer sheet; /* only to tell when it is another, on which the old map means nothing */
};

G_DEFINE_FINAL_TYPE(MwHeatView, mw_heat_view, MW_TYPE_VIEW)

static void show_figures(MwView *view) {
  MwHeatView *self = MW_HEAT_VIEW(view);
  MwHeatKind kind = mw_lab_get_heat(mw_view_get_lab(self));
  const MwStudy *study = mw_lab_get_study(mw_view_get_lab(self));
  gtk_widget_set_visible(self->chart, kind != MW_HEAT_NONE);
  mw_widget_set_class(self->chart, "stale", !study);
  if (kind == MW_HEAT_NONE || self->sheet != mw_view_get_sheet(self))
    self->map.most = 0;
  self->sheet = mw_view_get_sheet(self);
  gtk_widget_queue_draw(self->chart);
  if (kind == MW_HEAT_NONE || !study)
    return;
  mw_fill_heat_map(&self->map, study, kind);
  g_autofree char *figures =
      mw_spell_heat_map(mw_describe_heat(&self->map, study, kind), &self->map);
  mw_chart_area_update(self->chart, figures);
}

static void show_marks(MwView *view) {
  gtk_widget_queue_draw(MW_HEAT_VIEW(view)->chart);
}

/* The heat must not hide them. */
static MwMask find_marked_cells(MwHeatView *self) {
  const MwProblem *marked = mw_workspace_get_marked(mw_view_get_workspace(self));
  return marked ? marked->cells : mw_faults_find(mw_view_get_report(self));
}

static void speak_figure(MwHeatView *self, GString *text) {
  if (self->map.most == 0 || !mw_view_get_level(self))
    return;
  const MwStudy *study = mw_lab_get_study(mw_view_get_lab(self));
  MwCell cell = mw_canvas_get_desk(self->canvas)->cursor;
  if (!study || !mw_layout_is_cell(&study->level.layout, cell))
    return;
  g_autofree char *figure = mw_heat_map_describe(&self->map, self->map.values[cell]);
  g_string_append(text, "; ");
  g_string_append_printf(
      text, C_("figure", "%s: %s"),
      mw_describe_heat(&self->map, study, mw_lab_get_heat(mw_view_get_lab(self))), figure);
}

void mw_heat_view_follow(MwHeatView *self, MwCanvas *canvas) {
  self->canvas = canvas;
  mw_listen(canvas, "moved", gtk_widget_queue_draw, self->chart);
  mw_listen(canvas, "speaking", speak_figure, self);
}

static void draw(MwHeatView *self, const MwChart *chart) {
  const MwLevel *level = mw_view_get_level(self);
  if (!level)
    return;
  MwViewport viewport = mw_canvas_get_viewport(self->canvas);
  self->map.cells = mw_mask_minus(mw_layout_cells(&level->layout), find_marked_cells(self));
  mw_draw_heat_map(chart, &viewport, &self->map);
}

static void mw_heat_view_class_init(MwHeatViewClass *klass) {
  MW_VIEW_CLASS(klass)->figures_changed = show_figures;
  MW_VIEW_CLASS(klass)->marks_changed = show_marks;
  g_type_ensure(MW_TYPE_CHART_AREA);
  mw_class_set_template(klass, "heat-view");
  mw_class_bind_child(klass, MwHeatView, chart);
  mw_class_bind_callback(klass, draw);
}

static void mw_heat_view_init(MwHeatView *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
