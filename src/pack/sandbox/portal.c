#include "pack/sandbox/portal.h"

#include "pack/sandbox/flatpak.h"

#include <limits.h>
#include <sys/xattr.h>

/* Within a Flatpak, the portal's usual folder is a link to this one. */
#define FLATPAK_ROOT "/run/flatpak/doc"
#define HOST_PATH_ATTRIBUTE "user.document-portal.host-path"

GFile *mw_portal_root(void) {
  const char *runtime = g_getenv("XDG_RUNTIME_DIR");
  return runtime ? g_file_new_build_filename(runtime, "doc", NULL) : NULL;
}

static GFile *grant_below(GFile *root, GFile *file) {
  g_autofree char *path = root ? g_file_get_relative_path(root, file) : NULL;
  return path ? g_file_get_child(root, g_strdelimit(path, "/", '\0')) : NULL;
}

GFile *mw_portal_grant_of(GFile *file) {
  g_autoptr(GFile) root = mw_portal_root();
  g_autoptr(GFile) flatpak_root = g_file_new_for_path(FLATPAK_ROOT);
  GFile *grant = grant_below(root, file);
  return grant ? grant : grant_below(flatpak_root, file);
}

GFile *mw_portal_chosen_in(GFile *grant) {
  g_autoptr(GDir) dir = g_dir_open(g_file_peek_path(grant), 0, NULL);
  const char *name = dir ? g_dir_read_name(dir) : NULL;
  return name ? g_file_get_child(grant, name) : NULL;
}

gboolean mw_is_in_portal(GFile *file) {
  g_autoptr(GFile) grant = mw_portal_grant_of(file);
  return grant != NULL;
}

gboolean mw_portal_is_lone(GFile *file) {
  g_autoptr(GFile) grant = mw_portal_grant_of(file);
  return grant && g_file_has_parent(file, grant) &&
         !g_file_test(g_file_peek_path(file), G_FILE_TEST_IS_DIR);
}

/* A grant that is empty waits for its file to be saved, or saved again. */
static gboolean is_outside_grant(GFile *file, GFile *grant) {
  g_autoptr(GFile) chosen = mw_portal_chosen_in(grant);
  if (!chosen)
    return !g_file_query_exists(grant, NULL);
  return !g_file_equal(file, chosen) && !g_file_has_prefix(file, chosen);
}

gboolean mw_sandbox_hides(GFile *file) {
  g_autoptr(GFile) grant = mw_portal_grant_of(file);
  return grant ? is_outside_grant(file, grant) : mw_flatpak_discards(file);
}

static GFile *host_folder_of(GFile *grant) {
  g_autoptr(GFile) chosen = mw_portal_chosen_in(grant);
  char path[PATH_MAX] = "";
  if (!chosen ||
      getxattr(g_file_peek_path(chosen), HOST_PATH_ATTRIBUTE, path, sizeof path - 1) <= 0)
    return NULL;
  g_autoptr(GFile) host = g_file_new_for_path(path);
  return g_file_get_parent(host);
}

GFile *mw_portal_host_file(GFile *file) {
  g_autoptr(GFile) grant = mw_portal_grant_of(file);
  if (!grant)
    return g_object_ref(file);
  g_autoptr(GFile) folder = host_folder_of(grant);
  g_autofree char *path = g_file_get_relative_path(grant, file);
  return folder ? g_file_resolve_relative_path(folder, path ? path : ".") : NULL;
}

/* In a grant that does not exist, and that no other path has. */
static GFile *stand_in_for(const char *path, GFile *beside_grant) {
  g_autoptr(GFile) root = g_file_get_parent(beside_grant);
  g_autofree char *grant = g_compute_checksum_for_string(G_CHECKSUM_SHA256, path, -1);
  g_autofree char *name = g_path_get_basename(path);
  return g_file_new_build_filename(g_file_peek_path(root), grant,
                                   g_str_equal(name, "..") ? NULL : name, NULL);
}

GFile *mw_portal_follow(GFile *folder, const char *path) {
  g_autoptr(GFile) grant = mw_portal_grant_of(folder);
  g_autoptr(GFile) file = g_file_resolve_relative_path(folder, path);
  if (!grant || g_path_is_absolute(path) || g_file_has_prefix(file, grant))
    return g_steal_pointer(&file);
  g_autoptr(GFile) host_folder = mw_portal_host_file(folder);
  return host_folder ? g_file_resolve_relative_path(host_folder, path) : stand_in_for(path, grant);
}

char *mw_file_place(GFile *file) {
  g_autoptr(GFile) host = mw_portal_host_file(file);
  if (host)
    return g_file_get_parse_name(host);
  g_autoptr(GFile) grant = mw_portal_grant_of(file);
  g_autofree char *path = g_file_get_relative_path(grant, file);
  g_autofree char *shown = path ? g_filename_display_name(path) : NULL;
  return g_build_filename("…", shown, NULL);
}
