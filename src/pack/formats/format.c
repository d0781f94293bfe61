#include "pack/formats/format.h"

#include "pack/error.h"
#include "pack/formats/portable-json.h"
#include "phrases.h"

#include <glib/gi18n.h>

const MwFormat *const mw_formats[] = {
    &mw_format_pack,
    &mw_format_portable_json,
    &mw_format_cookie_crunch,
    &mw_format_juicy_match,
    &mw_format_candy_kit,
    &mw_format_jelly_garden,
    NULL,
};

static char *list_names(gboolean for_export) {
  GString *names = g_string_new(NULL);
  for (const MwFormat *const *format = mw_formats; *format; format++)
    if (!for_export || (*format)->target)
      mw_append_listed(names, (*format)->name);
  return g_string_free(names, FALSE);
}

static const MwFormat *find(const char *name, gboolean for_export, GError **error) {
  for (const MwFormat *const *format = mw_formats; *format; format++)
    if (g_str_equal((*format)->name, name) && (!for_export || (*format)->target))
      return *format;
  g_autofree char *names = list_names(for_export);
  g_set_error(error, MW_PACK_ERROR, MW_PACK_ERROR_USAGE,
              for_export ? _("Levels cannot be exported as “%s”. The formats are: %s.")
                         : _("Levels cannot be imported from “%s”. The formats are: %s."),
              name, names);
  return NULL;
}

const MwFormat *mw_format_for_import(const char *name, GError **error) {
  return find(name, FALSE, error);
}

const MwFormat *mw_format_for_export(const char *name, GError **error) {
  return find(name, TRUE, error);
}

static const MwFormat *recognize(const MwFormat *wanted, const MwSource *source, GError **error) {
  const char *companion = mw_explain_companion(source);
  if (companion) {
    g_set_error(error, MW_PACK_ERROR, MW_PACK_ERROR_COMPANION, "%s: %s", source->name, companion);
    return NULL;
  }
  for (const MwFormat *const *format = mw_formats; *format; format++)
    if ((!wanted || wanted == *format) && (*format)->recognizes(source))
      return *format;
  g_autofree char *names = list_names(FALSE);
  g_set_error(error, MW_PACK_ERROR, MW_PACK_ERROR_NOT_LEVELS,
              wanted ? _("%s: The file is not in the format “%s”.")
                     : _("%s: The file is in none of the formats that can be read: %s."),
              source->name, wanted ? wanted->name : names);
  return NULL;
}

MwLoaded *mw_format_read(const MwFormat *format, const MwSource *source, GError **error) {
  format = recognize(format, source, error);
  if (!format)
    return NULL;
  g_autoptr(MwLoaded) loaded = mw_loaded_new();
  loaded->native = format == &mw_format_pack;
  g_ptr_array_add(loaded->sources, g_object_ref(source->file));
  loaded->had_comments = source->json.had_comments;
  MwReader reader = mw_reader_begin(source, loaded->warnings);
  format->read(&reader, loaded);
  return mw_reader_finish(&reader, error) ? g_steal_pointer(&loaded) : NULL;
}

MwLoaded *mw_format_load(const MwFormat *format, GFile *file, GError **error) {
  g_autoptr(MwSource) source = mw_source_load(file, error);
  return source ? mw_format_read(format, source, error) : NULL;
}
