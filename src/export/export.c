#include "export/export.h"

#include "export/art.h"
#include "export/ledger.h"
#include "export/plan.h"
#include "export/theme-file.h"
#include "export/transaction.h"
#include "pack/error.h"
#include "pack/folder.h"
#include "pack/formats/portable-json.h"
#include "pack/sandbox/portal.h"

#include <glib/gi18n.h>

typedef struct {
  const MwPack *pack;
  GFile *folder;
  const MwExportOptions *options;
  const GArray *plan;
  MwTransaction *transaction; /* NULL in a dry run */
  const char *ledger_name;
  MwLedger *earlier, *ledger;
  MwExported *result;
  GFile *theme_index, *theme_sheet; /* NULL if the pack has no theme */
} Export;

static GFileType type_of(GFile *file) {
  return g_file_query_file_type(file, G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS, NULL);
}

/* NULL for all but a regular file that can be read. */
static GBytes *contents_of(GFile *file) {
  return type_of(file) == G_FILE_TYPE_REGULAR ? mw_load_bytes(file, NULL) : NULL;
}

/* Only the ledger can tell whether a file was edited. The mark that an export puts in its files
 * speaks for the ledger itself, and for an export in the portable JSON that has lost its index. */
static gboolean is_ours(const Export *self, GFile *file, const char *name, GBytes *contents) {
  if (!contents)
    return FALSE;
  if (mw_ledger_vouches_for(self->earlier, name, contents))
    return TRUE;
  gboolean lost_index = self->options->format->index_name && self->earlier->names->len == 0;
  if (!lost_index && !g_str_equal(name, self->ledger_name))
    return FALSE;
  g_autoptr(MwSource) source = mw_source_new(file, contents, NULL);
  return source && mw_is_written_by_export(source);
}

/* An index that is broken just now names none, and most likely means the one beside it. */
static GFile *find_theme_sheet(GFile *index, const MwThings *things) {
  if (!index)
    return NULL;
  g_autoptr(MwLoadedTheme) loaded = mw_theme_load_quickly(index, things, 0);
  return loaded->sheet ? g_object_ref(loaded->sheet)
                       : g_file_resolve_relative_path(index, "../" MW_ART_IMAGE_NAME);
}

/* The art that an earlier export wrote here may have become the pack's theme. */
static gboolean is_part_of_theme(const Export *self, GFile *file) {
  return self->theme_sheet &&
         (mw_is_same_file(self->theme_index, file) || mw_is_same_file(self->theme_sheet, file));
}

static gboolean refuse_to_replace_theme(GFile *file, GError **error) {
  g_set_error_literal(error, MW_PACK_ERROR, MW_PACK_ERROR_USAGE,
                      _("This file is part of the pack’s theme, and the export would replace it. "
                        "Choose another folder."));
  mw_prefix_error_with_file(error, file);
  return FALSE;
}

/* A file that would not change is left alone, so that the game's tools do not import it again. */
static gboolean put(Export *self, const char *name, GBytes *bytes, GError **error) {
  g_autoptr(GFile) file = g_file_get_child(self->folder, name);
  if (name[0] != '.')
    g_ptr_array_add(self->result->files, g_object_ref(file));
  g_autoptr(GBytes) old = contents_of(file);
  if (old && g_bytes_equal(old, bytes))
    return TRUE;
  if (old && is_part_of_theme(self, file) && !mw_ledger_vouches_for(self->earlier, name, old))
    return refuse_to_replace_theme(file, error);
  if (type_of(file) != G_FILE_TYPE_UNKNOWN && type_of(file) != G_FILE_TYPE_DIRECTORY &&
      !is_ours(self, file, name, old))
    g_ptr_array_add(self->result->foreign, g_object_ref(file));
  return !self->transaction || mw_transaction_write(self->transaction, name, bytes, error);
}

static gboolean put_planned(Export *self, const MwPlannedFile *planned, GError **error) {
  if (planned->wanted) {
    g_autoptr(GBytes) bytes = planned->make(planned);
    mw_ledger_record(self->ledger, planned->name, bytes);
    return put(self, planned->name, bytes, error);
  }
  g_autoptr(GFile) file = g_file_get_child(self->folder, planned->name);
  if (mw_ledger_lists(self->earlier, planned->name) && type_of(file) == G_FILE_TYPE_REGULAR)
    mw_ledger_carry_over(self->ledger, self->earlier, planned->name);
  return TRUE;
}

static gboolean put_ledger(Export *self, GError **error) {
  g_autoptr(GPtrArray) entries = g_ptr_array_new();
  for (guint i = 0; i < self->pack->entries->len; i++)
    if (mw_ledger_lists(self->ledger, g_array_index(self->plan, MwPlannedFile, i).name))
      g_ptr_array_add(entries, self->pack->entries->pdata[i]);
  g_autoptr(GBytes) bytes =
      mw_ledger_print(self->ledger, self->options->format, self->pack, entries);
  return put(self, self->ledger_name, bytes, error);
}

