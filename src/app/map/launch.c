#include "app/map/launch.h"

#include "app/files/dialogs.h"
#include "app/files/starter.h"
#include "app/map/identity.h"
#include "app/map/map-window.h"
#include "app/map/request.h"
#include "app/widgets/toasts.h"
#include "pack/files.h"

#include <glib/gi18n.h>

enum { EXIT_BAD_USAGE = 2 };

static void play_loaded(GApplication *application, const MwPlayRequest *request, MwLoaded *loaded) {
  g_autoptr(MwProgress) progress = mw_progress_new(loaded->pack, request->file);
  MwMapWindow *window = mw_map_window_present(GTK_APPLICATION(application), loaded->pack, progress);
  mw_map_window_set_seed(window, request->seed);
  if (request->level)
    mw_map_window_start_level(window, request->level);
}

/* The other process has checked the file, but it may have changed since. */
static void on_play(GSimpleAction *action, GVariant *parameter, gpointer application) {
  g_autoptr(GError) error = NULL;
  g_autoptr(MwPlayRequest) request = mw_play_request_from_variant(parameter);
  g_autoptr(MwLoaded) loaded = mw_play_request_load(request, &error);
  if (loaded)
    play_loaded(application, request, loaded);
  else
    mw_tell(NULL, _("The Pack Cannot Be Played"), error->message);
}

void mw_launch_set_up(GApplication *application) {
  static const GActionEntry entries[] = {{"play", on_play, MW_PLAY_REQUEST_FORMAT}};
  g_action_map_add_action_entries(G_ACTION_MAP(application), entries, G_N_ELEMENTS(entries),
                                  application);
  mw_play_request_list_options(application);
}

static void say(const char *message) {
  g_printerr("matchwright: %s\n", message);
}

static void say_warnings(const MwPlayRequest *request, const MwLoaded *loaded) {
  for (guint i = 0; i < loaded->warnings->len; i++)
    say(loaded->warnings->pdata[i]);
  MwSeed pinned =
      request->level ? mw_pack_find(loaded->pack, request->level)->level.seed : MW_NO_SEED;
  if (pinned != MW_NO_SEED && request->seed != MW_NO_SEED && request->seed != pinned) {
    g_autofree char *warning =
        g_strdup_printf(_("The level pins its seed to %d, so --seed has no effect"), pinned);
    say(warning);
  }
}

static int carry_out(GApplication *application, const MwPlayRequest *request, GError **error) {
  g_autoptr(MwLoaded) loaded = mw_play_request_load(request, error);
  if (!loaded)
    return EXIT_BAD_USAGE;
  say_warnings(request, loaded);
  if (!g_application_register(application, NULL, error))
    return EXIT_FAILURE;
  if (g_application_get_is_remote(application))
    g_action_group_activate_action(G_ACTION_GROUP(application), "play",
                                   mw_play_request_to_variant(request));
  else
    play_loaded(application, request, loaded);
  return EXIT_SUCCESS;
}

gboolean mw_launch_from_command_line(GApplication *application, char **arguments,
                                     int *exit_status) {
  g_autoptr(GError) error = NULL;
  g_autoptr(MwPlayRequest) request = mw_play_request_parse(arguments, &error);
  if (!request && !error)
    return FALSE;
  *exit_status = request ? carry_out(application, request, &error) : EXIT_BAD_USAGE;
  if (error)
    say(error->message);
  return TRUE;
}

/* Nothing tells one new pack from the next, so its progress lasts only as long as it is open. */
static MwProgress *progress_of(MwDocument *document) {
  const MwPack *pack = mw_document_get_pack(document);
  GFile *file = mw_document_get_file(document);
  if (file || mw_pack_has_own_name(pack))
    return mw_progress_new(pack, file);
  if (!g_object_get_data(G_OBJECT(document), "progress"))
    g_object_set_data_full(G_OBJECT(document), "progress", mw_progress_new_unstored(),
                           g_object_unref);
  return g_object_ref(g_object_get_data(G_OBJECT(document), "progress"));
}

void mw_launch_open_pack(MwWindow *window) {
  mw_workspace_flush(mw_window_get_workspace(window));
  MwDocument *document = mw_window_get_document(window);
  if (mw_document_count_levels(document) == 0) {
    mw_window_show_toast(window, mw_toast_new(_("The pack has no levels to play")));
    return;
  }
  g_autoptr(MwProgress) progress = progress_of(document);
  mw_map_window_present(gtk_window_get_application(GTK_WINDOW(window)),
                        mw_document_get_pack(document), progress);
}

void mw_launch_starter_pack(MwWindow *window) {
  g_autoptr(MwPack) pack = mw_starter_pack_new();
  g_autoptr(MwProgress) progress = mw_progress_new_of_starter(pack);
  mw_map_window_present(gtk_window_get_application(GTK_WINDOW(window)), pack, progress);
}
