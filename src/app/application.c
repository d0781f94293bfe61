#include "app/application.h"

#include "app/access/stock.h"
#include "app/files/importing.h"
#include "app/files/leaving.h"
#include "app/files/restoring.h"
#include "app/files/termination.h"
#include "app/help/topics.h"
#include "app/map/launch.h"
#include "app/widgets/appearance.h"
#include "app/widgets/click-guard.h"
#include "app/widgets/menu-focus.h"
#include "app/widgets/tooltip-width.h"
#include "config.h"
#include "resources.h"

#include <glib/gi18n.h>

struct _MwApplication {
  AdwApplication parent_instance;
  MwWorkers *workers;
};

G_DEFINE_FINAL_TYPE(MwApplication, mw_application, ADW_TYPE_APPLICATION)

/* Plain letters belong to the views, which see a key only after a text entry has passed on it. */
static const struct {
  const char *action;
  const char *keys[3];
} shortcuts[] = {
    {"app.quit", {"<Control>q"}},
    {"app.new-window", {"<Control><Shift>n"}},
    {"window.close", {"<Control>w"}},
    {"win.new", {"<Control>n"}},
    {"win.open", {"<Control>o"}},
    {"win.save", {"<Control>s"}},
    {"win.save-as", {"<Control><Shift>s"}},
    {"win.import", {"<Control>i"}},
    {"win.export", {"<Control>e"}},
    {"win.play-pack", {"F6"}},
    {"win.shortcuts", {"<Control>question"}},
    {"view.undo", {"<Control>z"}},
    {"view.redo", {"<Control><Shift>z", "<Control>y"}},
    {"pack.add", {"<Control>t"}},
    {"pack.duplicate", {"<Control>d"}},
    {"pack.step(-1)", {"<Control>Page_Up"}},
    {"pack.step(1)", {"<Control>Page_Down"}},
    {"pack.move(-1)", {"<Control><Shift>Page_Up"}},
    {"pack.move(1)", {"<Control><Shift>Page_Down"}},
    {"view.show::edit", {"<Control>1"}},
    {"view.show::play", {"<Control>2"}},
    {"view.show::pack", {"<Control>3"}},
    {"view.toggle-play", {"F5"}},
};

MwApplication *mw_application_new(void) {
  return g_object_new(MW_TYPE_APPLICATION, "application-id", MW_APP_ID, "flags",
                      G_APPLICATION_HANDLES_OPEN, NULL);
}

MwWindow *mw_application_add_window(MwApplication *self) {
  MwWindow *window = mw_window_new(GTK_APPLICATION(self), self->workers, NULL);
  gtk_window_present(GTK_WINDOW(window));
  return window;
}

/* The one that was last used, or NULL. A window that plays a pack is none. */
static MwWindow *find_editor(GApplication *application) {
  GList *windows = gtk_application_get_windows(GTK_APPLICATION(application));
  for (GList *link = windows; link; link = link->next)
    if (MW_IS_WINDOW(link->data))
      return link->data;
  return NULL;
}

static void mw_application_activate(GApplication *application) {
  MwWindow *editor = find_editor(application);
  if (editor)
    gtk_window_present(GTK_WINDOW(editor));
  else
    mw_offer_recovery(mw_application_add_window(MW_APPLICATION(application)));
}

static void open_in_a_window(MwApplication *self, GFile *file) {
  GtkWindow *window = mw_find_window_on(file, NULL);
  if (!window)
    window = GTK_WINDOW(mw_window_new(GTK_APPLICATION(self), self->workers, file));
  gtk_window_present(window);
}

/* A dialog fits itself to its parent, and over one without a size would open in the wrong place. */
static gboolean import_once_shown(GtkWidget *window, GdkFrameClock *clock, gpointer files) {
  if (gtk_widget_get_width(window) == 0)
    return G_SOURCE_CONTINUE;
  mw_import_files(MW_WINDOW(window), files);
  return G_SOURCE_REMOVE;
}

