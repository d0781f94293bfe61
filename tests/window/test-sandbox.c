/* The window on files that come through the file portal. Its folder is imitated with hard links, as
 * in tests/pack/test-portal.c. */
#include "app/theme/choosing.h"
#include "app/widgets/drawing.h"
#include "window/fixture.h"

#include <glib/gstdio.h>
#include <sys/xattr.h>
#include <unistd.h>

#define PACK "game/data/levels/p.mwpack"
#define THEME "game/art/t.json"
#define WRITTEN "../../art/t.json"

static const char *make_way_for(Fixture *f, const char *name) {
  g_autofree char *folder = g_path_get_dirname(path_of(f, name));
  g_assert_no_errno(g_mkdir_with_parents(folder, 0700));
  return path_of(f, name);
}

static const char *show(Fixture *f, const char *host, const char *in_portal) {
  g_assert_no_errno(link(path_of(f, host), make_way_for(f, in_portal)));
  return path_of(f, in_portal);
}

static void open_lone_pack(Fixture *f) {
  g_setenv("XDG_RUNTIME_DIR", f->folder, TRUE);
  make_way_for(f, PACK);
  make_way_for(f, THEME);
  write_file(f, THEME,
             "{\"format\": \"matchwright-atlas\", \"version\": 1, \"timings\": {\"swap\": 500}}");
  write_file(f, PACK,
             "{\"format\": \"matchwright-pack\", \"version\": 1, \"theme\": \"" WRITTEN "\","
             "\"levels\": [{\"cells\": [\"r g\"]}]}");
  open_window(f, show(f, PACK, "doc/1/p.mwpack"));
}

static void assert_theme_is_written(Fixture *f, const char *name, const char *expected) {
  g_autoptr(MwLoaded) saved = load_file(f, name);
  g_assert_cmpstr(saved->pack->theme.written, ==, expected);
}

static void allow_the_game(Fixture *f) {
  assert_asked(f, "runs in a sandbox", "Choose Folder");
  show(f, PACK, "doc/2/" PACK);
  show(f, THEME, "doc/2/" THEME);
  choose_path(f->window, path_of(f, "doc/2/game"));
}

static void test_allowing_a_theme(Fixture *f, gconstpointer unused) {
  open_lone_pack(f);
  await(f->window, "The sandbox hides");
  click(f->window, "Allow");
  allow_the_game(f);
  wait_until(mw_drawing_get_timings(await(f->window, "canvas"))->swap == 0.5);
}

static void test_choosing_a_theme(Fixture *f, gconstpointer unused) {
  open_lone_pack(f);
  mw_document_set_theme(document_of(f), NULL);
  mw_choose_theme(f->window);
  choose_path(f->window, show(f, THEME, "doc/3/t.json"));
  allow_the_game(f);
  wait_until(pack_of(f)->theme.index);
  press("ctrl+s");
  assert_theme_is_written(f, "doc/1/p.mwpack", WRITTEN);
}

/* A portal's chooser does not keep the window from opening another. */
static void test_a_theme_goes_to_no_other_pack(Fixture *f, gconstpointer unused) {
  open_lone_pack(f);
  g_autoptr(MwDocument) first = g_object_ref(document_of(f));
  mw_choose_theme(f->window);
  write_levels(f, "other.mwpack", "{'cells': ['r']}");
  g_autoptr(MwLoaded) other = load_file(f, "other.mwpack");
  g_autoptr(MwDocument) second = mw_document_new(g_steal_pointer(&other->pack), NULL, FALSE);
  mw_workspace_set_document(workspace_of(f), second);
  choose_path(f->window, path_of(f, THEME));
  g_assert_null(pack_of(f)->theme.index);
  g_assert_false(mw_document_is_modified(first));
}

static void test_a_hidden_theme_survives_recovery(Fixture *f, gconstpointer unused) {
  open_lone_pack(f);
  press("ctrl+t");
  wait_until(is_modified(f));
  mw_window_set_aside(f->window);
  driver_close(f->window);
  open_window(f, NULL);
  answer(f->window, "Restore");
  press("ctrl+s");
  g_assert_false(is_modified(f));
  assert_theme_is_written(f, "doc/1/p.mwpack", WRITTEN);
}

/* As a portal of version 1.19 or later does. */
static gboolean tell_host_path(Fixture *f, const char *in_portal, const char *host) {
  const char *path = path_of(f, host);
  return setxattr(path_of(f, in_portal), "user.document-portal.host-path", path, strlen(path), 0) ==
         0;
}

static void tell_of_the_copy(Fixture *f) {
  g_assert_true(tell_host_path(f, "doc/4/copy", "game/copy"));
}

static void save_a_copy(Fixture *f, void (*after_each_write)(Fixture *)) {
  g_signal_connect_swapped(document_of(f), "saved", G_CALLBACK(after_each_write), f);
  press("ctrl+shift+s");
  choose_path(f->window, make_way_for(f, "doc/4/copy"));
}

static void test_save_as_keeps_the_name_and_finds_the_theme(Fixture *f, gconstpointer unused) {
  open_lone_pack(f);
  if (!tell_host_path(f, "doc/1/p.mwpack", PACK)) {
    g_test_skip("The temporary folder has no extended attributes");
    return;
  }
  save_a_copy(f, tell_of_the_copy);
  assert_theme_is_written(f, "doc/4/copy", "art/t.json");
}

static void withdraw_the_grant(Fixture *f) {
  g_assert_no_errno(g_rename(path_of(f, "doc/4"), path_of(f, "withdrawn")));
}

static void test_a_failed_second_write_is_told_truly(Fixture *f, gconstpointer unused) {
  open_lone_pack(f);
  save_a_copy(f, withdraw_the_grant);
  assert_asked(f, "The levels were saved", "Cancel");
  assert_theme_is_written(f, "withdrawn/copy", WRITTEN);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  add_window_test("/sandbox/allowing-a-theme", test_allowing_a_theme);
  add_window_test("/sandbox/choosing-a-theme", test_choosing_a_theme);
  add_window_test("/sandbox/a-theme-goes-to-no-other-pack", test_a_theme_goes_to_no_other_pack);
  add_window_test("/sandbox/a-hidden-theme-survives-recovery",
                  test_a_hidden_theme_survives_recovery);
  add_window_test("/sandbox/save-as-keeps-the-name-and-finds-the-theme",
                  test_save_as_keeps_the_name_and_finds_the_theme);
  add_window_test("/sandbox/a-failed-second-write-is-told-truly",
                  test_a_failed_second_write_is_told_truly);
  return run_without_bots();
}
