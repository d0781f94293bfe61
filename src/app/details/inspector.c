#include "app/details/inspector.h"

#include "app/details/defaults-page.h"
#include "app/details/selection-page.h"
#include "app/lazy-view.h"
#include "app/panels/focus.h"
#include "app/panels/revealing.h"

struct _MwInspector {
  MwView parent_instance;
  GtkStack *inspector_pages;
};

G_DEFINE_FINAL_TYPE(MwInspector, mw_inspector, MW_TYPE_VIEW)

static void show_change(MwView *view, const MwChange *change) {
  GtkStack *pages = MW_INSPECTOR(view)->inspector_pages;
  if (!gtk_widget_get_mapped(GTK_WIDGET(view)))
    return;
  if (change->topic == MW_TOPIC_DEFAULTS)
    mw_reveal_on_page(pages, "defaults", change);
  else if (change->aspects || change->settings)
    mw_reveal_on_page(pages, "selection", change);
}

static void mw_inspector_class_init(MwInspectorClass *klass) {
  MW_VIEW_CLASS(klass)->revealed = show_change;
  mw_ensure_types(MW_TYPE_DEFAULTS_PAGE, MW_TYPE_LAZY_VIEW, MW_TYPE_SELECTION_PAGE);
  mw_class_set_template(klass, "inspector");
  mw_class_bind_child(klass, MwInspector, inspector_pages);
}

static void mw_inspector_init(MwInspector *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  mw_panel_add_key(GTK_WIDGET(self), self->inspector_pages, "selection");
}
