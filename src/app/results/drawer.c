#include "app/results/drawer.h"

#include <gio/gio.h>
#include <glib/gstdio.h>

/* Making more room than is needed spares most additions a rewrite. */
enum { ROOM_MADE = MW_DRAWER_BYTES / 4 };

/* It stands before each value. */
typedef struct {
  MwResultKey key;
  guint8 seal[16]; /* a checksum of the key and the value */
  guint32 size;
} Head;

static Head head_for(const MwResultKey *key, const guint8 *value, guint32 size) {
  Head head = {*key, .size = size};
  g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_MD5);
  g_checksum_update(checksum, key->bytes, sizeof key->bytes);
  g_checksum_update(checksum, value, size);
  g_checksum_get_digest(checksum, head.seal, &(gsize){sizeof head.seal});
  return head;
}

/* Moves past the record at `offset`, unless that is the end or the record is cut short. */
static gboolean read_head(const MwDrawer *drawer, gsize *offset, Head *head) {
  if (drawer->len - *offset < sizeof *head)
    return FALSE;
  memcpy(head, drawer->data + *offset, sizeof *head);
  if (head->size == 0 || head->size > drawer->len - *offset - sizeof *head)
    return FALSE;
  *offset += sizeof *head + head->size;
  return TRUE;
}

/* The first boundary between records that is at `least` or after it, or else the last. */
static gsize find_boundary(const MwDrawer *drawer, gsize least) {
  gsize offset = 0;
  for (Head head; offset < least && read_head(drawer, &offset, &head);)
    continue;
  return offset;
}

/* Two processes that add at once can leave a file a little too large. */
static MwDrawer *read_file(const char *path, gsize *file_size) {
  GStatBuf status;
  gboolean is_file = g_stat(path, &status) == 0 && S_ISREG(status.st_mode);
  *file_size = is_file ? status.st_size : 0;
  char *bytes;
  if (!is_file || *file_size > 2 * MW_DRAWER_BYTES ||
      !g_file_get_contents(path, &bytes, file_size, NULL))
    return g_byte_array_new();
  MwDrawer *drawer = g_byte_array_new_take((guint8 *)bytes, *file_size);
  return g_byte_array_set_size(drawer, find_boundary(drawer, G_MAXSIZE));
}

MwDrawer *mw_drawer_load(const char *path) {
  return read_file(path, &(gsize){0});
}

GBytes *mw_drawer_find(const MwDrawer *drawer, const MwResultKey *key) {
  GBytes *newest = NULL;
  Head head;
  for (gsize end = 0; read_head(drawer, &end, &head);) {
    if (memcmp(&head.key, key, sizeof *key) != 0)
      continue;
    const guint8 *value = drawer->data + end - head.size;
    Head expected = head_for(key, value, head.size);
    if (memcmp(&head, &expected, sizeof head) == 0) {
      g_bytes_unref(newest);
      newest = g_bytes_new(value, head.size);
    }
  }
  return newest;
}

/* Returns how many bytes were added at its end. */
static gsize append(MwDrawer *drawer, const MwResultKey *key, GBytes *value) {
  gsize size;
  const guint8 *bytes = g_bytes_get_data(value, &size);
  gsize added = sizeof(Head) + size;
  if (size == 0 || added > ROOM_MADE)
    return 0;
  if (drawer->len + added > MW_DRAWER_BYTES)
    g_byte_array_remove_range(drawer, 0,
                              find_boundary(drawer, drawer->len - (MW_DRAWER_BYTES - ROOM_MADE)));
  Head head = head_for(key, bytes, size);
  g_byte_array_append(drawer, (const guint8 *)&head, sizeof head);
  g_byte_array_append(drawer, bytes, size);
  return added;
}

void mw_drawer_add(MwDrawer *drawer, const MwResultKey *key, GBytes *value) {
  append(drawer, key, value);
}

/* In one write, so that another process cannot get into the middle of it. */
static void append_to_file(const char *path, const guint8 *bytes, gsize size) {
  g_autoptr(GFile) file = g_file_new_for_path(path);
  g_autoptr(GFileOutputStream) stream = g_file_append_to(file, G_FILE_CREATE_PRIVATE, NULL, NULL);
  if (stream)
    g_output_stream_write(G_OUTPUT_STREAM(stream), bytes, size, NULL, NULL);
}

void mw_drawer_add_to_file(const char *path, const MwResultKey *key, GBytes *value) {
  gsize file_size;
  g_autoptr(MwDrawer) drawer = read_file(path, &file_size);
  gsize added = append(drawer, key, value);
  if (added == 0)
    return;
  if (drawer->len == file_size + added)
    append_to_file(path, drawer->data + file_size, added);
  else /* it was full or damaged */
    g_file_set_contents_full(path, (const char *)drawer->data, drawer->len,
                             G_FILE_SET_CONTENTS_CONSISTENT, 0600, NULL);
}
