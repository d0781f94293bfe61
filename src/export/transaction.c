#include "export/transaction.h"

#include "pack/error.h"
#include "pack/folder.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <sys/file.h>

#define STAGING_NAME ".matchwright-staging"

enum { NEW_FILE_MODE = 0666, STAGING_MODE = 0777, PERMISSION_BITS = 0777 };

typedef struct {
  char *path;
  char *staged; /* the new contents; NULL to delete */
  char *aside;  /* where the old file waits */
  gboolean moved_aside, placed;
} Change;

struct MwTransaction {
  GFile *folder;
  GFile *first_made; /* the outermost folder that was not there before, or NULL */
  char *staging;     /* NULL until it is ours */
  int lock;
  GArray *changes;
};

/* The lock on the folder cannot cover its making and removal, so threads take turns as well. */
G_LOCK_DEFINE_STATIC(turn);

static gboolean fail_at(const char *path, const char *what, int code, GError **error) {
  g_autoptr(GFile) file = g_file_new_for_path(path);
  g_autoptr(GError) fault =
      g_error_new_literal(G_FILE_ERROR, g_file_error_from_errno(code), g_strerror(code));
  mw_set_disk_error(error, file, what, fault);
  return FALSE;
}

static void clear_change(gpointer data) {
  Change *change = data;
  g_free(change->path);
  g_free(change->staged);
  g_free(change->aside);
}

static GFile *outermost_missing(GFile *folder) {
  if (!folder || g_file_query_exists(folder, NULL))
    return NULL;
  g_autoptr(GFile) parent = g_file_get_parent(folder);
  GFile *further_out = outermost_missing(parent);
  return further_out ? further_out : g_object_ref(folder);
}

static gboolean make_folder(MwTransaction *self, GError **error) {
  if (!mw_check_not_hidden(self->folder, _("The folder cannot be written."), error))
    return FALSE;
  g_autoptr(GError) fault = NULL;
  self->first_made = outermost_missing(self->folder);
  if (!g_file_peek_path(self->folder))
    g_set_error_literal(&fault, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED, g_strerror(ENOTSUP));
  else if (mw_is_folder(self->folder) ||
           g_file_make_directory_with_parents(self->folder, NULL, &fault) ||
           mw_is_folder(self->folder))
    return TRUE;
  mw_set_disk_error(error, self->folder, _("The folder cannot be made."), fault);
  return FALSE;
}

static void remove_staging(const char *staging) {
  if (g_file_test(staging, G_FILE_TEST_IS_SYMLINK))
    return;
  g_autoptr(GDir) dir = g_dir_open(staging, 0, NULL);
  for (const char *name; dir && (name = g_dir_read_name(dir));) {
    g_autofree char *path = g_build_filename(staging, name, NULL);
    g_unlink(path);
  }
  g_rmdir(staging);
}

/* Under the lock, a staging folder that is there already is what a crash left. Some network disks
 * have no locks, which is no reason to refuse them. */
static gboolean make_staging(MwTransaction *self, GError **error) {
  const char *folder = g_file_peek_path(self->folder);
  self->lock = g_open(folder, O_RDONLY, 0);
  if (self->lock >= 0)
    flock(self->lock, LOCK_EX);
  g_autofree char *staging = g_build_filename(folder, STAGING_NAME, NULL);
  remove_staging(staging);
  if (g_mkdir(staging, STAGING_MODE) != 0)
    return fail_at(errno == EEXIST ? staging : folder, _("The folder cannot be written."), errno,
                   error);
  self->staging = g_steal_pointer(&staging);
  return TRUE;
}

MwTransaction *mw_transaction_begin(GFile *folder, GError **error) {
  G_LOCK(turn);
  g_autoptr(MwTransaction) self = g_new(MwTransaction, 1);
  *self = (MwTransaction){.folder = g_object_ref(folder),
                          .lock = -1,
                          .changes = g_array_new(FALSE, FALSE, sizeof(Change))};
  g_array_set_clear_func(self->changes, clear_change);
  return make_folder(self, error) && make_staging(self, error) ? g_steal_pointer(&self) : NULL;
}

