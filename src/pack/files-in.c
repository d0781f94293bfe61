/* The reading half of files.h. */

#include "pack/files.h"
#include "pack/folder.h"
#include "pack/formats/format.h"
#include "pack/sandbox/portal.h"

#include <glib/gi18n.h>

/* What came of one file. */
typedef struct {
  char *name;
  MwLoaded *loaded;
} Part;

typedef struct {
  const MwFormat *format; /* NULL for any */
  GArray *parts;
  GError *companion; /* what the first of an export's files that hold no level is */
} Import;

static void clear_part(gpointer data) {
  Part *part = data;
  g_free(part->name);
  g_clear_pointer(&part->loaded, mw_loaded_free);
}

static void add_part(Import *import, GFile *file, MwLoaded *loaded) {
  Part part = {mw_file_place(file), loaded};
  g_array_append_val(import->parts, part);
}

static void skip_file(Import *import, GFile *file, const GError *why) {
  MwLoaded *nothing = mw_loaded_new();
  mw_loaded_skip(nothing, file, why);
  add_part(import, file, nothing);
}

static gboolean is_named_like_a_level(GFile *file) {
  static const char *const documents[] = {"readme", "license", "licence", "copying",  "copyright",
                                          "notice", "authors", "credits", "changelog"};
  g_autofree char *basename = g_file_get_basename(file);
  g_autofree char *name = g_ascii_strdown(basename, -1);
  for (gsize i = 0; i < G_N_ELEMENTS(documents); i++)
    if (g_str_has_prefix(name, documents[i]))
      return FALSE;
  for (const MwFormat *const *format = mw_formats; *format; format++)
    if (g_str_has_suffix(name, (*format)->extension))
      return TRUE;
  return FALSE;
}

static gboolean is_plainly_no_level(GFile *file, const GError *error) {
  return g_error_matches(error, MW_PACK_ERROR, MW_PACK_ERROR_NOT_LEVELS) &&
         !is_named_like_a_level(file);
}

static void import_file(Import *import, GFile *file, gboolean found_in_folder) {
  g_autoptr(GError) error = NULL;
  MwLoaded *loaded = mw_format_load(import->format, file, &error);
  if (loaded)
    add_part(import, file, loaded);
  else if (g_error_matches(error, MW_PACK_ERROR, MW_PACK_ERROR_COMPANION))
    import->companion = import->companion ? import->companion : g_steal_pointer(&error);
  else if (!found_in_folder || !is_plainly_no_level(file, error))
    skip_file(import, file, error);
}

/* An index that cannot be read is reported later, among the folder's other files. */
static gboolean import_index(Import *import, GFile *folder) {
  for (const MwFormat *const *format = mw_formats; *format; format++) {
    if (!(*format)->index_name || (import->format && import->format != *format))
      continue;
    g_autoptr(GFile) index = g_file_get_child(folder, (*format)->index_name);
    MwLoaded *loaded = mw_format_load(*format, index, NULL);
    if (loaded) {
      add_part(import, index, loaded);
      return TRUE;
    }
  }
  return FALSE;
}

static void import_folder(Import *import, GFile *folder) {
  if (import_index(import, folder))
    return;
  g_autoptr(GError) error = NULL;
  g_autoptr(GPtrArray) files = mw_folder_list(folder, &error);
  if (!files) {
    skip_file(import, folder, error);
    return;
  }
  for (guint i = 0; i < files->len; i++)
    import_file(import, g_ptr_array_index(files, i), TRUE);
}

/* Given every file of an export, the index has brought the levels already. */
static void drop_parts_that_an_index_lists(GArray *parts) {
  g_autoptr(GHashTable) listed = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  for (guint i = 0; i < parts->len; i++) {
    const Part *part = &g_array_index(parts, Part, i);
    for (guint level = 0; level < part->loaded->origins->len; level++) {
      const MwOrigin *origin = g_ptr_array_index(part->loaded->origins, level);
      if (!g_str_equal(origin->source, part->name))
        g_hash_table_add(listed, g_strdup(origin->source));
    }
  }
  for (guint i = parts->len; i-- > 0;)
    if (g_hash_table_contains(listed, g_array_index(parts, Part, i).name))
      g_array_remove_index(parts, i);
}

static char *folder_name(GFile *source) {
  g_autoptr(GFile) folder = mw_is_folder(source) ? g_object_ref(source) : g_file_get_parent(source);
  g_autoptr(GFile) host = mw_portal_host_file(folder ? folder : source);
  if (!host && mw_portal_is_lone(source))
    return g_strdup("");
  g_autofree char *basename = g_file_get_basename(host ? host : folder);
  return g_utf8_make_valid(basename, -1);
}

