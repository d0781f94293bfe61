#include "app/player/player.h"

#include "app/player/backdrop.h"
#include "app/player/board-view.h"
#include "app/player/end-panel.h"
#include "app/player/scoreboard.h"

#include <glib/gi18n.h>

/* Short enough to read out or type into the command line. */
enum { LARGEST_FRESH_SEED = 99999 };

struct _MwPlayer {
  MwView parent_instance;
  MwBoardView *board;
  MwScoreboard *scoreboard;
  MwEndPanel *end_panel;

  GtkLabel *title, *subtitle;
  GtkWidget *new_deal;
  gboolean active;
  gboolean end_told;   /* of this game; the panel may have been put away since */
  gconstpointer sheet; /* only to tell when it is another, which may well have an equal level */
};

G_DEFINE_FINAL_TYPE(MwPlayer, mw_player, MW_TYPE_VIEW)

static void show_subtitle(MwPlayer *self, const MwPlay *play) {
  const MwGame *game = mw_play_get_game(play);
  if (game->stage->level.seed != MW_NO_SEED)
    mw_label_printf(self->subtitle, _("Seed %d, pinned by the level"), game->seed);
  else
    mw_label_printf(self->subtitle, _("Seed %d"), game->seed);
}

static void start(MwPlayer *self, MwSeed seed, const GArray *script) {
  const MwLevel *level = mw_view_get_level(self);
  if (!self->active || !level) {
    mw_board_view_stop(self->board);
    return;
  }
  self->end_told = FALSE;
  gtk_widget_hide(GTK_WIDGET(self->end_panel));
  gtk_widget_set_visible(self->new_deal, level->seed == MW_NO_SEED);
  mw_scoreboard_prepare(self->scoreboard, level);
  mw_board_view_start(self->board, level, seed, script);
  show_subtitle(self, mw_board_view_get_play(self->board));
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "player.hint", !script);
}

static void deal(MwPlayer *self) {
  start(self, g_random_int_range(1, LARGEST_FRESH_SEED + 1), NULL);
}

static void on_advanced(MwPlayer *self) {
  const MwPlay *play = mw_board_view_get_play(self->board);
  mw_scoreboard_show(self->scoreboard, play);
  if (!mw_play_is_over(play) || self->end_told)
    return;
  self->end_told = TRUE;
  mw_end_panel_show(self->end_panel, play);
  gtk_widget_show(GTK_WIDGET(self->end_panel));
}

static void show_level(MwView *view) {
  MwPlayer *self = MW_PLAYER(view);
  const MwPlay *play = mw_board_view_get_play(self->board);
  const MwLevel *level = mw_view_get_level(self);
  if (level)
    mw_label_printf(self->title, "%s", mw_entry_title(mw_sheet_get_entry(mw_view_get_sheet(self))));
  gboolean same_sheet = self->sheet == mw_view_get_sheet(self);
  self->sheet = mw_view_get_sheet(self);
  if (!play || !same_sheet || !mw_level_equal(level, &mw_play_get_game(play)->stage->level))
    deal(self);
}

void mw_player_set_active(MwPlayer *self, gboolean active) {
  self->active = active;
  deal(self);
}

void mw_player_watch(MwPlayer *self, MwSeed seed, const GArray *moves, const char *title) {
  start(self, seed, moves);
  /* Translators: %s is "A win" or "A typical loss". */
  mw_label_printf(self->subtitle, _("%s, on seed %d"), title,
                  mw_play_get_game(mw_board_view_get_play(self->board))->seed);
}

static void on_hint(GtkWidget *widget, const char *name, GVariant *unused) {
  mw_board_view_hint(MW_PLAYER(widget)->board);
}

static void on_restart(GtkWidget *widget, const char *name, GVariant *unused) {
  MwPlayer *self = MW_PLAYER(widget);
  const MwPlay *play = mw_board_view_get_play(self->board);
  if (play)
    start(self, mw_play_get_game(play)->seed, NULL);
}

static void on_deal(GtkWidget *widget, const char *name, GVariant *unused) {
  deal(MW_PLAYER(widget));
}

static void on_look(GtkWidget *widget, const char *name, GVariant *unused) {
  gtk_widget_hide(GTK_WIDGET(MW_PLAYER(widget)->end_panel));
}

static gboolean mw_player_grab_focus(GtkWidget *widget) {
  return gtk_widget_grab_focus(GTK_WIDGET(MW_PLAYER(widget)->board));
}

static void mw_player_class_init(MwPlayerClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  widget_class->grab_focus = mw_player_grab_focus;
  MW_VIEW_CLASS(klass)->level_changed = show_level;
  gtk_widget_class_install_action(widget_class, "player.hint", NULL, on_hint);
  gtk_widget_class_install_action(widget_class, "player.restart", NULL, on_restart);
  gtk_widget_class_install_action(widget_class, "player.deal", NULL, on_deal);
  gtk_widget_class_install_action(widget_class, "player.look", NULL, on_look);
  g_type_ensure(MW_TYPE_BACKDROP);
  g_type_ensure(MW_TYPE_BOARD_VIEW);
  g_type_ensure(MW_TYPE_END_PANEL);
  g_type_ensure(MW_TYPE_SCOREBOARD);
  mw_class_set_template(klass, "player");
  mw_class_bind_child(klass, MwPlayer, board);
  mw_class_bind_child(klass, MwPlayer, scoreboard);
  mw_class_bind_child(klass, MwPlayer, end_panel);

  mw_class_bind_child(klass, MwPlayer, new_deal);
  mw_class_bind_child(klass, MwPlayer, title);
  mw_class_bind_child(klass, MwPlayer, subtitle);
  mw_class_bind_callback(klass, on_advanced);
}

static void mw_player_init(MwPlayer *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
