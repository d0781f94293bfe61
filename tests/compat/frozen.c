#include "compat/frozen.h"

GFile *frozen(const char *path) {
  g_autofree char *from_root = g_build_filename("tests", "compat", "v1", path, NULL);
  return project_file(from_root);
}

MwPack *frozen_pack(const char *path) {
  g_autoptr(MwLoaded) loaded = load_file(frozen(path));
  if (loaded->warnings->len > 0)
    g_error("%s", (const char *)loaded->warnings->pdata[0]);
  return g_steal_pointer(&loaded->pack);
}

static void add_files(GPtrArray *paths, GFile *root, GFile *file) {
  g_autoptr(GDir) folder = g_dir_open(g_file_peek_path(file), 0, NULL);
  if (!folder)
    g_ptr_array_add(paths, g_file_get_relative_path(root, file));
  for (const char *name; folder && (name = g_dir_read_name(folder));) {
    g_autoptr(GFile) child = g_file_get_child(file, name);
    add_files(paths, root, child);
  }
}

static int compare_paths(gconstpointer a, gconstpointer b) {
  return strcmp(*(char *const *)a, *(char *const *)b);
}

GPtrArray *list_files(GFile *folder) {
  g_assert_true(g_file_test(g_file_peek_path(folder), G_FILE_TEST_IS_DIR));
  GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
  add_files(paths, folder, folder);
  g_ptr_array_sort(paths, compare_paths);
  return paths;
}

void copy_frozen(const char *folder, GFile *destination) {
  g_autoptr(GPtrArray) paths = list_files(frozen(folder));
  for (guint i = 0; i < paths->len; i++) {
    g_autoptr(GFile) from = g_file_resolve_relative_path(frozen(folder), paths->pdata[i]);
    g_autoptr(GFile) to = g_file_resolve_relative_path(destination, paths->pdata[i]);
    g_autofree char *parent = g_path_get_dirname(g_file_peek_path(to));
    g_assert_no_errno(g_mkdir_with_parents(parent, 0700));
    g_assert_true(g_file_copy(from, to, G_FILE_COPY_TARGET_DEFAULT_PERMS, NULL, NULL, NULL, NULL));
  }
}

void assert_same_bytes(GBytes *bytes, GFile *file) {
  g_autofree char *expected = read_text(file);
  g_autofree char *text = g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
  g_assert_cmpstr(text, ==, expected);
}
