#include "app/details/inspector.h"

#include "app/details/defaults-page.h"
#include "app/details/lazy-page.h"
#include "app/details/selection-page.h"

struct _MwInspector {
  MwView parent_instance;
  GtkStack *inspector_pages;
};

G_DEFINE_FINAL_TYPE(MwInspector, mw_inspector, MW_TYPE_VIEW)

static void show_change(MwView *view, const MwChange *change) {
  GtkStack *pages = MW_INSPECTOR(view)->inspector_pages;
  if (change->topic == MW_TOPIC_DEFAULTS)
    gtk_stack_set_visible_child_name(pages, "defaults");
  else if (change->topic == MW_TOPIC_BATCH || change->topic == MW_TOPIC_DETAILS)
    gtk_stack_set_visible_child_name(pages, "selection");
}

static void mw_inspector_class_init(MwInspectorClass *klass) {
  MW_VIEW_CLASS(klass)->revealed = show_change;
  mw_ensure_types(MW_TYPE_DEFAULTS_PAGE, MW_TYPE_LAZY_PAGE, MW_TYPE_SELECTION_PAGE);
  mw_class_set_template(klass, "inspector");
  mw_class_bind_child(klass, MwInspector, inspector_pages);
}

static void mw_inspector_init(MwInspector *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
