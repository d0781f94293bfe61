#include "app/deck/transport-actions.h"

#include "app/player/transport.h"

enum { EXTRA_MOVES = 5 };

#define MW_TYPE_TRANSPORT_ACTIONS (mw_transport_actions_get_type())
G_DECLARE_FINAL_TYPE(MwTransportActions, mw_transport_actions, MW, TRANSPORT_ACTIONS,
                     GSimpleActionGroup)

struct _MwTransportActions {
  GSimpleActionGroup parent_instance;
  MwArena *arena; /* weak */
  MwSpeed speed;
  const MwBot *bot;
};

G_DEFINE_FINAL_TYPE(MwTransportActions, mw_transport_actions, G_TYPE_SIMPLE_ACTION_GROUP)

static void set_state(MwTransportActions *self, const char *name, GVariant *state) {
  g_simple_action_set_state(G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self), name)),
                            state);
}

static void follow_play(MwTransportActions *self) {
  const MwPlay *play = mw_arena_get_play(self->arena);
  gboolean has_more = mw_play_get_position(play) < mw_play_get_length(play);
  gboolean runs_on = !mw_play_is_over(play) || mw_play_is_paused(play);
  mw_action_set_enabled(self, "undo", mw_play_get_position(play) > 0);
  mw_action_set_enabled(self, "redo", has_more);
  mw_action_set_enabled(self, "pause", runs_on);
  mw_action_set_enabled(self, "step", runs_on);
  mw_action_set_enabled(self, "extend", mw_play_can_extend(play, EXTRA_MOVES));
  mw_action_set_enabled(self, "hand-over",
                        mw_play_seems_to_go_on(play) || mw_play_is_handed_over(play));
  set_state(self, "hand-over", g_variant_new_boolean(mw_play_is_handed_over(play)));
  set_state(self, "speed", g_variant_new_int32(self->speed));
  set_state(self, "bot", g_variant_new_string(self->bot->name));
}

/* NULL while there is no game. After a command the actions follow at once, since a second key may
 * come before the next frame. */
static MwPlay *reach(MwTransportActions *self) {
  return self->arena ? mw_arena_reach(self->arena) : NULL;
}

static void toggle_pause(MwPlay *play) {
  (mw_play_is_paused(play) ? mw_play_resume : mw_play_pause)(play);
}

static void extend(MwPlay *play) {
  mw_play_extend(play, EXTRA_MOVES);
}

static void go_to_start(MwPlay *play) {
  mw_play_seek(play, 0);
}

static void go_to_end(MwPlay *play) {
  mw_play_seek(play, mw_play_get_length(play));
}

static const struct {
  const char *name;
  void (*give)(MwPlay *play);
} plain_commands[] = {
    {"undo", mw_play_undo}, {"redo", mw_play_redo}, {"pause", toggle_pause}, {"step", mw_play_step},
    {"extend", extend},     {"start", go_to_start}, {"end", go_to_end},
};

static void on_plain_command(MwTransportActions *self, GVariant *unused, GAction *action) {
  MwPlay *play = reach(self);
  if (!play)
    return;
  for (size_t i = 0; i < G_N_ELEMENTS(plain_commands); i++)
    if (g_str_equal(plain_commands[i].name, g_action_get_name(action)))
      plain_commands[i].give(play);
  follow_play(self);
}

static void on_seek(GSimpleAction *action, GVariant *position, gpointer self) {
  MwPlay *play = reach(self);
  if (!play)
    return;
  mw_play_seek(play, g_variant_get_uint32(position));
  follow_play(self);
}

static void set_speed(MwTransportActions *self, int speed) {
  MwPlay *play = reach(self);
  if (!play)
    return;
  self->speed = CLAMP(speed, 0, MW_N_SPEEDS - 1);
  mw_play_set_speed(play, self->speed);
  follow_play(self);
}

static void on_speed(GSimpleAction *action, GVariant *speed, gpointer self) {
  set_speed(self, g_variant_get_int32(speed));
}

static void on_shift_speed(GSimpleAction *action, GVariant *offset, gpointer data) {
  MwTransportActions *self = data;
  set_speed(self, (int)self->speed + g_variant_get_int32(offset));
}

static void on_bot(GSimpleAction *action, GVariant *name, gpointer data) {
  MwTransportActions *self = data;
  const MwBot *bot = mw_bot_by_name(g_variant_get_string(name, NULL));
  MwPlay *play = reach(self);
  if (!bot || !play)
    return;
  self->bot = bot;
  mw_play_hand_to(play, bot);
  follow_play(self);
}

static void on_hand_over(GSimpleAction *action, GVariant *unused, gpointer data) {
  MwTransportActions *self = data;
  MwPlay *play = reach(self);
  if (!play)
    return;
  mw_play_hand_to(play, mw_play_is_handed_over(play) ? NULL : self->bot);
  follow_play(self);
}

static void on_swaps(GSimpleAction *action, GVariant *shown, gpointer data) {
  MwTransportActions *self = data;
  g_simple_action_set_state(action, shown);
  if (self->arena)
    mw_arena_set_shows_swaps(self->arena, g_variant_get_boolean(shown));
}

static void on_started(MwTransportActions *self) {
  set_speed(self, self->speed);
}

GActionGroup *mw_transport_actions_new(MwArena *arena) {
  static const GActionEntry entries[] = {
      {"seek", on_seek, "u"},
      {"speed", on_speed, "i", "2"},
      {"shift-speed", on_shift_speed, "i"},
      {"bot", on_bot, "s", "'skilled'"},
      {"hand-over", on_hand_over, NULL, "false"},
      {"swaps", NULL, NULL, "false", on_swaps},
  };
  MwTransportActions *self = g_object_new(MW_TYPE_TRANSPORT_ACTIONS, NULL);
  g_set_weak_pointer(&self->arena, arena);
  g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
  for (size_t i = 0; i < G_N_ELEMENTS(plain_commands); i++) {
    g_autoptr(GSimpleAction) action = g_simple_action_new(plain_commands[i].name, NULL);
    mw_listen(action, "activate", on_plain_command, self);
    g_action_map_add_action(G_ACTION_MAP(self), G_ACTION(action));
  }
  mw_listen(arena, "started", on_started, self);
  mw_listen(arena, "advanced", follow_play, self);
  return G_ACTION_GROUP(self);
}

static void mw_transport_actions_finalize(GObject *object) {
  g_clear_weak_pointer(&MW_TRANSPORT_ACTIONS(object)->arena);
  G_OBJECT_CLASS(mw_transport_actions_parent_class)->finalize(object);
}

static void mw_transport_actions_class_init(MwTransportActionsClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = mw_transport_actions_finalize;
}

static void mw_transport_actions_init(MwTransportActions *self) {
  self->speed = MW_SPEED_NORMAL;
  self->bot = &mw_skilled_bot;
}
