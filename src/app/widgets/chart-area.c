#include "app/widgets/chart-area.h"

struct _MwChartArea {
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE(MwChartArea, mw_chart_area, GTK_TYPE_WIDGET)

static guint draw_signal;

void mw_chart_area_update(GtkWidget *self, const char *figures) {
  gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, figures,
                                 -1);
  gtk_widget_queue_draw(self);
}

static void draw(GtkWidget *widget, cairo_surface_t *surface) {
  MwChart chart = {cairo_create(surface), gtk_widget_get_width(widget),
                   gtk_widget_get_height(widget),
                   adw_style_manager_get_dark(adw_style_manager_get_default()),
                   pango_context_get_font_description(gtk_widget_get_pango_context(widget))};
  g_signal_emit(widget, draw_signal, 0, &chart);
  cairo_destroy(chart.cr);
  cairo_surface_flush(surface);
}

/* Takes the surface. */
static GdkTexture *to_texture(cairo_surface_t *surface) {
  int height = cairo_image_surface_get_height(surface);
  int stride = cairo_image_surface_get_stride(surface);
  g_autoptr(GBytes) pixels =
      g_bytes_new_with_free_func(cairo_image_surface_get_data(surface), (gsize)height * stride,
                                 (GDestroyNotify)cairo_surface_destroy, surface);
  return gdk_memory_texture_new(cairo_image_surface_get_width(surface), height, GDK_MEMORY_DEFAULT,
                                pixels, stride);
}

/* As pixels: GTK would replay a Cairo drawing whenever anything near it changes. */
static void mw_chart_area_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  int width = gtk_widget_get_width(widget), height = gtk_widget_get_height(widget);
  int scale = gtk_widget_get_scale_factor(widget);
  if (width == 0 || height == 0)
    return;
  cairo_surface_t *surface =
      cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width * scale, height * scale);
  cairo_surface_set_device_scale(surface, scale, scale);
  draw(widget, surface);
  g_autoptr(GdkTexture) texture = to_texture(surface);
  gtk_snapshot_append_texture(snapshot, texture, &GRAPHENE_RECT_INIT(0, 0, width, height));
}

static void mw_chart_area_class_init(MwChartAreaClass *klass) {
  GTK_WIDGET_CLASS(klass)->snapshot = mw_chart_area_snapshot;
  gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "chart");
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_IMG);
  draw_signal = mw_pointer_signal_new(klass, "draw");
}

static void mw_chart_area_init(MwChartArea *self) {
  mw_listen(adw_style_manager_get_default(), "notify::dark", gtk_widget_queue_draw, self);
}
