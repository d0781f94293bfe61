#include "app/editor/palette.h"

#include "app/widgets/describe.h"
#include "app/widgets/icon.h"

#include <glib/gi18n.h>

enum { ICON_SIZE = 40 };

typedef struct {
  GtkToggleButton *button;
  MwItem item;
} Swatch;

struct _MwPalette {
  GtkBox parent_instance;
  GtkStack *pages;
  GtkBox *layout_page, *pieces_page, *obstacles_page, *floor_page;
  GArray *swatches;
  MwItem item;
};

G_DEFINE_FINAL_TYPE(MwPalette, mw_palette, GTK_TYPE_BOX)

static guint chosen_signal;

static void show_swatch(const Swatch *swatch) {
  GtkWidget *button = GTK_WIDGET(swatch->button);
  g_autofree char *name = mw_describe_item(&mw_built_ins, swatch->item);
  g_autofree char *tooltip =
      g_markup_printf_escaped("<b>%s</b>\n%s", name, _(mw_built_ins.rows[swatch->item.thing].rule));
  gtk_widget_set_tooltip_markup(button, tooltip);

  mw_widget_set_label(button, name);
  mw_icon_show_item(MW_ICON(gtk_button_get_child(GTK_BUTTON(button))), &mw_built_ins, swatch->item);
}

static GtkWidget *page_of(const Swatch *swatch) {
  return gtk_widget_get_parent(GTK_WIDGET(swatch->button));
}

/* Specials come in every color. Rather than show them all, they follow the last color chosen. */
static void tint_specials(MwPalette *self, MwColor color) {
  for (guint i = 0; i < self->swatches->len; i++) {
    Swatch *swatch = &g_array_index(self->swatches, Swatch, i);
    if (mw_thing_is(&mw_built_ins, swatch->item.thing, MW_SPECIAL)) {
      swatch->item = mw_colored(swatch->item.thing, color);
      show_swatch(swatch);
    }
  }
}

void mw_palette_choose(MwPalette *self, MwItem item) {
  self->item = item;
  if (mw_thing_is(&mw_built_ins, item.thing, MW_COLORED))
    tint_specials(self, item.color);
  GtkWidget *page = NULL;
  for (guint i = 0; i < self->swatches->len; i++) {
    const Swatch *swatch = &g_array_index(self->swatches, Swatch, i);
    gboolean chosen = mw_item_equal(swatch->item, item);
    gtk_toggle_button_set_active(swatch->button, chosen);
    /* The random piece is on two pages, and choosing it must not turn to the other. */
    if (chosen && (!page || page_of(swatch) == gtk_stack_get_visible_child(self->pages)))
      page = page_of(swatch);
  }
  gtk_stack_set_visible_child(self->pages, page);
  g_signal_emit(self, chosen_signal, 0);
}

MwItem mw_palette_get_item(MwPalette *self) {
  return self->item;
}

static void on_swatch_clicked(MwPalette *self, GtkToggleButton *button) {
  for (guint i = 0; i < self->swatches->len; i++)
    if (g_array_index(self->swatches, Swatch, i).button == button)
      mw_palette_choose(self, g_array_index(self->swatches, Swatch, i).item);
}

static void add_swatch(MwPalette *self, GtkBox *page, MwItem item) {
  Swatch swatch = {g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", mw_icon_new(ICON_SIZE),
                                "has-frame", FALSE, NULL),
                   item};
  mw_listen(swatch.button, "clicked", on_swatch_clicked, self);
  gtk_box_append(page, GTK_WIDGET(swatch.button));
  g_array_append_val(self->swatches, swatch);
  show_swatch(&swatch);
}

static GtkBox *page_for(MwPalette *self, MwThing thing) {
  if (mw_built_ins.rows[thing].layer == MW_LAYER_FLOOR)
    return self->floor_page;
  if (mw_thing_is(&mw_built_ins, thing, MW_NOT_A_CELL | MW_VACANT))
    return self->layout_page;
  return mw_thing_is(&mw_built_ins, thing, MW_PLAIN | MW_SPECIAL) ? self->pieces_page
                                                                  : self->obstacles_page;
}

static void add_thing(MwPalette *self, MwThing thing) {
  GtkBox *page = page_for(self, thing);
  for (int layers = 1; layers <= MAX(1, mw_built_ins.rows[thing].max_layers); layers++)
    add_swatch(self, page, mw_layered(thing, layers));
  if (mw_thing_is(&mw_built_ins, thing, MW_PLAIN))
    for (MwColor color = 0; color < MW_N_COLORS; color++)
      add_swatch(self, page, mw_colored(thing, color));
}

static void mw_palette_finalize(GObject *object) {
  g_array_unref(MW_PALETTE(object)->swatches);
  G_OBJECT_CLASS(mw_palette_parent_class)->finalize(object);
}

static void mw_palette_class_init(MwPaletteClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = mw_palette_finalize;
  chosen_signal = mw_signal_new(klass, "chosen");
  mw_class_set_template(klass, "palette");
  mw_class_bind_child(klass, MwPalette, pages);
  mw_class_bind_child(klass, MwPalette, layout_page);
  mw_class_bind_child(klass, MwPalette, pieces_page);
  mw_class_bind_child(klass, MwPalette, obstacles_page);
  mw_class_bind_child(klass, MwPalette, floor_page);
}

static void mw_palette_init(MwPalette *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  self->swatches = g_array_new(FALSE, FALSE, sizeof(Swatch));
  add_swatch(self, self->layout_page, mw_item(MW_PIECE));
  for (MwThing thing = 0; thing < MW_N_BUILT_INS; thing++)
    if (!mw_thing_is(&mw_built_ins, thing, MW_PLAY_ONLY))
      add_thing(self, thing);
}
