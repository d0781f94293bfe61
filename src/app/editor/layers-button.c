#include "app/editor/layers-button.h"

#include <glib/gi18n.h>

typedef enum { HIDE, LOCK, N_SWITCHES } Switch;

/* While each is off, and on. */
static const char *const icons[N_SWITCHES][2] = {
    [HIDE] = {"view-reveal-symbolic", "view-conceal-symbolic"},
    [LOCK] = {"changes-allow-symbolic", "changes-prevent-symbolic"},
};

struct _MwLayersButton {
  AdwBin parent_instance;
  GtkWidget *layers, *icon, *count, *padlock;
  GtkGrid *grid;
  GtkWidget *buttons[N_SWITCHES][MW_N_STRATA];
  MwDesk *desk;
};

G_DEFINE_FINAL_TYPE(MwLayersButton, mw_layers_button, ADW_TYPE_BIN)

static MwStrata read_switches(MwLayersButton *self, Switch which) {
  MwStrata strata = 0;
  for (MwStratum stratum = 0; stratum < MW_N_STRATA; stratum++)
    if (gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(self->buttons[which][stratum])))
      strata |= MW_STRATUM_BIT(stratum);
  return strata;
}

static void on_clicked(MwLayersButton *self) {
  mw_desk_set_strata(self->desk, read_switches(self, HIDE), read_switches(self, LOCK));
}

static void show_switches(MwLayersButton *self, Switch which, MwStrata strata) {
  for (MwStratum stratum = 0; stratum < MW_N_STRATA; stratum++) {
    GtkButton *button = GTK_BUTTON(self->buttons[which][stratum]);
    gboolean on = (strata & MW_STRATUM_BIT(stratum)) != 0;
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(button), on);
    if (g_strcmp0(gtk_button_get_icon_name(button), icons[which][on]) != 0)
      gtk_button_set_icon_name(button, icons[which][on]);
  }
}

/* The toolbar has room for one count. What is hidden matters more, and locks have their icon. */
static void show_face(MwLayersButton *self, int hidden, int locked) {
  if (hidden > 0)
    mw_label_printf(GTK_LABEL(self->count), ngettext("%d hidden", "%d hidden", hidden), hidden);
  else
    mw_label_printf(GTK_LABEL(self->count), ngettext("%d locked", "%d locked", locked), locked);
  gtk_widget_set_visible(self->count, hidden + locked > 0);
  gtk_widget_set_visible(self->icon, locked == 0);
  gtk_widget_set_visible(self->padlock, locked > 0);
  mw_widget_set_class(self->layers, "alerting", hidden + locked > 0);
}

static void show_desk(MwLayersButton *self) {
  show_switches(self, HIDE, self->desk->hidden);
  show_switches(self, LOCK, self->desk->locked);
  show_face(self, __builtin_popcount(self->desk->hidden), __builtin_popcount(self->desk->locked));
}

void mw_layers_button_follow(MwLayersButton *self, MwDesk *desk) {
  self->desk = desk;
  mw_listen(desk, "changed", show_desk, self);
}

static void add_row(MwLayersButton *self, MwStratum stratum) {
  int row = MW_N_STRATA - 1 - (int)stratum;
  gtk_grid_attach(
      self->grid,
      g_object_new(GTK_TYPE_LABEL, "label", mw_stratum_label(stratum), "xalign", 0.0, NULL), 0, row,
      1, 1);
  for (Switch which = 0; which < N_SWITCHES; which++) {
    /* Translators: the name of a layer. */
    g_autofree char *label =
        g_strdup_printf(which == HIDE ? _("Hide %s") : _("Lock %s"), mw_stratum_label(stratum));
    GtkWidget *button =
        g_object_new(GTK_TYPE_TOGGLE_BUTTON, "has-frame", FALSE, "tooltip-text", label, NULL);
    mw_widget_set_label(button, label);
    mw_listen(button, "clicked", on_clicked, self);
    gtk_grid_attach(self->grid, button, 1 + (int)which, row, 1, 1);
    self->buttons[which][stratum] = button;
  }
}

static void mw_layers_button_class_init(MwLayersButtonClass *klass) {
  mw_class_set_template(klass, "layers-button");
  mw_class_bind_child(klass, MwLayersButton, layers);
  mw_class_bind_child(klass, MwLayersButton, icon);
  mw_class_bind_child(klass, MwLayersButton, count);
  mw_class_bind_child(klass, MwLayersButton, padlock);
  mw_class_bind_child(klass, MwLayersButton, grid);
}

static void mw_layers_button_init(MwLayersButton *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  for (int stratum = MW_N_STRATA - 1; stratum >= 0; stratum--)
    add_row(self, stratum);
}