/* Each pack gets a window. Other games have a file a level, so those go into one. */
static void mw_application_open(GApplication *application, GFile **files, int n_files,
                                const char *hint) {
  MwApplication *self = MW_APPLICATION(application);
  gboolean is_starting = !find_editor(application);
  g_autoptr(GListStore) levels = g_list_store_new(G_TYPE_FILE);
  for (int i = 0; i < n_files; i++) {
    if (n_files == 1 || mw_is_named_as_pack(files[i]))
      open_in_a_window(self, files[i]);
    else
      g_list_store_append(levels, files[i]);
  }
  if (g_list_model_get_n_items(G_LIST_MODEL(levels)) > 0)
    gtk_widget_add_tick_callback(GTK_WIDGET(mw_application_add_window(self)), import_once_shown,
                                 g_object_ref(levels), g_object_unref);
  if (is_starting && find_editor(application))
    mw_offer_recovery(find_editor(application));
}

static void on_new_window(GSimpleAction *action, GVariant *unused, gpointer application) {
  mw_application_add_window(application);
}

static void on_quit(GSimpleAction *action, GVariant *unused, gpointer application) {
  mw_quit(application);
}

static void on_about(GSimpleAction *action, GVariant *unused, gpointer application) {
  adw_show_about_window(gtk_application_get_active_window(application), "application-name",
                        "Matchwright", "application-icon", MW_APP_ID, "version", MW_VERSION,
                        "comments", _("A match-3 level editor and player"), "license-type",
                        GTK_LICENSE_MIT_X11, NULL);
}

static void mw_application_startup(GApplication *application) {
  static const GActionEntry entries[] = {
      {"new-window", on_new_window}, {"quit", on_quit}, {"about", on_about}};
  G_APPLICATION_CLASS(mw_application_parent_class)->startup(application);
  mw_catch_termination();
  gtk_window_set_default_icon_name(MW_APP_ID);
  mw_follow_contrast();
  mw_guard_clicks();
  mw_widen_tooltips();
  mw_keep_focus_out_of_closed_menus();
  mw_offer_help(GTK_APPLICATION(application));
  mw_mend_stock_widgets();
  g_action_map_add_action_entries(G_ACTION_MAP(application), entries, G_N_ELEMENTS(entries),
                                  application);
  for (size_t i = 0; i < G_N_ELEMENTS(shortcuts); i++)
    gtk_application_set_accels_for_action(GTK_APPLICATION(application), shortcuts[i].action,
                                          shortcuts[i].keys);
}

/* Windows are left only if something other than the user has ended the program. */
static void mw_application_shutdown(GApplication *application) {
  mw_set_windows_aside(GTK_APPLICATION(application));
  G_APPLICATION_CLASS(mw_application_parent_class)->shutdown(application);
}

static gboolean mw_application_local_command_line(GApplication *application, char ***arguments,
                                                  int *exit_status) {
  return mw_launch_from_command_line(application, *arguments, exit_status) ||
         G_APPLICATION_CLASS(mw_application_parent_class)
             ->local_command_line(application, arguments, exit_status);
}

static int mw_application_handle_local_options(GApplication *application, GVariantDict *options) {
  if (!g_variant_dict_contains(options, "version"))
    return -1;
  g_print("matchwright %s\n", MW_VERSION);
  return 0;
}

static void mw_application_finalize(GObject *object) {
  mw_workers_free(MW_APPLICATION(object)->workers);
  G_OBJECT_CLASS(mw_application_parent_class)->finalize(object);
}

static void mw_application_class_init(MwApplicationClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = mw_application_finalize;
  G_APPLICATION_CLASS(klass)->startup = mw_application_startup;
  G_APPLICATION_CLASS(klass)->shutdown = mw_application_shutdown;
  G_APPLICATION_CLASS(klass)->activate = mw_application_activate;
  G_APPLICATION_CLASS(klass)->open = mw_application_open;
  G_APPLICATION_CLASS(klass)->local_command_line = mw_application_local_command_line;
  G_APPLICATION_CLASS(klass)->handle_local_options = mw_application_handle_local_options;
  mw_register_resource();
}

static void mw_application_init(MwApplication *self) {
  self->workers = mw_workers_new();
  g_application_set_option_context_parameter_string(G_APPLICATION(self), _("[FILE…]"));
  mw_launch_set_up(G_APPLICATION(self));
  g_application_add_main_option(G_APPLICATION(self), "version", 0, 0, G_OPTION_ARG_NONE,
                                _("Print the version"), NULL);
}
