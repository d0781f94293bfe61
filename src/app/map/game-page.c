#include "app/map/game-page.h"

#include "app/playlog/scribe.h"
#include "app/widgets/describe.h"

#include <glib/gi18n.h>

struct _MwGamePage {
  AdwBin parent_instance;
  MwArena *arena;
  GtkLabel *record;
  GtkWidget *again, *to_map, *next;

  const MwCampaign *campaign;
  guint position;
  gboolean win_is_counted, is_new_best;
};

G_DEFINE_FINAL_TYPE(MwGamePage, mw_game_page, ADW_TYPE_BIN)

static const MwGame *game_of(MwGamePage *self) {
  const MwPlay *play = mw_arena_get_play(self->arena);
  return play ? mw_play_get_game(play) : NULL;
}

static void count_win(MwGamePage *self) {
  const MwGame *game = game_of(self);
  if (!game || game->status != MW_WON || self->win_is_counted)
    return;
  self->win_is_counted = TRUE;
  self->is_new_best =
      mw_progress_add_win(self->campaign->progress, mw_arena_get_entry(self->arena)->id,
                          (MwBest){mw_game_stars(game), game->score});
}

void mw_game_page_start(MwGamePage *self, const MwCampaign *campaign, guint position, MwSeed seed) {
  count_win(self);
  self->campaign = campaign;
  self->position = position;
  self->win_is_counted = self->is_new_best = FALSE;
  mw_arena_start(self->arena, mw_pack_entry(campaign->pack, position),
                 seed == MW_NO_SEED ? mw_fresh_seed() : seed, NULL);
}

void mw_game_page_stop(MwGamePage *self) {
  count_win(self);
  mw_arena_stop(self->arena);
}

MwArena *mw_game_page_get_arena(MwGamePage *self) {
  return self->arena;
}

static void show_record(MwGamePage *self) {
  const MwBest *best = mw_campaign_get_best(self->campaign, self->position);
  gboolean is_shown = self->is_new_best || (best && best->score != game_of(self)->score);
  g_autofree char *score = mw_describe_number(best ? best->score : 0);
  if (self->is_new_best)
    gtk_label_set_text(self->record, _("New best!"));
  else
    mw_label_printf(self->record, _("Best score: %s"), score);
  mw_widget_set_class(GTK_WIDGET(self->record), "new-best", self->is_new_best);
  gtk_widget_set_visible(GTK_WIDGET(self->record), is_shown);
}

static void on_ended(MwGamePage *self) {
  count_win(self);
  show_record(self);
  gboolean won = game_of(self)->status == MW_WON;
  gboolean leads_on = won && self->position + 1 < mw_campaign_count_levels(self->campaign);
  GtkWidget *suggested = leads_on ? self->next : won ? self->to_map : self->again;
  gtk_widget_set_visible(self->next, leads_on);
  mw_widget_set_class(self->again, "suggested-action", suggested == self->again);
  mw_widget_set_class(self->to_map, "suggested-action", suggested == self->to_map);
}

static gboolean mw_game_page_grab_focus(GtkWidget *widget) {
  return gtk_widget_grab_focus(GTK_WIDGET(MW_GAME_PAGE(widget)->arena));
}

static void mw_game_page_class_init(MwGamePageClass *klass) {
  GTK_WIDGET_CLASS(klass)->grab_focus = mw_game_page_grab_focus;
  g_type_ensure(MW_TYPE_ARENA);
  mw_class_set_template(klass, "game-page");
  mw_class_bind_child(klass, MwGamePage, arena);
  mw_class_bind_child(klass, MwGamePage, record);
  mw_class_bind_child(klass, MwGamePage, again);
  mw_class_bind_child(klass, MwGamePage, to_map);
  mw_class_bind_child(klass, MwGamePage, next);
  mw_class_bind_callback(klass, on_ended);
}

static void mw_game_page_init(MwGamePage *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  mw_log_games_of(self->arena);
}
