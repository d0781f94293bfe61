#include "app/workbench.h"

#include "app/analysis/watching.h"
#include "app/deck/game-actions.h"
#include "app/editor/editor.h"
#include "app/lazy-view.h"
#include "app/levels/level-actions.h"
#include "app/levels/level-list.h"
#include "app/pack/pack-view.h"
#include "app/panels/status-bar.h"
#include "app/player/player.h"
#include "app/side-panel.h"

struct _MwWorkbench {
  MwView parent_instance;
  GtkStack *level_or_none;
  AdwViewStack *modes;
  GtkWidget *level_list, *editor;
  MwLazyView *play_page, *pack_page;
  MwPlayer *player; /* NULL until Play is first shown */
  MwSidePanel *side_panel;
  GActionGroup *view_actions, *pack_actions; /* the window owns them */
};

G_DEFINE_FINAL_TYPE(MwWorkbench, mw_workbench, MW_TYPE_VIEW)

static guint mode_changed_signal;

static gboolean is_showing(MwWorkbench *self, gpointer page) {
  return adw_view_stack_get_visible_child(self->modes) == page;
}

static void show_mode(MwWorkbench *self, const char *name) {
  mw_workspace_flush(mw_view_get_workspace(self));
  adw_view_stack_set_visible_child_name(self->modes, name);
}

/* Outside the Pack view, an action on the selection must not reach levels that are out of sight. */
static void narrow_selection(MwView *view) {
  MwWorkbench *self = MW_WORKBENCH(view);
  if (!is_showing(self, self->pack_page) && mw_view_get_selection(self)->len != 1 &&
      mw_view_get_sheet(self))
    mw_workspace_select(mw_view_get_workspace(self), mw_view_get_sheet(self));
}

/* In Play, undo and redo are of the game's moves. */
static GActionGroup *history_in_view(MwWorkbench *self) {
  return self->player && is_showing(self, self->play_page) ? mw_player_get_transport(self->player)
                                                           : self->pack_actions;
}

static void enable_history(MwWorkbench *self) {
  GActionGroup *history = history_in_view(self);
  mw_action_set_enabled(self->view_actions, "undo",
                        g_action_group_get_action_enabled(history, "undo"));
  mw_action_set_enabled(self->view_actions, "redo",
                        g_action_group_get_action_enabled(history, "redo"));
}

static void on_history(GSimpleAction *action, GVariant *unused, gpointer self) {
  g_action_group_activate_action(history_in_view(self), g_action_get_name(G_ACTION(action)), NULL);
}

/* Newer libadwaita leaves the last view mapped until the next frame, and its keys would act. */
static void unmap_other_views(MwWorkbench *self) {
  for (GtkWidget *page = gtk_widget_get_first_child(GTK_WIDGET(self->modes)); page;
       page = gtk_widget_get_next_sibling(page))
    if (!is_showing(self, page))
      gtk_widget_set_child_visible(page, FALSE);
}

static void set_playing(MwWorkbench *self, gboolean is_playing) {
  if (is_playing && !self->player) {
    self->player = mw_lazy_view_get_content(self->play_page);
    mw_listen(mw_player_get_transport(self->player), "action-enabled-changed", enable_history,
              self);
  }
  if (self->player)
    mw_player_set_active(self->player, is_playing);
  enable_history(self);
}

static void focus_view(MwWorkbench *self) {
  GtkWidget *page = adw_view_stack_get_visible_child(self->modes);
  gtk_widget_grab_focus(MW_IS_LAZY_VIEW(page) ? mw_lazy_view_get_content(MW_LAZY_VIEW(page))
                                              : self->editor);
}

static void on_mode_changed(MwWorkbench *self) {
  /* The stack also announces pages as it is built, and as it is taken apart. */
  if (!gtk_widget_get_root(GTK_WIDGET(self)) || !mw_view_get_workspace(self))
    return;
  unmap_other_views(self);
  mw_workspace_flush(mw_view_get_workspace(self));
  narrow_selection(MW_VIEW(self));
  gtk_widget_set_visible(self->level_list, !is_showing(self, self->pack_page));
  g_signal_emit(self, mode_changed_signal, 0);
  set_playing(self, is_showing(self, self->play_page));
  focus_view(self);
}

/* Otherwise the arrows would go on to the next level, and end the game. */
static void on_list_clicked(MwWorkbench *self) {
  GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(GTK_WIDGET(self)));
  if (is_showing(self, self->play_page) && focus &&
      gtk_widget_get_ancestor(focus, GTK_TYPE_LIST_VIEW))
    focus_view(self);
}

/* An undo must not change what is out of sight. */
static const char *mode_for(MwWorkbench *self, const MwChange *change) {
  if (change->topic == MW_TOPIC_LEVEL || change->topic == MW_TOPIC_THINGS)
    return "edit";
  if (change->topic == MW_TOPIC_DEFAULTS || change->topic == MW_TOPIC_CURVE ||
      change->sheets->len > 1)
    return "pack";
  return is_showing(self, self->pack_page) ? "pack" : "edit";
}

