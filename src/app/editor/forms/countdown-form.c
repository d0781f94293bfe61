#include "app/editor/forms/forms.h"
#include "app/editor/forms/item-options.h"

struct _MwCountdownForm {
  MwForm parent_instance;
  MwItemOptions *options;
};

G_DEFINE_FINAL_TYPE(MwCountdownForm, mw_countdown_form, MW_TYPE_FORM)

static MwMask load(MwForm *form, const MwLayout *layout, MwCell subject) {
  mw_item_options_show(MW_COUNTDOWN_FORM(form)->options, layout->things,
                       mw_layout_content(layout, subject));
  return mw_mask_of(subject);
}

static void store(MwForm *form, MwLayout *layout, MwCell subject) {
  layout->items[MW_LAYER_CONTENT][subject] = mw_item_options_get(MW_COUNTDOWN_FORM(form)->options);
}

static void remove_countdown(MwLayout *layout, MwMask cells) {
  mw_swatch_remove(mw_item_swatch(mw_item(MW_COUNTDOWN)), layout, mw_mask_first(&cells));
}

/* With one field, all that it takes is to type a number and press Enter. */
static void mw_countdown_form_show(GtkWidget *widget) {
  GTK_WIDGET_CLASS(mw_countdown_form_parent_class)->show(widget);
  mw_item_options_prompt(MW_COUNTDOWN_FORM(widget)->options);
}

static void mw_countdown_form_class_init(MwCountdownFormClass *klass) {
  GTK_WIDGET_CLASS(klass)->show = mw_countdown_form_show;
  MW_FORM_CLASS(klass)->load = load;
  MW_FORM_CLASS(klass)->store = store;
  MW_FORM_CLASS(klass)->remove = remove_countdown;
  g_type_ensure(MW_TYPE_ITEM_OPTIONS);
  mw_class_set_template(klass, "countdown-form");
  mw_class_bind_child(klass, MwCountdownForm, options);
  mw_class_bind_callback(klass, mw_form_store);
}

static void mw_countdown_form_init(MwCountdownForm *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
