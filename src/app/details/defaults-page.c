#include "app/details/defaults-page.h"

#include "app/panels/focus.h"
#include "app/panels/following.h"
#include "app/panels/sections.h"
#include "app/theme/theme-row.h"

#include <glib/gi18n.h>

struct _MwDefaultsPage {
  MwView parent_instance;
  GtkLabel *summary;
  GtkWidget *impose;
};

G_DEFINE_FINAL_TYPE(MwDefaultsPage, mw_defaults_page, MW_TYPE_VIEW)

static void show(MwDefaultsPage *self) {
  g_autoptr(GPtrArray) sheets = mw_list_all_sheets(mw_view_get_document(self));
  g_autoptr(MwOverrides) overrides = mw_overrides_find(mw_view_get_document(self), sheets);
  guint count = mw_overrides_count_levels(overrides, MW_ALL_SETTINGS);
  if (count == 0)
    mw_label_printf(self->summary, "%s", _("Every level follows all of these."));
  else
    mw_label_printf(self->summary,
                    ngettext("%u level of %u overrides some of these.",
                             "%u levels of %u override some of these.", count),
                    count, sheets->len);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "defaults.impose", count > 0);
}

static void on_impose(GtkWidget *self, const char *action, GVariant *unused) {
  mw_pass_focus_on(MW_DEFAULTS_PAGE(self)->impose);
  mw_workspace_flush(mw_view_get_workspace(self));
  g_autoptr(GPtrArray) sheets = mw_list_all_sheets(mw_view_get_document(self));
  mw_inherit_settings(mw_view_get_document(self), sheets, MW_ALL_SETTINGS);
}

static void mw_defaults_page_class_init(MwDefaultsPageClass *klass) {
  gtk_widget_class_install_action(GTK_WIDGET_CLASS(klass), "defaults.impose", NULL, on_impose);
  mw_ensure_types(MW_TYPE_COLORS_SECTION, MW_TYPE_RULES_SECTION, MW_TYPE_THEME_ROW);
  mw_class_set_template(klass, "defaults-page");
  mw_class_bind_child(klass, MwDefaultsPage, summary);
  mw_class_bind_child(klass, MwDefaultsPage, impose);
}

static void mw_defaults_page_init(MwDefaultsPage *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  mw_follow_while_mapped(self, show);
}
