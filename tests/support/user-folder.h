/* A scratch folder in place of the user's cache, data and state.
 * G_TEST_OPTION_ISOLATE_DIRS would give one, but it leaks. */
#pragma once

#include <glib/gstdio.h>

static inline void remove_contents(const char *folder) {
  g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
  for (const char *name; dir && (name = g_dir_read_name(dir));) {
    g_autofree char *child = g_build_filename(folder, name, NULL);
    remove_contents(child);
    g_assert_no_errno(g_remove(child));
  }
}

static inline void empty_user_folder(void) {
  g_assert_nonnull(strstr(g_get_user_cache_dir(), "matchwright-user-"));
  remove_contents(g_get_user_cache_dir());
}

/* In place of g_test_run(). */
static inline int run_with_user_folder(void) {
  g_autofree char *folder = g_dir_make_tmp("matchwright-user-XXXXXX", NULL);
  g_setenv("XDG_CACHE_HOME", folder, TRUE);
  g_setenv("XDG_DATA_HOME", folder, TRUE);
  g_setenv("XDG_STATE_HOME", folder, TRUE);
  int status = g_test_run();
  empty_user_folder();
  g_assert_no_errno(g_rmdir(folder));
  return status;
}