static Change *add_change(MwTransaction *self, const char *name) {
  Change change = {.path = g_build_filename(g_file_peek_path(self->folder), name, NULL),
                   .aside = g_strconcat(self->staging, "/old-", name, NULL)};
  g_array_append_val(self->changes, change);
  return &g_array_index(self->changes, Change, self->changes->len - 1);
}

void mw_transaction_delete(MwTransaction *self, const char *name) {
  add_change(self, name);
}

gboolean mw_transaction_write(MwTransaction *self, const char *name, GBytes *bytes,
                              GError **error) {
  Change *change = add_change(self, name);
  change->staged = g_strconcat(self->staging, "/new-", name, NULL);
  gsize size = 0;
  const char *data = g_bytes_get_data(bytes, &size);
  g_autoptr(GError) fault = NULL;
  if (g_file_set_contents_full(change->staged, data, size, G_FILE_SET_CONTENTS_NONE, NEW_FILE_MODE,
                               &fault))
    return TRUE;
  g_autoptr(GFile) file = g_file_new_for_path(change->path);
  mw_set_disk_error(error, file, _("The file cannot be written."), fault);
  return FALSE;
}

/* These two return 0, or why not as an errno. */
static int move_aside(Change *change) {
  GStatBuf old;
  if (g_lstat(change->path, &old) != 0)
    return errno == ENOENT ? 0 : errno;
  /* A rename would get past both of these. */
  if (S_ISDIR(old.st_mode))
    return EISDIR;
  if (S_ISREG(old.st_mode) && g_access(change->path, W_OK) != 0)
    return errno;
  if (S_ISREG(old.st_mode) && change->staged)
    g_chmod(change->staged, old.st_mode & PERMISSION_BITS);
  change->moved_aside = g_rename(change->path, change->aside) == 0;
  return change->moved_aside ? 0 : errno;
}

static int apply(Change *change) {
  int code = move_aside(change);
  if (code != 0 || !change->staged)
    return code;
  change->placed = g_rename(change->staged, change->path) == 0;
  return change->placed ? 0 : errno;
}

static void roll_back(MwTransaction *self) {
  for (guint i = self->changes->len; i-- > 0;) {
    const Change *change = &g_array_index(self->changes, Change, i);
    if (change->moved_aside)
      g_rename(change->aside, change->path);
    else if (change->placed)
      g_unlink(change->path);
  }
}

gboolean mw_transaction_commit(MwTransaction *self, GError **error) {
  for (guint i = 0; i < self->changes->len; i++) {
    Change *change = &g_array_index(self->changes, Change, i);
    int code = apply(change);
    if (code != 0) {
      roll_back(self);
      return fail_at(change->path,
                     change->staged ? _("The file cannot be written.")
                                    : _("The file cannot be deleted."),
                     code, error);
    }
  }
  g_clear_object(&self->first_made);
  return TRUE;
}

/* Only an empty folder can be deleted, so this takes nothing that another program put there. */
static void remove_made_folders(GFile *folder, GFile *outermost) {
  g_file_delete(folder, NULL, NULL);
  g_autoptr(GFile) parent = g_file_get_parent(folder);
  if (parent && !g_file_equal(folder, outermost))
    remove_made_folders(parent, outermost);
}

void mw_transaction_free(MwTransaction *self) {
  if (self->staging)
    remove_staging(self->staging);
  if (self->first_made)
    remove_made_folders(self->folder, self->first_made);
  if (self->lock >= 0)
    g_close(self->lock, NULL);
  g_array_unref(self->changes);
  g_free(self->staging);
  g_clear_object(&self->first_made);
  g_object_unref(self->folder);
  g_free(self);
  G_UNLOCK(turn);
}
