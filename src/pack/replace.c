#include "pack/replace.h"

#include "pack/error.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <unistd.h>

enum { MAX_LINK_HOPS = 40, NEW_FILE_MODE = 0666, PERMISSION_BITS = 07777 };

static gboolean fail_with(int code, GError **error) {
  g_set_error_literal(error, G_FILE_ERROR, g_file_error_from_errno(code), g_strerror(code));
  return FALSE;
}

/* Unlike realpath(), this also finds a target that does not exist yet. */
static gboolean follow_links(char **path, GError **error) {
  for (int hop = 0; hop < MAX_LINK_HOPS; hop++) {
    g_autofree char *target = g_file_read_link(*path, NULL);
    if (!target)
      return TRUE;
    g_autofree char *folder = g_path_get_dirname(*path);
    g_free(*path);
    *path = g_path_is_absolute(target) ? g_strdup(target) : g_build_filename(folder, target, NULL);
  }
  return fail_with(ELOOP, error);
}

static gboolean write_and_rename(const char *path, GBytes *bytes, int mode, GError **error) {
  gsize size = 0;
  const char *data = g_bytes_get_data(bytes, &size);
  /* The wait for the disk is needed only where a crash could cost an old file. */
  GFileSetContentsFlags flags = G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_ONLY_EXISTING;
  return g_file_set_contents_full(path, data, size, flags, mode, error);
}

/* The contents are safe by now, so a refusal here, as from a FAT disk, fails nothing. */
static void restore_access(const char *path, const GStatBuf *old) {
  if (chown(path, old->st_uid, old->st_gid) != 0 && chown(path, (uid_t)-1, old->st_gid) != 0)
    g_debug("%s has a new owner: %s", path, g_strerror(errno));
  g_chmod(path, old->st_mode & PERMISSION_BITS);
}

static gboolean replace_path(const char *path, GBytes *bytes, GError **error) {
  GStatBuf old;
  if (g_lstat(path, &old) != 0 || S_ISLNK(old.st_mode))
    return write_and_rename(path, bytes, NEW_FILE_MODE, error);
  /* A rename would get past both of these. */
  if (!S_ISREG(old.st_mode))
    return fail_with(S_ISDIR(old.st_mode) ? EISDIR : ENOTSUP, error);
  if (g_access(path, W_OK) != 0)
    return fail_with(errno, error);
  if (!write_and_rename(path, bytes, old.st_mode & PERMISSION_BITS, error))
    return FALSE;
  restore_access(path, &old);
  return TRUE;
}

static gboolean replace(GFile *file, GBytes *bytes, MwLinkPolicy links, GError **error) {
  g_autofree char *path = g_file_get_path(file);
  if (!path)
    return fail_with(ENOTSUP, error);
  if (links == MW_FOLLOW_LINKS && !follow_links(&path, error))
    return FALSE;
  return replace_path(path, bytes, error);
}

gboolean mw_replace_file(GFile *file, GBytes *bytes, MwLinkPolicy links, GError **error) {
  g_autoptr(GError) fault = NULL;
  if (replace(file, bytes, links, &fault))
    return TRUE;
  mw_set_disk_error(error, file, _("The file cannot be written."), fault);
  return FALSE;
}
