#include "app/player/mute-button.h"

#include "app/player/sounds.h"

struct _MwMuteButton {
  GtkToggleButton parent_instance;
};

G_DEFINE_FINAL_TYPE(MwMuteButton, mw_mute_button, GTK_TYPE_TOGGLE_BUTTON)

static void mw_mute_button_toggled(GtkToggleButton *button) {
  gtk_button_set_icon_name(GTK_BUTTON(button), gtk_toggle_button_get_active(button)
                                                   ? "audio-volume-muted-symbolic"
                                                   : "audio-volume-high-symbolic");
}

static void mw_mute_button_class_init(MwMuteButtonClass *klass) {
  GTK_TOGGLE_BUTTON_CLASS(klass)->toggled = mw_mute_button_toggled;
  mw_class_set_template(klass, "mute-button");
}

static void mw_mute_button_init(MwMuteButton *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  g_object_bind_property(mw_sounds_get_default(), "muted", self, "active",
                         G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE);
}
