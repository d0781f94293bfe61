#include "app/widgets/focus-group.h"

G_DEFINE_TYPE(MwFocusGroup, mw_focus_group, GTK_TYPE_BOX)

static gboolean focus_chosen(GtkWidget *widget) {
  if (!gtk_widget_get_mapped(widget))
    return FALSE;
  if (gtk_widget_get_state_flags(widget) & GTK_STATE_FLAG_SELECTED &&
      gtk_widget_get_focusable(widget))
    return gtk_widget_grab_focus(widget);
  if (GTK_IS_TOGGLE_BUTTON(widget))
    return gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(widget)) && gtk_widget_grab_focus(widget);
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
       child = gtk_widget_get_next_sibling(child))
    if (focus_chosen(child))
      return TRUE;
  return FALSE;
}

static gboolean has_open_popover(GtkWidget *widget) {
  GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(widget));
  return focus && gtk_widget_get_native(focus) != gtk_widget_get_native(widget);
}

static gboolean mw_focus_group_focus(GtkWidget *widget, GtkDirectionType direction) {
  gboolean is_tab = (direction == GTK_DIR_TAB_FORWARD || direction == GTK_DIR_TAB_BACKWARD) &&
                    !has_open_popover(widget);
  if (is_tab && gtk_widget_get_focus_child(widget))
    return FALSE;
  return (is_tab && focus_chosen(widget)) ||
         GTK_WIDGET_CLASS(mw_focus_group_parent_class)->focus(widget, direction);
}

static void mw_focus_group_class_init(MwFocusGroupClass *klass) {
  GTK_WIDGET_CLASS(klass)->focus = mw_focus_group_focus;
}

static void mw_focus_group_init(MwFocusGroup *self) {}
