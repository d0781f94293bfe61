/* A document whose file another program changes, or puts out of its reach. */

#include "pack/fixtures.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/stat.h>
#include <unistd.h>

#define OURS LEVEL("'name': 'Ours'")
#define THEIRS LEVEL("'name': 'Them'")

static MwDocument *open_document(GFile *file) {
  g_autoptr(MwTies) ties = mw_ties_new(NULL);
  g_autoptr(MwLoaded) loaded = mw_load_tied(file, ties, NULL);
  return mw_document_new_tied(g_steal_pointer(&loaded->pack), ties, FALSE);
}

static void assert_state(MwDocument *document, MwFileNews news, gboolean is_modified) {
  g_autofree char *fingerprint = mw_fingerprint_file(mw_document_get_file(document));
  mw_document_notice_file(document, fingerprint);
  g_assert_cmpint(mw_document_get_file_news(document), ==, news);
  g_assert_cmpint(mw_document_is_modified(document), ==, is_modified);
}

static void assert_refused(MwDocument *document, GFile *file, const char *expendable) {
  g_autofree char *before = read_text(file);
  g_autoptr(GError) error = NULL;
  g_assert_false(mw_document_save_over(document, file, expendable, &error));
  g_assert_error(error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
  g_autofree char *after = read_text(file);
  g_assert_cmpstr(after, ==, before);
}

static void test_same_size_time_and_inode(void) {
  GFile *file = write_json("pack", OURS);
  g_autoptr(MwDocument) document = open_document(file);
  const char *path = g_file_peek_path(file);
  struct stat old;
  g_assert_no_errno(stat(path, &old));
  g_autofree char *text = with_quotes(THEIRS);
  g_assert_true(g_file_set_contents_full(path, text, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
  g_assert_no_errno(utimensat(AT_FDCWD, path, (struct timespec[]){old.st_atim, old.st_mtim}, 0));
  assert_refused(document, file, NULL);
  g_assert_true(g_file_make_symbolic_link(scratch("link"), "pack", NULL, NULL));
  assert_refused(document, scratch("link"), NULL);
}

static void test_same_bytes_are_no_change(void) {
  g_autoptr(MwDocument) document = open_document(write_json("pack", OURS));
  GFile *file = write_json("pack", OURS);
  assert_state(document, MW_FILE_NO_NEWS, FALSE);
  for (int round = 0; round < 2; round++) {
    g_assert_true(mw_document_save(document, file, NULL));
    assert_state(document, MW_FILE_NO_NEWS, FALSE);
  }
}

static void test_consent_is_for_one_version(void) {
  g_autoptr(MwDocument) document = open_document(write_json("pack", OURS));
  g_autofree char *first = mw_fingerprint_file(write_json("pack", THEIRS));
  GFile *file = write_json("pack", "anything");
  assert_refused(document, file, first);
  g_autofree char *second = mw_fingerprint_file(file);
  g_assert_true(mw_document_save_over(document, file, second, NULL));
  g_autofree char *text = read_text(file);
  assert_contains(text, "Ours");
}

static void test_keeping_mine(void) {
  g_autoptr(MwDocument) document = open_document(write_json("pack", OURS));
  GFile *file = write_json("pack", THEIRS);
  assert_state(document, MW_FILE_CHANGED, FALSE);
  mw_document_keep_mine(document);
  assert_state(document, MW_FILE_NO_NEWS, TRUE);
  assert_refused(document, file, NULL);
  write_json("pack", "a third version");
  assert_state(document, MW_FILE_CHANGED, TRUE);
  write_json("pack", OURS);
  assert_state(document, MW_FILE_NO_NEWS, FALSE);
}

static void test_deleted_file(void) {
  GFile *file = write_json("pack", OURS);
  g_autoptr(MwDocument) document = open_document(file);
  g_file_delete(file, NULL, NULL);
  assert_state(document, MW_FILE_GONE, TRUE);
  write_json("pack", THEIRS);
  assert_refused(document, file, NULL);
  assert_state(document, MW_FILE_CHANGED, FALSE);
  g_file_delete(file, NULL, NULL);
  g_assert_true(mw_document_save(document, file, NULL));
  assert_state(document, MW_FILE_NO_NEWS, FALSE);
}

static void test_reload(void) {
  GFile *file = write_json("pack", OURS);
  g_autoptr(MwDocument) document = open_document(file);
  mw_document_rename_pack(document, "Unsaved", NULL);
  g_autofree char *mine = pack_text(mw_document_get_pack(document));
  write_json("pack", LEVEL("/* why */ 'name': 'Them'"));
  g_autoptr(MwLoaded) loaded = mw_document_reload(document, NULL);
  g_assert_nonnull(loaded);
  assert_state(document, MW_FILE_NO_NEWS, FALSE);
  g_assert_cmpstr(mw_sheet_get_entry(sheet_at(document, 0))->name, ==, "Them");
  g_assert_true(mw_document_get_ties(document)->has_comments);
  mw_document_undo(document);
  assert_text(document, mine);
  assert_state(document, MW_FILE_NO_NEWS, TRUE);
}

static void reload_theirs(MwDocument *document) {
  write_json("pack", THEIRS);
  g_autoptr(MwLoaded) loaded = mw_document_reload(document, NULL);
  g_assert_nonnull(loaded);
}

/* One Undo too many must not cost a colleague's work. */
static void test_an_undone_reload_spares_the_file(void) {
  GFile *file = write_json("pack", OURS);
  g_autoptr(MwDocument) document = open_document(file);
  reload_theirs(document);
  mw_document_undo(document);
  assert_refused(document, file, NULL);
  mw_document_redo(document);
  g_assert_true(mw_document_save(document, file, NULL));

  reload_theirs(document);
  mw_document_rename_pack(document, "On top of theirs", NULL);
  mw_document_undo(document);
  g_assert_true(mw_document_save(document, file, NULL));
}

static void test_edits_after_an_undone_reload_spare_the_file(void) {
  GFile *file = write_json("pack", OURS);
  g_autoptr(MwDocument) document = open_document(file);
  reload_theirs(document);
  mw_document_undo(document);
  mw_document_rename_pack(document, "Instead of theirs", NULL);
  assert_refused(document, file, NULL);
  g_autofree char *theirs = mw_fingerprint_file(file);
  g_assert_true(mw_document_save_over(document, file, theirs, NULL));
  mw_document_undo(document);
  g_assert_true(mw_document_save(document, file, NULL));
}

static void test_failed_reload_changes_nothing(void) {
  static const Refusal versions[] = {
      {"", "The file is empty"},
      {"<<<<<<< HEAD\n{}\n=======\n>>>>>>> b\n", "line 1, column 1: A merge has left a conflict"},
      {"{'tiles': [[1]], 'targetScore': 1, 'moves': 1}", "no longer a pack"},
  };
  g_autoptr(MwDocument) document = open_document(write_json("pack", OURS));
  for (size_t i = 0; i < G_N_ELEMENTS(versions); i++) {
    GFile *file = write_json("pack", versions[i].json);
    g_autoptr(GError) error = NULL;
    g_assert_null(mw_document_reload(document, &error));
    assert_contains(error->message, versions[i].cause);
    g_assert_false(mw_document_can_undo(document));
    assert_refused(document, file, NULL);
  }
}

/* Root may write anywhere, and so becomes somebody else for the while. */
static void test_read_only_folder(void) {
  enum { NOBODY = 65534 };
  GFile *file = write_json("pack", OURS);
  g_autoptr(MwDocument) document = open_document(file);
  g_autoptr(GFile) folder = g_file_get_parent(file);
  mw_document_rename_pack(document, "Unsaved", NULL);
  g_assert_no_errno(g_chmod(g_file_peek_path(file), 0666));
  uid_t user = geteuid();
  g_assert_no_errno(g_chmod(g_file_peek_path(folder), 0555));
  gboolean is_bound = user != 0 || seteuid(NOBODY) == 0;
  g_autoptr(GError) error = NULL;
  if (is_bound && g_file_query_exists(file, NULL)) {
    g_assert_false(mw_document_save(document, file, &error));
    assert_contains(error->message, g_strerror(EACCES));
    assert_state(document, MW_FILE_NO_NEWS, TRUE);
  } else {
    g_test_skip("No other user can reach the scratch folder");
  }
  g_assert_no_errno(seteuid(user));
  g_assert_no_errno(g_chmod(g_file_peek_path(folder), 0700));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/changed-files/same-size-time-and-inode", test_same_size_time_and_inode);
  g_test_add_func("/changed-files/same-bytes", test_same_bytes_are_no_change);
  g_test_add_func("/changed-files/consent-is-for-one-version", test_consent_is_for_one_version);
  g_test_add_func("/changed-files/keeping-mine", test_keeping_mine);
  g_test_add_func("/changed-files/deleted", test_deleted_file);
  g_test_add_func("/changed-files/reload", test_reload);
  g_test_add_func("/changed-files/undone-reload", test_an_undone_reload_spares_the_file);
  g_test_add_func("/changed-files/edits-after-an-undone-reload",
                  test_edits_after_an_undone_reload_spare_the_file);
  g_test_add_func("/changed-files/failed-reload", test_failed_reload_changes_nothing);
  g_test_add_func("/changed-files/read-only-folder", test_read_only_folder);
  return g_test_run();
}
