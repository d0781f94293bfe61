#include "app/window.h"

#include "app/files/bookmark.h"
#include "app/files/file-actions.h"
#include "app/files/file-bar.h"
#include "app/files/file-names.h"
#include "app/files/file-watch.h"
#include "app/files/leaving.h"
#include "app/files/memory.h"
#include "app/files/opening.h"
#include "app/files/recent-list.h"
#include "app/files/welcome.h"
#include "app/shortcuts.h"
#include "app/theme/theming.h"
#include "app/things/thing-actions.h"
#include "app/tuning/dialog.h"
#include "app/widgets/overflow.h"
#include "app/widgets/scrolling.h"
#include "app/widgets/toasts.h"
#include "app/workbench.h"
#include "pack/folder.h"

#include <glib/gi18n.h>

struct _MwWindow {
  AdwApplicationWindow parent_instance;
  AdwToastOverlay *toasts;
  GtkStack *pages;
  GtkWidget *mode_switcher;
  MwFileBar *file_bar;
  GtkLabel *heading, *opening;
  GtkMenuButton *menu_button;
  GMenu *main_menu, *things_menu;

  GFile *awaited;         /* to be opened after the first frame */
  MwWorkbench *workbench; /* NULL until a pack is opened */
  MwWorkspace *workspace;
  MwKeeper *keeper;
  MwFileWatch *watch;
  MwBookmark *bookmark;
};

G_DEFINE_FINAL_TYPE(MwWindow, mw_window, ADW_TYPE_APPLICATION_WINDOW)

static void on_mode_changed(MwWindow *self) {
  const char *mode = adw_view_stack_get_visible_child_name(mw_workbench_get_modes(self->workbench));
  /* The other views have the name and the mark above their list of levels. */
  gtk_widget_set_visible(GTK_WIDGET(self->heading), g_str_equal(mode, "pack"));
  /* A toast would lie on the board and swallow swipes. */
  if (g_str_equal(mode, "play"))
    mw_toasts_dismiss(self->toasts);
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
  mw_label_printf(self->heading, mw_document_is_modified(document) ? _("%s • edited") : "%s",
                  mw_window_get_pack_title(self));
  gtk_widget_set_sensitive(self->mode_switcher, has_level);
  mw_window_follow_theme(GTK_WINDOW(self), self->toasts, mw_document_get_pack(document));
}

void mw_window_show_toast(MwWindow *self, AdwToast *toast) {
  mw_toasts_show(self->toasts, toast);
}

static void show_new_document(MwWindow *self) {
  mw_toasts_dismiss(self->toasts);
  gtk_stack_set_visible_child_name(self->pages, "pack");
  gtk_widget_set_visible(self->mode_switcher, TRUE);
  mw_workbench_focus_board(self->workbench);
}

/* Building it takes as long as the rest of the start, and the welcome page has no use for it. */
static void add_workbench(MwWindow *self) {
  self->workbench = g_object_new(MW_TYPE_WORKBENCH, NULL);
  gtk_stack_add_named(self->pages, mw_overflow_new(GTK_WIDGET(self->workbench)), "pack");
  adw_view_switcher_set_stack(ADW_VIEW_SWITCHER(self->mode_switcher),
                              mw_workbench_get_modes(self->workbench));
  mw_views_attach(GTK_WIDGET(self->workbench), self->workspace);
  mw_workbench_add_actions(self->workbench, GTK_WIDGET(self));
  mw_listen(self->workspace, "document-replaced", show_new_document, self);
  mw_listen(self->workspace, "document-changed", show_document, self);
  mw_listen(self->workbench, "mode-changed", on_mode_changed, self);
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

static gboolean undo_in_search(GtkWidget *window, GVariant *unused, gpointer action) {
  GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(window));
  if (!focus || !gtk_widget_get_ancestor(focus, GTK_TYPE_SEARCH_ENTRY))
    return GDK_EVENT_PROPAGATE;
  gtk_widget_activate_action(focus, action, NULL);
  return GDK_EVENT_STOP;
}

