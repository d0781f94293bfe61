#include "app/window.h"

#include "app/analysis/panel.h"
#include "app/analysis/watching.h"
#include "app/editor/editor.h"
#include "app/files/file-actions.h"
#include "app/files/leaving.h"
#include "app/levels/level-actions.h"
#include "app/levels/level-list.h"
#include "app/panels/sections.h"
#include "app/panels/status-bar.h"
#include "app/player/player.h"
#include "app/things/thing-actions.h"
#include "app/tuning/dialog.h"
#include "app/widgets/scrolling.h"
#include "app/widgets/toasts.h"

#include <glib/gi18n.h>

struct _MwWindow {
  AdwApplicationWindow parent_instance;
  AdwToastOverlay *toasts;
  GtkStack *pack_or_welcome, *level_or_none, *side_pages;
  AdwViewStack *modes;
  GtkWidget *mode_switcher, *editor, *player;
  GMenu *things_menu;

  MwWorkspace *workspace;
};

G_DEFINE_FINAL_TYPE(MwWindow, mw_window, ADW_TYPE_APPLICATION_WINDOW)

static gboolean is_playing(MwWindow *self) {
  return adw_view_stack_get_visible_child(self->modes) == self->player;
}

static void show_mode(MwWindow *self, const char *name) {
  mw_workspace_flush(self->workspace);
  adw_view_stack_set_visible_child_name(self->modes, name);
}

static void on_mode_changed(MwWindow *self) {
  mw_workspace_flush(self->workspace);
  /* A toast would lie on the board and swallow swipes. */
  if (is_playing(self))
    mw_toasts_dismiss(self->toasts);
  mw_player_set_active(MW_PLAYER(self->player), is_playing(self));
  gtk_widget_grab_focus(is_playing(self) ? self->player : self->editor);
}

/* In the Play view, an undo would change what is out of sight. */
static void show_editor(MwWindow *self) {
  show_mode(self, "edit");
}

static void on_toggle_play(GtkWidget *widget, const char *name, GVariant *unused) {
  MwWindow *self = MW_WINDOW(widget);
  show_mode(self, is_playing(self) ? "edit" : "play");
}

static void on_show_problems(GtkWidget *widget, const char *name, GVariant *unused) {
  MwWindow *self = MW_WINDOW(widget);
  show_mode(self, "edit");
  gtk_stack_set_visible_child_name(self->side_pages, "analysis");
  const MwReport *report = mw_view_get_report(self->editor);
  if (report && report->problems->len > 0)
    mw_workspace_mark(self->workspace, mw_report_problem(report, 0));
}

static void on_take_thing(GtkWidget *widget, const char *name, GVariant *thing) {
  mw_editor_take(MW_EDITOR(MW_WINDOW(widget)->editor), g_variant_get_int32(thing));
}

static void show_document(MwWindow *self) {
  MwDocument *document = mw_window_get_document(self);
  gboolean has_level = mw_workspace_get_sheet(self->workspace) != NULL;
  /* Translators: a dot if there are unsaved changes, and the pack's name. */
  g_autofree char *title =
      g_strdup_printf(_("%s%s – Matchwright"), mw_document_is_modified(document) ? "• " : "",
                      mw_window_get_pack_title(self));
  if (g_strcmp0(title, gtk_window_get_title(GTK_WINDOW(self))) != 0)
    gtk_window_set_title(GTK_WINDOW(self), title);
  gtk_stack_set_visible_child_name(self->level_or_none, has_level ? "level" : "none");
  gtk_widget_set_sensitive(self->mode_switcher, has_level);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "view.toggle-play", has_level);
  if (!has_level)
    show_mode(self, "edit");
}

void mw_window_show_toast(MwWindow *self, AdwToast *toast) {
  mw_toasts_show(self->toasts, toast);
}

static void show_new_document(MwWindow *self) {
  mw_toasts_dismiss(self->toasts);
  gtk_stack_set_visible_child_name(self->pack_or_welcome, "pack");
  gtk_stack_set_visible_child_name(self->level_or_none, "level");
  gtk_widget_set_visible(self->mode_switcher, TRUE);
  show_mode(self, "edit");
  gtk_widget_grab_focus(self->editor);
}

/* A spin button holds back what is typed into it until Enter, or until the focus leaves. */
static void commit_typing(MwWindow *self) {
  GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(self));
  GtkWidget *spin_button = focus ? gtk_widget_get_ancestor(focus, GTK_TYPE_SPIN_BUTTON) : NULL;
  if (spin_button)
    gtk_spin_button_update(GTK_SPIN_BUTTON(spin_button));
}

static void on_focus_moved(MwWindow *self) {
  GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(self));
  if (focus)
    mw_scroll_into_view(focus);
  /* What is typed into a field on one visit is one step to undo. */
  if (self->workspace && mw_window_get_document(self))
    mw_document_end_gesture(mw_window_get_document(self));
}

