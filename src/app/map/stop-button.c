#include "app/map/stop-button.h"

#include "app/widgets/texture.h"

struct _MwStopButton {
  GtkButton parent_instance;
  MwStop stop;
  GdkTexture *texture;
  MwTextureStyle style;
};

G_DEFINE_FINAL_TYPE(MwStopButton, mw_stop_button, GTK_TYPE_BUTTON)

void mw_stop_button_show(MwStopButton *self, const MwCampaign *campaign, guint position) {
  g_autofree char *description = mw_campaign_describe(campaign, position);
  self->stop = mw_campaign_get_stop(campaign, position);
  g_clear_object(&self->texture);
  gtk_widget_set_tooltip_text(GTK_WIDGET(self), description);
  mw_widget_set_label(GTK_WIDGET(self), description);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

guint mw_stop_button_get_position(MwStopButton *self) {
  return self->stop.number - 1;
}

static void mw_stop_button_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  MwStopButton *self = MW_STOP_BUTTON(widget);
  MwTextureStyle style =
      mw_texture_style(widget, gtk_widget_get_width(widget), gtk_widget_get_height(widget));
  if (!self->texture || style.width != self->style.width || style.scale != self->style.scale) {
    cairo_t *cr = mw_texture_begin(NULL, style);
    cairo_scale(cr, (double)style.width / MW_STOP_WIDTH, (double)style.height / MW_STOP_HEIGHT);
    mw_draw_stop(cr, &self->stop);
    g_clear_object(&self->texture);
    self->texture = mw_texture_end(cr);
    self->style = style;
  }
  mw_texture_fill_widget(self->texture, widget, snapshot);
}

static void mw_stop_button_finalize(GObject *object) {
  g_clear_object(&MW_STOP_BUTTON(object)->texture);
  G_OBJECT_CLASS(mw_stop_button_parent_class)->finalize(object);
}

static void mw_stop_button_class_init(MwStopButtonClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = mw_stop_button_finalize;
  GTK_WIDGET_CLASS(klass)->snapshot = mw_stop_button_snapshot;
  gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "mapstop");
}

static void mw_stop_button_init(MwStopButton *self) {
  gtk_widget_set_cursor_from_name(GTK_WIDGET(self), "pointer");
  /* A press may be the start of a drag, which must leave the keyboard where it is. */
  gtk_widget_set_focus_on_click(GTK_WIDGET(self), FALSE);
}
