#include "app/templates/template-button.h"

struct _MwTemplateButton {
  MwView parent_instance;
};

G_DEFINE_FINAL_TYPE(MwTemplateButton, mw_template_button, MW_TYPE_VIEW)

static void mw_template_button_class_init(MwTemplateButtonClass *klass) {
  mw_class_set_template(klass, "template-button");
}

static void mw_template_button_init(MwTemplateButton *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
