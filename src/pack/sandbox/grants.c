#include "pack/sandbox/grants.h"

#include "pack/sandbox/portal.h"

#include <glib/gstdio.h>
#include <string.h>

/* In each chosen folder, the nearest first. That may be a whole game, and the window waits. */
enum { MOST_FOLDERS_SEARCHED = 200 };

static gboolean is_same_time(struct timespec a, struct timespec b) {
  return a.tv_sec == b.tv_sec && a.tv_nsec == b.tv_nsec;
}

/* The portal numbers a file anew in each grant, but passes on the time of its last change of
 * status, which no copy keeps. */
static gboolean looks_the_same(GFile *a, GFile *b) {
  const char *a_path = g_file_peek_path(a), *b_path = g_file_peek_path(b);
  GStatBuf one, other;
  return a_path && b_path && g_str_equal(strrchr(a_path, '/'), strrchr(b_path, '/')) &&
         g_stat(a_path, &one) == 0 && g_stat(b_path, &other) == 0 && one.st_size == other.st_size &&
         is_same_time(one.st_mtim, other.st_mtim) && is_same_time(one.st_ctim, other.st_ctim);
}

gboolean mw_portal_is_same_file(GFile *a, GFile *b) {
  g_autoptr(GFile) host_a = mw_portal_host_file(a), host_b = mw_portal_host_file(b);
  return host_a && host_b ? g_file_equal(host_a, host_b) : looks_the_same(a, b);
}

static void add_subfolders(GPtrArray *folders, GFile *folder) {
  g_autoptr(GFileEnumerator) children = g_file_enumerate_children(
      folder, G_FILE_ATTRIBUTE_STANDARD_NAME "," G_FILE_ATTRIBUTE_STANDARD_TYPE,
      G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS, NULL, NULL);
  GFileInfo *info = NULL;
  GFile *child = NULL;
  while (children && folders->len < MOST_FOLDERS_SEARCHED &&
         g_file_enumerator_iterate(children, &info, &child, NULL, NULL) && info)
    if (g_file_info_get_file_type(info) == G_FILE_TYPE_DIRECTORY &&
        *g_file_info_get_name(info) != '.')
      g_ptr_array_add(folders, g_object_ref(child));
}

static GFile *search(GFile *top, GFile *file) {
  g_autofree char *name = g_file_get_basename(file);
  g_autoptr(GPtrArray) folders = g_ptr_array_new_with_free_func(g_object_unref);
  g_ptr_array_add(folders, g_object_ref(top));
  for (guint i = 0; i < folders->len; i++) {
    g_autoptr(GFile) candidate = g_file_get_child(folders->pdata[i], name);
    if (looks_the_same(candidate, file))
      return g_steal_pointer(&candidate);
    add_subfolders(folders, folders->pdata[i]);
  }
  return NULL;
}

static GFile *find_in_grant(GFile *grant, GFile *file) {
  g_autoptr(GFile) folder = mw_portal_chosen_in(grant);
  if (!folder || !g_file_test(g_file_peek_path(folder), G_FILE_TEST_IS_DIR))
    return NULL;
  g_autoptr(GFile) host_folder = mw_portal_host_file(folder), host = mw_portal_host_file(file);
  if (!host_folder || !host)
    return g_file_query_exists(file, NULL) ? search(folder, file) : NULL;
  g_autofree char *path = g_file_get_relative_path(host_folder, host);
  return path ? g_file_resolve_relative_path(folder, path) : NULL;
}

static int depth_in_grant(GFile *file) {
  g_autoptr(GFile) grant = mw_portal_grant_of(file);
  g_autofree char *path = grant ? g_file_get_relative_path(grant, file) : NULL;
  int depth = 0;
  for (const char *c = path; c && *c; c++)
    depth += *c == '/';
  return depth;
}

/* The portal lists what was granted in every earlier run, so nothing has to be remembered here. */
GFile *mw_portal_reach(GFile *file) {
  GFile *best = g_object_ref(file);
  g_autoptr(GFile) root = mw_is_in_portal(file) || mw_sandbox_hides(file) ? mw_portal_root() : NULL;
  g_autoptr(GDir) grants = root ? g_dir_open(g_file_peek_path(root), 0, NULL) : NULL;
  for (const char *name; grants && (name = g_dir_read_name(grants));) {
    g_autoptr(GFile) grant = g_file_get_child(root, name);
    g_autoptr(GFile) found = find_in_grant(grant, file);
    if (found && depth_in_grant(found) > depth_in_grant(best))
      g_set_object(&best, found);
  }
  return best;
}
