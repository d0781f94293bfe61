#include "app/editor/forms/item-list.h"

#include "app/access/naming.h"
#include "app/editor/forms/item-options.h"
#include "app/editor/hand.h"
#include "app/editor/shelves.h"
#include "app/editor/sight.h"
#include "app/editor/speech.h"
#include "app/editor/swatch-button.h"

#include <glib/gi18n.h>

enum { ICON_SIZE = 28 };
G_STATIC_ASSERT((int)MW_MAX_SPAWNER_ITEMS <= (int)MW_MAX_SCRIPT_LENGTH);

struct _MwItemList {
  GtkBox parent_instance;
  GtkFlowBox *chosen, *offered;
  GtkWidget *placeholder, *options_title;
  GtkLabel *room;
  MwItemOptions *options;

  const MwThings *things;
  MwItem items[MW_MAX_SCRIPT_LENGTH];
  int count, capacity;
  int current; /* the one that the options are for; -1 if there are none */
};

G_DEFINE_FINAL_TYPE(MwItemList, mw_item_list, GTK_TYPE_BOX)

static guint changed_signal;

/* A free slot keeps its room, or a new line would move the offers from under the pointer. It has a
 * name too, since a newer GTK presents it to a screen reader though it is out of sight. */
static void show_slot(MwItemList *self, int index) {
  MwSwatchButton *button = mw_swatch_button_nth(self->chosen, index);
  GtkWidget *slot = gtk_widget_get_parent(GTK_WIDGET(button));
  gboolean is_taken = index < self->count;
  MwSwatch swatch = mw_item_swatch(self->items[index]);
  gtk_widget_set_visible(slot, index < self->capacity);
  mw_widget_set_in_sight(slot, is_taken);
  if (is_taken)
    mw_swatch_button_show(button, self->things, swatch, index == self->current);

  /* Several may be alike, so the name has the place. */
  g_autofree char *place = g_strdup_printf("%d", index + 1);
  g_autofree char *name =
      is_taken ? mw_describe_swatch(self->things, swatch) : g_strdup(_("Free slot"));
  mw_widget_name_for(GTK_WIDGET(button), place, name);
}

static void show_items(MwItemList *self) {
  GtkWidget *widget = GTK_WIDGET(self);
  for (int i = 0; i < MW_MAX_SCRIPT_LENGTH; i++)
    show_slot(self, i);
  mw_widget_set_in_sight(self->options_title, self->count > 0);
  mw_item_options_show(self->options, self->things,
                       self->current < 0 ? mw_item(MW_NOTHING) : self->items[self->current]);
  gtk_widget_set_visible(self->placeholder, self->count == 0);
  gtk_widget_set_sensitive(GTK_WIDGET(self->offered), self->count < self->capacity);
  /* Translators: how many things a list has, and how many it can hold. */
  mw_label_printf(self->room, _("%d of %d"), self->count, self->capacity);
  gtk_widget_action_set_enabled(widget, "items.drop", self->count > 0);
  gtk_widget_action_set_enabled(widget, "items.move", self->count > 1);
}

static void announce(MwItemList *self) {
  show_items(self);
  g_signal_emit(self, changed_signal, 0);
}

static void on_chosen_clicked(MwItemList *self, MwSwatchButton *button) {
  self->current = mw_swatch_button_get_index(button);
  show_items(self);
}

static void on_offered_clicked(MwItemList *self, MwSwatchButton *button) {
  gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(button), FALSE);
  if (self->count == self->capacity)
    return;
  MwItem *slot = &self->items[++self->current];
  memmove(slot + 1, slot, (self->count++ - self->current) * sizeof *slot);
  *slot = mw_swatch_button_get(button).item;
  announce(self);
}

static void on_options_changed(MwItemList *self) {
  self->items[self->current] = mw_item_options_get(self->options);
  announce(self);
}

static void on_drop(GtkWidget *widget, const char *name, GVariant *unused) {
  MwItemList *self = MW_ITEM_LIST(widget);
  MwItem *slot = &self->items[self->current];
  memmove(slot, slot + 1, (--self->count - self->current) * sizeof *slot);
  self->current = MIN(self->current, self->count - 1);
  announce(self);
}

static void on_move(GtkWidget *widget, const char *name, GVariant *offset) {
  MwItemList *self = MW_ITEM_LIST(widget);
  int target = CLAMP(self->current + g_variant_get_int32(offset), 0, self->count - 1);
  MwItem moved = self->items[self->current];
  self->items[self->current] = self->items[target];
  self->items[target] = moved;
  self->current = target;
  announce(self);
}

static gboolean can_enter(const MwThings *things, MwSwatch swatch) {
  const MwThingInfo *info = mw_thing(things, swatch.item.thing);
  return info->layer == MW_LAYER_CONTENT && (info->traits & MW_FALLS);
}

static void offer_shelf(MwItemList *self, MwShelf shelf) {
  g_autoptr(GArray) entries = mw_shelf_list(shelf, self->things);
  MwHand unset;
  mw_hand_init(&unset, self->things);
  for (guint i = 0; i < entries->len; i++) {
    MwSwatch swatch = mw_hand_offer(&unset, g_array_index(entries, MwSwatch, i));
    if (can_enter(self->things, swatch))
      mw_swatch_button_show(
          mw_swatch_button_add(self->offered, ICON_SIZE, G_CALLBACK(on_offered_clicked), self),
          self->things, swatch, FALSE);
  }
}

void mw_item_list_load(MwItemList *self, const MwThings *things, const MwItem *items, int count,
                       int capacity) {
  if (things != self->things) {
    self->things = things;
    mw_swatch_buttons_clear(self->offered);
    offer_shelf(self, MW_SHELF_PIECES);
    offer_shelf(self, MW_SHELF_OBSTACLES);
  }
  memcpy(self->items, items, count * sizeof *items);
  self->count = count;
  self->capacity = capacity;
  self->current = count - 1;
  show_items(self);
}

int mw_item_list_store(MwItemList *self, MwItem *items) {
  for (int i = 0; i < self->capacity; i++)
    items[i] = i < self->count ? self->items[i] : mw_item(MW_NOTHING);
  return self->count;
}

static void mw_item_list_class_init(MwItemListClass *klass) {
  changed_signal = mw_signal_new(klass, "changed");
  gtk_widget_class_install_action(GTK_WIDGET_CLASS(klass), "items.drop", NULL, on_drop);
  gtk_widget_class_install_action(GTK_WIDGET_CLASS(klass), "items.move", "i", on_move);
  g_type_ensure(MW_TYPE_ITEM_OPTIONS);
  mw_class_set_template(klass, "item-list");
  mw_class_bind_child(klass, MwItemList, chosen);
  mw_class_bind_child(klass, MwItemList, offered);
  mw_class_bind_child(klass, MwItemList, placeholder);
  mw_class_bind_child(klass, MwItemList, options_title);
  mw_class_bind_child(klass, MwItemList, room);
  mw_class_bind_child(klass, MwItemList, options);
  mw_class_bind_callback(klass, on_options_changed);
}

static void mw_item_list_init(MwItemList *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  for (int i = 0; i < MW_MAX_SCRIPT_LENGTH; i++)
    mw_swatch_button_add(self->chosen, ICON_SIZE, G_CALLBACK(on_chosen_clicked), self);
}
