#include "app/widgets/picture-row.h"

struct _MwPictureRow {
  GtkBox parent_instance;
  GHashTable *buttons; /* by value */
  int chosen;
};

G_DEFINE_FINAL_TYPE(MwPictureRow, mw_picture_row, GTK_TYPE_BOX)

static guint changed_signal;

static GtkCheckButton *button_of(MwPictureRow *self, int value) {
  return g_hash_table_lookup(self->buttons, GINT_TO_POINTER(value));
}

void mw_picture_row_choose(MwPictureRow *self, int value) {
  if (value == self->chosen)
    return;
  GtkCheckButton *old = button_of(self, self->chosen);
  self->chosen = value;
  if (button_of(self, value))
    gtk_check_button_set_active(button_of(self, value), TRUE);
  else if (old)
    gtk_check_button_set_active(old, FALSE);
  g_signal_emit(self, changed_signal, 0);
}

int mw_picture_row_get_chosen(MwPictureRow *self) {
  return self->chosen;
}

static void on_toggled(GtkCheckButton *button, gpointer value) {
  if (gtk_check_button_get_active(button))
    mw_picture_row_choose(MW_PICTURE_ROW(gtk_widget_get_parent(GTK_WIDGET(button))),
                          GPOINTER_TO_INT(value));
}

void mw_picture_row_add(MwPictureRow *self, int value, GtkWidget *picture, const char *label) {
  GtkWidget *button = g_object_new(GTK_TYPE_CHECK_BUTTON, "accessible-role",
                                   GTK_ACCESSIBLE_ROLE_RADIO, "child", picture, "tooltip-text",
                                   label, "group", gtk_widget_get_last_child(GTK_WIDGET(self)),
                                   "active", value == self->chosen, NULL);
  mw_widget_set_label(button, label);
  g_signal_connect(button, "toggled", G_CALLBACK(on_toggled), GINT_TO_POINTER(value));
  g_hash_table_insert(self->buttons, GINT_TO_POINTER(value), button);
  gtk_box_append(GTK_BOX(self), button);
}

gpointer mw_picture_row_get_picture(MwPictureRow *self, int value) {
  return gtk_check_button_get_child(button_of(self, value));
}

static gboolean mw_picture_row_mnemonic_activate(GtkWidget *widget, gboolean cycling) {
  MwPictureRow *self = MW_PICTURE_ROW(widget);
  GtkCheckButton *chosen = button_of(self, self->chosen);
  return gtk_widget_grab_focus(chosen ? GTK_WIDGET(chosen) : gtk_widget_get_first_child(widget));
}

static void mw_picture_row_finalize(GObject *object) {
  g_hash_table_unref(MW_PICTURE_ROW(object)->buttons);
  G_OBJECT_CLASS(mw_picture_row_parent_class)->finalize(object);
}

static void mw_picture_row_class_init(MwPictureRowClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = mw_picture_row_finalize;
  GTK_WIDGET_CLASS(klass)->mnemonic_activate = mw_picture_row_mnemonic_activate;
  gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "picturerow");
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_RADIO_GROUP);
  changed_signal = mw_signal_new(klass, "changed");
}

static void mw_picture_row_init(MwPictureRow *self) {
  self->buttons = g_hash_table_new(NULL, NULL);
}