/* Every other field holds part of the pack, whose history is therefore the field's too. */
static void let_search_undo_itself(MwWindow *self) {
  static const char *const keys[][2] = {{"<Control>z", "text.undo"},
                                        {"<Control><Shift>z|<Control>y", "text.redo"}};
  GtkEventController *controller = gtk_shortcut_controller_new();
  gtk_event_controller_set_propagation_phase(controller, GTK_PHASE_CAPTURE);
  for (size_t i = 0; i < G_N_ELEMENTS(keys); i++)
    gtk_shortcut_controller_add_shortcut(
        GTK_SHORTCUT_CONTROLLER(controller),
        gtk_shortcut_new(gtk_shortcut_trigger_parse_string(keys[i][0]),
                         gtk_callback_action_new(undo_in_search, (gpointer)keys[i][1], NULL)));
  gtk_widget_add_controller(GTK_WIDGET(self), controller);
}

static void add_actions(MwWindow *self) {
  let_search_undo_itself(self);
  mw_file_actions_add(self);
  mw_thing_actions_add(self, self->things_menu);
  mw_tuning_action_add(self);
  mw_shortcuts_action_add(GTK_APPLICATION_WINDOW(self), MW_KEYS_OF_DESIGNERS);
}

static void look_after_files(MwWindow *self) {
  self->keeper = mw_keeper_new(self->workspace);
  self->watch = mw_file_watch_new(self->workspace);
  self->bookmark = mw_bookmark_new(self->workspace);
  mw_listen(self->keeper, "trouble", mw_file_bar_show_trouble, self->file_bar);
  mw_listen(self, "notify::is-active", mw_file_watch_look, self->watch);
}

static void recall_shape(GtkWindow *window) {
  MwWindowShape shape;
  if (!mw_recall_window(&shape))
    return;
  gtk_window_set_default_size(window, shape.width, shape.height);
  if (shape.is_maximized)
    gtk_window_maximize(window);
}

void mw_window_set_aside(MwWindow *self) {
  mw_workspace_flush(self->workspace);
  mw_keeper_set_aside(self->keeper);
  mw_bookmark_flush(self->bookmark);
  MwWindowShape shape = {.is_maximized = gtk_window_is_maximized(GTK_WINDOW(self))};
  gtk_window_get_default_size(GTK_WINDOW(self), &shape.width, &shape.height);
  mw_remember_window(shape);
}

static void show_welcome(MwWindow *self) {
  gtk_stack_add_named(self->pages, g_object_new(MW_TYPE_WELCOME, NULL), "welcome");
  gtk_stack_set_visible_child_name(self->pages, "welcome");
  gtk_widget_grab_focus(gtk_stack_get_visible_child(self->pages));
}

static gboolean open_awaited(GtkWidget *window, GdkFrameClock *clock, gpointer unused) {
  MwWindow *self = MW_WINDOW(window);
  /* The first frame gives it its width, after this has been called. */
  if (gtk_widget_get_width(GTK_WIDGET(self->pages)) == 0)
    return G_SOURCE_CONTINUE;
  g_autoptr(GFile) file = g_steal_pointer(&self->awaited);
  mw_open_file(self, file);
  if (!mw_window_get_document(self))
    show_welcome(self);
  return G_SOURCE_REMOVE;
}

static void open_once_shown(MwWindow *self, GFile *file) {
  g_autofree char *name = mw_file_display_name(file);
  mw_label_printf(self->opening, _("Opening “%s”…"), name);
  self->awaited = g_object_ref(file);
  gtk_widget_add_tick_callback(GTK_WIDGET(self), open_awaited, NULL, NULL);
}

