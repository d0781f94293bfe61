#include "app/things/tint-row.h"

#include "app/widgets/picture-row.h"
#include "pack/things/recipes.h"

#include <glib/gi18n.h>
#include <math.h>

enum { SWATCH_SIZE = 26 };

struct _MwTintRow {
  GtkBox parent_instance;
  MwPictureRow *swatches;
  GtkColorChooser *custom;
};

G_DEFINE_FINAL_TYPE(MwTintRow, mw_tint_row, GTK_TYPE_BOX)

static guint changed_signal;

static GdkRGBA color_of(guint32 tint) {
  return (GdkRGBA){(float)(tint >> 16) / 255, (float)(tint >> 8 & 0xff) / 255,
                   (float)(tint & 0xff) / 255, 1};
}

static guint32 tint_of(GdkRGBA color) {
  return lroundf(255 * color.red) << 16 | lroundf(255 * color.green) << 8 |
         lroundf(255 * color.blue);
}

void mw_tint_row_set(MwTintRow *self, guint32 tint) {
  mw_picture_row_choose(self->swatches, (int)tint);
}

guint32 mw_tint_row_get(MwTintRow *self) {
  return mw_picture_row_get_chosen(self->swatches);
}

static void on_tint_changed(MwTintRow *self) {
  GdkRGBA color = color_of(mw_tint_row_get(self));
  gtk_color_chooser_set_rgba(self->custom, &color);
  g_signal_emit(self, changed_signal, 0);
}

static void on_custom_chosen(MwTintRow *self) {
  GdkRGBA color;
  gtk_color_chooser_get_rgba(self->custom, &color);
  mw_tint_row_set(self, tint_of(color));
}

static void draw_swatch(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer tint) {
  GdkRGBA color = color_of(GPOINTER_TO_INT(tint));
  gdk_cairo_set_source_rgba(cr, &color);
  cairo_arc(cr, width / 2.0, height / 2.0, SWATCH_SIZE / 2.0, 0, 2 * G_PI);
  cairo_fill(cr);
}

static GtkWidget *new_swatch(int tint) {
  GtkDrawingArea *area = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", SWATCH_SIZE,
                                      "content-height", SWATCH_SIZE, NULL);
  gtk_drawing_area_set_draw_func(area, draw_swatch, GINT_TO_POINTER(tint), NULL);
  return GTK_WIDGET(area);
}

static gboolean mw_tint_row_mnemonic_activate(GtkWidget *widget, gboolean cycling) {
  return gtk_widget_mnemonic_activate(GTK_WIDGET(MW_TINT_ROW(widget)->swatches), cycling);
}

static void mw_tint_row_class_init(MwTintRowClass *klass) {
  GTK_WIDGET_CLASS(klass)->mnemonic_activate = mw_tint_row_mnemonic_activate;
  changed_signal = mw_signal_new(klass, "changed");
  g_type_ensure(MW_TYPE_PICTURE_ROW);
  mw_class_set_template(klass, "tint-row");
  mw_class_bind_child(klass, MwTintRow, swatches);
  mw_class_bind_child(klass, MwTintRow, custom);
  mw_class_bind_callback(klass, on_tint_changed);
  mw_class_bind_callback(klass, on_custom_chosen);
}

static void mw_tint_row_init(MwTintRow *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  for (int i = 0; i < MW_N_NAMED_TINTS; i++) {
    int tint = (int)mw_named_tints[i].tint;
    mw_picture_row_add(self->swatches, tint, new_swatch(tint), _(mw_named_tints[i].label));
  }
  gtk_color_chooser_set_rgba(self->custom, &(GdkRGBA){.alpha = 1});
}
