#include "app/panels/setting-group.h"

struct _MwSettingGroup {
  AdwBin parent_instance;
  GtkWidget *fold;
  GtkImage *arrow;
  GtkLabel *title;
  MwSettingMarks *marks;
  AdwBin *body;

  gboolean has_shown;
};

G_DEFINE_FINAL_TYPE(MwSettingGroup, mw_setting_group, ADW_TYPE_BIN)

enum { TITLE = 1, CONTENT };

void mw_setting_group_set_open(MwSettingGroup *self, gboolean is_open) {
  gtk_widget_set_visible(GTK_WIDGET(self->body), is_open);
  gtk_image_set_from_icon_name(self->arrow, is_open ? "pan-down-symbolic" : "pan-end-symbolic");
  gtk_accessible_update_state(GTK_ACCESSIBLE(self->fold), GTK_ACCESSIBLE_STATE_EXPANDED, is_open,
                              -1);
}

static void on_fold(GtkWidget *widget, const char *action, GVariant *unused) {
  MwSettingGroup *self = MW_SETTING_GROUP(widget);
  mw_setting_group_set_open(self, !gtk_widget_get_visible(GTK_WIDGET(self->body)));
}

void mw_setting_group_show(MwSettingGroup *self, const MwOverrides *overrides,
                           MwSettingsMask settings, const char *defaults) {
  mw_setting_marks_show(self->marks, overrides,
                        mw_settings_to_mark_mixed(self, overrides) & settings,
                        overrides->overridden & settings, defaults);
  if (self->has_shown)
    return;
  self->has_shown = TRUE;
  /* The selection's page is long enough with just the headings. */
  GtkWidget *section = gtk_widget_get_ancestor(GTK_WIDGET(self), MW_TYPE_SECTION);
  mw_setting_group_set_open(self, mw_section_get_subject(section) != MW_SUBJECT_SELECTION);
}

static void mw_setting_group_set_property(GObject *object, guint id, const GValue *value,
                                          GParamSpec *property) {
  MwSettingGroup *self = MW_SETTING_GROUP(object);
  if (id == CONTENT) {
    adw_bin_set_child(self->body, g_value_get_object(value));
    return;
  }
  gtk_label_set_text(self->title, g_value_get_string(value));
  mw_widget_set_label(self->fold, g_value_get_string(value));
  mw_setting_marks_set_title(self->marks, g_value_get_string(value));
}

static void mw_setting_group_class_init(MwSettingGroupClass *klass) {
  GObjectClass *object_class = G_OBJECT_CLASS(klass);
  object_class->set_property = mw_setting_group_set_property;
  g_object_class_install_property(object_class, TITLE,
                                  g_param_spec_string("title", NULL, NULL, "", G_PARAM_WRITABLE));
  g_object_class_install_property(
      object_class, CONTENT,
      g_param_spec_object("content", NULL, NULL, GTK_TYPE_WIDGET, G_PARAM_WRITABLE));
  gtk_widget_class_install_action(GTK_WIDGET_CLASS(klass), "group.fold", NULL, on_fold);
  g_type_ensure(MW_TYPE_SETTING_MARKS);
  mw_class_set_template(klass, "setting-group");
  mw_class_bind_child(klass, MwSettingGroup, fold);
  mw_class_bind_child(klass, MwSettingGroup, arrow);
  mw_class_bind_child(klass, MwSettingGroup, title);
  mw_class_bind_child(klass, MwSettingGroup, marks);
  mw_class_bind_child(klass, MwSettingGroup, body);
}

static void mw_setting_group_init(MwSettingGroup *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  mw_setting_marks_set_in_heading(self->marks);
}
