#include "pack/source.h"

#include "pack/error.h"
#include "pack/sandbox/portal.h"

#include <glib/gi18n.h>
#include <stdlib.h>

enum { MAX_MIB = 64, MAX_BYTES = MAX_MIB << 20, CHUNK_BYTES = 1 << 16 };

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

char *mw_file_stem(GFile *file) {
  g_autofree char *basename = g_file_get_basename(file);
  char *stem = g_utf8_make_valid(basename, -1);
  char *dot = strrchr(stem, '.');
  if (dot && dot != stem)
    *dot = '\0';
  return stem;
}

GFile *mw_file_resolve(GFile *file) {
  const char *path = g_file_peek_path(file);
  g_autofree char *real_path = path ? realpath(path, NULL) : NULL;
  if (real_path)
    return g_file_new_for_path(real_path);
  g_autoptr(GFile) parent = path ? g_file_get_parent(file) : NULL;
  if (!parent)
    return g_object_ref(file);
  g_autoptr(GFile) real_parent = mw_file_resolve(parent);
  g_autofree char *name = g_file_get_basename(file);
  return g_file_get_child(real_parent, name);
}

/* It does not trust a size, which a pipe does not have. */
GBytes *mw_load_bytes(GFile *file, GError **error) {
  g_autoptr(GFileInputStream) stream = g_file_read(file, NULL, error);
  if (!stream)
    return NULL;
  g_autoptr(GByteArray) bytes = g_byte_array_new();
  guint8 chunk[CHUNK_BYTES];
  while (bytes->len <= MAX_BYTES) {
    gssize count = g_input_stream_read(G_INPUT_STREAM(stream), chunk, sizeof chunk, NULL, error);
    if (count < 0)
      return NULL;
    if (count == 0)
      break;
    g_byte_array_append(bytes, chunk, count);
  }
  return g_byte_array_free_to_bytes(g_steal_pointer(&bytes));
}

/* Without a byte-order mark, the zero byte beside the first ASCII character gives UTF-16 away. */
static const char *utf16_encoding(const guint8 *data, gsize size) {
  if (size < 2)
    return NULL;
  if ((data[0] == 0xff && data[1] == 0xfe) || (data[0] != 0 && data[1] == 0))
    return "UTF-16LE";
  if ((data[0] == 0xfe && data[1] == 0xff) || (data[0] == 0 && data[1] != 0))
    return "UTF-16BE";
  return NULL;
}

static GString *to_utf8(GBytes *bytes, GError **error) {
  gsize size = 0;
  const char *data = g_bytes_get_data(bytes, &size);
  const char *encoding = utf16_encoding((const guint8 *)data, size);
  if (!encoding)
    return g_string_new_len(data, size);
  g_autofree char *converted = g_convert(data, size, "UTF-8", encoding, NULL, &size, NULL);
  if (converted)
    return g_string_new_len(converted, size);
  g_set_error_literal(error, MW_PACK_ERROR, MW_PACK_ERROR_NOT_LEVELS,
                      _("The file begins like UTF-16 text, but is damaged or cut short."));
  return NULL;
}

static gboolean ends_within_a_character(const GString *text, const char *fault) {
  gsize left = text->str + text->len - fault;
  return strlen(fault) == left && g_utf8_get_char_validated(fault, (gssize)left) == (gunichar)-2;
}

gboolean mw_check_file_size(GBytes *bytes, GError **error) {
  if (g_bytes_get_size(bytes) <= MAX_BYTES)
    return TRUE;
  g_set_error(error, MW_PACK_ERROR, MW_PACK_ERROR_TOO_LARGE,
              _("The file is larger than the limit of %d MiB."), MAX_MIB);
  return FALSE;
}

static char *decode(GBytes *bytes, GError **error) {
  g_autoptr(GString) text = mw_check_file_size(bytes, error) ? to_utf8(bytes, error) : NULL;
  if (!text)
    return NULL;
  if (strncmp(text->str, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)) == 0)
    g_string_erase(text, 0, strlen(BYTE_ORDER_MARK));

  const char *fault = NULL;
  if (!g_utf8_validate_len(text->str, text->len, &fault)) {
    mw_set_error_at(error, MW_PACK_ERROR_NOT_LEVELS, text->str, fault,
                    ends_within_a_character(text, fault)
                        ? _("The file ends within a character. It may be cut short.")
                        : _("This is not Unicode text. Save the file as UTF-8."));
    return NULL;
  }
  if (strspn(text->str, MW_JSON_SPACES) == text->len) {
    g_set_error_literal(error, MW_PACK_ERROR, MW_PACK_ERROR_NOT_LEVELS, _("The file is empty."));
    return NULL;
  }
  return g_string_free(g_steal_pointer(&text), FALSE);
}

static gboolean parse(MwSource *source, GBytes *bytes, GError **error) {
  g_autofree char *text = decode(bytes, error);
  if (!text)
    return FALSE;
  if (!mw_json_begins_object(text)) {
    source->text = g_steal_pointer(&text);
    return TRUE;
  }
  return mw_json_parse(text, &source->json, error);
}

MwSource *mw_source_new(GFile *file, GBytes *bytes, GError **error) {
  g_autoptr(MwSource) source = g_new0(MwSource, 1);
  source->file = g_object_ref(file);
  source->name = mw_file_place(file);
  if (parse(source, bytes, error))
    return g_steal_pointer(&source);
  mw_prefix_error_with_file(error, file);
  return NULL;
}

MwSource *mw_source_load(GFile *file, GError **error) {
  g_autoptr(GError) fault = NULL;
  g_autoptr(GBytes) bytes = mw_load_bytes(file, &fault);
  if (bytes)
    return mw_source_new(file, bytes, error);
  mw_set_disk_error(error, file, _("The file cannot be read."), fault);
  return NULL;
}

JsonNode *mw_source_member(const MwSource *source, const char *key) {
  if (!source->json.root)
    return NULL;
  JsonObjectIter members;
  const char *written = NULL;
  JsonNode *node = NULL;
  json_object_iter_init(&members, json_node_get_object(source->json.root));
  while (json_object_iter_next(&members, &written, &node))
    if (mw_json_word_is(written, key))
      return node;
  return NULL;
}

void mw_source_free(MwSource *source) {
  g_object_unref(source->file);
  g_free(source->name);
  g_free(source->text);
  mw_json_clear(&source->json);
  g_free(source);
}