/* Before the views hear of it, since the one to show it may have yet to be made. */
static void turn_to_change(MwWorkbench *self, const MwChange *change) {
  if (mw_view_get_sheet(self))
    show_mode(self, mode_for(self, change));
  if (change->sheets->len > 1)
    mw_workspace_select_many(mw_view_get_workspace(self), change->sheets);
}

static void show_document(MwView *view) {
  MwWorkbench *self = MW_WORKBENCH(view);
  gboolean has_level = mw_view_get_sheet(self) != NULL;
  gtk_stack_set_visible_child_name(self->level_or_none, has_level ? "level" : "none");
  if (!has_level)
    show_mode(self, "edit");
}

static void show_new_document(MwView *view) {
  MwWorkbench *self = MW_WORKBENCH(view);
  gtk_stack_set_visible_child_name(self->level_or_none, "level");
  show_mode(self, "edit");
}

static void on_show(GSimpleAction *action, GVariant *name, gpointer self) {
  if (mw_view_get_sheet(self))
    show_mode(self, g_variant_get_string(name, NULL));
}

static void on_focus(GSimpleAction *action, GVariant *unused, gpointer self) {
  if (mw_view_get_sheet(self))
    focus_view(self);
}

static void on_toggle_play(GSimpleAction *action, GVariant *unused, gpointer data) {
  MwWorkbench *self = data;
  if (mw_view_get_sheet(self))
    show_mode(self, is_showing(self, self->play_page) ? "edit" : "play");
}

static void on_show_problems(GSimpleAction *action, GVariant *unused, gpointer data) {
  MwWorkbench *self = data;
  show_mode(self, "edit");
  mw_side_panel_show_problems(self->side_panel);
}

static void on_take_thing(GSimpleAction *action, GVariant *thing, gpointer data) {
  MwWorkbench *self = data;
  mw_editor_take(MW_EDITOR(self->editor), g_variant_get_int32(thing));
}

static void on_replay(GSimpleAction *action, GVariant *text, gpointer data) {
  MwWorkbench *self = data;
  mw_play_pasted_replay(mw_lazy_view_get_content(self->play_page),
                        g_variant_get_string(text, NULL));
}

void mw_workbench_add_actions(MwWorkbench *self, GtkWidget *window) {
  static const GActionEntry entries[] = {
      {"show", on_show, "s"},         {"toggle-play", on_toggle_play},
      {"problems", on_show_problems}, {"take-thing", on_take_thing, "i"},
      {"undo", on_history},           {"redo", on_history},
      {"replay", on_replay, "s"},     {"focus", on_focus},
  };
  g_autoptr(GSimpleActionGroup) view = g_simple_action_group_new();
  g_autoptr(GSimpleActionGroup) pack = mw_level_actions_new(mw_view_get_workspace(self));
  g_action_map_add_action_entries(G_ACTION_MAP(view), entries, G_N_ELEMENTS(entries), self);
  gtk_widget_insert_action_group(window, "view", G_ACTION_GROUP(view));
  gtk_widget_insert_action_group(window, "pack", G_ACTION_GROUP(pack));
  mw_watch_actions_add(window, self->play_page);

  self->view_actions = G_ACTION_GROUP(view);
  self->pack_actions = G_ACTION_GROUP(pack);
  mw_listen(pack, "action-enabled-changed", enable_history, self);
  mw_listen(mw_view_get_workspace(self), "revealing", turn_to_change, self);
  enable_history(self);
}

void mw_workbench_focus_board(MwWorkbench *self) {
  gtk_widget_grab_focus(self->editor);
}

AdwViewStack *mw_workbench_get_modes(MwWorkbench *self) {
  return self->modes;
}

static void mw_workbench_class_init(MwWorkbenchClass *klass) {
  MW_VIEW_CLASS(klass)->document_replaced = show_new_document;
  MW_VIEW_CLASS(klass)->document_changed = show_document;
  MW_VIEW_CLASS(klass)->selection_changed = narrow_selection;
  mode_changed_signal = mw_signal_new(klass, "mode-changed");
  mw_ensure_types(MW_TYPE_EDITOR, MW_TYPE_LAZY_VIEW, MW_TYPE_LEVEL_LIST, MW_TYPE_PACK_VIEW,
                  MW_TYPE_PLAYER, MW_TYPE_SIDE_PANEL, MW_TYPE_STATUS_BAR);
  mw_class_set_template(klass, "workbench");
  mw_class_bind_child(klass, MwWorkbench, level_or_none);
  mw_class_bind_child(klass, MwWorkbench, modes);
  mw_class_bind_child(klass, MwWorkbench, level_list);
  mw_class_bind_child(klass, MwWorkbench, editor);
  mw_class_bind_child(klass, MwWorkbench, play_page);
  mw_class_bind_child(klass, MwWorkbench, pack_page);
  mw_class_bind_child(klass, MwWorkbench, side_panel);
  mw_class_bind_callback(klass, on_list_clicked);
  mw_class_bind_callback(klass, on_mode_changed);
}

static void mw_workbench_init(MwWorkbench *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
