#include "export/theme-file.h"

#include "export/theme-index.h"
#include "pack/error.h"
#include "pack/folder.h"
#include "pack/formats/portable-json.h"
#include "pack/sandbox/portal.h"
#include "render/pixels.h"
#include "render/png.h"

#include <glib/gi18n.h>

/* One slip, such as a wrong cell size, can put hundreds of sprites in the wrong. */
enum { MOST_PROBLEMS = 12 };

#define ALL_PIXELS G_MAXUINT64

/* Opening a pipe would wait for ever. */
static GBytes *load_regular_file(GFile *file, GError **error) {
  GFileType type = g_file_query_file_type(file, G_FILE_QUERY_INFO_NONE, NULL);
  g_autoptr(GError) fault = NULL;
  GBytes *bytes = NULL;
  if (type == G_FILE_TYPE_SPECIAL)
    fault = g_error_new_literal(G_IO_ERROR, G_IO_ERROR_NOT_REGULAR_FILE, _("Not a regular file"));
  else
    bytes = mw_load_bytes(file, &fault);
  if (!bytes)
    mw_set_disk_error(error, file, _("This file of the theme cannot be read."), fault);
  return bytes;
}

static cairo_surface_t *load_sheet(MwLoadedTheme *loaded, guint64 most_pixels, GError **error) {
  g_autoptr(GBytes) bytes = load_regular_file(loaded->sheet, error);
  loaded->is_partial = bytes && mw_png_count_pixels(bytes) > most_pixels;
  if (!bytes || loaded->is_partial)
    return NULL;
  cairo_surface_t *sheet = mw_check_file_size(bytes, error) ? mw_png_decode(bytes, error) : NULL;
  if (!sheet)
    mw_prefix_error_with_file(error, loaded->sheet);
  return sheet;
}

static GFile *read_sheet_name(MwField field) {
  g_autofree char *name = g_strstrip(g_strdup(mw_field_text(field)));
  g_autoptr(GFile) folder = g_file_get_parent(field.reader->source->file);
  if (folder && mw_is_plain_file_name(name))
    return g_file_get_child(folder, name);
  mw_field_fail(field, _("This must be the name of a PNG file beside the index."));
  return NULL;
}

static void warn_if_opaque(MwLoadedTheme *loaded, cairo_surface_t *image) {
  if (!mw_image_is_opaque(image))
    return;
  g_autofree char *place = mw_file_place(loaded->sheet);
  g_ptr_array_add(loaded->problems,
                  g_strdup_printf(_("%s: The sheet has no transparency, so each sprite hides what "
                                    "lies under it. Save it without a background."),
                                  place));
}

static void read_theme(const MwField *root, const MwThings *things, guint64 most_pixels,
                       MwLoadedTheme *loaded) {
  MwReader *reader = root->reader;
  MwTimings timings = mw_read_timings(mw_field_member(root, "timings"));
  MwField name = mw_field_member(root, "image"), sprites = mw_field_member(root, "sprites");
  MwField width = mw_field_member(root, "width"), height = mw_field_member(root, "height");
  MwField cell = mw_field_member(root, "cellSize");
  gboolean has_art = name.node || sprites.node;
  loaded->sheet = has_art ? read_sheet_name(name) : NULL;
  int cell_size = has_art ? mw_field_int(cell, 1, MW_PNG_MAX_SIDE) : 0;
  cairo_surface_t *image =
      has_art && !reader->error ? load_sheet(loaded, most_pixels, &reader->error) : NULL;
  MwSheet sheet = image ? mw_measure_sheet(image, width, height, cell_size) : (MwSheet){0};
  loaded->is_broken = mw_reader_forgive(reader);
  if (loaded->is_broken)
    g_clear_pointer(&image, cairo_surface_destroy);
  loaded->theme =
      mw_theme_new(&timings, image, image ? mw_sheet_scale_length(&sheet, cell_size) : 0);
  if (image && mw_read_sprites(sprites, things, &sheet, loaded->theme))
    warn_if_opaque(loaded, image);
  mw_field_member(root, "$schema");
  mw_field_member(root, "padding");
  mw_ignore_unknown_keys(root);
}

