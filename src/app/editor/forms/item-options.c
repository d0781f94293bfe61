#include "app/editor/forms/item-options.h"

#include "app/editor/layers-field.h"
#include "app/editor/sight.h"
#include "app/editor/swatch-button.h"
#include "app/widgets/describe.h"

enum { ICON_SIZE = 24 };

struct _MwItemOptions {
  GtkBox parent_instance;
  GtkFlowBox *colors;
  GtkLabel *name; /* in their place, for a thing that has none */
  MwLayersField *layers_field;
  const MwThings *things;
  MwItem item;
};

G_DEFINE_FINAL_TYPE(MwItemOptions, mw_item_options, GTK_TYPE_BOX)

static guint changed_signal;

void mw_item_options_show(MwItemOptions *self, const MwThings *things, MwItem item) {
  self->things = things;
  self->item = item;
  mw_widget_set_in_sight(GTK_WIDGET(self->colors), mw_thing_has_color(item.thing));
  gboolean named = item.thing != MW_NOTHING && !mw_thing_has_color(item.thing);
  gtk_label_set_text(self->name, named ? mw_describe_thing(things, item.thing) : "");
  mw_layers_field_show(self->layers_field, things, item);
  /* Out of sight they are plain pieces, so that none is without a name. */
  MwItem model = mw_thing_has_color(item.thing) ? item : mw_item(MW_PIECE);
  /* The random color comes first, as it does in the palette. */
  for (int i = 0; i <= MW_N_COLORS; i++) {
    MwItem option = {model.thing, i == 0 ? MW_NO_COLOR : i - 1, model.layers};
    mw_swatch_button_show(mw_swatch_button_nth(self->colors, i), things, mw_item_swatch(option),
                          option.color == item.color);
  }
}

MwItem mw_item_options_get(MwItemOptions *self) {
  return self->item;
}

void mw_item_options_prompt(MwItemOptions *self) {
  mw_layers_field_prompt(self->layers_field);
}

static void change_to(MwItemOptions *self, MwItem item) {
  mw_item_options_show(self, self->things, item);
  g_signal_emit(self, changed_signal, 0);
}

static void on_color_clicked(MwItemOptions *self, MwSwatchButton *button) {
  change_to(self, mw_swatch_button_get(button).item);
}

static void on_layers_changed(MwItemOptions *self) {
  change_to(self,
            (MwItem){self->item.thing, self->item.color, mw_layers_field_get(self->layers_field)});
}

static void mw_item_options_class_init(MwItemOptionsClass *klass) {
  changed_signal = mw_signal_new(klass, "changed");
  g_type_ensure(MW_TYPE_LAYERS_FIELD);
  mw_class_set_template(klass, "item-options");
  mw_class_bind_child(klass, MwItemOptions, colors);
  mw_class_bind_child(klass, MwItemOptions, name);
  mw_class_bind_child(klass, MwItemOptions, layers_field);
  mw_class_bind_callback(klass, on_layers_changed);
}

static void mw_item_options_init(MwItemOptions *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  for (int i = 0; i <= MW_N_COLORS; i++)
    mw_swatch_button_add(self->colors, ICON_SIZE, G_CALLBACK(on_color_clicked), self);
}
