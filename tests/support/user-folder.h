/* A scratch folder in place of the user's cache, data and state.
 * G_TEST_OPTION_ISOLATE_DIRS would give one, but it leaks. */
#pragma once

#include "support/removing.h"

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
  remove_tree(folder);
  return status;
}
