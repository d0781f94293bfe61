/* Recovery copies on the disk, and who may have them. */

#include "pack/fixtures.h"
#include "pack/recovery.h"
#include "support/user-folder.h"

#include <glib/gstdio.h>
#include <utime.h>

#define AN_ID "2f1d6c0a-5b7e-4c3d-9a88-0123456789ab"

static gboolean write_named(MwRecovery *copy, const char *name) {
  g_autoptr(MwPack) pack = mw_pack_new(name);
  g_autoptr(MwTies) ties = mw_ties_new(NULL);
  g_autoptr(MwRecoveryNote) note = mw_recovery_note_new(name, NULL, ties);
  return mw_recovery_write(copy, pack, note, NULL);
}

static guint count_abandoned(void) {
  g_autoptr(GPtrArray) copies = mw_recovery_claim_abandoned();
  return copies->len;
}

static MwRecovery *claim_the_one(void) {
  g_autoptr(GPtrArray) copies = mw_recovery_claim_abandoned();
  g_assert_cmpuint(copies->len, ==, 1);
  return g_object_ref(copies->pdata[0]);
}

static void assert_holds(MwRecovery *copy, const char *name) {
  g_autoptr(MwLoaded) loaded = load_file(mw_recovery_get_file(copy));
  g_assert_true(loaded->native);
  g_assert_cmpuint(loaded->warnings->len, ==, 0);
  g_assert_cmpstr(loaded->pack->name, ==, name);
}

static void assert_private(GFile *file) {
  GStatBuf status;
  g_assert_no_errno(g_stat(g_file_peek_path(file), &status));
  g_assert_cmpint(status.st_mode & 0077, ==, 0);
}

static void test_one_holder_at_a_time(void) {
  empty_user_folder();
  g_autoptr(MwRecovery) copy = mw_recovery_new();
  g_assert_true(write_named(copy, "Work"));
  g_autoptr(GFile) folder = g_file_get_parent(mw_recovery_get_file(copy));
  assert_private(folder);
  assert_private(mw_recovery_get_file(copy));
  g_assert_cmpuint(count_abandoned(), ==, 0);

  g_assert_true(mw_recovery_abandon(copy, NULL, NULL, NULL));
  write_named(copy, "Too late");
  g_autoptr(MwRecovery) claimed = claim_the_one();
  assert_holds(claimed, "Work");
  g_assert_cmpuint(count_abandoned(), ==, 0);
  mw_recovery_discard(claimed);
  g_assert_false(g_file_query_exists(folder, NULL));
}

static gpointer write_often(gpointer copy) {
  for (int i = 0; i < 5; i++)
    write_named(copy, "Work");
  return NULL;
}

static void test_no_write_brings_it_back(void) {
  for (int round = 0; round < 10; round++) {
    g_autoptr(MwRecovery) copy = mw_recovery_new();
    g_autoptr(GFile) folder = g_file_get_parent(mw_recovery_get_file(copy));
    GThread *writer = g_thread_new("writer", write_often, copy);
    g_usleep(round * 200UL);
    mw_recovery_discard(copy);
    g_thread_join(writer);
    g_assert_false(g_file_query_exists(folder, NULL));
  }
}

static void test_a_pack_that_cannot_be_saved_is_kept(void) {
  g_autoptr(MwRecovery) copy = mw_recovery_new();
  write_named(copy, "Older");
  g_autoptr(MwRecoveryNote) note = mw_recovery_read_note(copy);
  g_autoptr(MwPack) pack = pack_from_json(LEVEL("'stars': [1, 2, 3]"));
  ((MwEntry *)pack->entries->pdata[0])->level.stars[0] = 2;
  g_assert_false(mw_save(pack, scratch("pack"), NULL));
  g_assert_true(mw_recovery_write(copy, pack, note, NULL));
  g_autofree char *stored = NULL, *expected = pack_text(pack);
  g_assert_true(g_file_load_contents(mw_recovery_get_file(copy), NULL, &stored, NULL, NULL, NULL));
  g_assert_cmpstr(stored, ==, expected);
}

