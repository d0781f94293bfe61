#include "window/fixture.h"

#include "analysis/blockade.h"
#include "app/files/memory.h"
#include "support/removing.h"

#include <glib/gstdio.h>

static void set_up(Fixture *f, gconstpointer unused) {
  f->folder = g_dir_make_tmp("matchwright-window-XXXXXX", NULL);
  f->paths = g_ptr_array_new_with_free_func(g_free);
}

/* Each test ends by wiping the state folder and the settings, so those must never be a user's. */
static gpointer isolate_state(gpointer unused) {
  g_autofree char *folder = g_dir_make_tmp("matchwright-state-XXXXXX", NULL);
  g_setenv("XDG_STATE_HOME", folder, TRUE);
  g_setenv("GSETTINGS_BACKEND", "memory", TRUE);
  g_assert_cmpstr(g_get_user_state_dir(), ==, folder);
  remove_tree(folder);
  return NULL;
}

static void wipe_state(void) {
  if (g_file_test(g_get_user_state_dir(), G_FILE_TEST_EXISTS))
    remove_tree(g_get_user_state_dir());
  g_autoptr(GSettingsSchema) schema = NULL;
  g_object_get(mw_memory_get_settings(), "settings-schema", &schema, NULL);
  g_auto(GStrv) keys = g_settings_schema_list_keys(schema);
  for (char **key = keys; *key; key++)
    g_settings_reset(mw_memory_get_settings(), *key);
}

static void tear_down(Fixture *f, gconstpointer unused) {
  if (f->window)
    driver_close(f->window);
  /* A window that is gone from the screen must be gone from memory too. */
  wait_until(!f->window);
  wipe_state();
  remove_tree(f->folder);
  g_free(f->folder);
  g_ptr_array_unref(f->paths);
}

void add_window_test(const char *name, void (*test)(Fixture *f, gconstpointer unused)) {
  static GOnce once = G_ONCE_INIT;
  g_once(&once, isolate_state, NULL);
  g_test_add(name, Fixture, NULL, set_up, test, tear_down);
}

const char *path_of(Fixture *f, const char *name) {
  char *path = g_build_filename(f->folder, name, NULL);
  g_ptr_array_add(f->paths, path);
  return path;
}

const char *write_file(Fixture *f, const char *name, const char *text) {
  const char *path = path_of(f, name);
  g_assert_true(g_file_set_contents(path, text, -1, NULL));
  return path;
}

static void block_threads(Fixture *f, MwLane lane, GCancellable *blockade) {
  for (int i = 0; i < mw_workers_usual_threads(); i++)
    block_lane(mw_workspace_get_workers(workspace_of(f)), lane, blockade);
}

GCancellable *block_long_work(Fixture *f) {
  GCancellable *blockade = g_cancellable_new();
  block_threads(f, MW_LANE_LONG, blockade);
  return blockade;
}

static gboolean must_stop_bots;

int run_without_bots(void) {
  must_stop_bots = TRUE;
  return g_test_run();
}

void open_window(Fixture *f, const char *path) {
  g_set_weak_pointer(&f->window, driver_open(path));
  /* All windows share the threads, so the first stops them for good. */
  if (must_stop_bots) {
    block_threads(f, MW_LANE_LONG, NULL);
    block_threads(f, MW_LANE_TURNS, NULL);
    must_stop_bots = FALSE;
  }
}

const char *write_levels(Fixture *f, const char *name, const char *levels) {
  g_autofree char *text = g_strdup_printf(
      "{'format': 'matchwright-pack', 'version': 1, 'name': 'Test', 'levels': [%s]}", levels);
  return write_file(f, name, g_strdelimit(text, "'", '"'));
}

void open_levels(Fixture *f, const char *levels) {
  open_window(f, write_levels(f, "pack.mwpack", levels));
  g_assert_nonnull(document_of(f));
}

MwDocument *document_of(Fixture *f) {
  return mw_window_get_document(f->window);
}

MwWorkspace *workspace_of(Fixture *f) {
  return mw_window_get_workspace(f->window);
}

const MwPack *pack_of(Fixture *f) {
  return mw_document_get_pack(document_of(f));
}

const MwEntry *entry_of(Fixture *f, guint position) {
  return mw_pack_entry(pack_of(f), position);
}

guint count_steps(Fixture *f) {
  return mw_document_count_steps(document_of(f));
}

const MwLevel *level_in_view(Fixture *f) {
  return mw_workspace_get_level(workspace_of(f));
}

gboolean is_modified(Fixture *f) {
  return mw_document_is_modified(document_of(f));
}

char *list_ids(Fixture *f) {
  const MwPack *pack = pack_of(f);
  GString *ids = g_string_new(NULL);
  for (guint i = 0; i < pack->entries->len; i++)
    g_string_append_printf(ids, "%s%s", i ? " " : "", mw_pack_entry(pack, i)->id);
  return g_string_free(ids, FALSE);
}

MwLoaded *load_file(Fixture *f, const char *name) {
  g_autoptr(GFile) file = g_file_new_for_path(path_of(f, name));
  g_autoptr(GError) error = NULL;
  MwLoaded *loaded = mw_load(file, &error);
  g_assert_no_error(error);
  return loaded;
}

void assert_asked(Fixture *f, const char *part, const char *button) {
  const char *body = adw_message_dialog_get_body(ADW_MESSAGE_DIALOG(await_dialog(f->window)));
  if (!strstr(body, part))
    g_error("“%s” is not in the message “%s”", part, body);
  answer(f->window, button);
}

void assert_told(Fixture *f, const char *part) {
  assert_asked(f, part, "Close");
}

void export_to(Fixture *f, const char *name) {
  g_assert_no_errno(g_mkdir_with_parents(path_of(f, name), 0700));
  GtkWindow *dialog = await_dialog(f->window);
  click(dialog, "choose_folder");
  choose_path(dialog, path_of(f, name));
  accept_dialog(f->window);
}