static void add_actions(MwWindow *self) {
  g_autoptr(GSimpleActionGroup) level_actions = mw_level_actions_new(self->workspace);
  gtk_widget_insert_action_group(GTK_WIDGET(self), "pack", G_ACTION_GROUP(level_actions));
  mw_listen(g_action_map_lookup_action(G_ACTION_MAP(level_actions), "undo"), "activate",
            show_editor, self);
  mw_listen(g_action_map_lookup_action(G_ACTION_MAP(level_actions), "redo"), "activate",
            show_editor, self);
  mw_file_actions_add(self);
  mw_watch_actions_add(GTK_WIDGET(self), MW_PLAYER(self->player));
  mw_thing_actions_add(self, self->things_menu);
  mw_tuning_action_add(self);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "view.toggle-play", FALSE);
}

MwWindow *mw_window_new(GtkApplication *application, MwWorkers *workers) {
  MwWindow *self = g_object_new(MW_TYPE_WINDOW, "application", application, NULL);
  self->workspace = mw_workspace_new(workers);
  mw_views_attach(GTK_WIDGET(self), self->workspace);
  mw_listen(self->workspace, "document-replaced", show_new_document, self);
  mw_listen(self->workspace, "document-changed", show_document, self);
  mw_listen(self->workspace, "flush", commit_typing, self);
  mw_listen(self->modes, "notify::visible-child", on_mode_changed, self);
  g_signal_connect(self, "notify::focus-widget", G_CALLBACK(on_focus_moved), NULL);

  add_actions(self);
  return self;
}

MwWorkspace *mw_window_get_workspace(MwWindow *self) {
  return self->workspace;
}

MwDocument *mw_window_get_document(MwWindow *self) {
  return mw_workspace_get_document(self->workspace);
}

const char *mw_window_get_pack_title(MwWindow *self) {
  const char *name = mw_document_get_pack(mw_window_get_document(self))->name;
  return *name ? name : _("Untitled Pack");
}

GtkWindow *mw_find_window_on(GFile *file, MwWindow *except) {
  GtkApplication *application = GTK_APPLICATION(g_application_get_default());
  for (GList *link = gtk_application_get_windows(application); link; link = link->next) {
    MwDocument *document = MW_IS_WINDOW(link->data) ? mw_window_get_document(link->data) : NULL;
    if (document && link->data != except && mw_document_is_in(document, file))
      return link->data;
  }
  return NULL;
}

static gboolean mw_window_close_request(GtkWindow *window) {
  mw_leave_pack(MW_WINDOW(window), NULL, NULL);
  return GDK_EVENT_STOP;
}

static void mw_window_dispose(GObject *object) {
  MwWindow *self = MW_WINDOW(object);
  /* The stack announces other pages as it is taken apart. */
  if (self->modes)
    g_signal_handlers_disconnect_by_data(g_steal_pointer(&self->modes), self);
  G_OBJECT_CLASS(mw_window_parent_class)->dispose(object);
  g_clear_object(&self->workspace);
}

static void ensure_template_types(void) {
  const GType types[] = {MW_TYPE_LEVEL_LIST,    MW_TYPE_EDITOR,         MW_TYPE_PLAYER,
                         MW_TYPE_STATUS_BAR,    MW_TYPE_ANALYSIS_PANEL, MW_TYPE_BASICS_SECTION,
                         MW_TYPE_GOALS_SECTION, MW_TYPE_COLORS_SECTION, MW_TYPE_STARS_SECTION,
                         MW_TYPE_RULES_SECTION};
  for (size_t i = 0; i < G_N_ELEMENTS(types); i++)
    g_type_ensure(types[i]);
}

static void mw_window_class_init(MwWindowClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = mw_window_dispose;
  GTK_WINDOW_CLASS(klass)->close_request = mw_window_close_request;
  gtk_widget_class_install_action(widget_class, "view.toggle-play", NULL, on_toggle_play);
  gtk_widget_class_install_action(widget_class, "view.problems", NULL, on_show_problems);
  gtk_widget_class_install_action(widget_class, "view.take-thing", "i", on_take_thing);
  ensure_template_types();
  mw_class_set_template(klass, "window");
  mw_class_bind_child(klass, MwWindow, toasts);
  mw_class_bind_child(klass, MwWindow, pack_or_welcome);
  mw_class_bind_child(klass, MwWindow, level_or_none);
  mw_class_bind_child(klass, MwWindow, side_pages);
  mw_class_bind_child(klass, MwWindow, modes);
  mw_class_bind_child(klass, MwWindow, mode_switcher);
  mw_class_bind_child(klass, MwWindow, editor);
  mw_class_bind_child(klass, MwWindow, player);
  mw_class_bind_child(klass, MwWindow, things_menu);
}

static void mw_window_init(MwWindow *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
