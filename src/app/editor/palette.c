#include "app/editor/palette.h"

#include "app/editor/layers-field.h"
#include "app/editor/shelves.h"
#include "app/editor/swatch-button.h"
#include "app/widgets/focus-group.h"

/* The window is never lower than the palette would be in its shortest lines. */
enum { ICON_SIZE = 36, SHORTEST_LINE = 8 };

struct _MwPalette {
  GtkBox parent_instance;
  GtkStack *pages;
  GtkWidget *edit_thing;
  MwLayersField *layers_field;
  GtkFlowBox *shelves[MW_N_SHELVES];
  int last_chosen[MW_N_SHELVES];
  MwHand hand;
};

G_DEFINE_FINAL_TYPE(MwPalette, mw_palette, GTK_TYPE_BOX)

static guint chosen_signal, changed_signal;

/* Returns whether what is in hand is on it. */
static gboolean show_shelf(MwPalette *self, MwShelf shelf) {
  g_autoptr(GArray) entries = mw_shelf_list(shelf, self->hand.things);
  gboolean found = FALSE;
  for (guint i = 0; i < entries->len; i++) {
    MwSwatch swatch = mw_hand_offer(&self->hand, g_array_index(entries, MwSwatch, i));
    gboolean chosen = mw_swatch_equal(swatch, self->hand.swatch);
    mw_swatch_button_show(mw_swatch_button_nth(self->shelves[shelf], i), self->hand.things, swatch,
                          chosen);
    found |= chosen;
  }
  return found;
}

static void show_hand(MwPalette *self) {
  GtkWidget *page = NULL, *visible = gtk_stack_get_visible_child(self->pages);
  /* The random piece is on two pages, and choosing it must not turn to the other. */
  for (MwShelf shelf = 0; shelf < MW_N_SHELVES; shelf++)
    if (show_shelf(self, shelf) && page != visible)
      page = GTK_WIDGET(self->shelves[shelf]);
  if (page)
    gtk_stack_set_visible_child(self->pages, page);

  MwItem item = self->hand.swatch.item;
  mw_layers_field_show(self->layers_field, self->hand.things, item);
  gtk_actionable_set_action_target(GTK_ACTIONABLE(self->edit_thing), "i", item.thing);
  gtk_widget_set_visible(self->edit_thing, mw_thing_is_own(item.thing));
  g_signal_emit(self, changed_signal, 0);
}

const MwHand *mw_palette_get_hand(MwPalette *self) {
  return &self->hand;
}

static MwShelf shelf_in_view(MwPalette *self) {
  MwShelf shelf = 0;
  while (GTK_WIDGET(self->shelves[shelf]) != gtk_stack_get_visible_child(self->pages))
    shelf++;
  return shelf;
}

static MwShelf shelf_beside(MwPalette *self, int pages) {
  return ((int)shelf_in_view(self) + pages + MW_N_SHELVES) % MW_N_SHELVES;
}

static void choose_nth(MwPalette *self, MwShelf shelf, int index) {
  self->last_chosen[shelf] = index;
  gtk_stack_set_visible_child(self->pages, GTK_WIDGET(self->shelves[shelf]));
  mw_palette_choose(self, mw_swatch_button_get(mw_swatch_button_nth(self->shelves[shelf], index)));
}

static int count_entries(MwPalette *self, MwShelf shelf) {
  g_autoptr(GArray) entries = mw_shelf_list(shelf, self->hand.things);
  return (int)entries->len;
}

/* -1 if what is in hand is on another page. */
static int find_chosen(MwPalette *self, MwShelf shelf) {
  int index = count_entries(self, shelf) - 1;
  while (index >= 0 &&
         !mw_swatch_equal(mw_swatch_button_get(mw_swatch_button_nth(self->shelves[shelf], index)),
                          self->hand.swatch))
    index--;
  return index;
}

void mw_palette_choose(MwPalette *self, MwSwatch swatch) {
  mw_hand_take(&self->hand, swatch);
  show_hand(self);
  MwShelf shelf = shelf_in_view(self);
  self->last_chosen[shelf] = MAX(find_chosen(self, shelf), 0);
  g_signal_emit(self, chosen_signal, 0);
}

