/* What an export does to its folder, and what it never does. */

#include "export/transaction.h"
#include "pack/fixtures.h"
#include "pack/folder.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>

#define ROW(id, cells) "{'id': '" id "', 'cells': ['" cells "']}"
#define ABC PACK("'levels': [" ROW("a", ".") "," ROW("b", ".") "," ROW("c", ".") "]")
#define CHANGED_A_NEW_D PACK("'levels': [" ROW("a", "r") "," ROW("d", ".") "]")

static const MwExportOptions plain = {&mw_format_portable_json};

static int compare_names(gconstpointer a, gconstpointer b) {
  return strcmp(*(char *const *)a, *(char *const *)b);
}

/* The names in the folder, hidden ones too, each with its contents if asked. */
static char *describe_folder(gboolean with_contents) {
  g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GDir) dir = g_dir_open(g_file_peek_path(scratch("out")), 0, NULL);
  for (const char *name; dir && (name = g_dir_read_name(dir));) {
    g_autofree char *path = g_build_filename(g_file_peek_path(scratch("out")), name, NULL);
    g_autofree char *text = NULL;
    if (with_contents)
      g_file_get_contents(path, &text, NULL, NULL);
    g_ptr_array_add(lines, g_strconcat(name, text, NULL));
  }
  g_ptr_array_sort(lines, compare_names);
  g_ptr_array_add(lines, NULL);
  return g_strjoinv(" ", (char **)lines->pdata);
}

static void assert_folder(const char *names) {
  g_autofree char *found = describe_folder(FALSE);
  g_assert_cmpstr(found, ==, names);
}

static MwExported *run(const char *json, MwExportOptions options) {
  g_autoptr(MwPack) pack = pack_from_json(json);
  g_autoptr(GError) error = NULL;
  MwExported *exported = mw_export(pack, scratch("out"), &options, NULL, &error);
  g_assert_no_error(error);
  return exported;
}

static void export_all(const char *json) {
  mw_exported_free(run(json, plain));
}

static void assert_fails_without_trace(const MwPack *pack, MwExportOptions options,
                                       GCancellable *cancellable, const char *cause) {
  g_autofree char *before = describe_folder(TRUE);
  gboolean existed = mw_is_folder(scratch("out"));
  g_autoptr(GError) error = NULL;
  g_assert_null(mw_export(pack, scratch("out"), &options, cancellable, &error));
  assert_contains(error->message, cause);
  g_autofree char *after = describe_folder(TRUE);
  g_assert_cmpstr(after, ==, before);
  g_assert_cmpint(mw_is_folder(scratch("out")), ==, existed);
}

static void test_stale_levels_go_and_other_files_stay(void) {
  export_all(ABC);
  g_autofree char *level = read_text(scratch("out/b.json"));
  write_bytes("out/copy-of-b.json", level, -1);
  write_bytes("out/notes.txt", "mine", -1);
  g_autoptr(MwExported) exported = run(CHANGED_A_NEW_D, plain);
  assert_folder("a.json copy-of-b.json d.json index.json notes.txt");
  g_assert_cmpuint(exported->removed->len, ==, 2);
  g_assert_cmpuint(exported->warnings->len, ==, 0);
}

static void test_a_stale_file_that_was_edited_stays(void) {
  export_all(ABC);
  write_bytes("out/b.json", "now something else", -1);
  g_autofree char *text = read_text(scratch("out/c.json"));
  g_autoptr(GString) checked_out = g_string_new(text);
  g_string_replace(checked_out, "\n", "\r\n", 0);
  write_bytes("out/c.json", checked_out->str, -1);
  g_autoptr(MwExported) exported = run(CHANGED_A_NEW_D, plain);
  assert_folder("a.json b.json d.json index.json");
  g_assert_cmpuint(exported->warnings->len, ==, 1);
  assert_contains(exported->warnings->pdata[0], "b.json: The export no longer has this file");
}