static void read_source(const MwSource *source, const MwThings *things, guint64 most_pixels,
                        MwLoadedTheme *loaded) {
  MwReader reader = mw_reader_begin(source, loaded->problems);
  MwField root = mw_reader_root(&reader);
  mw_read_header(&root, MW_ATLAS_HEADER);
  loaded->is_broken = mw_reader_forgive(&reader);
  if (!loaded->is_broken)
    read_theme(&root, things, most_pixels, loaded);
  mw_reader_forgive(&reader);
  mw_reader_finish(&reader, NULL);
}

static void abridge(GPtrArray *problems, const char *file_name) {
  if (problems->len <= MOST_PROBLEMS + 1)
    return;
  guint more = problems->len - MOST_PROBLEMS;
  g_ptr_array_set_size(problems, MOST_PROBLEMS);
  g_ptr_array_add(problems, g_strdup_printf(ngettext("%s: There is %u more problem.",
                                                     "%s: There are %u more problems.", more),
                                            file_name, more));
}

static MwLoadedTheme *new_loaded(const GError *fault) {
  MwLoadedTheme *loaded = g_new(MwLoadedTheme, 1);
  *loaded = (MwLoadedTheme){.problems = g_ptr_array_new_with_free_func(g_free),
                            .is_broken = fault != NULL};
  if (fault)
    g_ptr_array_add(loaded->problems, g_strdup(fault->message));
  return loaded;
}

/* The sheet is the likeliest file to be named in place of its index. */
static MwSource *parse(GFile *index, GBytes *bytes, GError **error) {
  gboolean is_picture = mw_png_is(bytes);
  g_autoptr(MwSource) source = is_picture ? NULL : mw_source_new(index, bytes, error);
  if (!is_picture && (!source || source->json.root))
    return g_steal_pointer(&source);
  g_set_error_literal(error, MW_PACK_ERROR, MW_PACK_ERROR_SYNTAX,
                      source ? _("This is not the JSON index of a sprite sheet.")
                             : _("This is a picture. A theme is the JSON index that names one."));
  mw_prefix_error_with_file(error, index);
  return NULL;
}

static MwLoadedTheme *read_index(GFile *index, GBytes *bytes, const MwThings *things,
                                 guint64 most_pixels) {
  g_autoptr(GError) fault = NULL;
  g_autoptr(MwSource) source = parse(index, bytes, &fault);
  MwLoadedTheme *loaded = new_loaded(fault);
  if (source) {
    read_source(source, things, most_pixels, loaded);
    abridge(loaded->problems, source->name);
  }
  return loaded;
}

MwLoadedTheme *mw_theme_read(GFile *index, GBytes *bytes, const MwThings *things) {
  return read_index(index, bytes, things, ALL_PIXELS);
}

MwLoadedTheme *mw_theme_load_quickly(GFile *index, const MwThings *things, guint64 most_pixels) {
  g_autoptr(GError) fault = NULL;
  g_autoptr(GBytes) bytes = load_regular_file(index, &fault);
  return bytes ? read_index(index, bytes, things, most_pixels) : new_loaded(fault);
}

MwLoadedTheme *mw_theme_load(GFile *index, const MwThings *things) {
  return mw_theme_load_quickly(index, things, ALL_PIXELS);
}

void mw_loaded_theme_free(MwLoadedTheme *loaded) {
  mw_theme_unref(loaded->theme);
  g_clear_object(&loaded->sheet);
  g_ptr_array_unref(loaded->problems);
  g_free(loaded);
}

MwTheme *mw_pack_load_theme(const MwPack *pack, GPtrArray *warnings) {
  g_autoptr(GFile) index = mw_theme_link_locate(&pack->theme);
  if (!index)
    return NULL;
  g_autoptr(MwLoadedTheme) loaded = mw_theme_load(index, pack->things);
  for (guint i = 0; i < loaded->problems->len; i++)
    g_ptr_array_add(warnings, g_strdup(loaded->problems->pdata[i]));
  return g_steal_pointer(&loaded->theme);
}

GPtrArray *mw_pack_list_theme_problems(const MwPack *pack) {
  GPtrArray *problems = g_ptr_array_new_with_free_func(g_free);
  mw_theme_unref(mw_pack_load_theme(pack, problems));
  return problems;
}
