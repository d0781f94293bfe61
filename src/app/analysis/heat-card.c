#include "app/analysis/cards.h"

struct _MwHeatCard {
  MwView parent_instance;
};

G_DEFINE_FINAL_TYPE(MwHeatCard, mw_heat_card, MW_TYPE_VIEW)

/* The buttons stand in the order of MwHeatKind. */
static void on_toggled(MwHeatCard *self, GtkWidget *button) {
  if (!gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(button)))
    return;
  MwHeatKind kind = MW_HEAT_NONE;
  while ((button = gtk_widget_get_prev_sibling(button)))
    kind++;
  mw_lab_set_heat(mw_view_get_lab(self), kind);
}

static void mw_heat_card_class_init(MwHeatCardClass *klass) {
  mw_class_set_template(klass, "heat-card");
  mw_class_bind_callback(klass, on_toggled);
}

static void mw_heat_card_init(MwHeatCard *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
