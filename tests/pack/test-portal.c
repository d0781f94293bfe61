/* Files that come through the file portal. Its folder is imitated with hard links, which share
 * their times and attributes as the portal's views of one file do. */

#include "pack/fixtures.h"
#include "pack/folder.h"
#include "pack/recovery.h"
#include "pack/replace.h"
#include "pack/sandbox/flatpak.h"
#include "pack/sandbox/grants.h"
#include "pack/sandbox/portal.h"

#include <glib/gstdio.h>
#include <sys/xattr.h>
#include <unistd.h>

#define THEMED(path) PACK("'theme': '" path "', 'levels': [{'id': 'a', 'cells': ['.']}]")
#define HIDDEN "The sandbox hides it until you choose it or its folder."

static void start_portal(void) {
  g_setenv("XDG_RUNTIME_DIR", g_file_peek_path(scratch("run")), TRUE);
}

static GFile *show(const char *host, const char *in_portal) {
  g_autofree char *name = g_strconcat("run/doc/", in_portal, NULL);
  g_assert_no_errno(link(g_file_peek_path(scratch(host)), g_file_peek_path(scratch(name))));
  return scratch(name);
}

/* As a portal of version 1.19 or later does. */
static gboolean tell_host_path(const char *in_portal, const char *host) {
  g_autofree char *name = g_strconcat("run/doc/", in_portal, NULL);
  const char *path = g_file_peek_path(scratch(host));
  if (setxattr(g_file_peek_path(scratch(name)), "user.document-portal.host-path", path,
               strlen(path), 0) == 0)
    return TRUE;
  g_test_skip("The temporary folder has no extended attributes");
  return FALSE;
}

/* game/levels/a.mwpack, chosen by itself, with its theme in game/art/. */
static GFile *choose_themed_pack(void) {
  start_portal();
  write_json("game/art/t.json", "{}");
  write_json("game/levels/a.mwpack", THEMED("../art/t.json"));
  return show("game/levels/a.mwpack", "1/a.mwpack");
}

static GFile *choose_the_game(void) {
  show("game/levels/a.mwpack", "2/game/levels/a.mwpack");
  return show("game/art/t.json", "2/game/art/t.json");
}

static void assert_place(GFile *file, const char *expected) {
  g_autofree char *place = mw_file_place(file);
  g_assert_cmpstr(place, ==, expected);
}

static void assert_located(const MwPack *pack, GFile *expected) {
  g_autoptr(GFile) index = mw_theme_link_locate(&pack->theme);
  g_assert_cmpstr(g_file_peek_path(index), ==, g_file_peek_path(expected));
}

static void assert_saved_as(const MwPack *pack, GFile *file, const char *written) {
  save_pack(pack, file);
  g_autoptr(MwLoaded) reopened = load_file(file);
  g_assert_cmpstr(reopened->pack->theme.written, ==, written);
}

static MwLoaded *recover(const MwPack *pack) {
  g_autoptr(MwTies) ties = mw_ties_new(NULL);
  g_autoptr(MwRecoveryNote) note = mw_recovery_note_new("", NULL, ties);
  note->theme = mw_theme_link_copy(&pack->theme);
  g_autoptr(GBytes) text = mw_recovery_note_print(note);
  GFile *file =
      write_bytes("state/note.ini", g_bytes_get_data(text, NULL), (gssize)g_bytes_get_size(text));
  save_pack(pack, scratch("state/pack.mwpack"));

  MwLoaded *restored = load_file(scratch("state/pack.mwpack"));
  g_autoptr(MwRecoveryNote) read = mw_recovery_note_load(g_file_peek_path(file));
  mw_recovery_note_relink(read, restored->pack);
  return restored;
}

static void test_places(void) {
  GFile *pack = choose_themed_pack(), *index = choose_the_game();
  assert_place(pack, "…/a.mwpack");
  assert_place(index, "…/game/art/t.json");
  if (!tell_host_path("1/a.mwpack", "game/levels/a.mwpack") || !tell_host_path("2/game", "game"))
    return;
  assert_place(pack, g_file_peek_path(scratch("game/levels/a.mwpack")));
  assert_place(index, g_file_peek_path(scratch("game/art/t.json")));
}

static void test_nothing_is_written_where_it_would_be_lost(void) {
  GFile *pack = choose_themed_pack();
  g_autoptr(MwLoaded) loaded = load_file(pack);
  g_autoptr(GBytes) bytes = g_bytes_new("x", 1);
  g_autoptr(GError) error = NULL, export_error = NULL;
  g_assert_false(mw_replace_file(scratch("run/doc/1/b.mwpack"), bytes, MW_FOLLOW_LINKS, &error));
  g_assert_true(g_str_has_prefix(error->message, "…/b.mwpack"));
  g_assert_true(g_str_has_suffix(error->message, HIDDEN));

  g_autoptr(GFile) revoked = g_file_get_child(scratch("run/doc/9"), "out");
  MwExportOptions options = {&mw_format_portable_json};
  g_assert_null(mw_export(loaded->pack, revoked, &options, NULL, &export_error));
  g_assert_true(g_str_has_suffix(export_error->message, HIDDEN));
}

