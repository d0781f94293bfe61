#include "app/deck/seed-popover.h"

#include "app/access/announce.h"

#include <glib/gi18n.h>

struct _MwSeedPopover {
  GtkPopover parent_instance;
  GtkEditable *seed_entry;
  GtkWidget *choices;
  GtkLabel *seed_note;
  MwSeed seed;
  gboolean is_pinned;
};

G_DEFINE_FINAL_TYPE(MwSeedPopover, mw_seed_popover, GTK_TYPE_POPOVER)

static void show_note(MwSeedPopover *self, gboolean is_refused) {
  mw_widget_set_class(GTK_WIDGET(self->seed_entry), "error", is_refused);
  mw_widget_set_class(GTK_WIDGET(self->seed_note), "error", is_refused);
  if (is_refused)
    mw_label_printf(self->seed_note, _("A seed is a whole number from 0 to %d."), MW_MAX_SEED);
  else
    gtk_label_set_text(self->seed_note, self->is_pinned
                                            ? _("This level pins its seed. See its details.")
                                            : _("The same seed and moves give the same game."));
}

/* Only while it is closed. Opening focuses the entry and selects its text, and X11 may drop a
 * selection that is made anew straight after. */
static void reset(MwSeedPopover *self) {
  g_autofree char *text = g_strdup_printf("%d", self->seed);
  gtk_editable_set_text(self->seed_entry, text);
  gtk_widget_set_visible(self->choices, !self->is_pinned);
  show_note(self, FALSE);
}

void mw_seed_popover_show_game(MwSeedPopover *self, const MwGame *game) {
  gtk_popover_popdown(GTK_POPOVER(self));
  self->seed = game->seed;
  self->is_pinned = game->stage->level.seed != MW_NO_SEED;
  reset(self);
}

static void on_accept(MwSeedPopover *self) {
  g_autofree char *text = g_strstrip(g_strdup(gtk_editable_get_text(self->seed_entry)));
  gint64 seed;
  if (!g_ascii_string_to_signed(text, 10, 0, MW_MAX_SEED, &seed, NULL)) {
    show_note(self, TRUE);
    return;
  }
  gtk_popover_popdown(GTK_POPOVER(self));
  gtk_widget_activate_action(GTK_WIDGET(self), "player.seed", "i", (int)seed);
}

/* With a pinned seed, nothing in it takes the focus. */
static void announce_note(MwSeedPopover *self) {
  if (self->is_pinned)
    mw_announce(self, gtk_label_get_text(self->seed_note));
}

static void mw_seed_popover_class_init(MwSeedPopoverClass *klass) {
  mw_class_set_template(klass, "seed-popover");
  mw_class_bind_child(klass, MwSeedPopover, seed_entry);
  mw_class_bind_child(klass, MwSeedPopover, choices);
  mw_class_bind_child(klass, MwSeedPopover, seed_note);
  mw_class_bind_callback(klass, reset);
  mw_class_bind_callback(klass, on_accept);
}

static void mw_seed_popover_init(MwSeedPopover *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  g_signal_connect_after(self, "map", G_CALLBACK(announce_note), NULL);
}
