#include "app/files/file-actions.h"

#include "app/export/dialog.h"
#include "app/files/importing.h"
#include "app/files/leaving.h"
#include "app/files/opening.h"
#include "app/files/reloading.h"
#include "app/files/restoring.h"
#include "app/files/saving.h"
#include "app/levels/level-actions.h"
#include "app/map/launch.h"

static void begin_new_pack(MwWindow *window) {
  g_autoptr(MwDocument) document = mw_new_document();
  mw_leave_pack(window, document, NULL);
}

static void keep_mine(MwWindow *window) {
  mw_document_keep_mine(mw_window_get_document(window));
}

static const struct {
  const char *name;
  void (*run)(MwWindow *window);
  gboolean needs_pack;
} actions[] = {
    {"new", begin_new_pack},
    {"open", mw_choose_and_open},
    {"open-starter", mw_open_starter_pack},
    {"import", mw_choose_and_import_files},
    {"import-folder", mw_choose_and_import_folder},
    {"play-starter", mw_launch_starter_pack},
    {"recover", mw_look_for_recovery},
    {"reload", mw_reload_pack, TRUE},
    {"keep-mine", keep_mine, TRUE},
    {"save", mw_save_pack, TRUE},
    {"save-as", mw_save_pack_as, TRUE},
    {"export", mw_export_dialog_present, TRUE},
    {"play-pack", mw_launch_open_pack, TRUE},
};

static void update_enabled(MwWindow *window) {
  for (size_t i = 0; i < G_N_ELEMENTS(actions); i++)
    mw_action_set_enabled(window, actions[i].name,
                          !actions[i].needs_pack || mw_window_get_document(window));
}

void mw_file_actions_add(MwWindow *window) {
  for (size_t i = 0; i < G_N_ELEMENTS(actions); i++) {
    g_autoptr(GSimpleAction) action = g_simple_action_new(actions[i].name, NULL);
    mw_listen(action, "activate", actions[i].run, window);
    g_action_map_add_action(G_ACTION_MAP(window), G_ACTION(action));
  }
  mw_listen(mw_window_get_workspace(window), "document-replaced", update_enabled, window);
  update_enabled(window);
  mw_accept_dropped_files(window);
}
