#include "render/stamps.h"

#include <string.h>

typedef struct {
  MwStamp stamp;
  void *subject; /* the stamp's, owned */
  cairo_surface_t *surface;
  GList link;
} Entry;

struct MwStampCache {
  const MwScheme *scheme;
  int scale;
  gsize budget, used;
  GHashTable *entries; /* MwStamp -> Entry */
  GQueue by_age;       /* the most recently used first */
};

static guint stamp_hash(const void *key) {
  const MwStamp *stamp = key;
  guint hash = (guint)stamp->width;
  for (gsize i = 0; i < stamp->subject_size; i++)
    hash = hash * 33 + ((const guint8 *)stamp->subject)[i];
  return hash;
}

static gboolean stamp_equal(const void *first, const void *second) {
  const MwStamp *a = first, *b = second;
  return a->draw == b->draw && a->width == b->width && a->height == b->height &&
         a->unit == b->unit && a->is_faded == b->is_faded && a->subject_size == b->subject_size &&
         memcmp(a->subject, b->subject, a->subject_size) == 0;
}

static void entry_free(void *data) {
  Entry *entry = data;
  /* Cairo's SVG surface leaks a reference to vector stamps; finishing frees what they hold. */
  cairo_surface_finish(entry->surface);
  cairo_surface_destroy(entry->surface);
  g_free(entry->subject);
  g_free(entry);
}

MwStampCache *mw_stamp_cache_new(const MwScheme *scheme, int scale, gsize budget) {
  MwStampCache *cache = g_new(MwStampCache, 1);
  *cache = (MwStampCache){
      .scheme = scheme,
      .scale = scale,
      .budget = budget,
      .entries = g_hash_table_new_full(stamp_hash, stamp_equal, NULL, entry_free),
  };
  return cache;
}

void mw_stamp_cache_free(MwStampCache *cache) {
  g_hash_table_unref(cache->entries);
  g_free(cache);
}

static gsize bytes_of(const MwStampCache *cache, const MwStamp *stamp) {
  gsize scale = MAX(cache->scale, 1);
  return 4 * scale * scale * stamp->width * stamp->height + sizeof(Entry);
}

static cairo_surface_t *blank_surface(int width, int height, int scale) {
  if (scale == 0)
    return cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA,
                                          &(cairo_rectangle_t){0, 0, width, height});
  cairo_surface_t *surface =
      cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width * scale, height * scale);
  cairo_surface_set_device_scale(surface, scale, scale);
  return surface;
}

static Entry *add_entry(MwStampCache *cache, const MwStamp *stamp) {
  Entry *entry = g_new(Entry, 1);
  *entry = (Entry){
      .stamp = *stamp,
      .subject = g_memdup2(stamp->subject, stamp->subject_size),
      .surface = blank_surface(stamp->width, stamp->height, cache->scale),
      .link = {.data = entry},
  };
  entry->stamp.subject = entry->subject;
  g_hash_table_insert(cache->entries, &entry->stamp, entry);
  cache->used += bytes_of(cache, stamp);

  cairo_t *cr = cairo_create(entry->surface);
  cairo_scale(cr, stamp->unit, stamp->unit);
  stamp->draw(cr, stamp->subject, cache->scheme);
  cairo_destroy(cr);
  return entry;
}

static void evict_oldest(MwStampCache *cache) {
  Entry *oldest = g_queue_pop_tail_link(&cache->by_age)->data;
  cache->used -= bytes_of(cache, &oldest->stamp);
  g_hash_table_remove(cache->entries, &oldest->stamp);
}

static cairo_surface_t *surface_for(MwStampCache *cache, const MwStamp *stamp) {
  Entry *entry = g_hash_table_lookup(cache->entries, stamp);
  if (entry)
    g_queue_unlink(&cache->by_age, &entry->link);
  else
    entry = add_entry(cache, stamp);
  g_queue_push_head_link(&cache->by_age, &entry->link);
  while (cache->used > cache->budget && cache->by_age.length > 1)
    evict_oldest(cache);
  return entry->surface;
}

void mw_stamp_cache_press(MwStampCache *cache, cairo_t *cr, const MwStamp *stamp, MwPoint center,
                          double scale, double opacity) {
  double width = stamp->width * scale, height = stamp->height * scale;
  if (width < 1 || height < 1)
    return;
  MwPoint corner = {center.x - width / 2, center.y - height / 2};
  if (scale == 1 && cache->scale > 0)
    corner = (MwPoint){round(corner.x * cache->scale) / cache->scale,
                       round(corner.y * cache->scale) / cache->scale};
  /* Cairo writes a surface into a PDF once, and if its first use was opaque, no later one can fade
   * it. So a faded vector stamp is kept apart. */
  MwStamp key = *stamp;
  key.is_faded = cache->scale == 0 && opacity < 1;
  cairo_save(cr);
  cairo_translate(cr, corner.x, corner.y);
  cairo_scale(cr, scale, scale);
  cairo_set_source_surface(cr, surface_for(cache, &key), 0, 0);
  /* The default filter is many times slower when it shrinks. */
  cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_BILINEAR);
  cairo_paint_with_alpha(cr, opacity);
  cairo_restore(cr);
}