static void test_a_ledger_cannot_lead_outside(void) {
  GFile *outside = write_bytes("outside", "precious", -1);
  g_autofree char *sum = g_compute_checksum_for_string(G_CHECKSUM_SHA256, "precious", -1);
  g_autofree char *index = g_strdup_printf(
      "{'format': 'matchwright-index', 'files': [{'file': '../outside', 'sha256': '%s'},"
      "{'file': '%s', 'sha256': '%s'}, {'file': 'link', 'sha256': '%s'}, 7]}",
      sum, g_file_peek_path(outside), sum, sum);
  write_json("out/index.json", index);
  g_assert_true(g_file_make_symbolic_link(scratch("out/link"), "../outside", NULL, NULL));
  export_all(ABC);
  g_assert_true(g_file_query_exists(outside, NULL));
  assert_folder("a.json b.json c.json index.json link");
}

static void test_one_level_leaves_the_others(void) {
  export_all(ABC);
  g_autoptr(MwPack) pack =
      pack_from_json(PACK("'levels': [" ROW("c", "g") "," ROW("d", ".") "," ROW("a", "r") "]"));
  g_autoptr(GPtrArray) files = export_pack(pack, "a");
  assert_folder("a.json c.json index.json");
  g_autoptr(MwLoaded) loaded = load_file(scratch("out"));
  g_assert_cmpuint(loaded->pack->entries->len, ==, 2);
  g_assert_false(
      mw_level_equal(&mw_pack_entry(loaded->pack, 0)->level, &mw_pack_entry(pack, 0)->level));
  g_assert_true(
      mw_level_equal(&mw_pack_entry(loaded->pack, 1)->level, &mw_pack_entry(pack, 2)->level));
  export_all(CHANGED_A_NEW_D);
  assert_folder("a.json d.json index.json");
}

static void test_unchanged_files_are_not_touched(void) {
  GStatBuf before;
  GStatBuf after;
  export_all(ABC);
  g_assert_no_errno(g_stat(g_file_peek_path(scratch("out/a.json")), &before));
  export_all(PACK("'levels': [" ROW("a", ".") "]"));
  g_assert_no_errno(g_stat(g_file_peek_path(scratch("out/a.json")), &after));
  g_assert_cmpuint(after.st_ino, ==, before.st_ino);
}

static void test_a_failed_commit_is_rolled_back(void) {
  export_all(ABC);
  write_bytes("out/d.json/inside", "A folder has the name of the last level", -1);
  g_autoptr(MwPack) pack =
      pack_from_json(PACK("'levels': [" ROW("a", "r") "," ROW("new", ".") "," ROW("d", ".") "]"));
  assert_fails_without_trace(pack, plain, NULL, "d.json: The file cannot be written. Is a dir");
}

static void test_a_full_disk_changes_nothing(void) {
  enum { ROOM_FOR_A_SMALL_LEVEL = 5000 };
  g_autoptr(MwPack) pack = pack_from_json(
      PACK("'levels': [" ROW("a", "r") "," ROW("d", ". . . . . . . . . . . . . . . .") "]"));
  export_all(ABC);
  struct rlimit usual;
  g_assert_no_errno(getrlimit(RLIMIT_FSIZE, &usual));
  signal(SIGXFSZ, SIG_IGN);
  g_assert_no_errno(
      setrlimit(RLIMIT_FSIZE, &(struct rlimit){ROOM_FOR_A_SMALL_LEVEL, usual.rlim_max}));
  assert_fails_without_trace(pack, plain, NULL, "d.json: The file cannot be written. File too");
  g_assert_no_errno(setrlimit(RLIMIT_FSIZE, &usual));
}

static void test_refusals_make_no_folder(void) {
  g_autoptr(MwPack) pack = pack_from_json(ABC);
  g_autoptr(GCancellable) cancelled = g_cancellable_new();
  g_cancellable_cancel(cancelled);
  assert_fails_without_trace(pack, plain, cancelled, "cancelled");
  MwEntry *last = pack->entries->pdata[2];
  mw_set_text(&last->id, "../escape");
  assert_fails_without_trace(pack, plain, NULL, "“../escape” cannot name a file");
  mw_set_text(&last->id, "a");
  assert_fails_without_trace(pack, plain, NULL, "“a” cannot name a file");
  mw_set_text(&last->id, "c");
  write_bytes("out", "A file is in the way", -1);
  assert_fails_without_trace(pack, plain, NULL, "out: The folder cannot be made");
}

