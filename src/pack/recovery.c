#include "pack/recovery.h"

#include "pack/error.h"
#include "pack/pack-file.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

#define PACK_NAME "pack.mwpack"
#define NOTE_NAME "note.ini"
#define LOCK_NAME "lock"

enum { PRIVATE_FOLDER = 0700, PRIVATE_FILE = 0600, NO_LOCK = -1 };

/* A younger folder without a pack may be one that another process has only just made. */
#define AGE_OF_LITTER G_TIME_SPAN_HOUR

struct _MwRecovery {
  GObject parent_instance;
  char *folder, *note_path, *lock_path;
  GFile *file;

  GMutex mutex; /* over the rest, and over the folder's contents */
  int lock;
  gboolean is_over;
};

G_DEFINE_FINAL_TYPE(MwRecovery, mw_recovery, G_TYPE_OBJECT)

static char *all_copies_folder(void) {
  return g_build_filename(g_get_user_state_dir(), "matchwright", "recovery", NULL);
}

static MwRecovery *new_named(const char *name) {
  MwRecovery *self = g_object_new(MW_TYPE_RECOVERY, NULL);
  g_autofree char *parent = all_copies_folder();
  self->folder = g_build_filename(parent, name, NULL);
  self->note_path = g_build_filename(self->folder, NOTE_NAME, NULL);
  self->lock_path = g_build_filename(self->folder, LOCK_NAME, NULL);
  self->file = g_file_new_build_filename(self->folder, PACK_NAME, NULL);
  return self;
}

MwRecovery *mw_recovery_new(void) {
  g_autofree char *name = g_uuid_string_random();
  return new_named(name);
}

static void unlock(MwRecovery *self) {
  if (self->lock != NO_LOCK)
    close(self->lock);
  self->lock = NO_LOCK;
}

/* False, with errno, if the lock file cannot be opened or another has it. On a disk that knows no
 * locks, a copy that is offered too soon is better than none. */
static gboolean lock(MwRecovery *self) {
  unlock(self);
  self->lock = g_open(self->lock_path, O_RDWR | O_CREAT | O_CLOEXEC, PRIVATE_FILE);
  if (self->lock == NO_LOCK)
    return FALSE;
  if (flock(self->lock, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK)
    return TRUE;
  unlock(self);
  errno = EWOULDBLOCK;
  return FALSE;
}

/* Writing */

/* Also anew, if somebody has cleaned out the state folder. */
static gboolean make_folder(MwRecovery *self, GError **error) {
  if (self->lock != NO_LOCK && g_file_test(self->lock_path, G_FILE_TEST_EXISTS))
    return TRUE;
  if (g_mkdir_with_parents(self->folder, PRIVATE_FOLDER) == 0 && lock(self))
    return TRUE;
  int code = errno;
  g_set_error_literal(error, G_FILE_ERROR, g_file_error_from_errno(code), g_strerror(code));
  return FALSE;
}

static gboolean write_privately(const char *path, GBytes *bytes, GError **error) {
  gsize size = 0;
  const char *data = g_bytes_get_data(bytes, &size);
  return g_file_set_contents_full(path, data, size,
                                  G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                  PRIVATE_FILE, error);
}

/* The note goes first, so that no pack is ever there without knowing its sources. */
static gboolean store(MwRecovery *self, GBytes *pack, const MwRecoveryNote *note, GError **error) {
  g_autoptr(GBytes) note_bytes = mw_recovery_note_print(note);
  g_autoptr(GError) fault = NULL;
  if (make_folder(self, &fault) && write_privately(self->note_path, note_bytes, &fault) &&
      (!pack || write_privately(g_file_peek_path(self->file), pack, &fault)))
    return TRUE;
  g_autofree char *path = all_copies_folder();
  g_autoptr(GFile) folder = g_file_new_for_path(path);
  mw_set_disk_error(error, folder, _("The folder cannot be written to."), fault);
  return FALSE;
}

/* Unlike a save, it does not ask whether the reader would take the pack. One that needs mending in
 * a text editor is better than none. */
gboolean mw_recovery_write(MwRecovery *self, const MwPack *pack, const MwRecoveryNote *note,
                           GError **error) {
  /* The slow part, for which nobody is kept waiting. */
  g_autoptr(GBytes) bytes = pack ? mw_pack_print_for(pack, self->file) : NULL;
  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&self->mutex);
  return self->is_over || store(self, bytes, note, error);
}

