#include "app/widgets/cell-focus.h"

#include <glib/gi18n.h>

typedef struct {
  char *text;
} MwCellFocusPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(MwCellFocus, mw_cell_focus, GTK_TYPE_WIDGET)

void mw_cell_focus_say(MwCellFocus *self, char *text) {
  MwCellFocusPrivate *priv = mw_cell_focus_get_instance_private(self);
  if (g_strcmp0(text, priv->text) != 0)
    mw_widget_set_label(GTK_WIDGET(self), text);
  g_free(priv->text);
  priv->text = text;
}

const char *mw_cell_focus_get_text(MwCellFocus *self) {
  const MwCellFocusPrivate *priv = mw_cell_focus_get_instance_private(self);
  return priv->text;
}

void mw_cell_focus_tell(MwCellFocus *self, const char *news) {
  mw_widget_set_description(GTK_WIDGET(self), news);
}

static void tell_usage(MwCellFocus *self) {
  if (!gtk_widget_has_focus(GTK_WIDGET(self)))
    mw_cell_focus_tell(self, _(MW_CELL_FOCUS_GET_CLASS(self)->usage));
}

void mw_cell_focus_place(MwCellFocus *self, GdkRectangle area) {
  gtk_widget_measure(GTK_WIDGET(self), GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
  gtk_widget_size_allocate(GTK_WIDGET(self), &area, -1);
}

MwDirection mw_direction_of_key(guint key) {
  static const guint arrows[MW_N_DIRECTIONS][2] = {[MW_DOWN] = {GDK_KEY_Down, GDK_KEY_KP_Down},
                                                   [MW_UP] = {GDK_KEY_Up, GDK_KEY_KP_Up},
                                                   [MW_LEFT] = {GDK_KEY_Left, GDK_KEY_KP_Left},
                                                   [MW_RIGHT] = {GDK_KEY_Right, GDK_KEY_KP_Right}};
  MwDirection direction = 0;
  while (direction < MW_N_DIRECTIONS && key != arrows[direction][0] && key != arrows[direction][1])
    direction++;
  return direction;
}

gboolean mw_key_activates(guint key) {
  return key == GDK_KEY_space || key == GDK_KEY_KP_Space || key == GDK_KEY_Return ||
         key == GDK_KEY_KP_Enter || key == GDK_KEY_ISO_Enter;
}

static void mw_cell_focus_constructed(GObject *object) {
  G_OBJECT_CLASS(mw_cell_focus_parent_class)->constructed(object);
  g_signal_connect(object, "notify::has-focus", G_CALLBACK(tell_usage), NULL);
  tell_usage(MW_CELL_FOCUS(object));
}

static void mw_cell_focus_finalize(GObject *object) {
  MwCellFocusPrivate *priv = mw_cell_focus_get_instance_private(MW_CELL_FOCUS(object));
  g_free(priv->text);
  G_OBJECT_CLASS(mw_cell_focus_parent_class)->finalize(object);
}

static void mw_cell_focus_class_init(MwCellFocusClass *klass) {
  G_OBJECT_CLASS(klass)->constructed = mw_cell_focus_constructed;
  G_OBJECT_CLASS(klass)->finalize = mw_cell_focus_finalize;
  gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "cellcursor");
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_GRID_CELL);
}

static void mw_cell_focus_init(MwCellFocus *self) {
  g_object_set(self, "focusable", TRUE, "can-target", FALSE, NULL);
}