MwWindow *mw_window_new(GtkApplication *application, MwWorkers *workers, GFile *file) {
  MwWindow *self = g_object_new(MW_TYPE_WINDOW, "application", application, NULL);
  self->workspace = mw_workspace_new(workers);
  mw_views_attach(GTK_WIDGET(self), self->workspace);
  mw_listen(self->workspace, "first-document", add_workbench, self);
  mw_listen(self->workspace, "flush", commit_typing, self);
  g_signal_connect(self, "notify::focus-widget", G_CALLBACK(on_focus_moved), NULL);

  look_after_files(self);
  add_actions(self);
  recall_shape(GTK_WINDOW(self));
  if (file)
    open_once_shown(self, file);
  else
    show_welcome(self);
  return self;
}

MwWorkspace *mw_window_get_workspace(MwWindow *self) {
  return self->workspace;
}

MwKeeper *mw_window_get_keeper(MwWindow *self) {
  return self->keeper;
}

MwDocument *mw_window_get_document(MwWindow *self) {
  return mw_workspace_get_document(self->workspace);
}

gboolean mw_window_has_unsaved_work(MwWindow *self) {
  mw_workspace_flush(self->workspace);
  MwDocument *document = mw_window_get_document(self);
  return document && mw_document_is_modified(document);
}

const char *mw_window_get_pack_title(MwWindow *self) {
  const char *name = mw_document_get_pack(mw_window_get_document(self))->name;
  return *name ? name : _("Untitled Pack");
}

static gboolean is_on(MwWindow *self, GFile *file) {
  if (self->awaited)
    return mw_is_same_file(self->awaited, file);
  return mw_window_get_document(self) && mw_document_is_in(mw_window_get_document(self), file);
}

GtkWindow *mw_find_window_on(GFile *file, MwWindow *except) {
  GtkApplication *application = GTK_APPLICATION(g_application_get_default());
  for (GList *link = gtk_application_get_windows(application); link; link = link->next) {
    if (MW_IS_WINDOW(link->data) && link->data != except && is_on(link->data, file))
      return link->data;
  }
  return NULL;
}

MwWindow *mw_find_window_showing(MwDocument *document) {
  GtkApplication *application = GTK_APPLICATION(g_application_get_default());
  for (GList *link = gtk_application_get_windows(application); link; link = link->next)
    if (MW_IS_WINDOW(link->data) && mw_window_get_document(link->data) == document)
      return link->data;
  return NULL;
}

static gboolean mw_window_close_request(GtkWindow *window) {
  mw_leave_pack(MW_WINDOW(window), NULL, NULL);
  return GDK_EVENT_STOP;
}

static void provide_menu(GtkMenuButton *button, gpointer menu) {
  if (!gtk_menu_button_get_menu_model(button))
    gtk_menu_button_set_menu_model(button, menu);
}

static void mw_window_dispose(GObject *object) {
  MwWindow *self = MW_WINDOW(object);
  G_OBJECT_CLASS(mw_window_parent_class)->dispose(object);
  g_clear_object(&self->awaited);
  g_clear_object(&self->keeper);
  g_clear_object(&self->watch);
  g_clear_object(&self->bookmark);
  g_clear_object(&self->workspace);
}

static void mw_window_class_init(MwWindowClass *klass) {
  G_OBJECT_CLASS(klass)->dispose = mw_window_dispose;
  GTK_WINDOW_CLASS(klass)->close_request = mw_window_close_request;
  mw_ensure_types(MW_TYPE_FILE_BAR, MW_TYPE_RECENT_LIST);
  mw_class_set_template(klass, "window");
  mw_class_bind_child(klass, MwWindow, toasts);
  mw_class_bind_child(klass, MwWindow, pages);
  mw_class_bind_child(klass, MwWindow, mode_switcher);
  mw_class_bind_child(klass, MwWindow, file_bar);
  mw_class_bind_child(klass, MwWindow, heading);
  mw_class_bind_child(klass, MwWindow, opening);
  mw_class_bind_child(klass, MwWindow, menu_button);
  mw_class_bind_child(klass, MwWindow, main_menu);
  mw_class_bind_child(klass, MwWindow, things_menu);
}

static void mw_window_init(MwWindow *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_menu_button_set_create_popup_func(self->menu_button, provide_menu, self->main_menu, NULL);
}