gboolean mw_recovery_abandon(MwRecovery *self, const MwPack *pack, const MwRecoveryNote *note,
                             GError **error) {
  g_autoptr(GBytes) bytes = pack ? mw_pack_print_for(pack, self->file) : NULL;
  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&self->mutex);
  gboolean is_written = !pack || self->is_over || store(self, bytes, note, error);
  self->is_over = TRUE;
  unlock(self);
  return is_written;
}

/* With whatever a write that was killed has left there. */
static void remove_folder(MwRecovery *self) {
  g_remove(g_file_peek_path(self->file));
  g_autoptr(GDir) dir = g_dir_open(self->folder, 0, NULL);
  for (const char *name; dir && (name = g_dir_read_name(dir));) {
    g_autofree char *path = g_build_filename(self->folder, name, NULL);
    g_remove(path);
  }
  g_rmdir(self->folder);
}

void mw_recovery_discard(MwRecovery *self) {
  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&self->mutex);
  if (!self->is_over)
    remove_folder(self);
  self->is_over = TRUE;
  unlock(self);
}

/* Reading */

GFile *mw_recovery_get_file(MwRecovery *self) {
  return self->file;
}

/* In microseconds; 0 if it is not there. */
static gint64 time_of(const char *path) {
  GStatBuf status;
  if (g_stat(path, &status) != 0)
    return 0;
  return MAX(1, status.st_mtim.tv_sec * G_TIME_SPAN_SECOND + status.st_mtim.tv_nsec / 1000);
}

static gint64 time_of_pack(MwRecovery *self) {
  return time_of(g_file_peek_path(self->file));
}

GDateTime *mw_recovery_read_time(MwRecovery *self) {
  gint64 time = time_of_pack(self);
  return time ? g_date_time_new_from_unix_local(time / G_TIME_SPAN_SECOND) : NULL;
}

MwRecoveryNote *mw_recovery_read_note(MwRecovery *self) {
  return mw_recovery_note_load(self->note_path);
}

/* A copy that cannot be locked, as on a disk that is full or read-only now, is still offered. Its
 * holder may have discarded it just before letting go, hence the second look. */
static gboolean claim(MwRecovery *self) {
  return time_of_pack(self) && (lock(self) || errno != EWOULDBLOCK) && time_of_pack(self);
}

static void sweep_if_litter(MwRecovery *self) {
  gint64 age = g_get_real_time() - time_of(self->folder);
  if (age > AGE_OF_LITTER && !time_of_pack(self) && lock(self) && !time_of_pack(self))
    remove_folder(self);
}

static gint newest_first(gconstpointer a, gconstpointer b) {
  gint64 first = time_of_pack(*(MwRecovery **)a), second = time_of_pack(*(MwRecovery **)b);
  return (first < second) - (first > second);
}

GPtrArray *mw_recovery_claim_abandoned(void) {
  GPtrArray *copies = g_ptr_array_new_with_free_func(g_object_unref);
  g_autofree char *folder = all_copies_folder();
  g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
  for (const char *name; dir && (name = g_dir_read_name(dir));) {
    g_autoptr(MwRecovery) copy = g_uuid_string_is_valid(name) ? new_named(name) : NULL;
    if (copy && claim(copy))
      g_ptr_array_add(copies, g_steal_pointer(&copy));
    else if (copy)
      sweep_if_litter(copy);
  }
  g_ptr_array_sort(copies, newest_first);
  return copies;
}

static void mw_recovery_finalize(GObject *object) {
  MwRecovery *self = MW_RECOVERY(object);
  unlock(self);
  g_mutex_clear(&self->mutex);
  g_free(self->folder);
  g_free(self->note_path);
  g_free(self->lock_path);
  g_object_unref(self->file);
  G_OBJECT_CLASS(mw_recovery_parent_class)->finalize(object);
}

static void mw_recovery_class_init(MwRecoveryClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = mw_recovery_finalize;
}

static void mw_recovery_init(MwRecovery *self) {
  g_mutex_init(&self->mutex);
  self->lock = NO_LOCK;
}