static void test_other_files_are_replaced_only_on_request(void) {
  GFile *outside = write_bytes("outside", "untouched", -1);
  g_assert_true(g_file_make_symbolic_link(scratch("out/a.json"), "../outside", NULL, NULL));
  write_json("out/b.json", ABC);
  g_autoptr(MwPack) pack = pack_from_json(ABC);
  assert_fails_without_trace(pack, plain, NULL, "a.json: This file and 1 other are in the way");
  mw_exported_free(run(ABC, (MwExportOptions){&mw_format_portable_json, .replace = TRUE}));
  g_autofree char *text = read_text(outside);
  g_assert_cmpstr(text, ==, "untouched");
  g_autoptr(MwLoaded) loaded = load_file(scratch("out"));
  assert_same_levels(pack, loaded->pack);
}

static void test_an_edited_level_is_in_the_way(void) {
  export_all(ABC);
  g_autofree char *text = read_text(scratch("out/a.json"));
  g_autoptr(GString) edited = g_string_new(text);
  g_assert_cmpuint(g_string_replace(edited, "\"amount\": 30", "\"amount\": 35", 0), ==, 1);
  write_bytes("out/a.json", edited->str, -1);
  write_bytes("out/d.json", edited->str, -1);
  g_autoptr(MwPack) pack = pack_from_json(CHANGED_A_NEW_D);
  assert_fails_without_trace(pack, plain, NULL, "a.json: This file and 1 other are in the way");
}

static void test_a_lost_index_is_no_obstacle(void) {
  export_all(ABC);
  g_assert_true(g_file_delete(scratch("out/index.json"), NULL, NULL));
  export_all(CHANGED_A_NEW_D);
  assert_folder("a.json b.json c.json d.json index.json");
}

static void test_a_dry_run_changes_nothing(void) {
  export_all(ABC);
  g_autofree char *before = describe_folder(TRUE);
  g_autoptr(MwExported) exported =
      run(CHANGED_A_NEW_D, (MwExportOptions){&mw_format_portable_json, .dry_run = TRUE});
  g_assert_cmpuint(exported->files->len, ==, 3);
  g_assert_cmpuint(exported->removed->len, ==, 2);
  g_autofree char *after = describe_folder(TRUE);
  g_assert_cmpstr(after, ==, before);
}

static void test_what_a_crash_left_is_cleared(void) {
  write_bytes("out/.matchwright-staging/new-a.json", "half a fi", -1);
  export_all(ABC);
  assert_folder("a.json b.json c.json index.json");
}

static gpointer begin_and_give_up(gpointer folder) {
  for (int round = 0; round < 500; round++) {
    g_autoptr(GError) error = NULL;
    g_autoptr(MwTransaction) transaction = mw_transaction_begin(folder, &error);
    g_assert_no_error(error);
  }
  return NULL;
}

/* An export that gives way to a later one takes away the folder that it made. */
static void test_exports_take_turns(void) {
  GFile *folder = scratch("out");
  GThread *other = g_thread_new("other", begin_and_give_up, folder);
  begin_and_give_up(folder);
  g_thread_join(other);
  g_assert_false(mw_is_folder(folder));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/folder/stale-levels-go", test_stale_levels_go_and_other_files_stay);
  g_test_add_func("/folder/edited-stale-file-stays", test_a_stale_file_that_was_edited_stays);
  g_test_add_func("/folder/ledger-cannot-lead-outside", test_a_ledger_cannot_lead_outside);
  g_test_add_func("/folder/one-level-leaves-the-others", test_one_level_leaves_the_others);
  g_test_add_func("/folder/unchanged-files-are-not-touched", test_unchanged_files_are_not_touched);
  g_test_add_func("/folder/failed-commit-is-rolled-back", test_a_failed_commit_is_rolled_back);
  g_test_add_func("/folder/full-disk-changes-nothing", test_a_full_disk_changes_nothing);
  g_test_add_func("/folder/refusals-make-no-folder", test_refusals_make_no_folder);
  g_test_add_func("/folder/replacing", test_other_files_are_replaced_only_on_request);
  g_test_add_func("/folder/edited-level-is-in-the-way", test_an_edited_level_is_in_the_way);
  g_test_add_func("/folder/lost-index", test_a_lost_index_is_no_obstacle);
  g_test_add_func("/folder/dry-run", test_a_dry_run_changes_nothing);
  g_test_add_func("/folder/crash-leftovers", test_what_a_crash_left_is_cleared);
  g_test_add_func("/folder/exports-take-turns", test_exports_take_turns);
  return g_test_run();
}
