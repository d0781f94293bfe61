#include "app/player/booster-button.h"

#include "app/widgets/icon.h"

#include <glib/gi18n.h>

struct _MwBoosterButton {
  GtkButton parent_instance;
  MwIcon *icon;
  GtkLabel *count;
  MwBooster booster;
  int left; /* as shown */
  gboolean is_armed;
};

G_DEFINE_FINAL_TYPE(MwBoosterButton, mw_booster_button, GTK_TYPE_BUTTON)

MwBoosterButton *mw_booster_button_new(MwBooster booster) {
  MwBoosterButton *self = g_object_new(MW_TYPE_BOOSTER_BUTTON, NULL);
  const MwBoosterInfo *info = mw_booster_info(booster);
  self->booster = booster;
  self->left = -1;
  mw_icon_show_booster(self->icon, booster);
  /* Translators: a booster, its key, and what it does. */
  g_autofree char *tooltip =
      g_strdup_printf(_("%s (key %d)\n%s"), _(info->label), booster + 1, _(info->rule));
  gtk_widget_set_tooltip_text(GTK_WIDGET(self), tooltip);
  return self;
}

void mw_booster_button_show(MwBoosterButton *self, int left, gboolean is_armed) {
  if (left == self->left && is_armed == self->is_armed)
    return;
  self->left = left;
  self->is_armed = is_armed;
  mw_label_printf(self->count, "%d", left);
  mw_widget_set_class(GTK_WIDGET(self), "armed", is_armed);
  /* Translators: a booster, and how many of it are left. */
  g_autofree char *label = g_strdup_printf(ngettext("%s, %d left", "%s, %d left", left),
                                           _(mw_booster_info(self->booster)->label), left);
  mw_widget_set_label(GTK_WIDGET(self), label);
  gtk_accessible_update_state(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_STATE_PRESSED, is_armed, -1);
}

/* Not by "action-name", which would take the button's sensitivity from the one action of all. */
static void mw_booster_button_clicked(GtkButton *button) {
  gtk_widget_activate_action(GTK_WIDGET(button), "arena.boost", "i",
                             MW_BOOSTER_BUTTON(button)->booster);
}

static void mw_booster_button_class_init(MwBoosterButtonClass *klass) {
  GTK_BUTTON_CLASS(klass)->clicked = mw_booster_button_clicked;
  g_type_ensure(MW_TYPE_ICON);
  mw_class_set_template(klass, "booster-button");
  mw_class_bind_child(klass, MwBoosterButton, icon);
  mw_class_bind_child(klass, MwBoosterButton, count);
}

static void mw_booster_button_init(MwBoosterButton *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