static void remove_stale(Export *self, const char *name) {
  g_autoptr(GFile) file = g_file_get_child(self->folder, name);
  g_autoptr(GBytes) contents = contents_of(file);
  if (!contents || is_part_of_theme(self, file))
    return;
  if (mw_ledger_vouches_for(self->earlier, name, contents)) {
    g_ptr_array_add(self->result->removed, g_object_ref(file));
    if (self->transaction)
      mw_transaction_delete(self->transaction, name);
    return;
  }
  g_autofree char *place = mw_file_place(file);
  g_ptr_array_add(self->result->warnings,
                  g_strdup_printf(_("%s: The export no longer has this file, but it was changed "
                                    "after it was written, so it is not deleted."),
                                  place));
}

static gboolean check_way_is_clear(const Export *self, GError **error) {
  guint count = self->result->foreign->len;
  if (count == 0 || self->options->replace)
    return TRUE;
  if (count == 1)
    g_set_error_literal(error, MW_PACK_ERROR, MW_PACK_ERROR_IN_THE_WAY,
                        _("This file is in the way. No export wrote it, or it was changed since."));
  else
    g_set_error(error, MW_PACK_ERROR, MW_PACK_ERROR_IN_THE_WAY,
                ngettext("This file and %u other are in the way. No export wrote them, or they "
                         "were changed since.",
                         "This file and %u others are in the way. No export wrote them, or they "
                         "were changed since.",
                         count - 1),
                count - 1);
  mw_prefix_error_with_file(error, self->result->foreign->pdata[0]);
  return FALSE;
}

/* In this order, the index never lists a file that is not there. */
static gboolean stage(Export *self, GCancellable *cancellable, GError **error) {
  for (guint i = 0; i < self->plan->len; i++)
    if (g_cancellable_set_error_if_cancelled(cancellable, error) ||
        !put_planned(self, &g_array_index(self->plan, MwPlannedFile, i), error))
      return FALSE;
  if (!put_ledger(self, error))
    return FALSE;
  for (guint i = 0; i < self->earlier->names->len; i++)
    if (!mw_ledger_lists(self->ledger, self->earlier->names->pdata[i]))
      remove_stale(self, self->earlier->names->pdata[i]);
  return check_way_is_clear(self, error);
}

static MwExported *new_result(void) {
  MwExported *result = g_new(MwExported, 1);
  *result = (MwExported){g_ptr_array_new_with_free_func(g_object_unref),
                         g_ptr_array_new_with_free_func(g_object_unref),
                         g_ptr_array_new_with_free_func(g_object_unref),
                         g_ptr_array_new_with_free_func(g_free)};
  return result;
}

void mw_exported_free(MwExported *exported) {
  g_ptr_array_unref(exported->files);
  g_ptr_array_unref(exported->removed);
  g_ptr_array_unref(exported->foreign);
  g_ptr_array_unref(exported->warnings);
  g_free(exported);
}

MwExported *mw_export(const MwPack *pack, GFile *folder, const MwExportOptions *options,
                      GCancellable *cancellable, GError **error) {
  g_autoptr(MwExported) result = new_result();
  g_autoptr(MwTheme) loaded =
      options->art && !options->theme ? mw_pack_load_theme(pack, result->warnings) : NULL;
  g_autoptr(GArray) plan = mw_plan_export(pack, loaded ? loaded : options->theme, options, error);
  g_autoptr(MwTransaction) transaction =
      plan && !options->dry_run ? mw_transaction_begin(folder, error) : NULL;
  if (!plan || (!transaction && !options->dry_run))
    return NULL;

  g_autofree char *ledger_name = mw_ledger_file_name(options->format);
  g_autoptr(GFile) ledger_file = g_file_get_child(folder, ledger_name);
  g_autoptr(MwLedger) earlier =
      type_of(ledger_file) == G_FILE_TYPE_REGULAR ? mw_ledger_load(ledger_file) : mw_ledger_new();
  g_autoptr(MwLedger) ledger = mw_ledger_new();
  g_autoptr(GFile) theme_index = mw_theme_link_locate(&pack->theme);
  g_autoptr(GFile) theme_sheet = find_theme_sheet(theme_index, pack->things);
  Export self = {pack,    folder, options, plan,        transaction, ledger_name,
                 earlier, ledger, result,  theme_index, theme_sheet};
  if (!stage(&self, cancellable, error) ||
      (transaction && !mw_transaction_commit(transaction, error)))
    return NULL;
  return g_steal_pointer(&result);
}
