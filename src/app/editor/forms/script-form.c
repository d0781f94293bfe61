#include "app/editor/forms/forms.h"
#include "app/editor/forms/item-list.h"

struct _MwScriptForm {
  MwForm parent_instance;
  MwItemList *items;
};

G_DEFINE_FINAL_TYPE(MwScriptForm, mw_script_form, MW_TYPE_FORM)

static MwMask load(MwForm *form, const MwLayout *layout, MwCell subject) {
  int index = mw_fixtures_script_at(&layout->fixtures, subject);
  MwScriptedRefill script = index < 0 ? (MwScriptedRefill){0} : layout->fixtures.scripts[index];
  mw_item_list_load(MW_SCRIPT_FORM(form)->items, layout->things, script.items, script.length,
                    MW_MAX_SCRIPT_LENGTH);
  return mw_mask_of(subject);
}

static void remove_script(MwLayout *layout, MwMask cells) {
  mw_fixtures_remove(&layout->fixtures, MW_FIXTURE_SCRIPT, cells);
}

/* The placer has seen to it that there is room. */
static void store(MwForm *form, MwLayout *layout, MwCell subject) {
  MwScriptedRefill script = {subject};
  script.length = mw_item_list_store(MW_SCRIPT_FORM(form)->items, script.items);
  if (script.length > 0)
    mw_fixtures_add_script(&layout->fixtures, &script);
  else
    remove_script(layout, mw_mask_of(subject));
}

static void mw_script_form_class_init(MwScriptFormClass *klass) {
  MW_FORM_CLASS(klass)->load = load;
  MW_FORM_CLASS(klass)->store = store;
  MW_FORM_CLASS(klass)->remove = remove_script;
  g_type_ensure(MW_TYPE_ITEM_LIST);
  mw_class_set_template(klass, "script-form");
  mw_class_bind_child(klass, MwScriptForm, items);
  mw_class_bind_callback(klass, mw_form_store);
}

static void mw_script_form_init(MwScriptForm *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
