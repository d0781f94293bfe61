#include "app/widgets/texture.h"

#include "app/widgets/appearance.h"
#include "app/widgets/drawing.h"

#define SURFACE "surface" /* under which a texture has the one that holds its pixels */

MwTextureStyle mw_texture_style(GtkWidget *widget, int width, int height) {
  const MwTheme *theme = mw_widget_get_theme(widget);
  return (MwTextureStyle){width,
                          height,
                          gtk_widget_get_scale_factor(widget),
                          mw_get_lighting(),
                          theme,
                          mw_theme_get_serial(theme)};
}

cairo_t *mw_texture_begin(MwPainter *painter, MwTextureStyle style) {
  cairo_surface_t *surface = cairo_image_surface_create(
      CAIRO_FORMAT_ARGB32, style.width * style.scale, style.height * style.scale);
  cairo_surface_set_device_scale(surface, style.scale, style.scale);
  cairo_t *cr = cairo_create(surface);
  cairo_surface_destroy(surface);
  if (painter) {
    mw_painter_set_style(painter, style.lighting, style.scale);
    mw_painter_set_theme(painter, style.theme);
  }
  return cr;
}

GdkTexture *mw_texture_end(cairo_t *cr) {
  cairo_surface_t *surface = cairo_surface_reference(cairo_get_target(cr));
  cairo_destroy(cr);
  cairo_surface_flush(surface);
  int height = cairo_image_surface_get_height(surface);
  gsize stride = cairo_image_surface_get_stride(surface);
  g_autoptr(GBytes) pixels =
      g_bytes_new_with_free_func(cairo_image_surface_get_data(surface), stride * height,
                                 (GDestroyNotify)cairo_surface_destroy, surface);
  GdkTexture *texture = gdk_memory_texture_new(cairo_image_surface_get_width(surface), height,
                                               GDK_MEMORY_DEFAULT, pixels, stride);
  g_object_set_data(G_OBJECT(texture), SURFACE, surface);
  return texture;
}

/* The software renderer of GTK 4.8 converts a texture to floats and back at every frame, which
 * takes far longer than drawing it. */
void mw_texture_append(GdkTexture *texture, GtkWidget *widget, GtkSnapshot *snapshot,
                       const graphene_rect_t *bounds) {
  if (!GSK_IS_CAIRO_RENDERER(gtk_native_get_renderer(gtk_widget_get_native(widget)))) {
    gtk_snapshot_append_texture(snapshot, texture, bounds);
    return;
  }
  cairo_t *cr = gtk_snapshot_append_cairo(snapshot, bounds);
  cairo_set_source_surface(cr, g_object_get_data(G_OBJECT(texture), SURFACE), bounds->origin.x,
                           bounds->origin.y);
  cairo_paint(cr);
  cairo_destroy(cr);
}

void mw_texture_fill_widget(GdkTexture *texture, GtkWidget *widget, GtkSnapshot *snapshot) {
  graphene_rect_t all =
      GRAPHENE_RECT_INIT(0, 0, gtk_widget_get_width(widget), gtk_widget_get_height(widget));
  mw_texture_append(texture, widget, snapshot, &all);
}
