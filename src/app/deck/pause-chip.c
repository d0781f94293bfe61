#include "app/deck/pause-chip.h"

#include "app/player/transport.h"

#include <glib/gi18n.h>

struct _MwPauseChip {
  GtkBox parent_instance;
  GtkLabel *wave;
};

G_DEFINE_FINAL_TYPE(MwPauseChip, mw_pause_chip, GTK_TYPE_BOX)

void mw_pause_chip_show(MwPauseChip *self, const MwPlay *play) {
  gboolean is_shown = mw_play_is_paused(play) && !mw_play_is_over(play);
  gtk_widget_set_visible(GTK_WIDGET(self), is_shown);
  if (!is_shown)
    return;
  MwWavePlace wave = mw_play_get_wave(play);
  gtk_widget_set_visible(GTK_WIDGET(self->wave), wave.number > 0);
  mw_label_printf(self->wave, _("Wave %d of %d"), wave.number, wave.count);
}

static void mw_pause_chip_class_init(MwPauseChipClass *klass) {
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_STATUS);
  mw_class_set_template(klass, "pause-chip");
  mw_class_bind_child(klass, MwPauseChip, wave);
}

static void mw_pause_chip_init(MwPauseChip *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
