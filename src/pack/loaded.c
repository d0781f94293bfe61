#include "pack/loaded.h"

#include "pack/settings.h"

#include <glib/gi18n.h>

static void free_origin(gpointer data) {
  MwOrigin *origin = data;
  g_free(origin->source);
  g_ptr_array_unref(origin->differences);
  g_free(origin);
}

MwLoaded *mw_loaded_new(void) {
  MwLoaded *loaded = g_new0(MwLoaded, 1);
  loaded->pack = mw_pack_new("");
  loaded->origins = g_ptr_array_new_with_free_func(free_origin);
  loaded->warnings = g_ptr_array_new_with_free_func(g_free);
  loaded->skipped = g_ptr_array_new_with_free_func((GDestroyNotify)g_error_free);
  loaded->sources = g_ptr_array_new_with_free_func(g_object_unref);
  loaded->ids = mw_ids_new(NULL);
  return loaded;
}

void mw_loaded_free(MwLoaded *loaded) {
  g_clear_pointer(&loaded->pack, mw_pack_free);
  g_clear_pointer(&loaded->origins, g_ptr_array_unref);
  g_clear_pointer(&loaded->warnings, g_ptr_array_unref);
  g_clear_pointer(&loaded->skipped, g_ptr_array_unref);
  g_clear_pointer(&loaded->sources, g_ptr_array_unref);
  g_clear_pointer(&loaded->ids, g_hash_table_unref);
  g_free(loaded);
}

MwOrigin *mw_loaded_add(MwLoaded *loaded, MwEntry *entry, const char *source) {
  MwOrigin *origin = g_new(MwOrigin, 1);
  *origin = (MwOrigin){g_strdup(source), g_ptr_array_new_with_free_func(g_free)};
  g_ptr_array_add(loaded->pack->entries, entry);
  g_ptr_array_add(loaded->origins, origin);
  return origin;
}

static void widen_table(MwPack *pack, const MwThings *things) {
  for (guint i = 0; things != pack->things && i < pack->entries->len; i++)
    ((MwEntry *)pack->entries->pdata[i])->level.layout.things = things;
  pack->things = things;
}

/* A file that is only a number gives "Level 7". */
static char *name_from_title(const char *title) {
  if (*title && title[strspn(title, G_CSET_DIGITS)] == '\0')
    return g_strconcat("Level ", title, NULL);
  return g_strdelimit(g_strdup(title), "_", ' ');
}

MwEntry *mw_loaded_add_foreign(MwLoaded *loaded, const MwLevel *level, const char *title,
                               const char *source) {
  MwPack *pack = loaded->pack;
  g_autofree char *id = mw_ids_make(loaded->ids, title, pack->entries->len);
  g_autofree char *name = name_from_title(title);
  MwEntry *entry = mw_entry_new(id, level);
  mw_set_text(&entry->name, name);
  entry->stated = mw_settings_overrides(&level->settings, &pack->defaults);
  if (!*pack->name)
    mw_set_text(&pack->name, name);
  widen_table(pack, level->layout.things);
  mw_loaded_add(loaded, entry, source);
  return entry;
}

void mw_loaded_differs(MwLoaded *loaded, const char *message) {
  const MwOrigin *origin = loaded->origins->pdata[loaded->origins->len - 1];
  mw_note(origin->differences, message);
}

MwCauses *mw_loaded_differences(const MwLoaded *loaded) {
  MwCauses *causes = mw_causes_new();
  for (guint i = 0; i < loaded->origins->len; i++) {
    const MwOrigin *origin = loaded->origins->pdata[i];
    mw_causes_add_all(causes, origin->differences, mw_pack_entry(loaded->pack, i)->id);
  }
  return causes;
}

static void note_skipped(MwLoaded *loaded, const GError *why) {
  g_ptr_array_add(loaded->skipped, g_error_copy(why));
  g_ptr_array_add(loaded->warnings, g_strdup_printf(_("%s The file was skipped."), why->message));
}

void mw_loaded_skip(MwLoaded *loaded, GFile *file, const GError *why) {
  g_ptr_array_add(loaded->sources, g_object_ref(file));
  note_skipped(loaded, why);
}

static void skip_part(MwLoaded *loaded, const MwLoaded *part, GError *why) {
  if (part->origins->len > 0)
    g_prefix_error(&why, "%s: ", ((const MwOrigin *)part->origins->pdata[0])->source);
  note_skipped(loaded, why);
}

void mw_loaded_merge(MwLoaded *loaded, MwLoaded *part) {
  g_autoptr(GError) error = NULL;
  g_ptr_array_extend_and_steal(loaded->sources, g_steal_pointer(&part->sources));
  if (!mw_pack_append(loaded->pack, part->pack->things, part->pack->entries, loaded->ids,
                      part->warnings, &error)) {
    skip_part(loaded, part, error);
    mw_loaded_free(part);
    return;
  }
  g_ptr_array_extend_and_steal(loaded->origins, g_steal_pointer(&part->origins));
  g_ptr_array_extend_and_steal(loaded->warnings, g_steal_pointer(&part->warnings));
  g_ptr_array_extend_and_steal(loaded->skipped, g_steal_pointer(&part->skipped));
  if (!loaded->pack->theme.index)
    loaded->pack->theme = mw_theme_link_copy(&part->pack->theme);
  loaded->had_comments |= part->had_comments;
  mw_loaded_free(part);
}
