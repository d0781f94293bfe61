#include "app/widgets/drawing.h"

typedef struct {
  MwPainter *painter;
} MwDrawingPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(MwDrawing, mw_drawing, GTK_TYPE_WIDGET)

MwViewport mw_drawing_fit(gpointer self, const MwLayout *layout) {
  return mw_viewport_fit(layout->rows, layout->cols, gtk_widget_get_width(self),
                         gtk_widget_get_height(self), MW_MAX_FITTED_CELL);
}

static void mw_drawing_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  MwDrawing *self = MW_DRAWING(widget);
  const MwDrawingPrivate *priv = mw_drawing_get_instance_private(self);
  int width = gtk_widget_get_width(widget);
  int height = gtk_widget_get_height(widget);
  if (width == 0 || height == 0)
    return;
  mw_painter_set_style(priv->painter, adw_style_manager_get_dark(adw_style_manager_get_default()),
                       gtk_widget_get_scale_factor(widget));
  cairo_t *cr = gtk_snapshot_append_cairo(snapshot, &GRAPHENE_RECT_INIT(0, 0, width, height));
  MW_DRAWING_GET_CLASS(self)->draw(self, priv->painter, cr, width, height);
  cairo_destroy(cr);
}

static void mw_drawing_finalize(GObject *object) {
  MwDrawingPrivate *priv = mw_drawing_get_instance_private(MW_DRAWING(object));
  mw_painter_free(priv->painter);
  G_OBJECT_CLASS(mw_drawing_parent_class)->finalize(object);
}

static void mw_drawing_class_init(MwDrawingClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = mw_drawing_finalize;
  GTK_WIDGET_CLASS(klass)->snapshot = mw_drawing_snapshot;
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void mw_drawing_init(MwDrawing *self) {
  MwDrawingPrivate *priv = mw_drawing_get_instance_private(self);
  priv->painter = mw_painter_new();
  mw_listen(adw_style_manager_get_default(), "notify::dark", gtk_widget_queue_draw, self);
}
