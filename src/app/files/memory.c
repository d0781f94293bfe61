#include "app/files/memory.h"

#include "config.h"
#include "installation.h"

#define RECENT_PACKS "recent-packs"
#define LAST_LEVELS "last-levels"
#define WINDOW_SIZE "window-size"
#define WINDOW_MAXIMIZED "window-maximized"
#define MUTED "muted"

/* GSettings aborts on a key that it lacks, as the schema of another release might. */
static GSettingsSchema *look_up_schema(GSettingsSchemaSource *source) {
  static const char *const keys[] = {RECENT_PACKS, LAST_LEVELS, WINDOW_SIZE, WINDOW_MAXIMIZED,
                                     MUTED};
  g_autoptr(GSettingsSchema) schema =
      source ? g_settings_schema_source_lookup(source, MW_APP_ID, TRUE) : NULL;
  for (size_t i = 0; schema && i < G_N_ELEMENTS(keys); i++)
    if (!g_settings_schema_has_key(schema, keys[i]))
      return NULL;
  return g_steal_pointer(&schema);
}

/* For a prefix that the system does not search, and for the build folder. */
static GSettingsSchema *look_up_own_schema(void) {
  g_autofree char *folder = mw_find_own_folder(MW_BIN_TO_DATA, "data");
  g_autoptr(GSettingsSchemaSource) source =
      g_settings_schema_source_new_from_directory(folder, NULL, FALSE, NULL);
  return look_up_schema(source);
}

static gpointer open_settings(gpointer unused) {
  g_autoptr(GSettingsSchema) schema = look_up_schema(g_settings_schema_source_get_default());
  if (!schema)
    schema = look_up_own_schema();
  return schema ? g_settings_new_full(schema, NULL, NULL) : NULL;
}

GSettings *mw_memory_get_settings(void) {
  static GOnce once = G_ONCE_INIT;
  return g_once(&once, open_settings, NULL);
}

/* Recent packs */

static GStrv recall_uris(void) {
  GSettings *settings = mw_memory_get_settings();
  return settings ? g_settings_get_strv(settings, RECENT_PACKS) : g_new0(char *, 1);
}

GPtrArray *mw_recall_packs(void) {
  GPtrArray *files = g_ptr_array_new_with_free_func(g_object_unref);
  g_auto(GStrv) uris = recall_uris();
  for (int i = 0; uris[i] && i < MW_MOST_RECENT_PACKS; i++)
    g_ptr_array_add(files, g_file_new_for_uri(uris[i]));
  return files;
}

static void set_if_new(GSettings *settings, const char *key, GVariant *floating) {
  g_autoptr(GVariant) value = g_variant_ref_sink(floating);
  g_autoptr(GVariant) old = g_settings_get_value(settings, key);
  if (!g_variant_equal(value, old))
    g_settings_set_value(settings, key, value);
}

/* Keeps those of the recent packs alone. `uri` gets another, unless it is NULL. */
static void update_levels(GSettings *settings, const char *uri, const char *id) {
  g_autoptr(GVariant) old = g_settings_get_value(settings, LAST_LEVELS);
  g_auto(GStrv) uris = recall_uris();
  GVariantBuilder levels = G_VARIANT_BUILDER_INIT(G_VARIANT_TYPE("a{ss}"));
  for (int i = 0; uris[i]; i++) {
    const char *level = id;
    if (g_strcmp0(uris[i], uri) == 0 || g_variant_lookup(old, uris[i], "&s", &level))
      g_variant_builder_add(&levels, "{ss}", uris[i], level);
  }
  set_if_new(settings, LAST_LEVELS, g_variant_builder_end(&levels));
}

static void update_packs(GFile *file, gboolean is_wanted) {
  GSettings *settings = mw_memory_get_settings();
  if (!settings)
    return;
  g_autofree char *uri = g_file_get_uri(file);
  g_auto(GStrv) old = recall_uris();
  const char *uris[MW_MOST_RECENT_PACKS] = {uri};
  int count = is_wanted ? 1 : 0;
  for (int i = 0; old[i] && count < MW_MOST_RECENT_PACKS; i++)
    if (!g_str_equal(old[i], uri))
      uris[count++] = old[i];
  set_if_new(settings, RECENT_PACKS, g_variant_new_strv(uris, count));
  update_levels(settings, NULL, NULL);
}

void mw_remember_pack(GFile *file) {
  update_packs(file, TRUE);
}

void mw_forget_pack(GFile *file) {
  update_packs(file, FALSE);
}

char *mw_recall_level(GFile *file) {
  GSettings *settings = mw_memory_get_settings();
  if (!settings)
    return NULL;
  g_autoptr(GVariant) levels = g_settings_get_value(settings, LAST_LEVELS);
  g_autofree char *uri = g_file_get_uri(file);
  char *id = NULL;
  g_variant_lookup(levels, uri, "s", &id);
  return id;
}

void mw_remember_level(GFile *file, const char *id) {
  g_autofree char *uri = g_file_get_uri(file);
  if (mw_memory_get_settings())
    update_levels(mw_memory_get_settings(), uri, id);
}

/* The window */

gboolean mw_recall_window(MwWindowShape *shape) {
  enum { LARGEST = 16384 };
  GSettings *settings = mw_memory_get_settings();
  if (!settings)
    return FALSE;
  g_settings_get(settings, WINDOW_SIZE, "(ii)", &shape->width, &shape->height);
  shape->is_maximized = g_settings_get_boolean(settings, WINDOW_MAXIMIZED);
  return MIN(shape->width, shape->height) > 0 && MAX(shape->width, shape->height) <= LARGEST;
}

void mw_remember_window(MwWindowShape shape) {
  GSettings *settings = mw_memory_get_settings();
  if (!settings)
    return;
  set_if_new(settings, WINDOW_SIZE, g_variant_new("(ii)", shape.width, shape.height));
  set_if_new(settings, WINDOW_MAXIMIZED, g_variant_new_boolean(shape.is_maximized));
}

/* Sound */

void mw_remember_mute(gpointer object, const char *property) {
  if (mw_memory_get_settings())
    g_settings_bind(mw_memory_get_settings(), MUTED, object, property, G_SETTINGS_BIND_DEFAULT);
}
