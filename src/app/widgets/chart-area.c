#include "app/widgets/chart-area.h"

#include "app/widgets/appearance.h"
#include "app/widgets/texture.h"

struct _MwChartArea {
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE(MwChartArea, mw_chart_area, GTK_TYPE_WIDGET)

static guint draw_signal;

void mw_chart_area_update(GtkWidget *self, const char *figures) {
  mw_widget_set_description(self, figures);
  gtk_widget_queue_draw(self);
}

MwChart mw_chart_area_get_chart(GtkWidget *self) {
  return (MwChart){.width = gtk_widget_get_width(self),
                   .height = gtk_widget_get_height(self),
                   .lighting = mw_get_lighting(),
                   .font = pango_context_get_font_description(gtk_widget_get_pango_context(self)),
                   .text_scale = mw_widget_get_text_scale(self)};
}

static void mw_chart_area_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                                  int *least, int *natural, int *least_baseline,
                                  int *natural_baseline) {
  int width, height;
  gtk_widget_get_size_request(widget, &width, &height);
  int asked = orientation == GTK_ORIENTATION_HORIZONTAL ? width : height;
  *least = *natural = mw_widget_grow(widget, MAX(asked, 0));
}

/* As pixels: GTK would replay a Cairo drawing whenever anything near it changes. */
static void mw_chart_area_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  int width = gtk_widget_get_width(widget), height = gtk_widget_get_height(widget);
  if (width == 0 || height == 0)
    return;
  MwChart chart = mw_chart_area_get_chart(widget);
  chart.cr = mw_texture_begin(NULL, mw_texture_style(widget, width, height));
  g_signal_emit(widget, draw_signal, 0, &chart);
  g_autoptr(GdkTexture) texture = mw_texture_end(chart.cr);
  mw_texture_fill_widget(texture, widget, snapshot);
}

static void mw_chart_area_class_init(MwChartAreaClass *klass) {
  GTK_WIDGET_CLASS(klass)->measure = mw_chart_area_measure;
  GTK_WIDGET_CLASS(klass)->snapshot = mw_chart_area_snapshot;
  gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "chart");
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_IMG);
  draw_signal = mw_pointer_signal_new(klass, "draw");
}

static void mw_chart_area_init(MwChartArea *self) {
  mw_widget_follow_lighting(self);
}
