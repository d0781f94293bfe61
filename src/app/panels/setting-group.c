#include "app/panels/setting-group.h"

/* All that a group shows, to tell when that changes. */
typedef struct {
  MwSettings values;
  MwSettingsMask mixed, overridden;
} Looks;

struct _MwSettingGroup {
  MwView parent_instance;
  GtkWidget *fold;
  GtkImage *arrow;
  GtkLabel *title;
  MwSettingMarks *marks;
  AdwBin *body;

  gboolean has_shown;
  Looks looks;
  guint changed_at; /* the document's count of steps when its looks last changed */
};

G_DEFINE_FINAL_TYPE(MwSettingGroup, mw_setting_group, MW_TYPE_VIEW)

enum { TITLE = 1, CONTENT };

static void set_open(MwSettingGroup *self, gboolean is_open) {
  gtk_widget_set_visible(GTK_WIDGET(self->body), is_open);
  gtk_image_set_from_icon_name(self->arrow, is_open ? "pan-down-symbolic" : "pan-end-symbolic");
  gtk_accessible_update_state(GTK_ACCESSIBLE(self->fold), GTK_ACCESSIBLE_STATE_EXPANDED, is_open,
                              -1);
}

static void on_fold(GtkWidget *widget, const char *action, GVariant *unused) {
  MwSettingGroup *self = MW_SETTING_GROUP(widget);
  set_open(self, !gtk_widget_get_visible(GTK_WIDGET(self->body)));
}

/* An undo must not change what is out of sight. */
static void open_if_changed(MwView *view, const MwChange *change) {
  MwSettingGroup *self = MW_SETTING_GROUP(view);
  gboolean may_be_settings = change->topic == MW_TOPIC_LEVEL || change->topic == MW_TOPIC_BATCH ||
                             change->topic == MW_TOPIC_DEFAULTS;
  if (may_be_settings && self->changed_at == mw_document_count_steps(mw_view_get_document(self)))
    set_open(self, TRUE);
}

void mw_setting_group_show(MwSettingGroup *self, const MwSettings *values,
                           const MwOverrides *overrides, MwSettingsMask settings,
                           const char *defaults) {
  Looks looks = {.mixed = mw_settings_to_mark_mixed(self, overrides) & settings,
                 .overridden = overrides->overridden & settings};
  mw_settings_take(&looks.values, settings, values);
  mw_setting_marks_show(self->marks, overrides, looks.mixed, looks.overridden, defaults);
  if (!self->has_shown) {
    /* The selection's page is long enough with just the headings. */
    GtkWidget *section = gtk_widget_get_ancestor(GTK_WIDGET(self), MW_TYPE_SECTION);
    set_open(self, mw_section_get_subject(section) != MW_SUBJECT_SELECTION);
    self->changed_at = G_MAXUINT;
  } else if (memcmp(&looks, &self->looks, sizeof looks) != 0) {
    self->changed_at = mw_document_count_steps(mw_view_get_document(self));
  }
  self->has_shown = TRUE;
  self->looks = looks;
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
}

static void mw_setting_group_class_init(MwSettingGroupClass *klass) {
  GObjectClass *object_class = G_OBJECT_CLASS(klass);
  object_class->set_property = mw_setting_group_set_property;
  MW_VIEW_CLASS(klass)->revealed = open_if_changed;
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
