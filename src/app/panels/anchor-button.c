#include "app/panels/anchor-button.h"

#include "app/widgets/appearance.h"

#include <glib/gi18n.h>

struct _MwAnchorButton {
  AdwBin parent_instance;
  GtkMenuButton *button;
  GtkDrawingArea *icon;
  GtkGrid *grid;
  GtkWidget *choices[MW_N_ANCHORS];
  MwAnchor anchor;
};

G_DEFINE_FINAL_TYPE(MwAnchorButton, mw_anchor_button, ADW_TYPE_BIN)

static const char *const labels[MW_N_ANCHORS] = {
    N_("Top Left"), N_("Top"),         N_("Top Right"), N_("Left"),         N_("Center"),
    N_("Right"),    N_("Bottom Left"), N_("Bottom"),    N_("Bottom Right"),
};

MwAnchor mw_anchor_button_get_anchor(MwAnchorButton *self) {
  return self->anchor;
}

/* Nine dots, of which the anchor's is a square. */
static void draw_anchor(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer anchor) {
  enum { PITCH = 5, DOT = 2, SQUARE = 6 };
  GdkRGBA color;
  gtk_style_context_get_color(gtk_widget_get_style_context(GTK_WIDGET(area)), &color);
  for (int place = 0; place < MW_N_ANCHORS; place++) {
    gboolean is_anchor = place == *(const int *)anchor;
    int side = is_anchor ? SQUARE : DOT;
    int x = (width - side) / 2 + (place % MW_ANCHORS_ACROSS - 1) * PITCH;
    int y = (height - side) / 2 + (place / MW_ANCHORS_ACROSS - 1) * PITCH;
    cairo_set_source_rgba(cr, color.red, color.green, color.blue,
                          color.alpha * (is_anchor ? 1 : mw_dim_opacity(0.5F)));
    cairo_rectangle(cr, x, y, side, side);
    cairo_fill(cr);
  }
}

static void show_in(GtkDrawingArea *area, int anchor) {
  gtk_drawing_area_set_draw_func(area, draw_anchor, g_memdup2(&anchor, sizeof anchor), g_free);
}

static void set_anchor(MwAnchorButton *self, MwAnchor anchor) {
  self->anchor = anchor;
  g_autofree char *text = g_strdup_printf(_("Anchor for Resizing: %s"), _(labels[anchor]));
  gtk_widget_set_tooltip_text(GTK_WIDGET(self->button), text);
  mw_widget_set_label(GTK_WIDGET(self->button), text);
  gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(self->choices[anchor]), TRUE);
  show_in(self->icon, (int)anchor);
}

static void on_chosen(MwAnchorButton *self, GtkWidget *choice) {
  for (MwAnchor anchor = 0; anchor < MW_N_ANCHORS; anchor++)
    if (self->choices[anchor] == choice)
      set_anchor(self, anchor);
  gtk_menu_button_popdown(self->button);
}

static void on_opened(MwAnchorButton *self) {
  gtk_widget_grab_focus(self->choices[self->anchor]);
}

static void add_choice(MwAnchorButton *self, int anchor) {
  enum { SIZE = 28 };
  GtkDrawingArea *icon =
      g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", SIZE, "content-height", SIZE, NULL);
  show_in(icon, anchor);
  GtkWidget *choice = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", icon, "group", self->choices[0],
                                   "tooltip-text", _(labels[anchor]), "has-frame", FALSE, NULL);
  gtk_widget_add_css_class(choice, "image-button");
  mw_widget_set_label(choice, _(labels[anchor]));
  mw_listen(choice, "clicked", on_chosen, self);
  gtk_grid_attach(self->grid, choice, anchor % MW_ANCHORS_ACROSS, anchor / MW_ANCHORS_ACROSS, 1, 1);
  self->choices[anchor] = choice;
}

static void mw_anchor_button_class_init(MwAnchorButtonClass *klass) {
  mw_class_set_template(klass, "anchor-button");
  mw_class_bind_child(klass, MwAnchorButton, button);
  mw_class_bind_child(klass, MwAnchorButton, icon);
  mw_class_bind_child(klass, MwAnchorButton, grid);
  mw_class_bind_callback(klass, on_opened);
}

static void mw_anchor_button_init(MwAnchorButton *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_widget_set_direction(GTK_WIDGET(self->grid), GTK_TEXT_DIR_LTR); /* as the board is */
  for (int anchor = 0; anchor < MW_N_ANCHORS; anchor++)
    add_choice(self, anchor);
  set_anchor(self, MW_ANCHOR_TOP_LEFT);
}
