#include "app/player/meter-bar.h"

#include "app/widgets/direction.h"

struct _MwMeterBar {
  GtkWidget parent_instance;
  double fraction;
};

G_DEFINE_FINAL_TYPE(MwMeterBar, mw_meter_bar, GTK_TYPE_WIDGET)

void mw_meter_bar_set_fraction(MwMeterBar *self, double fraction) {
  if (fraction == self->fraction)
    return;
  self->fraction = fraction;
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void mw_meter_bar_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  GdkRGBA color;
  gtk_style_context_get_color(gtk_widget_get_style_context(widget), &color);
  int filled = (int)(MW_METER_BAR(widget)->fraction * gtk_widget_get_width(widget));
  GdkRectangle bar =
      mw_widget_turn_area(widget, (GdkRectangle){0, 0, filled, gtk_widget_get_height(widget)});
  gtk_snapshot_append_color(snapshot, &color, &GRAPHENE_RECT_INIT(bar.x, 0, bar.width, bar.height));
}

static void mw_meter_bar_class_init(MwMeterBarClass *klass) {
  GTK_WIDGET_CLASS(klass)->snapshot = mw_meter_bar_snapshot;
  gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "meterbar");
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void mw_meter_bar_init(MwMeterBar *self) {
  gtk_widget_set_overflow(GTK_WIDGET(self), GTK_OVERFLOW_HIDDEN);
}
