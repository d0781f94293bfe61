#include "app/player/player.h"

#include "app/analysis/versus-card.h"
#include "app/deck/deck.h"
#include "app/deck/game-actions.h"
#include "app/deck/transport-actions.h"
#include "app/player/transport.h"
#include "app/playlog/scribe.h"

#include <glib/gi18n.h>

struct _MwPlayer {
  MwView parent_instance;
  MwArena *arena;
  MwDeck *deck;
  GtkWidget *new_deal, *play_on;
  GtkButton *play_again;
  GActionGroup *transport;
  gboolean active;
  MwSheet *sheet; /* weak: the one that the game is of */
};

G_DEFINE_FINAL_TYPE(MwPlayer, mw_player, MW_TYPE_VIEW)

/* One who goes through the levels by the arrow keys must be able to go on. */
static void take_focus(MwPlayer *self) {
  GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(GTK_WIDGET(self)));
  if (!focus || !gtk_widget_get_ancestor(focus, GTK_TYPE_LIST_VIEW))
    gtk_widget_grab_focus(GTK_WIDGET(self));
}

static void start(MwPlayer *self, MwSeed seed, const GArray *script) {
  if (!self->active || !mw_view_get_sheet(self))
    return;
  g_set_weak_pointer(&self->sheet, mw_view_get_sheet(self));
  const MwEntry *entry = mw_sheet_get_entry(self->sheet);
  gboolean is_pinned = entry->level.seed != MW_NO_SEED;
  gtk_widget_set_visible(self->new_deal, !is_pinned);
  gtk_button_set_label(self->play_again, is_pinned ? _("Restart") : _("New Deal"));
  mw_arena_start(self->arena, entry, seed, script);
  take_focus(self);
}

static void deal(MwPlayer *self) {
  start(self, mw_fresh_seed(), NULL);
}

static void restart(MwPlayer *self) {
  const MwPlay *play = mw_arena_get_play(self->arena);
  if (play)
    start(self, mw_play_get_game(play)->seed, NULL);
}

/* A game is logged under its level's id. */
static gboolean plays_alike(const MwEntry *a, const MwEntry *b) {
  return g_str_equal(a->id, b->id) && mw_level_equal(&a->level, &b->level) &&
         mw_tutorial_equal(&a->tutorial, &b->tutorial);
}

static void show_level(MwView *view) {
  MwPlayer *self = MW_PLAYER(view);
  const MwEntry *playing = mw_arena_get_entry(self->arena);
  MwSheet *sheet = mw_view_get_sheet(self);
  if (!sheet)
    mw_arena_stop(self->arena);
  else if (!playing || sheet != self->sheet)
    deal(self);
  else if (!plays_alike(mw_sheet_get_entry(sheet), playing))
    restart(self);
  else
    mw_arena_set_title(self->arena, mw_entry_title(mw_sheet_get_entry(sheet)));
}

void mw_player_set_active(MwPlayer *self, gboolean active) {
  self->active = active;
  show_level(MW_VIEW(self));
}

const MwPlay *mw_player_get_play(MwPlayer *self) {
  return mw_arena_get_play(self->arena);
}

GActionGroup *mw_player_get_transport(MwPlayer *self) {
  return self->transport;
}

void mw_player_tell(MwPlayer *self, const char *text) {
  mw_deck_tell(self->deck, text);
}

void mw_player_watch(MwPlayer *self, MwSeed seed, const GArray *moves, const char *title) {
  start(self, seed, moves);
  MwSeed played = mw_play_get_game(mw_arena_get_play(self->arena))->seed;
  /* Translators: %s is "A win" or "A typical loss". */
  g_autofree char *subtitle = g_strdup_printf(_("%s, on seed %d"), title, played);
  mw_arena_set_subtitle(self->arena, subtitle);
}

static void on_restart(GtkWidget *widget, const char *name, GVariant *unused) {
  restart(MW_PLAYER(widget));
}

static void on_deal(GtkWidget *widget, const char *name, GVariant *unused) {
  deal(MW_PLAYER(widget));
}

static void on_seed(GtkWidget *widget, const char *name, GVariant *seed) {
  start(MW_PLAYER(widget), g_variant_get_int32(seed), NULL);
}

static void name_bot(MwPlayer *self) {
  const MwPlay *play = mw_player_get_play(self);
  const MwBot *bot = mw_play_get_bot(play);
  if (!bot || !(mw_play_get_assists(play) & MW_ASSIST_BOT))
    return;
  MwSeed seed = mw_play_get_game(play)->seed;
  /* Translators: %s is the name of a bot. */
  g_autofree char *subtitle =
      g_strdup_printf(_("Seed %d, with moves by %s"), seed, mw_bot_label(bot));
  mw_arena_set_subtitle(self->arena, subtitle);
}

static void on_ended(MwPlayer *self) {
  const MwGame *game = mw_play_get_game(mw_player_get_play(self));
  gtk_widget_set_visible(self->play_on,
                         game->status == MW_LOST && game->ending == MW_END_OUT_OF_MOVES);
}

static gboolean mw_player_grab_focus(GtkWidget *widget) {
  return gtk_widget_grab_focus(GTK_WIDGET(MW_PLAYER(widget)->arena));
}

static void mw_player_finalize(GObject *object) {
  g_clear_weak_pointer(&MW_PLAYER(object)->sheet);
  g_object_unref(MW_PLAYER(object)->transport);
  G_OBJECT_CLASS(mw_player_parent_class)->finalize(object);
}

static void mw_player_class_init(MwPlayerClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->finalize = mw_player_finalize;
  widget_class->focus = mw_bin_focus;
  widget_class->grab_focus = mw_player_grab_focus;
  MW_VIEW_CLASS(klass)->level_changed = show_level;
  gtk_widget_class_install_action(widget_class, "player.restart", NULL, on_restart);
  gtk_widget_class_install_action(widget_class, "player.deal", NULL, on_deal);
  gtk_widget_class_install_action(widget_class, "player.seed", "i", on_seed);
  mw_game_actions_install(klass);
  mw_ensure_types(MW_TYPE_ARENA, MW_TYPE_DECK, MW_TYPE_VERSUS_CARD);
  mw_class_set_template(klass, "player");
  mw_class_bind_child(klass, MwPlayer, arena);
  mw_class_bind_child(klass, MwPlayer, deck);
  mw_class_bind_child(klass, MwPlayer, new_deal);
  mw_class_bind_child(klass, MwPlayer, play_on);
  mw_class_bind_child(klass, MwPlayer, play_again);
  mw_class_bind_callback(klass, name_bot);
  mw_class_bind_callback(klass, on_ended);
}

static void mw_player_init(MwPlayer *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  self->transport = mw_transport_actions_new(self->arena);
  gtk_widget_insert_action_group(GTK_WIDGET(self), "deck", self->transport);
  mw_deck_attach(self->deck, self->arena, self->transport);
  mw_log_games_of(self->arena);
}
