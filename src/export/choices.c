#include "export/choices.h"

#include "pack/replace.h"

#include <stdlib.h>

#define KEY "export-choices"
#define GROUP "Export"

enum { PRIVATE_FOLDER_MODE = 0700 };

/* A file for each pack, so that two running programs never undo each other's changes. */
static GFile *record_for(GFile *pack) {
  const char *path = g_file_peek_path(pack);
  g_autofree char *real_path = path ? realpath(path, NULL) : NULL;
  g_autofree char *uri = g_file_get_uri(pack);
  g_autofree char *digest =
      g_compute_checksum_for_string(G_CHECKSUM_SHA256, real_path ? real_path : uri, -1);
  g_autofree char *name = g_strconcat(digest, ".ini", NULL);
  return g_file_new_build_filename(g_get_user_state_dir(), "matchwright", "exports", name, NULL);
}

static MwExportChoices recall(GFile *pack) {
  MwExportChoices choices = {.format = &mw_format_portable_json};
  g_autoptr(GFile) record = pack ? record_for(pack) : NULL;
  g_autoptr(GKeyFile) keys = g_key_file_new();
  if (!record || !g_key_file_load_from_file(keys, g_file_peek_path(record), G_KEY_FILE_NONE, NULL))
    return choices;
  g_autofree char *folder = g_key_file_get_string(keys, GROUP, "folder", NULL);
  g_autofree char *name = g_key_file_get_string(keys, GROUP, "format", NULL);
  const MwFormat *format = name ? mw_format_for_export(name, NULL) : NULL;
  if (!folder || !format)
    return choices;
  return (MwExportChoices){g_file_new_for_uri(folder), format,
                           g_key_file_get_boolean(keys, GROUP, "vectors", NULL),
                           g_key_file_get_boolean(keys, GROUP, "art", NULL),
                           g_key_file_get_boolean(keys, GROUP, "on-save", NULL)};
}

static GBytes *print_record(GFile *pack, const MwExportChoices *choices) {
  g_autoptr(GKeyFile) keys = g_key_file_new();
  g_autofree char *pack_uri = g_file_get_uri(pack);
  g_autofree char *folder_uri = g_file_get_uri(choices->folder);
  g_key_file_set_string(keys, GROUP, "pack", pack_uri);
  g_key_file_set_string(keys, GROUP, "folder", folder_uri);
  g_key_file_set_string(keys, GROUP, "format", choices->format->name);
  g_key_file_set_boolean(keys, GROUP, "vectors", choices->vectors);
  g_key_file_set_boolean(keys, GROUP, "art", choices->art);
  g_key_file_set_boolean(keys, GROUP, "on-save", choices->on_save);
  gsize length = 0;
  char *text = g_key_file_to_data(keys, &length, NULL);
  return g_bytes_new_take(text, length);
}

static gboolean remember(GFile *pack, const MwExportChoices *choices, GError **error) {
  g_autoptr(GFile) record = record_for(pack);
  if (!choices->folder) {
    /* It would be that of an older pack of the same name. */
    g_file_delete(record, NULL, NULL);
    return TRUE;
  }
  g_autoptr(GFile) folder = g_file_get_parent(record);
  g_autoptr(GBytes) bytes = print_record(pack, choices);
  g_mkdir_with_parents(g_file_peek_path(folder), PRIVATE_FOLDER_MODE);
  return mw_replace_file(record, bytes, MW_FOLLOW_LINKS, error);
}

static void free_choices(gpointer choices) {
  g_clear_object(&((MwExportChoices *)choices)->folder);
  g_free(choices);
}

static MwExportChoices *choices_at(MwDocument *document, GFile *pack) {
  MwExportChoices *choices = g_object_get_data(G_OBJECT(document), KEY);
  if (!choices) {
    choices = g_new(MwExportChoices, 1);
    *choices = recall(pack);
    g_object_set_data_full(G_OBJECT(document), KEY, choices, free_choices);
  }
  return choices;
}

const MwExportChoices *mw_export_choices_of(MwDocument *document) {
  return choices_at(document, mw_document_get_file(document));
}

gboolean mw_export_choices_set(MwDocument *document, const MwExportChoices *choices,
                               GError **error) {
  GFile *pack = mw_document_get_file(document);
  MwExportChoices *own = choices_at(document, pack);
  g_set_object(&own->folder, choices->folder);
  *own = *choices;
  return !pack || remember(pack, own, error);
}

gboolean mw_export_choices_move(MwDocument *document, GFile *old_file, GError **error) {
  MwExportChoices *choices = choices_at(document, old_file);
  if (old_file)
    choices->on_save = FALSE;
  return remember(mw_document_get_file(document), choices, error);
}

MwExportOptions mw_export_choices_options(const MwExportChoices *choices) {
  gboolean takes_extras = choices->format == &mw_format_portable_json;
  return (MwExportOptions){choices->format, .vectors = takes_extras && choices->vectors,
                           .art = takes_extras && choices->art};
}
