#include "app/pack/pack-view.h"

#include "app/curve/curve-view.h"
#include "app/details/inspector.h"
#include "app/templates/template-button.h"

struct _MwPackView {
  MwView parent_instance;
};

G_DEFINE_FINAL_TYPE(MwPackView, mw_pack_view, MW_TYPE_VIEW)

static void mw_pack_view_class_init(MwPackViewClass *klass) {
  mw_ensure_types(MW_TYPE_CURVE_VIEW, MW_TYPE_INSPECTOR, MW_TYPE_TEMPLATE_BUTTON);
  mw_class_set_template(klass, "pack-view");
}

static void mw_pack_view_init(MwPackView *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