static void test_note_keeps_odd_names(void) {
  g_autoptr(MwTies) ties = mw_ties_new(NULL);
  mw_ties_set_file(ties, scratch("a;b\n\xff.mwpack"), "abc", TRUE);
  g_ptr_array_add(ties->sources, g_object_ref(scratch("c;d \xfe")));
  g_autoptr(MwRecoveryNote) note = mw_recovery_note_new(" [é]\n\\#", "level", ties);
  g_autoptr(MwRecovery) copy = mw_recovery_new();
  g_assert_true(mw_recovery_write(copy, NULL, note, NULL));
  g_autoptr(MwRecoveryNote) read = mw_recovery_read_note(copy);
  g_assert_cmpstr(read->name, ==, note->name);
  g_assert_true(g_file_equal(read->ties->file, ties->file));
  g_assert_cmpuint(read->ties->sources->len, ==, 1);
  g_assert_true(g_file_equal(read->ties->sources->pdata[0], ties->sources->pdata[0]));
}

/* Returns its folder. */
static char *plant(const char *name, const char *text) {
  char *folder = g_build_filename(g_get_user_state_dir(), "matchwright", "recovery", AN_ID, NULL);
  g_autofree char *path = g_build_filename(folder, name, NULL);
  g_assert_no_errno(g_mkdir_with_parents(folder, 0700));
  g_assert_true(g_file_set_contents(path, text, -1, NULL));
  return folder;
}

/* Users have these on their disks. Later releases must go on reading them. */
static void test_version_1_is_read(void) {
  empty_user_folder();
  g_free(plant("pack.mwpack", "{}"));
  g_free(plant("note.ini", "[Recovery]\nversion=1\nname=Garden\nlevel=well\nfile=file:///p\n"
                           "sha256=00ff\ncomments=true\nsources=file:///a;file:///b;\nlater=1\n"));
  g_autoptr(MwRecovery) copy = claim_the_one();
  g_autoptr(MwRecoveryNote) note = mw_recovery_read_note(copy);
  g_assert_cmpstr(note->name, ==, "Garden");
  g_assert_cmpstr(note->level, ==, "well");
  g_assert_cmpstr(g_file_peek_path(note->ties->file), ==, "/p");
  g_assert_cmpstr(note->ties->fingerprint, ==, "00ff");
  g_assert_true(note->ties->has_comments);
  g_assert_cmpuint(note->ties->sources->len, ==, 2);
}

static void test_a_bad_note_does_not_hide_the_pack(void) {
  empty_user_folder();
  static const char *const notes[] = {"", "\xff junk", "[Recovery]\nversion=2\nname=Later\n"};
  g_free(plant("pack.mwpack", "{}"));
  for (size_t i = 0; i < G_N_ELEMENTS(notes); i++) {
    g_free(plant("note.ini", notes[i]));
    g_autoptr(MwRecovery) copy = claim_the_one();
    g_assert_null(mw_recovery_read_note(copy));
  }
}

static void test_only_old_litter_is_swept(void) {
  empty_user_folder();
  g_autofree char *folder = plant("pack.mwpack.XYZ123", "{");
  g_assert_cmpuint(count_abandoned(), ==, 0);
  g_assert_no_errno(g_utime(folder, &(struct utimbuf){1000, 1000}));
  g_assert_cmpuint(count_abandoned(), ==, 0);
  g_assert_false(g_file_test(folder, G_FILE_TEST_EXISTS));

  g_free(plant("pack.mwpack", "{"));
  g_assert_no_errno(g_utime(folder, &(struct utimbuf){1000, 1000}));
  g_assert_cmpuint(count_abandoned(), ==, 1);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/recovery/one-holder-at-a-time", test_one_holder_at_a_time);
  g_test_add_func("/recovery/no-write-brings-it-back", test_no_write_brings_it_back);
  g_test_add_func("/recovery/bad-pack", test_a_pack_that_cannot_be_saved_is_kept);
  g_test_add_func("/recovery/odd-names", test_note_keeps_odd_names);
  g_test_add_func("/recovery/version-1", test_version_1_is_read);
  g_test_add_func("/recovery/bad-note", test_a_bad_note_does_not_hide_the_pack);
  g_test_add_func("/recovery/litter", test_only_old_litter_is_swept);
  return run_with_user_folder();
}
