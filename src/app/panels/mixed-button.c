#include "app/panels/mixed-button.h"

#include "app/panels/focus.h"

struct _MwMixedButton {
  GtkButton parent_instance;
};

G_DEFINE_FINAL_TYPE(MwMixedButton, mw_mixed_button, GTK_TYPE_BUTTON)

static void mw_mixed_button_clicked(GtkButton *button) {
  mw_pass_focus_on(GTK_WIDGET(button));
}

static void mw_mixed_button_class_init(MwMixedButtonClass *klass) {
  GTK_BUTTON_CLASS(klass)->clicked = mw_mixed_button_clicked;
  mw_class_set_template(klass, "mixed-button");
}

static void mw_mixed_button_init(MwMixedButton *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
