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

static gboolean write_and_rename(const char *path, GBytes *bytes, int mode,
                                 GFileSetContentsFlags sync, GError **error) {
  gsize size = 0;
  const char *data = g_bytes_get_data(bytes, &size);
  return g_file_set_contents_full(path, data, size, G_FILE_SET_CONTENTS_CONSISTENT | sync, mode,
                                  error);
}

/* The contents are safe by now, so a refusal here, as from a FAT disk, fails nothing. */
static void restore_access(const char *path, const GStatBuf *old) {
  if (chown(path, old->st_uid, old->st_gid) != 0 && chown(path, (uid_t)-1, old->st_gid) != 0)
    g_debug("%s has a new owner: %s", path, g_strerror(errno));
  g_chmod(path, old->st_mode & PERMISSION_BITS);
}

static gboolean replace_path(const char *path, GBytes *bytes, GFileSetContentsFlags sync,
                             GError **error) {
  GStatBuf old;
  if (g_lstat(path, &old) != 0 || S_ISLNK(old.st_mode))
    return write_and_rename(path, bytes, NEW_FILE_MODE, sync, error);
  /* A rename would get past both of these. */
  if (!S_ISREG(old.st_mode))
    return fail_with(S_ISDIR(old.st_mode) ? EISDIR : ENOTSUP, error);
  if (g_access(path, W_OK) != 0)
    return fail_with(errno, error);
  if (!write_and_rename(path, bytes, old.st_mode & PERMISSION_BITS, sync, error))
    return FALSE;
  restore_access(path, &old);
  return TRUE;
}

static gboolean replace(GFile *file, GBytes *bytes, MwLinkPolicy links, GFileSetContentsFlags sync,
                        GError **error) {
  if (!mw_check_not_hidden(file, _("The file cannot be written."), error))
    return FALSE;
  g_autoptr(GError) fault = NULL;
  g_autofree char *path = g_file_get_path(file);
  if (!path)
    fail_with(ENOTSUP, &fault);
  else if ((links == MW_REPLACE_LINKS || follow_links(&path, &fault)) &&
           replace_path(path, bytes, sync, &fault))
    return TRUE;
  /* The system says "No such file", of a file that was only about to be made. */
  if (g_error_matches(fault, G_FILE_ERROR, G_FILE_ERROR_NOENT)) {
    g_clear_error(&fault);
    g_set_error_literal(&fault, G_FILE_ERROR, G_FILE_ERROR_NOENT, _("Its folder does not exist"));
  }
  mw_set_disk_error(error, file, _("The file cannot be written."), fault);
  return FALSE;
}

/* It waits for the disk only where a crash could cost an old file. */
gboolean mw_replace_file(GFile *file, GBytes *bytes, MwLinkPolicy links, GError **error) {
  return replace(file, bytes, links, G_FILE_SET_CONTENTS_ONLY_EXISTING, error);
}

gboolean mw_replace_file_durably(GFile *file, GBytes *bytes, GError **error) {
  return replace(file, bytes, MW_FOLLOW_LINKS, G_FILE_SET_CONTENTS_DURABLE, error);
}
