#include "app/player/arena-private.h"
#include "app/player/backdrop.h"
#include "app/player/mute-button.h"
#include "app/player/narrator.h"
#include "app/player/transport.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE(MwArena, mw_arena, ADW_TYPE_BIN)

enum { PROP_CONTROLS = 1, PROP_END_ASIDE, PROP_END_CONTROLS };

static guint started_signal, advanced_signal;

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
  mw_arena_forget_end(self);
  mw_scoreboard_prepare(self->scoreboard, &entry->level);
  mw_board_view_start(self->board, &entry->level, seed, script);
  mw_play_set_tutorial(mw_arena_reach(self), &entry->tutorial);
  mw_tutor_update(self->tutor);
  mw_arena_set_title(self, mw_entry_title(entry));
  show_seed(self, mw_play_get_game(mw_arena_get_play(self)));
  g_signal_emit(self, started_signal, 0);
}

void mw_arena_stop(MwArena *self) {
  mw_arena_forget_end(self);
  mw_board_view_stop(self->board);
  mw_tutor_update(self->tutor);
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

static void show_grip(MwArena *self, const MwGrip *grip) {
  GtkWidget *widget = GTK_WIDGET(self);
  gboolean is_paused = mw_board_view_is_paused(self->board);
  const char *advice = is_paused ? NULL : mw_grip_get_advice(grip);
  mw_label_show_if_any(self->advice, advice);
  /* The advice lies over it, and in some fonts would leave the edge of a line showing. */
  gtk_widget_set_opacity(self->heading, advice ? 0 : 1);
  gtk_widget_set_visible(self->paused, is_paused);
  mw_booster_bar_show(self->boosters, grip);
  gtk_widget_action_set_enabled(widget, "arena.hint", mw_grip_has_a_choice(grip));
  gtk_widget_action_set_enabled(widget, "arena.shuffle", mw_grip_has_a_choice(grip));
  /* Otherwise Escape is the host's. */
  gtk_widget_action_set_enabled(widget, "arena.let-go",
                                mw_grip_holds_anything(grip) || mw_play_shows_bonus(grip->play));
}

static void show_pause(MwArena *self, const MwPlay *play) {
  gboolean is_shown = mw_play_is_paused(play) && !mw_play_is_over(play);
  gtk_widget_set_visible(GTK_WIDGET(self->pause_chip), is_shown);
  if (!is_shown)
    return;
  MwWavePlace wave = mw_play_get_wave(play);
  if (wave.number > 0)
    mw_label_printf(self->pause_chip, _("Paused at wave %d of %d"), wave.number, wave.count);
  else
    mw_label_printf(self->pause_chip, "%s", _("Paused"));
}

static void on_advanced(MwArena *self) {
  show_pause(self, mw_arena_get_play(self));
  mw_scoreboard_show(self->scoreboard, mw_arena_get_play(self));
  show_grip(self, mw_board_view_get_grip(self->board));
  g_signal_emit(self, advanced_signal, 0);
  mw_arena_follow_end(self);
}

static void on_grip_action(GtkWidget *widget, const char *name, GVariant *booster) {
  MwGrip *grip = mw_board_view_reach_grip(MW_ARENA(widget)->board);
  if (!grip)
    return;
  if (g_str_equal(name, "arena.hint"))
    mw_grip_ask_hint(grip);
  else if (g_str_equal(name, "arena.shuffle"))
    mw_grip_shuffle(grip);
  else if (g_str_equal(name, "arena.let-go"))
    mw_grip_let_go(grip);
  else if ((guint)g_variant_get_int32(booster) < MW_N_BOOSTERS)
    mw_grip_boost(grip, g_variant_get_int32(booster));
  /* The arrows and Escape must reach it. */
  if (mw_grip_get_armed(grip) != MW_NO_BOOSTER)
    gtk_widget_grab_focus(widget);
}

static gboolean mw_arena_grab_focus(GtkWidget *widget) {
  MwArena *self = MW_ARENA(widget);
  if (!self->end_told || !gtk_widget_get_visible(GTK_WIDGET(self->end_pop)))
    return gtk_widget_grab_focus(GTK_WIDGET(self->board));
  mw_end_panel_take_focus(self->end_panel);
  return TRUE;
}

static void mw_arena_set_property(GObject *object, guint id, const GValue *value,
                                  GParamSpec *spec) {
  MwArena *self = MW_ARENA(object);
  if (id == PROP_CONTROLS)
    adw_bin_set_child(self->controls, g_value_get_object(value));
  else if (id == PROP_END_ASIDE)
    mw_end_panel_set_aside(self->end_panel, g_value_get_object(value));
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

static void install_actions(GtkWidgetClass *klass) {
  gtk_widget_class_install_action(klass, "arena.hint", NULL, on_grip_action);
  gtk_widget_class_install_action(klass, "arena.shuffle", NULL, on_grip_action);
  gtk_widget_class_install_action(klass, "arena.let-go", NULL, on_grip_action);
  gtk_widget_class_install_action(klass, "arena.boost", "i", on_grip_action);
  gtk_widget_class_install_action(klass, "arena.look", NULL, mw_arena_toggle_end);
  gtk_widget_class_add_binding_action(klass, GDK_KEY_Escape, 0, "arena.let-go", NULL);
}

static void mw_arena_class_init(MwArenaClass *klass) {
  G_OBJECT_CLASS(klass)->set_property = mw_arena_set_property;
  G_OBJECT_CLASS(klass)->finalize = mw_arena_finalize;
  GTK_WIDGET_CLASS(klass)->focus = mw_bin_focus;
  GTK_WIDGET_CLASS(klass)->grab_focus = mw_arena_grab_focus;
  install_slot(G_OBJECT_CLASS(klass), PROP_CONTROLS, "controls");
  install_slot(G_OBJECT_CLASS(klass), PROP_END_ASIDE, "end-aside");
  install_slot(G_OBJECT_CLASS(klass), PROP_END_CONTROLS, "end-controls");
  started_signal = mw_signal_new(klass, "started");
  advanced_signal = mw_signal_new(klass, "advanced");
  mw_signal_new(klass, "ended");
  install_actions(GTK_WIDGET_CLASS(klass));
  mw_ensure_types(MW_TYPE_BACKDROP, MW_TYPE_BOARD_VIEW, MW_TYPE_BOOSTER_BAR, MW_TYPE_END_PANEL,
                  MW_TYPE_FLIGHTS, MW_TYPE_MUTE_BUTTON, MW_TYPE_POP, MW_TYPE_SCOREBOARD,
                  MW_TYPE_TUTOR);
  mw_class_set_template(klass, "arena");
  mw_class_bind_child(klass, MwArena, board);
  mw_class_bind_child(klass, MwArena, scoreboard);
  mw_class_bind_child(klass, MwArena, end_panel);
  mw_class_bind_child(klass, MwArena, end_pop);
  mw_class_bind_child(klass, MwArena, boosters);
  mw_class_bind_child(klass, MwArena, flights);
  mw_class_bind_child(klass, MwArena, tutor);
  mw_class_bind_child(klass, MwArena, advice);
  mw_class_bind_child(klass, MwArena, paused);
  mw_class_bind_child(klass, MwArena, pause_chip);
  mw_class_bind_child(klass, MwArena, hint);
  mw_class_bind_child(klass, MwArena, shuffle);
  mw_class_bind_child(klass, MwArena, result);
  mw_class_bind_child(klass, MwArena, heading);
  mw_class_bind_child(klass, MwArena, title);
  mw_class_bind_child(klass, MwArena, subtitle);
  mw_class_bind_child(klass, MwArena, controls);
  mw_class_bind_callback(klass, on_advanced);
  mw_class_bind_callback(klass, mw_arena_place_end);
}

static void mw_arena_init(MwArena *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  mw_flights_connect(self->flights, self->board, self->scoreboard);
  mw_tutor_follow(self->tutor, self->board);
  mw_narrator_add(self->board);
}
