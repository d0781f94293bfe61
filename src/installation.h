/* A program finds its files from where it lies, so a prefix may be anywhere, and be moved. */
#pragma once

#include "config.h"

#include <glib.h>

/* NULL unless `folder` is a build folder's src/, or another down to tests/window/. */
static inline char *mw_build_folder_around(const char *folder) {
  enum { DEEPEST = 2 };
  g_autofree char *path = g_strdup(folder);
  for (int up = 0; up < DEEPEST; up++) {
    g_autofree char *child = path;
    path = g_path_get_dirname(child);
    g_autofree char *mark = g_build_filename(path, "meson-info", NULL);
    if (g_file_test(mark, G_FILE_TEST_IS_DIR))
      return g_steal_pointer(&path);
  }
  return NULL;
}

/* `installed` leads to it from the folder of the installed programs, and `built` from the build
 * folder. */
static inline char *mw_find_own_folder(const char *installed, const char *built) {
  g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
  g_autofree char *folder = program ? g_path_get_dirname(program) : g_strdup(MW_BIN_DIR);
  g_autofree char *path = g_canonicalize_filename(installed, folder);
  g_autofree char *build =
      g_file_test(path, G_FILE_TEST_IS_DIR) ? NULL : mw_build_folder_around(folder);
  return build ? g_build_filename(build, built, NULL) : g_steal_pointer(&path);
}
