#include "app/details/property-row.h"

#include "app/access/naming.h"
#include "app/panels/mixed-button.h"

#include <glib/gi18n.h>

struct _MwPropertyRow {
  GtkBox parent_instance;
  GtkWidget *key, *value, *remove, *unify;
  GtkLabel *reason;
  MwTyping *key_typing, *value_typing;
  char *name, *first_value; /* NULL while it is blank */
};

G_DEFINE_FINAL_TYPE(MwPropertyRow, mw_property_row, GTK_TYPE_BOX)

static void show_difference(MwPropertyRow *self, const MwShare *property, guint n_levels) {
  gboolean is_partial = property && property->count < n_levels;
  gboolean is_mixed = property && property->is_mixed;
  /* Translators: so many of the selected levels have a property. */
  g_autofree char *count =
      is_partial ? g_strdup_printf(_("In %u of %u"), property->count, n_levels) : NULL;
  gtk_button_set_label(GTK_BUTTON(self->unify), count ? count : _("Mixed"));
  gtk_widget_set_visible(self->unify, is_partial || is_mixed);
  gtk_entry_set_placeholder_text(GTK_ENTRY(self->value), is_mixed ? _("Mixed") : _("Value"));
}

static void name_controls(MwPropertyRow *self) {
  /* Translators: stands for the key of a property that has none yet. */
  const char *name = self->name ? self->name : C_("property", "new");
  mw_widget_name_for(self->key, _("Key of the property"), name);
  mw_widget_name_for(self->value, _("Value of the property"), name);
  mw_widget_name_for(self->unify, gtk_button_get_label(GTK_BUTTON(self->unify)), name);
  mw_widget_name_for(self->remove, _("Remove the Property"), name);
}

void mw_property_row_show(MwPropertyRow *self, const MwShare *property, guint n_levels) {
  /* What was typed for another property is not for this one. */
  gboolean is_another = g_strcmp0(self->name, property ? property->name : NULL) != 0;
  mw_set_text(&self->name, property ? property->name : NULL);
  mw_set_text(&self->first_value, property ? property->value : NULL);
  mw_typing_show(self->key_typing, self->name);
  /* Its field has room for only the beginning of a long one. */
  gtk_widget_set_tooltip_text(self->key, self->name);
  mw_typing_show(self->value_typing, property && !property->is_mixed ? property->value : NULL);
  if (is_another)
    mw_typing_revert(self->value_typing);
  gtk_widget_set_child_visible(self->remove, property != NULL);
  show_difference(self, property, n_levels);
  name_controls(self);
}

static gboolean commit_key(gpointer owner, MwBatch batch, const char *text, GError **error) {
  MwPropertyRow *self = owner;
  if (self->name)
    return mw_batch_rename_property(batch, self->name, text, error);
  const char *value = gtk_editable_get_text(GTK_EDITABLE(self->value));
  if (*text && !mw_batch_add_property(batch, text, value, error))
    return FALSE;
  /* If the levels lacked only some of it, it has joined a row above. */
  if (*text && !self->name)
    mw_typing_revert(self->value_typing);
  return TRUE;
}

/* Without a key it is refused for the key's reason, and waits in its field for a good one. */
static gboolean commit_value(gpointer owner, MwBatch batch, const char *text, GError **error) {
  MwPropertyRow *self = owner;
  if (self->name)
    mw_batch_set_property(batch, self->name, text, MW_TYPING_GESTURE);
  else if (*text)
    return mw_batch_add_property(batch, gtk_editable_get_text(GTK_EDITABLE(self->key)), text,
                                 error);
  return TRUE;
}

static void on_key_entered(MwPropertyRow *self) {
  if (self->name && !gtk_widget_get_visible(GTK_WIDGET(self->reason)))
    gtk_widget_grab_focus(self->value);
}

static void on_remove(GtkWidget *widget, const char *action, GVariant *unused) {
  MwBatch batch = mw_flushed_selection(widget);
  /* The row stays, for the next property or as the blank one, which has no such button. */
  gtk_entry_grab_focus_without_selecting(GTK_ENTRY(MW_PROPERTY_ROW(widget)->key));
  mw_batch_set_property(batch, MW_PROPERTY_ROW(widget)->name, NULL, NULL);
}

static void on_unify(GtkWidget *widget, const char *action, GVariant *unused) {
  MwPropertyRow *self = MW_PROPERTY_ROW(widget);
  MwBatch batch = mw_flushed_selection(widget);
  mw_batch_set_property(batch, self->name, self->first_value, NULL);
}

static void mw_property_row_finalize(GObject *object) {
  g_free(MW_PROPERTY_ROW(object)->name);
  g_free(MW_PROPERTY_ROW(object)->first_value);
  G_OBJECT_CLASS(mw_property_row_parent_class)->finalize(object);
}

static void mw_property_row_class_init(MwPropertyRowClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = mw_property_row_finalize;
  gtk_widget_class_install_action(GTK_WIDGET_CLASS(klass), "property.remove", NULL, on_remove);
  gtk_widget_class_install_action(GTK_WIDGET_CLASS(klass), "property.unify", NULL, on_unify);
  g_type_ensure(MW_TYPE_MIXED_BUTTON);
  mw_class_set_template(klass, "property-row");
  mw_class_bind_child(klass, MwPropertyRow, key);
  mw_class_bind_child(klass, MwPropertyRow, value);
  mw_class_bind_child(klass, MwPropertyRow, remove);
  mw_class_bind_child(klass, MwPropertyRow, unify);
  mw_class_bind_child(klass, MwPropertyRow, reason);
}

static void mw_property_row_init(MwPropertyRow *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  self->key_typing = mw_typing_add(self->key, (MwTypingUse){self, commit_key, self->reason});
  self->value_typing =
      mw_typing_add(self->value, (MwTypingUse){self, commit_value, self->reason, .is_live = TRUE});
  mw_listen(self->key, "activate", on_key_entered, self);
}
