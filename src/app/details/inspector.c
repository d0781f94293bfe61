#include "app/details/inspector.h"

struct _MwInspector {
  MwView parent_instance;
};

G_DEFINE_FINAL_TYPE(MwInspector, mw_inspector, MW_TYPE_VIEW)

static void mw_inspector_class_init(MwInspectorClass *klass) {
  mw_class_set_template(klass, "inspector");
}

static void mw_inspector_init(MwInspector *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
