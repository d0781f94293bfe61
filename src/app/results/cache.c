#include "app/results/cache.h"

#include "app/results/drawer.h"
#include "app/results/record.h"

#include <gio/gio.h>

/* The first byte of a key chooses its drawer. */
enum { N_DRAWERS = 256 };

struct MwResultCache {
  char *folder;
  MwDrawer *drawers[N_DRAWERS]; /* each is NULL until it is needed */
  GThreadPool *writer;
};

typedef struct {
  MwResultKey key;
  GBytes *value;
} Addition;

static char *path_for(const MwResultCache *self, const MwResultKey *key) {
  return g_strdup_printf("%s" G_DIR_SEPARATOR_S "%02x", self->folder, key->bytes[0]);
}

static MwDrawer *drawer_for(MwResultCache *self, const MwResultKey *key) {
  MwDrawer **drawer = &self->drawers[key->bytes[0]];
  if (!*drawer) {
    g_autofree char *path = path_for(self, key);
    *drawer = mw_drawer_load(path);
  }
  return *drawer;
}

static void write_addition(gpointer data, gpointer cache) {
  g_autofree Addition *addition = data;
  const MwResultCache *self = cache;
  g_autofree char *path = path_for(self, &addition->key);
  if (g_mkdir_with_parents(self->folder, 0700) == 0)
    mw_drawer_add_to_file(path, &addition->key, addition->value);
  g_bytes_unref(addition->value);
}

MwResultCache *mw_result_cache_new(const char *folder) {
  MwResultCache *self = g_new0(MwResultCache, 1);
  self->folder = g_strdup(folder);
  self->writer = g_thread_pool_new(write_addition, self, 1, FALSE, NULL);
  return self;
}

void mw_result_cache_free(MwResultCache *self) {
  g_thread_pool_free(self->writer, FALSE, TRUE);
  for (int i = 0; i < N_DRAWERS; i++)
    g_clear_pointer(&self->drawers[i], g_byte_array_unref);
  g_free(self->folder);
  g_free(self);
}

MwResultCache *mw_result_cache_get_default(void) {
  GObject *application = G_OBJECT(g_application_get_default());
  MwResultCache *self = application ? g_object_get_data(application, "result-cache") : NULL;
  if (application && !self) {
    g_autofree char *folder =
        g_build_filename(g_get_user_cache_dir(), "matchwright", "results", NULL);
    self = mw_result_cache_new(folder);
    g_object_set_data_full(application, "result-cache", self, (GDestroyNotify)mw_result_cache_free);
  }
  return self;
}

MwReport *mw_result_cache_find(MwResultCache *self, const MwResultKey *key) {
  g_autoptr(GBytes) value = mw_drawer_find(drawer_for(self, key), key);
  return value ? mw_report_from_bytes(value) : NULL;
}

void mw_result_cache_add(MwResultCache *self, const MwResultKey *key, const MwReport *report) {
  MwDrawer *drawer = drawer_for(self, key);
  g_autoptr(GBytes) value = mw_report_to_bytes(report);
  g_autoptr(GBytes) old = mw_drawer_find(drawer, key);
  if (old && g_bytes_equal(old, value))
    return;
  mw_drawer_add(drawer, key, value);
  Addition addition = {*key, g_steal_pointer(&value)};
  g_thread_pool_push(self->writer, g_memdup2(&addition, sizeof addition), NULL);
}
