#include "app/editor/toolbar.h"

#include "app/editor/board-menu.h"
#include "app/editor/desk/actions.h"
#include "app/editor/layers-button.h"
#include "app/widgets/menu-focus.h"

#include <glib/gi18n.h>

struct _MwToolbar {
  MwFocusGroup parent_instance;
  GtkMenuButton *symmetry, *board_menu;
  MwLayersButton *layers_button;
  GtkLabel *seed, *zoom;
  GtkWidget *reroll;
  MwCanvas *canvas;
};

G_DEFINE_FINAL_TYPE(MwToolbar, mw_toolbar, MW_TYPE_FOCUS_GROUP)

static void show_symmetry(MwToolbar *self, MwSymmetry symmetry) {
  g_autofree char *icon = g_strdup_printf("mw-mirror-%s-symbolic", mw_symmetry_name(symmetry));
  if (g_strcmp0(icon, gtk_menu_button_get_icon_name(self->symmetry)) != 0)
    gtk_menu_button_set_icon_name(self->symmetry, icon);
  mw_widget_set_class(GTK_WIDGET(self->symmetry), "in-use", symmetry != MW_SYMMETRY_NONE);
}

static void show_desk(MwToolbar *self, MwDesk *desk) {
  gboolean previews = desk->deal != MW_NO_SEED, is_pinned = desk->level.seed != MW_NO_SEED;
  show_symmetry(self, desk->symmetry);
  gtk_widget_set_visible(GTK_WIDGET(self->seed), previews);
  gtk_widget_set_visible(self->reroll, previews && !is_pinned);
  if (is_pinned)
    mw_label_printf(self->seed, _("Seed %d, pinned"), desk->level.seed);
  else
    mw_label_printf(self->seed, _("Seed %d"), desk->deal);
}

static void show_zoom(MwToolbar *self) {
  /* Translators: the zoom, in percent of the size at which the board fits. */
  mw_label_printf(self->zoom, _("%.0f%%"), 100 * mw_canvas_get_zoom(self->canvas));
}

/* The cursor comes into sight, to show which row and column the menu is about. */
static void make_board_menu(GtkMenuButton *button, gpointer data) {
  MwDesk *desk = mw_canvas_get_desk(MW_TOOLBAR(data)->canvas);
  mw_desk_put_cursor(desk, mw_desk_get_place(desk));
  g_autoptr(GMenuModel) model = mw_board_menu_new(desk->cursor);
  gtk_menu_button_set_menu_model(button, model);
}

void mw_toolbar_follow(MwToolbar *self, MwCanvas *canvas) {
  self->canvas = canvas;
  mw_listen(canvas, "moved", show_zoom, self);
  mw_listen(mw_canvas_get_desk(canvas), "changed", show_desk, self);
  mw_layers_button_follow(self->layers_button, mw_canvas_get_desk(canvas));
  gtk_menu_button_set_create_popup_func(self->board_menu, make_board_menu, self, NULL);
}

/* The focus goes back to the board, rather than to the menu's button. Each opening has a popover
 * of its own. */
void mw_toolbar_open_board_menu(MwToolbar *self) {
  gtk_menu_button_popup(self->board_menu);
  mw_refocus_after_menu(self->board_menu, G_CALLBACK(gtk_widget_grab_focus), self->canvas);
}

static void mw_toolbar_class_init(MwToolbarClass *klass) {
  g_type_ensure(MW_TYPE_LAYERS_BUTTON);
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_TOOLBAR);
  mw_class_set_template(klass, "toolbar");
  mw_class_bind_child(klass, MwToolbar, symmetry);
  mw_class_bind_child(klass, MwToolbar, board_menu);
  mw_class_bind_child(klass, MwToolbar, layers_button);
  mw_class_bind_child(klass, MwToolbar, seed);
  mw_class_bind_child(klass, MwToolbar, zoom);
  mw_class_bind_child(klass, MwToolbar, reroll);
}

static void mw_toolbar_init(MwToolbar *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
