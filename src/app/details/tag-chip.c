#include "app/details/tag-chip.h"

#include <glib/gi18n.h>

struct _MwTagChip {
  GtkBox parent_instance;
  GtkLabel *tag, *offered, *count;
  GtkWidget *add, *spread, *remove;
};

G_DEFINE_FINAL_TYPE(MwTagChip, mw_tag_chip, GTK_TYPE_BOX)

/* Takes the purpose. */
static void offer(GtkWidget *button, const char *action, const char *tag, char *purpose) {
  gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "s", tag);
  gtk_actionable_set_action_name(GTK_ACTIONABLE(button), action);
  gtk_widget_set_tooltip_text(button, purpose);
  mw_widget_set_label(button, purpose);
  gtk_widget_set_visible(button, TRUE);
  g_free(purpose);
}

GtkWidget *mw_tag_chip_new(const char *tag, guint count, guint n_levels) {
  MwTagChip *self = g_object_new(MW_TYPE_TAG_CHIP, NULL);
  gboolean is_partial = count > 0 && count < n_levels;
  gtk_label_set_text(count > 0 ? self->tag : self->offered, tag);
  gtk_widget_set_visible(GTK_WIDGET(self->tag), count > 0);
  gtk_widget_set_visible(GTK_WIDGET(self->count), is_partial);
  /* Translators: so many of the selected levels have a tag. */
  mw_label_printf(self->count, _("%u/%u"), count, n_levels);
  if (count == 0)
    offer(self->add, "tags.add", tag, g_strdup_printf(_("Add the tag “%s”"), tag));
  else
    offer(self->remove, "tags.remove", tag, g_strdup_printf(_("Remove the tag “%s”"), tag));
  if (is_partial)
    offer(self->spread, "tags.add", tag, g_strdup_printf(_("Give all the tag “%s”"), tag));
  mw_widget_set_class(GTK_WIDGET(self), "partial", is_partial);
  mw_widget_set_class(GTK_WIDGET(self), "offer", count == 0);
  return GTK_WIDGET(self);
}

static void mw_tag_chip_class_init(MwTagChipClass *klass) {
  mw_class_set_template(klass, "tag-chip");
  mw_class_bind_child(klass, MwTagChip, tag);
  mw_class_bind_child(klass, MwTagChip, offered);
  mw_class_bind_child(klass, MwTagChip, count);
  mw_class_bind_child(klass, MwTagChip, add);
  mw_class_bind_child(klass, MwTagChip, spread);
  mw_class_bind_child(klass, MwTagChip, remove);
}

static void mw_tag_chip_init(MwTagChip *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
