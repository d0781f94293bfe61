#include "app/deck/deck.h"

#include "app/deck/scrubber.h"
#include "app/deck/seed-popover.h"
#include "app/deck/shedding-row.h"
#include "app/player/transport.h"
#include "app/widgets/menu-focus.h"

#include <glib/gi18n.h>
#include <math.h>

struct _MwDeck {
  GtkBox parent_instance;
  GtkWidget *notice, *pause;
  GtkLabel *notice_text;
  MwScrubber *scrubber;
  GtkInscription *counter, *speed_text, *bot_text, *seed_text;
  GtkMenuButton *speed, *bots, *seed, *more;
  MwSeedPopover *seed_popover;
  GMenu *speed_menu, *bot_menu;
  guint changes; /* of the play, when its place was last shown */

  /* The host owns these, and outlives the bar. */
  MwArena *arena;
  GActionGroup *transport;
};

G_DEFINE_FINAL_TYPE(MwDeck, mw_deck, GTK_TYPE_BOX)

static const char *const speed_labels[MW_N_SPEEDS] = {N_("¼×"), N_("½×"), N_("1×"),
                                                      N_("2×"), N_("4×"), N_("Instant")};

static void show_pause(MwDeck *self, gboolean is_paused) {
  const char *icon = is_paused ? "media-playback-start-symbolic" : "media-playback-pause-symbolic";
  if (g_str_equal(icon, gtk_button_get_icon_name(GTK_BUTTON(self->pause))))
    return;
  gtk_button_set_icon_name(GTK_BUTTON(self->pause), icon);
  gtk_widget_set_tooltip_text(self->pause, is_paused ? _("Resume (P)") : _("Pause (P)"));
  mw_widget_set_label(self->pause, is_paused ? _("Resume") : _("Pause"));
}

/* It goes through every move, of which an endless game may have thousands: not for each frame. */
static void show_place(MwDeck *self, const MwPlay *play) {
  self->changes = mw_play_count_changes(play);
  mw_scrubber_show(self->scrubber, play);
  mw_inscription_printf(self->counter, "%u / %u",
                        mw_play_count_swaps(play, mw_play_get_position(play)),
                        mw_play_count_swaps(play, mw_play_get_length(play)));
}

static void show_bot(MwDeck *self, const MwPlay *play) {
  g_autoptr(GVariant) chosen = g_action_group_get_action_state(self->transport, "bot");
  const MwBot *bot = mw_bot_by_name(g_variant_get_string(chosen, NULL));
  if (mw_play_is_handed_over(play))
    gtk_inscription_set_text(self->bot_text, _("Take Over"));
  else
    /* Translators: a button. %s is the name of a bot. */
    mw_inscription_printf(self->bot_text, _("Watch %s"), mw_bot_label(bot));
}

static void show_play(MwDeck *self) {
  const MwPlay *play = mw_arena_get_play(self->arena);
  show_pause(self, mw_play_is_paused(play));
  if (self->changes != mw_play_count_changes(play))
    show_place(self, play);
  show_bot(self, play);
  gtk_inscription_set_text(self->speed_text, _(speed_labels[mw_play_get_speed(play)]));
}

static void on_started(MwDeck *self) {
  const MwPlay *play = mw_arena_get_play(self->arena);
  const MwGame *game = mw_play_get_game(play);
  mw_inscription_printf(self->seed_text, "%d", game->seed);
  gtk_inscription_set_min_chars(self->seed_text,
                                MAX(strlen(gtk_inscription_get_text(self->seed_text)), 5));
  mw_seed_popover_show_game(self->seed_popover, game);
  mw_deck_tell(self, NULL);
  show_place(self, play);
  show_play(self);
}

void mw_deck_tell(MwDeck *self, const char *text) {
  gtk_label_set_text(self->notice_text, text);
  gtk_widget_set_visible(self->notice, text != NULL);
}

/* Otherwise Space and the arrows would work the menu's button, and not the board. */
static void on_menu_closed(MwDeck *self) {
  if (gtk_widget_get_mapped(GTK_WIDGET(self)))
    gtk_widget_grab_focus(GTK_WIDGET(self->arena));
}

void mw_deck_attach(MwDeck *self, MwArena *arena, GActionGroup *transport) {
  self->arena = arena;
  self->transport = transport;
  mw_listen(arena, "started", on_started, self);
  mw_listen(arena, "advanced", show_play, self);
  GtkMenuButton *buttons[] = {self->speed, self->bots, self->seed, self->more};
  for (size_t i = 0; i < G_N_ELEMENTS(buttons); i++)
    mw_refocus_after_menu(buttons[i], G_CALLBACK(on_menu_closed), self);
}

static gboolean on_scrubbed(MwDeck *self, GtkScrollType scroll, double value) {
  double last = gtk_adjustment_get_upper(gtk_range_get_adjustment(GTK_RANGE(self->scrubber)));
  gtk_widget_activate_action(GTK_WIDGET(self), "deck.seek", "u",
                             (guint)lround(CLAMP(value, 0, last)));
  return GDK_EVENT_STOP;
}

static void on_notice_closed(MwDeck *self) {
  mw_deck_tell(self, NULL);
}

static void on_type_seed(GtkWidget *widget, const char *name, GVariant *unused) {
  gtk_menu_button_popup(MW_DECK(widget)->seed);
}

static void add_item(GMenu *menu, const char *label, const char *action, GVariant *target) {
  g_autoptr(GMenuItem) item = g_menu_item_new(label, NULL);
  g_menu_item_set_action_and_target_value(item, action, target);
  g_menu_append_item(menu, item);
}

static void mw_deck_class_init(MwDeckClass *klass) {
  gtk_widget_class_install_action(GTK_WIDGET_CLASS(klass), "bar.type-seed", NULL, on_type_seed);
  mw_ensure_types(MW_TYPE_SCRUBBER, MW_TYPE_SEED_POPOVER, MW_TYPE_SHEDDING_ROW);
  mw_class_set_template(klass, "deck");
  mw_class_bind_child(klass, MwDeck, notice);
  mw_class_bind_child(klass, MwDeck, notice_text);
  mw_class_bind_child(klass, MwDeck, pause);
  mw_class_bind_child(klass, MwDeck, scrubber);
  mw_class_bind_child(klass, MwDeck, counter);
  mw_class_bind_child(klass, MwDeck, speed);
  mw_class_bind_child(klass, MwDeck, speed_text);
  mw_class_bind_child(klass, MwDeck, speed_menu);
  mw_class_bind_child(klass, MwDeck, bots);
  mw_class_bind_child(klass, MwDeck, bot_text);
  mw_class_bind_child(klass, MwDeck, bot_menu);
  mw_class_bind_child(klass, MwDeck, seed);
  mw_class_bind_child(klass, MwDeck, seed_text);
  mw_class_bind_child(klass, MwDeck, seed_popover);
  mw_class_bind_child(klass, MwDeck, more);
  mw_class_bind_callback(klass, on_scrubbed);
  mw_class_bind_callback(klass, on_notice_closed);
}

static void mw_deck_init(MwDeck *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_widget_set_halign(GTK_WIDGET(gtk_menu_button_get_popover(self->more)), GTK_ALIGN_END);
  for (MwSpeed speed = 0; speed < MW_N_SPEEDS; speed++)
    add_item(self->speed_menu, _(speed_labels[speed]), "deck.speed", g_variant_new_int32(speed));
  for (const MwBot *const *bot = mw_bots; *bot; bot++)
    add_item(self->bot_menu, mw_bot_label(*bot), "deck.bot", g_variant_new_string((*bot)->name));
}
