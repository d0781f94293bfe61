/* Removes scratch folders. A link goes, and what it leads to stays. */
#pragma once

#include <glib/gstdio.h>

static inline void remove_contents(const char *folder) {
  g_autoptr(GDir) dir =
      g_file_test(folder, G_FILE_TEST_IS_SYMLINK) ? NULL : g_dir_open(folder, 0, NULL);
  for (const char *name; dir && (name = g_dir_read_name(dir));) {
    g_autofree char *child = g_build_filename(folder, name, NULL);
    remove_contents(child);
    g_assert_no_errno(g_remove(child));
  }
}

static inline void remove_tree(const char *folder) {
  remove_contents(folder);
  g_assert_no_errno(g_remove(folder));
}
