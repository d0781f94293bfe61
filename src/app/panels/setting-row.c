#include "app/panels/setting-row.h"

#include <glib/gi18n.h>

struct _MwSettingRow {
  GtkBox parent_instance;
  GtkBox *words;
  GtkLabel *title;
  GtkWidget *control;
  MwSettingMarks *marks; /* NULL until it has had any */
};

G_DEFINE_FINAL_TYPE(MwSettingRow, mw_setting_row, GTK_TYPE_BOX)

enum { TITLE = 1, CONTROL };

static char *name_value(GtkWidget *control, int value) {
  if (GTK_IS_SWITCH(control))
    return g_strdup(value ? _("On") : _("Off"));
  if (!GTK_IS_DROP_DOWN(control))
    return g_strdup_printf("%d", value);
  GListModel *choices = gtk_drop_down_get_model(GTK_DROP_DOWN(control));
  return g_strdup(gtk_string_list_get_string(GTK_STRING_LIST(choices), value));
}

void mw_setting_row_describe(MwSettingRow *self, int value, GString *lines) {
  g_autofree char *name = name_value(self->control, value);
  mw_append_default(lines, gtk_label_get_text(self->title), name);
}

void mw_setting_row_show(MwSettingRow *self, const MwOverrides *overrides, int index) {
  MwSettingsMask mixed = mw_settings_to_mark_mixed(self, overrides) & mw_setting_bit(index);
  /* A group that is inherited whole has the mark for that in its heading. */
  MwSettingsMask overridden =
      overrides->overridden & mw_settings_inherited_singly() & mw_setting_bit(index);
  mw_widget_set_class(self->control, "mixed", mixed != 0);
  if (!self->marks && !mixed && !overridden)
    return;
  if (!self->marks) {
    self->marks = g_object_new(MW_TYPE_SETTING_MARKS, NULL);
    mw_setting_marks_set_title(self->marks, gtk_label_get_text(self->title));
    gtk_box_append(self->words, GTK_WIDGET(self->marks));
  }
  g_autoptr(GString) line = g_string_new(NULL);
  mw_setting_row_describe(self, mw_setting_get(&overrides->defaults, index), line);
  mw_setting_marks_show(self->marks, overrides, mixed, overridden, line->str);
}

static void mw_setting_row_set_property(GObject *object, guint id, const GValue *value,
                                        GParamSpec *property) {
  MwSettingRow *self = MW_SETTING_ROW(object);
  if (id == TITLE) {
    gtk_label_set_text(self->title, g_value_get_string(value));
    return;
  }
  self->control = g_value_get_object(value);
  gtk_widget_set_valign(self->control, GTK_ALIGN_CENTER);
  gtk_label_set_mnemonic_widget(self->title, self->control);
  gtk_box_append(GTK_BOX(self), self->control);
}

static void mw_setting_row_class_init(MwSettingRowClass *klass) {
  GObjectClass *object_class = G_OBJECT_CLASS(klass);
  object_class->set_property = mw_setting_row_set_property;
  g_object_class_install_property(object_class, TITLE,
                                  g_param_spec_string("title", NULL, NULL, "", G_PARAM_WRITABLE));
  g_object_class_install_property(
      object_class, CONTROL,
      g_param_spec_object("control", NULL, NULL, GTK_TYPE_WIDGET, G_PARAM_WRITABLE));
  mw_class_set_template(klass, "setting-row");
  mw_class_bind_child(klass, MwSettingRow, words);
  mw_class_bind_child(klass, MwSettingRow, title);
}

static void mw_setting_row_init(MwSettingRow *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
