#include "export/ledger.h"

#include "pack/folder.h"
#include "pack/formats/portable-json.h"
#include "pack/level-keys.h"

#define HIDDEN_HEADER ((MwHeader){"matchwright-ledger", 1})

MwLedger *mw_ledger_new(void) {
  MwLedger *ledger = g_new(MwLedger, 1);
  *ledger = (MwLedger){g_ptr_array_new_with_free_func(g_free),
                       g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free)};
  return ledger;
}

void mw_ledger_free(MwLedger *ledger) {
  g_hash_table_unref(ledger->checksums);
  g_ptr_array_unref(ledger->names);
  g_free(ledger);
}

/* Unity and Xcode pass over hidden files, so the game never sees it. */
char *mw_ledger_file_name(const MwFormat *format) {
  return format->index_name ? g_strdup(format->index_name)
                            : g_strdup_printf(".matchwright-%s.json", format->name);
}

gboolean mw_ledger_lists(const MwLedger *ledger, const char *name) {
  return g_hash_table_contains(ledger->checksums, name);
}

static void add(MwLedger *ledger, const char *name, const char *checksum) {
  if (mw_ledger_lists(ledger, name))
    return;
  char *copy = g_strdup(name);
  g_ptr_array_add(ledger->names, copy);
  g_hash_table_insert(ledger->checksums, copy, g_strdup(checksum));
}

void mw_ledger_record(MwLedger *ledger, const char *name, GBytes *contents) {
  g_autofree char *checksum = g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, contents);
  add(ledger, name, checksum);
}

void mw_ledger_carry_over(MwLedger *ledger, const MwLedger *earlier, const char *name) {
  add(ledger, name, g_hash_table_lookup(earlier->checksums, name));
}

static GBytes *without_carriage_returns(GBytes *contents) {
  GByteArray *bytes = g_bytes_unref_to_array(g_bytes_ref(contents));
  guint kept = 0;
  for (guint i = 0; i < bytes->len; i++)
    if (bytes->data[i] != '\r')
      bytes->data[kept++] = bytes->data[i];
  return g_byte_array_free_to_bytes(g_byte_array_set_size(bytes, kept));
}

static gboolean has_checksum(GBytes *contents, const char *expected) {
  g_autofree char *checksum = g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, contents);
  return g_strcmp0(checksum, expected) == 0;
}

gboolean mw_ledger_vouches_for(const MwLedger *ledger, const char *name, GBytes *contents) {
  const char *expected = g_hash_table_lookup(ledger->checksums, name);
  if (has_checksum(contents, expected))
    return TRUE;
  g_autoptr(GBytes) with_unix_endings = without_carriage_returns(contents);
  return has_checksum(with_unix_endings, expected);
}

/* A ledger can be edited like any file, so none of its names may lead out of the folder. */
static void read_files(MwField files, MwLedger *ledger) {
  for (guint i = 0; i < mw_field_length(files); i++) {
    MwField file = mw_field_element(&files, i);
    const char *name = mw_field_text(mw_field_member(&file, "file"));
    if (mw_is_plain_file_name(name))
      add(ledger, name, mw_field_text(mw_field_member(&file, "sha256")));
  }
}

MwLedger *mw_ledger_load(GFile *file) {
  MwLedger *ledger = mw_ledger_new();
  g_autoptr(MwSource) source = mw_source_load(file, NULL);
  if (!source || !mw_is_written_by_export(source))
    return ledger;
  g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GError) fault = NULL;
  MwReader reader = mw_reader_begin(source, warnings);
  MwField root = mw_reader_root(&reader);
  read_files(mw_field_member(&root, "files"), ledger);
  mw_reader_finish(&reader, &fault);
  return ledger;
}

GBytes *mw_ledger_print(const MwLedger *ledger, const MwFormat *format, const MwPack *pack,
                        const GPtrArray *entries) {
  MwPrinter printer = mw_printer_begin();
  if (format->index_name)
    mw_print_index(&printer, pack, entries);
  else
    mw_print_header(&printer, HIDDEN_HEADER);
  mw_print_array(&printer, "files", MW_LINE_EACH);
  for (guint i = 0; i < ledger->names->len; i++) {
    const char *name = ledger->names->pdata[i];
    mw_print_object(&printer, NULL, MW_ONE_LINE);
    mw_print_string(&printer, "file", name);
    mw_print_string(&printer, "sha256", g_hash_table_lookup(ledger->checksums, name));
    mw_print_close(&printer);
  }
  mw_print_close(&printer);
  return mw_printer_finish(&printer);
}
