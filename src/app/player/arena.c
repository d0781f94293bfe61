#include "app/player/arena.h"

#include "app/player/backdrop.h"
#include "app/player/board-view.h"
#include "app/player/end-panel.h"
#include "app/player/scoreboard.h"

#include <glib/gi18n.h>

struct _MwArena {
  AdwBin parent_instance;
  MwBoardView *board;
  MwScoreboard *scoreboard;
  MwEndPanel *end_panel;
  GtkLabel *title, *subtitle;
  AdwBin *controls;

  MwEntry *entry;
  gboolean end_told; /* the panel may have been put away since */
};

G_DEFINE_FINAL_TYPE(MwArena, mw_arena, ADW_TYPE_BIN)

enum { PROP_CONTROLS = 1, PROP_END_CONTROLS };

static guint started_signal, advanced_signal, ended_signal;

static void show_seed(MwArena *self, const MwGame *game) {
  if (game->stage->level.seed != MW_NO_SEED)
    mw_label_printf(self->subtitle, _("Seed %d, pinned by the level"), game->seed);
  else
    mw_label_printf(self->subtitle, _("Seed %d"), game->seed);
}

void mw_arena_start(MwArena *self, const MwEntry *entry, MwSeed seed, const GArray *script) {
  /* Held to the end, since it may be the new one too. */
  g_autoptr(MwEntry) old_entry = self->entry;
  self->entry = mw_entry_ref(entry);
  mw_scoreboard_prepare(self->scoreboard, &entry->level);
  mw_board_view_start(self->board, &entry->level, seed, script);
  mw_arena_set_title(self, mw_entry_title(entry));
  show_seed(self, mw_play_get_game(mw_arena_get_play(self)));
  g_signal_emit(self, started_signal, 0);
}

void mw_arena_stop(MwArena *self) {
  mw_board_view_stop(self->board);
  g_clear_pointer(&self->entry, mw_entry_unref);
}

const MwEntry *mw_arena_get_entry(MwArena *self) {
  return self->entry;
}

const MwPlay *mw_arena_get_play(MwArena *self) {
  return mw_board_view_get_play(self->board);
}

MwPlay *mw_arena_reach(MwArena *self) {
  return mw_board_view_reach(self->board);
}

void mw_arena_set_shows_swaps(MwArena *self, gboolean shows_swaps) {
  mw_board_view_set_shows_swaps(self->board, shows_swaps);
}

void mw_arena_set_title(MwArena *self, const char *title) {
  mw_label_printf(self->title, "%s", title);
}

void mw_arena_set_subtitle(MwArena *self, const char *subtitle) {
  mw_label_printf(self->subtitle, "%s", subtitle);
}

static void on_advanced(MwArena *self) {
  const MwPlay *play = mw_arena_get_play(self);
  mw_scoreboard_show(self->scoreboard, play);
  g_signal_emit(self, advanced_signal, 0);
  if (mw_play_is_over(play) == self->end_told)
    return;
  self->end_told = mw_play_is_over(play);
  gtk_widget_set_visible(GTK_WIDGET(self->end_panel), self->end_told);
  if (self->end_told) {
    mw_end_panel_show(self->end_panel, play);
    g_signal_emit(self, ended_signal, 0);
  }
}

static void on_hint(GtkWidget *widget, const char *name, GVariant *unused) {
  mw_board_view_hint(MW_ARENA(widget)->board);
}

static void on_shuffle(GtkWidget *widget, const char *name, GVariant *unused) {
  MwPlay *play = mw_arena_reach(MW_ARENA(widget));
  if (play)
    mw_play_make(play, (MwMove){.kind = MW_MOVE_SHUFFLE}, 0);
}

static void on_look(GtkWidget *widget, const char *name, GVariant *unused) {
  gtk_widget_hide(GTK_WIDGET(MW_ARENA(widget)->end_panel));
}

static gboolean mw_arena_grab_focus(GtkWidget *widget) {
  return gtk_widget_grab_focus(GTK_WIDGET(MW_ARENA(widget)->board));
}

static void mw_arena_set_property(GObject *object, guint id, const GValue *value,
                                  GParamSpec *spec) {
  MwArena *self = MW_ARENA(object);
  if (id == PROP_CONTROLS)
    adw_bin_set_child(self->controls, g_value_get_object(value));
  else
    mw_end_panel_set_controls(self->end_panel, g_value_get_object(value));
}

static void mw_arena_finalize(GObject *object) {
  g_clear_pointer(&MW_ARENA(object)->entry, mw_entry_unref);
  G_OBJECT_CLASS(mw_arena_parent_class)->finalize(object);
}

static void install_slot(GObjectClass *klass, guint id, const char *name) {
  g_object_class_install_property(
      klass, id, g_param_spec_object(name, NULL, NULL, GTK_TYPE_WIDGET, G_PARAM_WRITABLE));
}

static void mw_arena_class_init(MwArenaClass *klass) {
  G_OBJECT_CLASS(klass)->set_property = mw_arena_set_property;
  G_OBJECT_CLASS(klass)->finalize = mw_arena_finalize;
  GTK_WIDGET_CLASS(klass)->grab_focus = mw_arena_grab_focus;
  install_slot(G_OBJECT_CLASS(klass), PROP_CONTROLS, "controls");
  install_slot(G_OBJECT_CLASS(klass), PROP_END_CONTROLS, "end-controls");
  started_signal = mw_signal_new(klass, "started");
  advanced_signal = mw_signal_new(klass, "advanced");
  ended_signal = mw_signal_new(klass, "ended");
  gtk_widget_class_install_action(GTK_WIDGET_CLASS(klass), "arena.look", NULL, on_look);
  gtk_widget_class_install_action(GTK_WIDGET_CLASS(klass), "arena.hint", NULL, on_hint);
  gtk_widget_class_install_action(GTK_WIDGET_CLASS(klass), "arena.shuffle", NULL, on_shuffle);
  mw_ensure_types(MW_TYPE_BACKDROP, MW_TYPE_BOARD_VIEW, MW_TYPE_END_PANEL, MW_TYPE_SCOREBOARD);
  mw_class_set_template(klass, "arena");
  mw_class_bind_child(klass, MwArena, board);
  mw_class_bind_child(klass, MwArena, scoreboard);
  mw_class_bind_child(klass, MwArena, end_panel);
  mw_class_bind_child(klass, MwArena, title);
  mw_class_bind_child(klass, MwArena, subtitle);
  mw_class_bind_child(klass, MwArena, controls);
  mw_class_bind_callback(klass, on_advanced);
}

static void mw_arena_init(MwArena *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
