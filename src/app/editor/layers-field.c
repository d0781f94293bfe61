#include "app/editor/layers-field.h"

#include "app/editor/sight.h"

#include <glib/gi18n.h>

struct _MwLayersField {
  GtkBox parent_instance;
  GtkLabel *unit;
  GtkSpinButton *layers;
  gboolean showing;
};

G_DEFINE_FINAL_TYPE(MwLayersField, mw_layers_field, GTK_TYPE_BOX)

static guint changed_signal;

void mw_layers_field_show(MwLayersField *self, const MwThings *things, MwItem item) {
  const MwThingInfo *info = mw_thing(things, item.thing);
  mw_widget_set_in_sight(GTK_WIDGET(self), info->max_layers > 1);
  gtk_label_set_text(self->unit, info->traits & MW_TICKS ? _("Moves") : _("Layers"));
  self->showing = TRUE;
  gtk_spin_button_set_range(self->layers, 1, MAX(1, info->max_layers));
  gtk_spin_button_set_value(self->layers, item.layers);
  self->showing = FALSE;
}

int mw_layers_field_get(MwLayersField *self) {
  return gtk_spin_button_get_value_as_int(self->layers);
}

void mw_layers_field_prompt(MwLayersField *self) {
  GtkEditable *text = gtk_editable_get_delegate(GTK_EDITABLE(self->layers));
  gtk_text_set_activates_default(GTK_TEXT(text), TRUE);
  gtk_widget_grab_focus(GTK_WIDGET(self->layers));
}

static void on_value_changed(MwLayersField *self) {
  if (!self->showing)
    g_signal_emit(self, changed_signal, 0);
}

static void mw_layers_field_class_init(MwLayersFieldClass *klass) {
  changed_signal = mw_signal_new(klass, "changed");
  mw_class_set_template(klass, "layers-field");
  mw_class_bind_child(klass, MwLayersField, unit);
  mw_class_bind_child(klass, MwLayersField, layers);
  mw_class_bind_callback(klass, on_value_changed);
}

static void mw_layers_field_init(MwLayersField *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
