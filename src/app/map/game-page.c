#include "app/map/game-page.h"

#include "app/player/arena.h"
#include "app/player/replay-copy.h"
#include "app/player/transport.h"
#include "app/playlog/scribe.h"
#include "app/widgets/describe.h"

#include <glib/gi18n.h>

struct _MwGamePage {
  AdwBin parent_instance;
  MwArena *arena;
  GtkLabel *record, *news;
  GtkWidget *again, *to_map, *next;
  GtkWidget *suggested; /* one of those, once the game has ended */

  const MwCampaign *campaign;
  guint position;
  gboolean is_counted;
  gboolean is_new_best, was_complete; /* of the game that is counted, and the pack before it */

  /* The last game that was left after a move. */
  MwEntry *last_entry;
  MwSeed last_seed;
  GArray *last_moves;
};

G_DEFINE_FINAL_TYPE(MwGamePage, mw_game_page, ADW_TYPE_BIN)

static const MwGame *game_of(MwGamePage *self) {
  const MwPlay *play = mw_arena_get_play(self->arena);
  return play ? mw_play_get_game(play) : NULL;
}

static void count_game(MwGamePage *self) {
  if (self->is_counted)
    return;
  self->is_counted = TRUE;
  self->was_complete = mw_campaign_is_complete(self->campaign);
  self->is_new_best = mw_campaign_add_game(self->campaign, self->position, game_of(self));
}

/* The program may be ended before the last cascade is, so the result does not wait for that. */
static void on_advanced(MwGamePage *self) {
  if (game_of(self)->status != MW_PLAYING)
    count_game(self);
}

static gboolean has_moves(const MwPlay *play) {
  return mw_play_get_moves(play)->len > 0;
}

static void forget_last_game(MwGamePage *self) {
  g_clear_pointer(&self->last_entry, mw_entry_unref);
  g_clear_pointer(&self->last_moves, g_array_unref);
}

static void leave_game(MwGamePage *self) {
  const MwPlay *play = mw_arena_get_play(self->arena);
  if (!play)
    return;
  count_game(self);
  if (!has_moves(play))
    return;
  forget_last_game(self);
  self->last_entry = mw_entry_ref(mw_arena_get_entry(self->arena));
  self->last_seed = game_of(self)->seed;
  self->last_moves = mw_play_list_moves(play);
}

void mw_game_page_start(MwGamePage *self, const MwCampaign *campaign, guint position, MwSeed seed) {
  leave_game(self);
  self->campaign = campaign;
  self->position = position;
  self->suggested = NULL;
  self->is_counted = FALSE;
  mw_arena_start(self->arena, mw_pack_entry(campaign->pack, position),
                 seed == MW_NO_SEED ? mw_fresh_seed() : seed, NULL);
}

void mw_game_page_stop(MwGamePage *self) {
  leave_game(self);
  mw_arena_stop(self->arena);
}

gboolean mw_game_page_has_replay(MwGamePage *self) {
  return game_of(self) || self->last_entry;
}

void mw_game_page_copy_replay(MwGamePage *self) {
  const MwPlay *play = mw_arena_get_play(self->arena);
  const MwEntry *entry = mw_arena_get_entry(self->arena);
  if (play && (has_moves(play) || entry != self->last_entry))
    mw_copy_replay(GTK_WIDGET(self), entry, play);
  else
    mw_copy_moves(GTK_WIDGET(self), self->last_entry, self->last_seed, self->last_moves);
}

static void show_record(MwGamePage *self, const MwBest *best) {
  g_autofree char *score = mw_describe_number(best ? best->score : 0);
  if (self->is_new_best)
    gtk_label_set_text(self->record, _("New best!"));
  else
    mw_label_printf(self->record, _("Best score: %s"), score);
  mw_widget_set_class(GTK_WIDGET(self->record), "new-best", self->is_new_best);
  gtk_widget_set_visible(GTK_WIDGET(self->record), best && best->score > 0);
}

static void show_news(MwGamePage *self, gboolean ends_pack, gboolean is_let_past) {
  MwStarCount stars = mw_campaign_count_stars(self->campaign);
  if (ends_pack)
    mw_label_printf(self->news,
                    ngettext("Pack complete, with %d of %d star",
                             "Pack complete, with %d of %d stars", stars.possible),
                    stars.earned, stars.possible);
  else
    gtk_label_set_text(self->news, _("You may go on without a win."));
  mw_widget_set_class(GTK_WIDGET(self->news), "new-best", ends_pack);
  gtk_widget_set_visible(GTK_WIDGET(self->news), ends_pack || is_let_past);
}

static void on_ended(MwGamePage *self) {
  const MwBest *best = mw_campaign_get_best(self->campaign, self->position);
  gboolean is_last = self->position + 1 == mw_campaign_count_levels(self->campaign);
  gboolean is_let_past = best && !best->is_won;
  gboolean is_done = game_of(self)->status == MW_WON || is_let_past;
  gboolean ends_pack =
      is_done && (is_last || !self->was_complete) && mw_campaign_is_complete(self->campaign);
  gboolean leads_on = is_done && !is_last;
  self->suggested = leads_on ? self->next : is_done ? self->to_map : self->again;
  show_record(self, best);
  show_news(self, ends_pack, is_let_past && leads_on);
  gtk_widget_set_visible(self->next, leads_on);
  mw_widget_set_class(self->again, "suggested-action", self->suggested == self->again);
  mw_widget_set_class(self->to_map, "suggested-action", self->suggested == self->to_map);
}

static gboolean mw_game_page_grab_focus(GtkWidget *widget) {
  MwGamePage *self = MW_GAME_PAGE(widget);
  gboolean shows_end = self->suggested && gtk_widget_get_mapped(self->suggested);
  return gtk_widget_grab_focus(shows_end ? self->suggested : GTK_WIDGET(self->arena));
}

static void mw_game_page_finalize(GObject *object) {
  forget_last_game(MW_GAME_PAGE(object));
  G_OBJECT_CLASS(mw_game_page_parent_class)->finalize(object);
}

static void mw_game_page_class_init(MwGamePageClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = mw_game_page_finalize;
  GTK_WIDGET_CLASS(klass)->focus = mw_bin_focus;
  GTK_WIDGET_CLASS(klass)->grab_focus = mw_game_page_grab_focus;
  g_type_ensure(MW_TYPE_ARENA);
  mw_class_set_template(klass, "game-page");
  mw_class_bind_child(klass, MwGamePage, arena);
  mw_class_bind_child(klass, MwGamePage, record);
  mw_class_bind_child(klass, MwGamePage, news);
  mw_class_bind_child(klass, MwGamePage, again);
  mw_class_bind_child(klass, MwGamePage, to_map);
  mw_class_bind_child(klass, MwGamePage, next);
  mw_class_bind_callback(klass, on_advanced);
  mw_class_bind_callback(klass, on_ended);
}

static void mw_game_page_init(MwGamePage *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  mw_log_games_of(self->arena);
}