static void choose_again(MwPalette *self, MwShelf shelf) {
  choose_nth(self, shelf, MIN(self->last_chosen[shelf], count_entries(self, shelf) - 1));
}

/* What is in hand is always on the page in view. */
static void on_page_turned(MwPalette *self) {
  if (gtk_widget_get_mapped(GTK_WIDGET(self)) && find_chosen(self, shelf_in_view(self)) < 0)
    choose_again(self, shelf_in_view(self));
}

void mw_palette_step(MwPalette *self, int entries) {
  MwShelf shelf = shelf_in_view(self);
  int index = find_chosen(self, shelf) + entries;
  if (index < 0)
    choose_nth(self, shelf_beside(self, -1), count_entries(self, shelf_beside(self, -1)) - 1);
  else if (index < count_entries(self, shelf))
    choose_nth(self, shelf, index);
  else
    choose_nth(self, shelf_beside(self, 1), 0);
}

void mw_palette_turn_page(MwPalette *self, int pages) {
  choose_again(self, shelf_beside(self, pages));
}

void mw_palette_set_layers(MwPalette *self, int layers) {
  MwSwatch swatch = self->hand.swatch;
  if (layers > mw_thing(self->hand.things, swatch.item.thing)->max_layers)
    return;
  swatch.item.layers = layers;
  mw_palette_choose(self, swatch);
}

static void on_layers_changed(MwPalette *self) {
  mw_palette_set_layers(self, mw_layers_field_get(self->layers_field));
}

static void on_swatch_clicked(MwPalette *self, MwSwatchButton *button) {
  mw_palette_choose(self, mw_swatch_button_get(button));
}

static void fill_shelves(MwPalette *self) {
  for (MwShelf shelf = 0; shelf < MW_N_SHELVES; shelf++) {
    g_autoptr(GArray) entries = mw_shelf_list(shelf, self->hand.things);
    mw_swatch_buttons_clear(self->shelves[shelf]);
    gtk_flow_box_set_min_children_per_line(self->shelves[shelf], MIN(entries->len, SHORTEST_LINE));
    gtk_flow_box_set_max_children_per_line(self->shelves[shelf], entries->len);
    for (guint i = 0; i < entries->len; i++)
      mw_swatch_button_add(self->shelves[shelf], ICON_SIZE, G_CALLBACK(on_swatch_clicked), self);
  }
  show_hand(self);
}

void mw_palette_reset(MwPalette *self, const MwThings *things) {
  mw_hand_init(&self->hand, things);
  memset(self->last_chosen, 0, sizeof self->last_chosen);
  fill_shelves(self);
  g_signal_emit(self, chosen_signal, 0);
}

void mw_palette_follow(MwPalette *self, const MwThings *things) {
  if (things == self->hand.things)
    return;
  mw_hand_follow(&self->hand, things);
  fill_shelves(self);
}

static void mw_palette_class_init(MwPaletteClass *klass) {
  chosen_signal = mw_signal_new(klass, "chosen");
  changed_signal = mw_signal_new(klass, "changed");
  mw_ensure_types(MW_TYPE_FOCUS_GROUP, MW_TYPE_LAYERS_FIELD);
  mw_class_set_template(klass, "palette");
  mw_class_bind_child(klass, MwPalette, pages);
  mw_class_bind_child(klass, MwPalette, edit_thing);
  mw_class_bind_child(klass, MwPalette, layers_field);
  mw_class_bind_callback(klass, on_layers_changed);
  mw_class_bind_callback(klass, on_page_turned);
}

static void mw_palette_init(MwPalette *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  mw_hand_init(&self->hand, &mw_built_ins);
  for (MwShelf shelf = 0; shelf < MW_N_SHELVES; shelf++) {
    self->shelves[shelf] =
        g_object_new(GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE, "halign",
                     GTK_ALIGN_CENTER, "valign", GTK_ALIGN_START, NULL);
    mw_widget_set_label(GTK_WIDGET(self->shelves[shelf]), mw_shelf_title(shelf));
    gtk_stack_add_titled(self->pages, GTK_WIDGET(self->shelves[shelf]), NULL,
                         mw_shelf_title(shelf));
  }
}
