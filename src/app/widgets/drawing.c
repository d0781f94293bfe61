#include "app/widgets/drawing.h"

#include "app/widgets/appearance.h"

#define THEME "mw-theme" /* under which a window has its own, even if that is the built-in one */

typedef struct {
  MwPainter *painter;
} MwDrawingPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(MwDrawing, mw_drawing, GTK_TYPE_WIDGET)

MwViewport mw_drawing_fit(gpointer self, const MwLayout *layout) {
  return mw_viewport_fit(layout->rows, layout->cols, gtk_widget_get_width(self),
                         gtk_widget_get_height(self), MW_MAX_FITTED_CELL);
}

const MwTheme *mw_widget_get_theme(GtkWidget *widget) {
  GtkRoot *root = gtk_widget_get_root(widget);
  for (GtkWindow *window = GTK_IS_WINDOW(root) ? GTK_WINDOW(root) : NULL; window;
       window = gtk_window_get_transient_for(window)) {
    MwTheme **own = g_object_get_data(G_OBJECT(window), THEME);
    if (own)
      return *own;
  }
  return NULL;
}

const MwTimings *mw_drawing_get_timings(gpointer self) {
  return mw_theme_get_timings(mw_widget_get_theme(self));
}

/* A drawing that is out of sight lets go of the old sheet too. */
static void restyle(GtkWidget *widget, const MwTheme *theme) {
  if (MW_IS_DRAWING(widget)) {
    const MwDrawingPrivate *priv = mw_drawing_get_instance_private(MW_DRAWING(widget));
    mw_painter_set_theme(priv->painter, theme);
    if (MW_DRAWING_GET_CLASS(widget)->theme_changed)
      MW_DRAWING_GET_CLASS(widget)->theme_changed(MW_DRAWING(widget));
  }
  gtk_widget_queue_draw(widget);
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
       child = gtk_widget_get_next_sibling(child))
    restyle(child, theme);
}

static void free_holder(gpointer holder) {
  mw_theme_unref(*(MwTheme **)holder);
  g_free(holder);
}

void mw_set_window_theme(GtkWindow *window, const MwTheme *theme) {
  MwTheme **holder = g_new(MwTheme *, 1);
  *holder = mw_theme_ref(theme);
  g_object_set_data_full(G_OBJECT(window), THEME, holder, free_holder);
  g_autoptr(GList) windows = gtk_window_list_toplevels();
  for (const GList *link = windows; link; link = link->next)
    if (mw_widget_get_theme(link->data) == theme)
      restyle(link->data, theme);
}

MwPainter *mw_drawing_get_painter(gpointer self) {
  const MwDrawingPrivate *priv = mw_drawing_get_instance_private(self);
  mw_painter_set_style(priv->painter, mw_get_lighting(), gtk_widget_get_scale_factor(self));
  mw_painter_set_theme(priv->painter, mw_widget_get_theme(self));
  return priv->painter;
}

static void mw_drawing_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  MwDrawing *self = MW_DRAWING(widget);
  int width = gtk_widget_get_width(widget);
  int height = gtk_widget_get_height(widget);
  if (width == 0 || height == 0)
    return;
  cairo_t *cr = gtk_snapshot_append_cairo(snapshot, &GRAPHENE_RECT_INIT(0, 0, width, height));
  MW_DRAWING_GET_CLASS(self)->draw(self, mw_drawing_get_painter(self), cr, width, height);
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
  mw_widget_follow_lighting(self);
}
