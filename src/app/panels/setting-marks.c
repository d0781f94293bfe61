#include "app/panels/setting-marks.h"

#include "app/access/naming.h"
#include "app/panels/focus.h"
#include "app/panels/mixed-button.h"

#include <glib/gi18n.h>

struct _MwSettingMarks {
  GtkBox parent_instance;
  GtkWidget *unify, *inherit;
  GtkLabel *overriders;
  MwSettingsMask mixed, overridden;
  gboolean is_in_heading;
  const char *title; /* interned */
};

G_DEFINE_FINAL_TYPE(MwSettingMarks, mw_setting_marks, GTK_TYPE_BOX)

static gpointer section_of(gpointer widget) {
  return gtk_widget_get_ancestor(widget, MW_TYPE_SECTION);
}

MwSettingsMask mw_settings_to_mark_mixed(gpointer widget, const MwOverrides *overrides) {
  return mw_section_get_subject(section_of(widget)) == MW_SUBJECT_DEFAULTS ? 0 : overrides->mixed;
}

void mw_setting_marks_set_in_heading(MwSettingMarks *self) {
  self->is_in_heading = TRUE;
}

void mw_setting_marks_set_title(MwSettingMarks *self, const char *title) {
  self->title = g_intern_string(title);
  mw_widget_name_for(self->unify, _("Mixed"), title);
}

void mw_append_default(GString *lines, const char *title, const char *value) {
  if (lines->len > 0)
    g_string_append_c(lines, '\n');
  /* Translators: a setting and its value. */
  g_string_append_printf(lines, _("%s: %s"), title, value);
}

/* Returns the tooltip. */
static char *tell_of_one_level(MwSettingMarks *self, const char *defaults) {
  guint n_settings = __builtin_popcountll(self->overridden & mw_settings_inherited_singly());
  if (!self->is_in_heading || n_settings == 0)
    mw_label_printf(self->overriders, "%s", _("Overridden"));
  else
    mw_label_printf(self->overriders, ngettext("%u overridden", "%u overridden", n_settings),
                    n_settings);
  return g_strdup_printf(_("Go back to the pack’s default\n%s"), defaults);
}

static char *tell_of_levels(MwSettingMarks *self, guint n_levels, const char *defaults) {
  /* A heading has no room for its title and two whole marks. */
  if (self->is_in_heading && self->mixed)
    mw_label_printf(self->overriders, "%u", n_levels);
  else
    mw_label_printf(self->overriders, ngettext("%u override", "%u overrides", n_levels), n_levels);
  return g_strdup_printf(ngettext("Make %u level follow the pack’s default\n%s",
                                  "Make %u levels follow the pack’s default\n%s", n_levels),
                         n_levels, defaults);
}

static void show_overridden(MwSettingMarks *self, const MwOverrides *overrides,
                            const char *defaults) {
  gboolean is_one_level =
      overrides->n_levels == 1 && mw_section_get_subject(section_of(self)) != MW_SUBJECT_DEFAULTS;
  g_autofree char *tooltip =
      is_one_level
          ? tell_of_one_level(self, defaults)
          : tell_of_levels(self, mw_overrides_count_levels(overrides, self->overridden), defaults);
  if (g_strcmp0(tooltip, gtk_widget_get_tooltip_text(self->inherit)) == 0)
    return;
  gtk_widget_set_tooltip_text(self->inherit, tooltip);
  mw_widget_name_for(self->inherit, gtk_label_get_text(self->overriders), self->title);
}

void mw_setting_marks_show(MwSettingMarks *self, const MwOverrides *overrides, MwSettingsMask mixed,
                           MwSettingsMask overridden, const char *defaults) {
  self->mixed = mixed;
  self->overridden = overridden;
  gtk_widget_set_visible(GTK_WIDGET(self), mixed || overridden);
  gtk_widget_set_visible(self->unify, mixed != 0);
  gtk_widget_set_visible(self->inherit, overridden != 0);
  if (overridden)
    show_overridden(self, overrides, defaults);
}

static void on_clicked(GtkWidget *widget, const char *action, GVariant *unused) {
  MwSettingMarks *self = MW_SETTING_MARKS(widget);
  MwSection *section = section_of(self);
  mw_pass_focus_on(widget);
  mw_workspace_flush(mw_view_get_workspace(section));
  g_autoptr(GPtrArray) sheets = mw_section_list_sheets(section);
  if (g_str_equal(action, "marks.inherit"))
    mw_inherit_settings(mw_view_get_document(section), sheets, self->overridden);
  else
    mw_unify_settings(mw_view_get_document(section), sheets, self->mixed);
}

static void mw_setting_marks_class_init(MwSettingMarksClass *klass) {
  g_type_ensure(MW_TYPE_MIXED_BUTTON);
  gtk_widget_class_install_action(GTK_WIDGET_CLASS(klass), "marks.inherit", NULL, on_clicked);
  gtk_widget_class_install_action(GTK_WIDGET_CLASS(klass), "marks.unify", NULL, on_clicked);
  mw_class_set_template(klass, "setting-marks");
  mw_class_bind_child(klass, MwSettingMarks, unify);
  mw_class_bind_child(klass, MwSettingMarks, inherit);
  mw_class_bind_child(klass, MwSettingMarks, overriders);
}

static void mw_setting_marks_init(MwSettingMarks *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
