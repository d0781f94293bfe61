/* The writing half of files.h. */

#include "pack/files.h"
#include "pack/folder.h"
#include "pack/formats/format.h"
#include "pack/pack-file.h"
#include "pack/replace.h"

#include <glib/gi18n.h>

/* The reader alone knows what a pack may hold, so it is asked. */
static gboolean can_be_reopened(GFile *file, GBytes *bytes, GError **error) {
  g_autoptr(MwSource) source = mw_source_new(file, bytes, error);
  g_autoptr(MwLoaded) loaded = source ? mw_format_read(&mw_format_pack, source, error) : NULL;
  return loaded != NULL;
}

gboolean mw_save(const MwPack *pack, GFile *file, GError **error) {
  g_autoptr(GBytes) bytes = mw_pack_print(pack);
  return can_be_reopened(file, bytes, error) &&
         mw_replace_file(file, bytes, MW_FOLLOW_LINKS, error);
}

static GPtrArray *choose_entries(const MwPack *pack, const char *only_id, GError **error) {
  if (!only_id)
    return g_ptr_array_ref(pack->entries);
  const MwEntry *entry = mw_pack_find(pack, only_id);
  if (!entry) {
    g_set_error(error, MW_PACK_ERROR, MW_PACK_ERROR_USAGE, _("No level has the id “%s”."), only_id);
    return NULL;
  }
  GPtrArray *entries = g_ptr_array_new();
  g_ptr_array_add(entries, (gpointer)entry);
  return entries;
}

/* Ids become file names, and a pack that was built in memory may have any. */
static gboolean check_ids(const GPtrArray *entries, GError **error) {
  g_autoptr(MwIds) ids = mw_ids_new(NULL);
  for (guint i = 0; i < entries->len; i++) {
    const MwEntry *entry = g_ptr_array_index(entries, i);
    if (!mw_id_is_valid(entry->id) || !mw_ids_claim(ids, entry->id)) {
      g_set_error(error, MW_PACK_ERROR, MW_PACK_ERROR_INVALID,
                  _("The id “%s” cannot name a file of its own."), entry->id);
      return FALSE;
    }
  }
  return TRUE;
}

static gboolean make_folder(GFile *folder, GError **error) {
  g_autoptr(GError) fault = NULL;
  if (mw_is_folder(folder) || g_file_make_directory_with_parents(folder, NULL, &fault))
    return TRUE;
  mw_set_disk_error(error, folder, _("The folder cannot be made."), fault);
  return FALSE;
}

static gboolean is_someone_elses(GFile *file, const MwFormat *target) {
  if (g_file_query_file_type(file, G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS, NULL) !=
      G_FILE_TYPE_REGULAR)
    return FALSE;
  g_autoptr(MwSource) source = mw_source_load(file, NULL);
  return !source || !target->recognizes(source);
}

/* Another game's level is often named just as its export would be. */
static gboolean spares_other_files(const GPtrArray *outputs, const MwFormat *target, GFile *folder,
                                   GError **error) {
  for (guint i = 0; i < outputs->len; i++) {
    const MwOutput *output = g_ptr_array_index(outputs, i);
    g_autoptr(GFile) file = g_file_get_child(folder, output->name);
    if (is_someone_elses(file, target)) {
      g_set_error_literal(error, MW_PACK_ERROR, MW_PACK_ERROR_USAGE,
                          _("This file is not from an earlier export, so nothing was written. Move "
                            "it, or choose another folder."));
      mw_prefix_error_with_file(error, file);
      return FALSE;
    }
  }
  return TRUE;
}

static GPtrArray *write_outputs(const GPtrArray *outputs, GFile *folder, GError **error) {
  g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func(g_object_unref);
  for (guint i = 0; i < outputs->len; i++) {
    const MwOutput *output = g_ptr_array_index(outputs, i);
    GFile *file = g_file_get_child(folder, output->name);
    g_ptr_array_add(files, file);
    /* A link could lead out of the folder. */
    if (!mw_replace_file(file, output->bytes, MW_REPLACE_LINKS, error))
      return NULL;
  }
  return g_steal_pointer(&files);
}

GPtrArray *mw_export(const MwPack *pack, const char *only_id, GFile *folder, const char *format,
                     GError **error) {
  const MwFormat *target = format ? mw_format_for_export(format, error) : &mw_format_portable_json;
  if (!target)
    return NULL;
  g_autoptr(GPtrArray) entries = choose_entries(pack, only_id, error);
  if (!entries || !check_ids(entries, error))
    return NULL;
  g_autoptr(GPtrArray) outputs = mw_outputs_new();
  target->export(pack, entries, outputs);
  if (!spares_other_files(outputs, target, folder, error) || !make_folder(folder, error))
    return NULL;
  return write_outputs(outputs, folder, error);
}
