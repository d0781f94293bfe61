#include "app/widgets/appearance.h"

#include <math.h>

#define DEFAULT_EM (11 * 96 / 72.0) /* 11 points */

MwLighting mw_get_lighting(void) {
  AdwStyleManager *styles = adw_style_manager_get_default();
  return (adw_style_manager_get_dark(styles) ? MW_DARK : MW_LIGHT) |
         (adw_style_manager_get_high_contrast(styles) ? MW_HIGH_CONTRAST : 0);
}

void mw_widget_follow_lighting(gpointer widget) {
  AdwStyleManager *styles = adw_style_manager_get_default();
  mw_listen(styles, "notify::dark", gtk_widget_queue_draw, widget);
  mw_listen(styles, "notify::high-contrast", gtk_widget_queue_draw, widget);
}

static void load_contrast(GtkCssProvider *provider) {
  if (mw_get_lighting() & MW_HIGH_CONTRAST)
    gtk_css_provider_load_from_resource(provider, MW_RESOURCES "/high-contrast.css");
  else
    gtk_css_provider_load_from_data(provider, "", 0);
}

/* libadwaita 1.9 warns of a style-hc.css, and GTK 4.8 lacks the media queries that replace it. */
void mw_follow_contrast(void) {
  g_autoptr(GtkCssProvider) provider = gtk_css_provider_new();
  load_contrast(provider);
  mw_listen(adw_style_manager_get_default(), "notify::high-contrast", load_contrast, provider);
  gtk_style_context_add_provider_for_display(gdk_display_get_default(),
                                             GTK_STYLE_PROVIDER(provider),
                                             GTK_STYLE_PROVIDER_PRIORITY_APPLICATION + 1);
}

float mw_dim_opacity(float usual) {
  return mw_get_lighting() & MW_HIGH_CONTRAST ? 1 : usual;
}

double mw_widget_get_em(GtkWidget *widget) {
  const PangoFontDescription *font =
      pango_context_get_font_description(gtk_widget_get_pango_context(widget));
  return pango_units_to_double(pango_font_description_get_size(font));
}

double mw_widget_get_text_scale(gpointer widget) {
  return fmax(mw_widget_get_em(widget) / DEFAULT_EM, 1);
}

int mw_widget_grow(gpointer widget, int length) {
  return (int)round(length * mw_widget_get_text_scale(widget));
}
