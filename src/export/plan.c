#include "export/plan.h"

#include "export/art.h"
#include "export/vectors.h"
#include "pack/error.h"
#include "pack/numbering.h"

#include <glib/gi18n.h>

gboolean mw_check_export_options(const MwExportOptions *options, GError **error) {
  if (options->format == &mw_format_portable_json || !(options->vectors || options->art))
    return TRUE;
  g_set_error(error, MW_PACK_ERROR, MW_PACK_ERROR_USAGE,
              options->vectors
                  ? _("Vectors go only with the format “json”. A game that loads “%s” plays by "
                      "rules of its own, so they would not be true of it.")
                  : _("The art goes only with the format “json”. Its sprites are named after that "
                      "format’s cells, which “%s” does not have."),
              options->format->name);
  return FALSE;
}

/* Ids become file names, and a pack that was built in memory may have any. */
static gboolean check_ids(const MwPack *pack, GError **error) {
  g_autoptr(MwIds) ids = mw_ids_new(NULL);
  for (guint i = 0; i < pack->entries->len; i++) {
    const char *id = mw_pack_entry(pack, i)->id;
    if (!mw_id_is_valid(id) || !mw_ids_claim(ids, id)) {
      g_set_error(error, MW_PACK_ERROR, MW_PACK_ERROR_INVALID,
                  _("The id “%s” cannot name a file of its own."), id);
      return FALSE;
    }
  }
  return TRUE;
}

static GBytes *make_level(const MwPlannedFile *file) {
  g_autoptr(GPtrArray) losses = g_ptr_array_new_with_free_func(g_free);
  return file->target->print_level(file->entry, file->number, losses);
}

static void plan_levels(GArray *plan, const MwPack *pack, const MwExportOptions *options) {
  const MwFormat *format = options->format;
  const char *prefix = format->target->file_prefix;
  g_autoptr(GArray) numbers = mw_number_levels(pack, format->target);
  for (guint i = 0; i < pack->entries->len; i++) {
    const MwEntry *entry = mw_pack_entry(pack, i);
    int number = g_array_index(numbers, int, i);
    MwPlannedFile file = {
        .name = prefix ? g_strdup_printf("%s%d%s", prefix, number, format->extension)
                       : g_strconcat(entry->id, format->extension, NULL),
        .wanted = !options->only || options->only == entry,
        .make = make_level,
        .pack = pack,
        .target = format->target,
        .entry = entry,
        .number = number,
    };
    g_array_append_val(plan, file);
  }
}

static GBytes *make_vectors(const MwPlannedFile *file) {
  return mw_vectors_print(file->entry);
}

/* A level that is written without vectors loses those that it had, which may no longer be true. */
static void plan_vectors(GArray *plan, const MwPack *pack, const MwExportOptions *options) {
  for (guint i = 0; i < pack->entries->len; i++) {
    const MwEntry *entry = mw_pack_entry(pack, i);
    gboolean is_written = !options->only || options->only == entry;
    if (is_written && !options->vectors)
      continue;
    MwPlannedFile file = {g_strconcat(entry->id, ".vectors.json", NULL), is_written, make_vectors,
                          pack, .entry = entry};
    g_array_append_val(plan, file);
  }
}

static GBytes *make_art_image(const MwPlannedFile *file) {
  return mw_art_draw_image(file->pack, file->theme);
}

static GBytes *make_art_index(const MwPlannedFile *file) {
  return mw_art_print_index(file->pack, file->theme, MW_ART_IMAGE_NAME);
}

static void plan_art(GArray *plan, const MwPack *pack, const MwTheme *theme,
                     const MwExportOptions *options) {
  if (!options->art && !options->only)
    return;
  MwPlannedFile files[] = {
      {g_strdup(MW_ART_IMAGE_NAME), options->art, make_art_image, pack, .theme = theme},
      {g_strdup(MW_ART_INDEX_NAME), options->art, make_art_index, pack, .theme = theme},
  };
  g_array_append_vals(plan, files, G_N_ELEMENTS(files));
}

static void clear_file(gpointer file) {
  g_free(((MwPlannedFile *)file)->name);
}

GArray *mw_plan_export(const MwPack *pack, const MwTheme *theme, const MwExportOptions *options,
                       GError **error) {
  if (!mw_check_export_options(options, error) || !check_ids(pack, error))
    return NULL;
  GArray *plan = g_array_new(FALSE, FALSE, sizeof(MwPlannedFile));
  g_array_set_clear_func(plan, clear_file);
  plan_levels(plan, pack, options);
  if (options->format == &mw_format_portable_json) {
    plan_vectors(plan, pack, options);
    plan_art(plan, pack, theme, options);
  }
  return plan;
}
