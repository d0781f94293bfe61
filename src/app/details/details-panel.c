#include "app/details/details-panel.h"

#include "app/details/details-form.h"
#include "app/details/lazy-page.h"

struct _MwDetailsPanel {
  MwView parent_instance;
};

G_DEFINE_FINAL_TYPE(MwDetailsPanel, mw_details_panel, MW_TYPE_VIEW)

static void mw_details_panel_class_init(MwDetailsPanelClass *klass) {
  mw_ensure_types(MW_TYPE_DETAILS_FORM, MW_TYPE_LAZY_PAGE);
  mw_class_set_template(klass, "details-panel");
}

static void mw_details_panel_init(MwDetailsPanel *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
