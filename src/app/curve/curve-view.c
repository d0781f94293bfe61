#include "app/curve/curve-view.h"

struct _MwCurveView {
  MwView parent_instance;
};

G_DEFINE_FINAL_TYPE(MwCurveView, mw_curve_view, MW_TYPE_VIEW)

static void mw_curve_view_class_init(MwCurveViewClass *klass) {
  mw_class_set_template(klass, "curve-view");
}

static void mw_curve_view_init(MwCurveView *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