static void test_an_index_says_that_its_levels_are_hidden(void) {
  start_portal();
  g_autoptr(GPtrArray) files = export_json(LEVEL("'name': 'A'"));
  g_autoptr(GError) error = NULL;
  g_assert_null(mw_load(show("out/index.json", "1/index.json"), &error));
  g_assert_true(g_str_has_suffix(error->message, HIDDEN));
}

static void test_joined_files_are_not_named_for_a_grant(void) {
  GFile *files[] = {choose_themed_pack(), write_json("run/doc/3/b.mwpack", LEVEL("'name': 'B'"))};
  g_autoptr(MwLoaded) loaded = mw_import(files, G_N_ELEMENTS(files), NULL, NULL);
  g_assert_cmpstr(loaded->pack->name, ==, "");
}

static void test_a_theme_is_found_once_its_folder_is_chosen(void) {
  GFile *pack = choose_themed_pack();
  g_autoptr(MwLoaded) before = load_file(pack);
  g_assert_true(mw_sandbox_hides(before->pack->theme.index));
  show("game/levels/a.mwpack", "3/levels/a.mwpack"); /* too narrow, and no hindrance */
  GFile *index = choose_the_game();
  assert_located(before->pack, index);
  g_autoptr(MwLoaded) after = load_file(pack);
  assert_located(after->pack, index);
}

static void test_a_file_of_the_same_name_is_another(void) {
  GFile *pack = choose_themed_pack();
  GFile *other = write_json("run/doc/2/other/a.mwpack", THEMED("t.json"));
  g_autoptr(GFile) reached = mw_portal_reach(pack);
  g_assert_true(g_file_equal(reached, pack));
  g_assert_false(mw_is_same_file(pack, other));
  g_assert_true(mw_portal_is_same_file(pack, show("game/levels/a.mwpack", "3/levels/a.mwpack")));
}

static void test_a_hidden_theme_survives_saving(void) {
  GFile *pack = choose_themed_pack();
  g_autoptr(MwLoaded) loaded = load_file(pack);
  assert_saved_as(loaded->pack, scratch("run/doc/4/copy.mwpack"), "../art/t.json");
  g_autoptr(MwLoaded) beside = load_file(write_json("run/doc/5/b.mwpack", THEMED("t.json")));
  assert_saved_as(beside->pack, scratch("run/doc/6/copy.mwpack"), "t.json");
  assert_saved_as(beside->pack, scratch("shared/copy.mwpack"), "t.json");
}

static void test_a_hidden_theme_survives_recovery(void) {
  GFile *pack = choose_themed_pack();
  g_autoptr(MwLoaded) loaded = load_file(pack);
  g_autoptr(MwLoaded) restored = recover(loaded->pack);
  assert_saved_as(restored->pack, pack, "../art/t.json");
}

static void test_an_allowed_theme_survives_recovery(void) {
  GFile *pack = choose_themed_pack();
  g_autoptr(MwLoaded) loaded = load_file(pack);
  GFile *index = choose_the_game();
  g_autoptr(MwLoaded) restored = recover(loaded->pack);
  assert_located(restored->pack, index);
  assert_saved_as(restored->pack, pack, "../art/t.json");
}

/* The state folder and the portal have no folder in common but the root. */
static void test_a_recovered_path_through_the_root_is_not_kept(void) {
  GFile *pack = choose_themed_pack();
  g_autoptr(GString) path = g_string_new(g_file_peek_path(choose_the_game()));
  for (int up = 0; up < 30; up++)
    g_string_prepend(path, up == 0 ? ".." : "../");
  g_autofree char *json = g_strdup_printf(THEMED("%s"), path->str);
  g_autoptr(MwLoaded) restored = load_file(write_json("state/pack.mwpack", json));
  mw_theme_link_forget_origin(&restored->pack->theme);
  assert_saved_as(restored->pack, pack, "../art/t.json");
}

static void test_a_chosen_theme_is_saved_by_its_real_path(void) {
  GFile *pack = choose_themed_pack();
  g_autoptr(MwLoaded) loaded = load_json(LEVEL("'name': 'A'"));
  g_assert_false(mw_can_link_theme(pack, show("game/art/t.json", "3/art/t.json")));
  loaded->pack->theme.index = g_object_ref(choose_the_game());
  g_assert_true(mw_can_link_theme(pack, loaded->pack->theme.index));
  assert_saved_as(loaded->pack, pack, "../art/t.json");
}

