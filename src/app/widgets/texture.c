#include "app/widgets/texture.h"

MwTextureStyle mw_texture_style(GtkWidget *widget, int width, int height) {
  return (MwTextureStyle){width, height, gtk_widget_get_scale_factor(widget),
                          adw_style_manager_get_dark(adw_style_manager_get_default())};
}

cairo_t *mw_texture_begin(MwPainter *painter, MwTextureStyle style) {
  cairo_surface_t *surface = cairo_image_surface_create(
      CAIRO_FORMAT_ARGB32, style.width * style.scale, style.height * style.scale);
  cairo_surface_set_device_scale(surface, style.scale, style.scale);
  cairo_t *cr = cairo_create(surface);
  cairo_surface_destroy(surface);
  if (painter)
    mw_painter_set_style(painter, style.is_dark, style.scale);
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
  return gdk_memory_texture_new(cairo_image_surface_get_width(surface), height, GDK_MEMORY_DEFAULT,
                                pixels, stride);
}
