#include "app/panels/mixed-button.h"

struct _MwMixedButton {
  GtkButton parent_instance;
};

G_DEFINE_FINAL_TYPE(MwMixedButton, mw_mixed_button, GTK_TYPE_BUTTON)

static void mw_mixed_button_class_init(MwMixedButtonClass *klass) {
  mw_class_set_template(klass, "mixed-button");
}

static void mw_mixed_button_init(MwMixedButton *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
