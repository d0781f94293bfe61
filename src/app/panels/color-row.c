#include "app/panels/color-row.h"

#include "app/panels/section.h"
#include "app/widgets/icon.h"

#include <glib/gi18n.h>

struct _MwColorRow {
  GtkBox parent_instance;
  MwIcon *icon;
  GtkWidget *slider, *weight;
  GtkLabel *share;
};

G_DEFINE_FINAL_TYPE(MwColorRow, mw_color_row, GTK_TYPE_BOX)

MwColorRow *mw_color_row_new(MwColor color) {
  const MwColorInfo *info = mw_color_info(color);
  MwColorRow *self = g_object_new(MW_TYPE_COLOR_ROW, NULL);
  g_autofree char *label = g_strdup_printf(_("Weight of the color %s"), _(info->label));
  mw_icon_show_item(self->icon, &mw_built_ins, mw_colored(MW_PIECE, color));
  gtk_widget_set_tooltip_text(GTK_WIDGET(self->icon), _(info->label));
  mw_widget_set_label(self->slider, label);
  mw_widget_set_label(self->weight, label);
  return self;
}

void mw_color_row_show(MwColorRow *self, int weight, int total_weight, gboolean is_mixed) {
  mw_control_set(self->slider, weight);
  mw_control_set(self->weight, weight);
  gboolean is_off = weight == 0 && !is_mixed;
  if (is_mixed || is_off)
    mw_label_printf(self->share, "%s", is_mixed ? _("mixed") : _("off"));
  else if (total_weight > 0)
    mw_label_printf(self->share, _("%.1f%%"), 100.0 * weight / total_weight);
  else
    gtk_label_set_text(self->share, "");
  mw_widget_set_class(GTK_WIDGET(self->share), "dim-label", is_off);
  mw_widget_set_class(GTK_WIDGET(self->icon), "dim-label", is_off);
  mw_widget_set_class(self->slider, "mixed", is_mixed);
  mw_widget_set_class(self->weight, "mixed", is_mixed);
}

static void mw_color_row_class_init(MwColorRowClass *klass) {
  g_type_ensure(MW_TYPE_ICON);
  mw_class_set_template(klass, "color-row");
  mw_class_bind_child(klass, MwColorRow, icon);
  mw_class_bind_child(klass, MwColorRow, slider);
  mw_class_bind_child(klass, MwColorRow, weight);
  mw_class_bind_child(klass, MwColorRow, share);
}

static void mw_color_row_init(MwColorRow *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  /* The slider does the stepping, so the number needs no buttons. */
  mw_spin_button_hide_steppers(self->weight);
}