static MwLoaded *join_parts(GArray *parts, GFile *first_source) {
  if (parts->len == 1)
    return g_steal_pointer(&g_array_index(parts, Part, 0).loaded);
  MwLoaded *all = mw_loaded_new();
  g_autofree char *name = folder_name(first_source);
  mw_set_text(&all->pack->name, name);
  for (guint i = 0; i < parts->len; i++) {
    Part *part = &g_array_index(parts, Part, i);
    if (part->loaded->pack->unknown)
      g_ptr_array_add(part->loaded->warnings,
                      g_strdup_printf(_("%s: Unknown keys outside the levels are not imported when "
                                        "files are joined."),
                                      part->name));
    mw_loaded_merge(all, g_steal_pointer(&part->loaded));
  }
  return all;
}

static void explain_no_levels(const MwLoaded *loaded, const GError *companion, GFile *first_source,
                              GError **error) {
  const GError *why = loaded->skipped->len > 0 ? loaded->skipped->pdata[0] : companion;
  if (why) {
    g_propagate_error(error, g_error_copy(why));
    return;
  }
  g_set_error_literal(error, MW_PACK_ERROR, MW_PACK_ERROR_NOT_LEVELS,
                      mw_is_folder(first_source)
                          ? _("There is no level to import. Subfolders are not searched.")
                          : _("There is no level to import."));
  mw_prefix_error_with_file(error, first_source);
}

MwLoaded *mw_import(GFile *const *sources, guint n_sources, const char *format, GError **error) {
  g_return_val_if_fail(n_sources > 0, NULL);
  g_autoptr(GArray) parts = g_array_new(FALSE, FALSE, sizeof(Part));
  g_array_set_clear_func(parts, clear_part);
  Import import = {format ? mw_format_for_import(format, error) : NULL, parts};
  if (format && !import.format)
    return NULL;

  g_autofree GFile **ordered = g_memdup2(sources, n_sources * sizeof(GFile *));
  mw_sort_numbered_runs(ordered, n_sources);
  for (guint i = 0; i < n_sources; i++) {
    if (mw_is_folder(ordered[i]))
      import_folder(&import, ordered[i]);
    else
      import_file(&import, ordered[i], FALSE);
  }
  g_autoptr(GError) companion = import.companion;
  drop_parts_that_an_index_lists(parts);
  g_autoptr(MwLoaded) loaded = join_parts(parts, sources[0]);
  loaded->native = FALSE;
  if (loaded->pack->entries->len > 0)
    return g_steal_pointer(&loaded);
  explain_no_levels(loaded, companion, sources[0], error);
  return NULL;
}

/* A reader other than JSON's would only say that it did not expect a "<". */
static void explain_conflict(GFile *file, GBytes *bytes, GError **error) {
  gsize size = 0;
  const char *text = g_bytes_get_data(bytes, &size);
  if (!error || size == 0)
    return;
  g_autofree char *lines = g_strdup_printf("\n%.*s", (int)size, text);
  const char *marker = strstr(lines, "\n<<<<<<< ");
  if (!marker)
    return;
  g_clear_error(error);
  mw_set_error_at(error, MW_PACK_ERROR_SYNTAX, lines + 1, marker + 1,
                  _("A merge has left a conflict here. Resolve it in a text editor first."));
  mw_prefix_error_with_file(error, file);
}

static MwLoaded *read_bytes(GFile *file, GBytes *bytes, GError **error) {
  g_autoptr(MwSource) source = mw_source_new(file, bytes, error);
  g_autoptr(MwLoaded) loaded = source ? mw_format_read(NULL, source, error) : NULL;
  if (!loaded)
    explain_conflict(file, bytes, error);
  if (!loaded || loaded->skipped->len == 0)
    return g_steal_pointer(&loaded);
  /* An index is read whole or not at all, like any other file. */
  g_propagate_error(error, g_ptr_array_steal_index(loaded->skipped, 0));
  return NULL;
}

/* `bytes` are those that were read, unless it is a folder. */
static MwLoaded *load(GFile *file, GBytes **bytes, GError **error) {
  if (mw_is_folder(file))
    return mw_import(&file, 1, NULL, error);
  g_autoptr(GError) fault = NULL;
  *bytes = mw_load_bytes(file, &fault);
  if (*bytes)
    return read_bytes(file, *bytes, error);
  mw_set_disk_error(error, file, _("The file cannot be read."), fault);
  return NULL;
}

MwLoaded *mw_load(GFile *file, GError **error) {
  g_autoptr(GBytes) bytes = NULL;
  return load(file, &bytes, error);
}

MwLoaded *mw_load_tied(GFile *file, MwTies *ties, GError **error) {
  g_autoptr(GBytes) bytes = NULL;
  MwLoaded *loaded = load(file, &bytes, error);
  if (loaded && loaded->native) {
    g_autofree char *fingerprint = mw_fingerprint_bytes(bytes);
    mw_ties_set_file(ties, file, fingerprint, loaded->had_comments);
  } else if (loaded) {
    mw_ties_add_sources(ties, loaded->sources);
  }
  return loaded;
}
