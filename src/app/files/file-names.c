#include "app/files/file-names.h"

#include "pack/sandbox/portal.h"

char *mw_file_display_name(GFile *file) {
  g_autofree char *basename = g_file_get_basename(file);
  return g_filename_display_name(basename ? basename : "");
}

char *mw_file_display_folder(GFile *file) {
  g_autoptr(GFile) parent = g_file_get_parent(file);
  g_autoptr(GFile) host = mw_portal_host_file(parent ? parent : file);
  GFile *folder = host ? host : parent;
  g_autoptr(GFile) home = g_file_new_for_path(g_get_home_dir());
  if (g_file_equal(folder, home))
    return g_strdup("~");
  g_autofree char *below_home = g_file_get_relative_path(home, folder);
  if (!below_home)
    return mw_file_place(folder);
  g_autofree char *path = g_build_filename("~", below_home, NULL);
  return g_filename_display_name(path);
}
