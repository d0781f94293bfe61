/* The note of recovery.h, as a key file. */

#include "pack/recovery.h"

#define GROUP "Recovery"

/* It rises only if a key changes its meaning. Keys that are not known are passed over. */
enum { VERSION = 1 };

MwRecoveryNote *mw_recovery_note_new(const char *name, const char *level, const MwTies *ties) {
  MwRecoveryNote note = {g_strdup(name), g_strdup(level), mw_ties_copy(ties)};
  return g_memdup2(&note, sizeof note);
}

void mw_recovery_note_free(MwRecoveryNote *note) {
  g_free(note->name);
  g_free(note->level);
  mw_ties_free(note->ties);
  mw_theme_link_clear(&note->theme);
  g_free(note);
}

static void set_text(GKeyFile *keys, const char *key, const char *text) {
  if (text)
    g_key_file_set_string(keys, GROUP, key, text);
}

static void set_sources(GKeyFile *keys, const GPtrArray *sources) {
  g_autoptr(GPtrArray) uris = g_ptr_array_new_with_free_func(g_free);
  for (guint i = 0; i < sources->len; i++)
    g_ptr_array_add(uris, g_file_get_uri(sources->pdata[i]));
  if (uris->len > 0)
    g_key_file_set_string_list(keys, GROUP, "sources", (const char *const *)uris->pdata, uris->len);
}

static void set_theme(GKeyFile *keys, const MwThemeLink *theme) {
  if (!theme->origin)
    return;
  g_autofree char *uri = g_file_get_uri(theme->origin);
  set_text(keys, "theme", theme->written);
  set_text(keys, "theme-origin", uri);
}

GBytes *mw_recovery_note_print(const MwRecoveryNote *note) {
  g_autoptr(GKeyFile) keys = g_key_file_new();
  g_autofree char *uri = note->ties->file ? g_file_get_uri(note->ties->file) : NULL;
  g_key_file_set_integer(keys, GROUP, "version", VERSION);
  set_text(keys, "name", note->name);
  set_text(keys, "level", note->level);
  set_text(keys, "file", uri);
  set_text(keys, "sha256", note->ties->fingerprint);
  g_key_file_set_boolean(keys, GROUP, "comments", note->ties->has_comments);
  set_sources(keys, note->ties->sources);
  set_theme(keys, &note->theme);
  gsize length = 0;
  char *text = g_key_file_to_data(keys, &length, NULL);
  return g_bytes_new_take(text, length);
}

static MwTies *read_ties(GKeyFile *keys) {
  g_autofree char *uri = g_key_file_get_string(keys, GROUP, "file", NULL);
  g_autoptr(GFile) file = uri ? g_file_new_for_uri(uri) : NULL;
  MwTies *ties = mw_ties_new(file);
  ties->fingerprint = g_key_file_get_string(keys, GROUP, "sha256", NULL);
  ties->has_comments = g_key_file_get_boolean(keys, GROUP, "comments", NULL);
  g_auto(GStrv) sources = g_key_file_get_string_list(keys, GROUP, "sources", NULL, NULL);
  for (char **source = sources; source && *source; source++)
    g_ptr_array_add(ties->sources, g_file_new_for_uri(*source));
  return ties;
}

static MwThemeLink read_theme(GKeyFile *keys) {
  g_autofree char *written = g_key_file_get_string(keys, GROUP, "theme", NULL);
  g_autofree char *uri = g_key_file_get_string(keys, GROUP, "theme-origin", NULL);
  g_autoptr(GFile) origin = written && uri ? g_file_new_for_uri(uri) : NULL;
  return origin ? mw_theme_link_new(written, origin) : (MwThemeLink){0};
}

MwRecoveryNote *mw_recovery_note_load(const char *path) {
  g_autoptr(GKeyFile) keys = g_key_file_new();
  if (!g_key_file_load_from_file(keys, path, G_KEY_FILE_NONE, NULL) ||
      g_key_file_get_integer(keys, GROUP, "version", NULL) != VERSION)
    return NULL;
  char *name = g_key_file_get_string(keys, GROUP, "name", NULL);
  if (!name)
    return NULL;
  MwRecoveryNote note = {name, g_key_file_get_string(keys, GROUP, "level", NULL), read_ties(keys),
                         read_theme(keys)};
  return g_memdup2(&note, sizeof note);
}

void mw_recovery_note_relink(const MwRecoveryNote *note, MwPack *pack) {
  if (note && note->theme.index) {
    mw_theme_link_clear(&pack->theme);
    pack->theme = mw_theme_link_copy(&note->theme);
  } else {
    mw_theme_link_forget_origin(&pack->theme);
  }
}