static void test_host_paths_link_two_grants(void) {
  GFile *pack = choose_themed_pack();
  g_autoptr(MwLoaded) loaded = load_file(pack);
  GFile *index = show("game/art/t.json", "3/art/t.json");
  GFile *copy = write_json("run/doc/4/b.mwpack", "{}");
  if (!tell_host_path("3/art", "game/art") || !tell_host_path("4/b.mwpack", "b.mwpack"))
    return;
  mw_theme_link_clear(&loaded->pack->theme);
  loaded->pack->theme.index = g_object_ref(index);
  assert_saved_as(loaded->pack, copy, "game/art/t.json");
}

/* One "../" leads among the grants, and two out of the portal's folder. */
static void test_a_hidden_theme_is_followed_on_the_host(void) {
  static const char *const paths[][2] = {
      {"t.json", "data/levels/t.json"}, {"../t.json", "data/t.json"}, {"../../t.json", "t.json"}};
  start_portal();
  GFile *pack = write_json("run/doc/1/a.mwpack", "{}"),
        *copy = write_json("run/doc/2/b.mwpack", "{}");
  for (gsize i = 0; i < G_N_ELEMENTS(paths); i++) {
    g_autofree char *json = g_strdup_printf(THEMED("%s"), paths[i][0]);
    write_json("run/doc/1/a.mwpack", json);
    if (!tell_host_path("1/a.mwpack", "game/data/levels/a.mwpack") ||
        !tell_host_path("2/b.mwpack", "game/b.mwpack"))
      return;
    g_autoptr(MwLoaded) loaded = load_file(pack);
    g_autoptr(MwLoaded) restored = recover(loaded->pack);
    assert_saved_as(restored->pack, copy, paths[i][1]);
    assert_saved_as(restored->pack, pack, paths[i][0]);
  }
}

static gboolean is_discarded(const char *mounts, const char *path) {
  g_autoptr(GFile) file = g_file_new_for_path(path);
  return mw_mounts_discard(mounts, file);
}

#define MOUNTS                                                                                     \
  "2 1 0:53 /newroot / rw - tmpfs tmpfs rw\n"                                                      \
  "3 2 0:20 /.flatpak/an.App/tmp /tmp rw - tmpfs tmpfs rw\n"                                       \
  "4 2 8:1 /u/my\\040game /home/u/my\\040game rw - ext4 /dev/sda1 rw\n"                            \
  "5 3 8:1 /tmp/shared /tmp/shared rw - ext4 /dev/sda1 rw\n"

static void test_a_flatpak_keeps_only_what_is_shared(void) {
  g_assert_false(is_discarded(MOUNTS, "/home/u/my game"));
  g_assert_false(is_discarded(MOUNTS, "/home/u/my game/out/index.json"));
  g_assert_true(is_discarded(MOUNTS, "/home/u/my games"));
  g_assert_true(is_discarded(MOUNTS, "/tmp/a.png"));
  g_assert_false(is_discarded(MOUNTS, "/tmp/shared/a.png"));
  g_assert_false(is_discarded(MOUNTS "6 3 8:1 /tmp /tmp rw - ext4 /dev/sda1 rw\n", "/tmp/a.png"));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/portal/places", test_places);
  g_test_add_func("/portal/nothing-is-written-where-it-would-be-lost",
                  test_nothing_is_written_where_it_would_be_lost);
  g_test_add_func("/portal/an-index-says-that-its-levels-are-hidden",
                  test_an_index_says_that_its_levels_are_hidden);
  g_test_add_func("/portal/joined-files-are-not-named-for-a-grant",
                  test_joined_files_are_not_named_for_a_grant);
  g_test_add_func("/portal/a-theme-is-found-once-its-folder-is-chosen",
                  test_a_theme_is_found_once_its_folder_is_chosen);
  g_test_add_func("/portal/a-file-of-the-same-name-is-another",
                  test_a_file_of_the_same_name_is_another);
  g_test_add_func("/portal/a-hidden-theme-survives-saving", test_a_hidden_theme_survives_saving);
  g_test_add_func("/portal/a-hidden-theme-survives-recovery",
                  test_a_hidden_theme_survives_recovery);
  g_test_add_func("/portal/an-allowed-theme-survives-recovery",
                  test_an_allowed_theme_survives_recovery);
  g_test_add_func("/portal/a-recovered-path-through-the-root-is-not-kept",
                  test_a_recovered_path_through_the_root_is_not_kept);
  g_test_add_func("/portal/a-chosen-theme-is-saved-by-its-real-path",
                  test_a_chosen_theme_is_saved_by_its_real_path);
  g_test_add_func("/portal/host-paths-link-two-grants", test_host_paths_link_two_grants);
  g_test_add_func("/portal/a-hidden-theme-is-followed-on-the-host",
                  test_a_hidden_theme_is_followed_on_the_host);
  g_test_add_func("/portal/a-flatpak-keeps-only-what-is-shared",
                  test_a_flatpak_keeps_only_what_is_shared);
  return g_test_run();
}
