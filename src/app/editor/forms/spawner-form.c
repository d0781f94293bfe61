#include "app/editor/forms/forms.h"
#include "app/editor/forms/item-list.h"
#include "app/widgets/controls.h"

#include <glib/gi18n.h>

/* The spin buttons, by their ids in the template. */
static const struct {
  const char *id;
  size_t offset;
  int upper;
  gboolean is_limit; /* of which 0 is none */
} fields[] = {
    {"chance", offsetof(MwSpawner, chance), 100},
    {"interval", offsetof(MwSpawner, interval), MW_MAX_SPAWNER_AMOUNT},
    {"total", offsetof(MwSpawner, total), MW_MAX_SPAWNER_AMOUNT, .is_limit = TRUE},
    {"least", offsetof(MwSpawner, least), MW_MAX_CELLS},
    {"most", offsetof(MwSpawner, most), MW_MAX_CELLS, .is_limit = TRUE},
};

struct _MwSpawnerForm {
  MwForm parent_instance;
  MwItemList *items;
};

G_DEFINE_FINAL_TYPE(MwSpawnerForm, mw_spawner_form, MW_TYPE_FORM)

static GtkSpinButton *control_of(gpointer self, size_t field) {
  return GTK_SPIN_BUTTON(
      gtk_widget_get_template_child(self, MW_TYPE_SPAWNER_FORM, fields[field].id));
}

static MwMask load(MwForm *form, const MwLayout *layout, MwCell subject) {
  const MwSpawner *spawner =
      &layout->fixtures.spawners[mw_fixtures_spawner_at(&layout->fixtures, subject)];
  mw_item_list_load(MW_SPAWNER_FORM(form)->items, layout->things, spawner->items, spawner->n_items,
                    MW_MAX_SPAWNER_ITEMS);
  for (size_t i = 0; i < G_N_ELEMENTS(fields); i++)
    gtk_spin_button_set_value(control_of(form, i), G_STRUCT_MEMBER(int, spawner, fields[i].offset));
  return spawner->cells;
}

static void store(MwForm *form, MwLayout *layout, MwCell subject) {
  MwSpawner *spawner =
      &layout->fixtures.spawners[mw_fixtures_spawner_at(&layout->fixtures, subject)];
  spawner->n_items = mw_item_list_store(MW_SPAWNER_FORM(form)->items, spawner->items);
  for (size_t i = 0; i < G_N_ELEMENTS(fields); i++)
    G_STRUCT_MEMBER(int, spawner, fields[i].offset) =
        gtk_spin_button_get_value_as_int(control_of(form, i));
}

static void remove_spawner(MwLayout *layout, MwMask cells) {
  mw_fixtures_remove(&layout->fixtures, MW_FIXTURE_SPAWNER, cells);
}

static void mw_spawner_form_class_init(MwSpawnerFormClass *klass) {
  MW_FORM_CLASS(klass)->load = load;
  MW_FORM_CLASS(klass)->store = store;
  MW_FORM_CLASS(klass)->remove = remove_spawner;
  g_type_ensure(MW_TYPE_ITEM_LIST);
  mw_class_set_template(klass, "spawner-form");
  mw_class_bind_child(klass, MwSpawnerForm, items);
  mw_class_bind_callback(klass, mw_form_store);
  for (size_t i = 0; i < G_N_ELEMENTS(fields); i++)
    gtk_widget_class_bind_template_child_full(GTK_WIDGET_CLASS(klass), fields[i].id, FALSE, 0);
}

static void mw_spawner_form_init(MwSpawnerForm *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  for (size_t i = 0; i < G_N_ELEMENTS(fields); i++) {
    gtk_spin_button_set_range(control_of(self, i), 0, fields[i].upper);
    gtk_spin_button_set_increments(control_of(self, i), 1, 10);
    if (fields[i].is_limit)
      mw_spin_button_name_zero(control_of(self, i), _("No limit"));
    mw_listen(control_of(self, i), "value-changed", mw_form_store, self);
  }
}
