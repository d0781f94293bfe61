#include "app/widgets/scrollable.h"

#include "app/widgets/direction.h"

typedef struct {
  GtkAdjustment *adjustments[2]; /* by GtkOrientation */
  gboolean is_configuring;
} MwScrollablePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_CODE(MwScrollable, mw_scrollable, GTK_TYPE_WIDGET,
                                 G_ADD_PRIVATE(MwScrollable)
                                     G_IMPLEMENT_INTERFACE(GTK_TYPE_SCROLLABLE, NULL))

enum { HADJUSTMENT = 1, VADJUSTMENT, HSCROLL_POLICY, VSCROLL_POLICY };

/* A scrollbar counts from the left in every language, and an offset from where a line starts. */
static double turn(gpointer self, GtkOrientation orientation, double value, double most) {
  return orientation == GTK_ORIENTATION_HORIZONTAL && mw_widget_is_rtl(self) ? most - value : value;
}

static double exact_offset(gpointer self, GtkOrientation orientation) {
  const MwScrollablePrivate *priv = mw_scrollable_get_instance_private(self);
  GtkAdjustment *adjustment = priv->adjustments[orientation];
  return turn(self, orientation, gtk_adjustment_get_value(adjustment),
              gtk_adjustment_get_upper(adjustment) - gtk_adjustment_get_page_size(adjustment));
}

int mw_scrollable_get_offset(gpointer self, GtkOrientation orientation) {
  return (int)exact_offset(self, orientation);
}

int mw_scrollable_configure(gpointer self, GtkOrientation orientation, int offset, int content,
                            int page) {
  MwScrollablePrivate *priv = mw_scrollable_get_instance_private(self);
  /* A touchpad scrolls by fractions of a pixel, which must add up. */
  double was = exact_offset(self, orientation);
  int upper = MAX(content, page);
  double value = turn(self, orientation, offset == (int)was ? was : offset, upper - page);
  priv->is_configuring = TRUE;
  gtk_adjustment_configure(priv->adjustments[orientation], value, 0, upper, page * 0.1, page * 0.9,
                           page);
  priv->is_configuring = FALSE;
  return mw_scrollable_get_offset(self, orientation);
}

static void on_scrolled(MwScrollable *self) {
  const MwScrollablePrivate *priv = mw_scrollable_get_instance_private(self);
  if (!priv->is_configuring)
    gtk_widget_queue_allocate(GTK_WIDGET(self));
}

static void mw_scrollable_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec) {
  const MwScrollablePrivate *priv = mw_scrollable_get_instance_private(MW_SCROLLABLE(object));
  if (id <= VADJUSTMENT)
    g_value_set_object(value, priv->adjustments[id - HADJUSTMENT]);
  else
    g_value_set_enum(value, GTK_SCROLL_MINIMUM);
}

static void mw_scrollable_set_property(GObject *object, guint id, const GValue *value,
                                       GParamSpec *spec) {
  MwScrollablePrivate *priv = mw_scrollable_get_instance_private(MW_SCROLLABLE(object));
  if (id > VADJUSTMENT)
    return;
  GtkAdjustment **adjustment = &priv->adjustments[id - HADJUSTMENT];
  GtkAdjustment *given = g_value_get_object(value);
  if (*adjustment)
    g_signal_handlers_disconnect_by_data(*adjustment, object);
  g_clear_object(adjustment);
  *adjustment = g_object_ref_sink(given ? given : gtk_adjustment_new(0, 0, 0, 0, 0, 0));
  mw_listen(*adjustment, "value-changed", on_scrolled, object);
}

static void mw_scrollable_finalize(GObject *object) {
  MwScrollablePrivate *priv = mw_scrollable_get_instance_private(MW_SCROLLABLE(object));
  g_clear_object(&priv->adjustments[GTK_ORIENTATION_HORIZONTAL]);
  g_clear_object(&priv->adjustments[GTK_ORIENTATION_VERTICAL]);
  G_OBJECT_CLASS(mw_scrollable_parent_class)->finalize(object);
}

static void mw_scrollable_class_init(MwScrollableClass *klass) {
  GObjectClass *object_class = G_OBJECT_CLASS(klass);
  object_class->get_property = mw_scrollable_get_property;
  object_class->set_property = mw_scrollable_set_property;
  object_class->finalize = mw_scrollable_finalize;
  g_object_class_override_property(object_class, HADJUSTMENT, "hadjustment");
  g_object_class_override_property(object_class, VADJUSTMENT, "vadjustment");
  g_object_class_override_property(object_class, HSCROLL_POLICY, "hscroll-policy");
  g_object_class_override_property(object_class, VSCROLL_POLICY, "vscroll-policy");
}

static void mw_scrollable_init(MwScrollable *self) {
  gtk_widget_set_overflow(GTK_WIDGET(self), GTK_OVERFLOW_HIDDEN);
}
