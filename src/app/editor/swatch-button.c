#include "app/editor/swatch-button.h"

#include "app/editor/speech.h"
#include "app/widgets/direction.h"
#include "app/widgets/icon.h"

struct _MwSwatchButton {
  GtkToggleButton parent_instance;
  const MwThings *things;
  MwSwatch swatch;
};

G_DEFINE_FINAL_TYPE(MwSwatchButton, mw_swatch_button, GTK_TYPE_TOGGLE_BUTTON)

MwSwatchButton *mw_swatch_button_add(GtkFlowBox *box, int icon_size, GCallback handler,
                                     gpointer listener) {
  GtkWidget *button = g_object_new(MW_TYPE_SWATCH_BUTTON, "child", mw_icon_new(icon_size),
                                   "has-frame", FALSE, NULL);
  mw_listen(button, "clicked", handler, listener);
  gtk_flow_box_append(box, g_object_new(GTK_TYPE_FLOW_BOX_CHILD, "child", button, "focusable",
                                        FALSE, "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, NULL));
  return MW_SWATCH_BUTTON(button);
}

MwSwatchButton *mw_swatch_button_nth(GtkFlowBox *box, int index) {
  GtkFlowBoxChild *child = gtk_flow_box_get_child_at_index(box, index);
  return child ? MW_SWATCH_BUTTON(gtk_flow_box_child_get_child(child)) : NULL;
}

int mw_swatch_button_get_index(MwSwatchButton *self) {
  return gtk_flow_box_child_get_index(GTK_FLOW_BOX_CHILD(gtk_widget_get_parent(GTK_WIDGET(self))));
}

void mw_swatch_buttons_clear(GtkFlowBox *box) {
  for (GtkFlowBoxChild *child; (child = gtk_flow_box_get_child_at_index(box, 0));)
    gtk_flow_box_remove(box, GTK_WIDGET(child));
}

void mw_swatch_button_show(MwSwatchButton *self, const MwThings *things, MwSwatch swatch,
                           gboolean chosen) {
  gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(self), chosen);
  if (things == self->things && mw_swatch_equal(swatch, self->swatch))
    return;
  self->things = things;
  self->swatch = swatch;
  g_autofree char *name = mw_describe_swatch(things, swatch);
  g_autofree char *rule = mw_describe_swatch_rule(things, swatch);
  g_autofree char *tooltip = g_markup_printf_escaped("<b>%s</b>\n%s", name, rule);
  gtk_widget_set_tooltip_markup(GTK_WIDGET(self), tooltip);
  mw_widget_set_label(GTK_WIDGET(self), name);

  MwIcon *icon = MW_ICON(gtk_button_get_child(GTK_BUTTON(self)));
  if (swatch.is_fixture)
    mw_icon_show_fixture(icon, swatch.fixture);
  else
    mw_icon_show_item(icon, things, swatch.item);
}

MwSwatch mw_swatch_button_get(MwSwatchButton *self) {
  return self->swatch;
}

/* A flow box would take the arrows for a cursor of its own, which these buttons do without. */
static gboolean focus_neighbor(GtkWidget *widget, GVariant *offset, gpointer unused) {
  GtkFlowBox *box = GTK_FLOW_BOX(gtk_widget_get_ancestor(widget, GTK_TYPE_FLOW_BOX));
  int step = g_variant_get_int32(offset) * (mw_widget_is_rtl(box) ? -1 : 1);
  int index = mw_swatch_button_get_index(MW_SWATCH_BUTTON(widget)) + step;
  MwSwatchButton *neighbor = index < 0 ? NULL : mw_swatch_button_nth(box, index);
  return neighbor && gtk_widget_grab_focus(GTK_WIDGET(neighbor));
}

static void mw_swatch_button_class_init(MwSwatchButtonClass *klass) {
  gtk_widget_class_add_binding(GTK_WIDGET_CLASS(klass), GDK_KEY_Left, 0, focus_neighbor, "i", -1);
  gtk_widget_class_add_binding(GTK_WIDGET_CLASS(klass), GDK_KEY_Right, 0, focus_neighbor, "i", 1);
}

static void mw_swatch_button_init(MwSwatchButton *self) {
  gtk_widget_add_css_class(GTK_WIDGET(self), "swatch");
}
