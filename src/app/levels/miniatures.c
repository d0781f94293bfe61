#include "app/levels/miniatures.h"

/* Several screens of the grid at scale 2. */
enum { BUDGET_BYTES = 48 << 20, MAX_CELL_SIZE = 24 };

typedef struct {
  MwEntry *entry; /* its reference keeps the address from becoming another entry's */
  MwTextureStyle style;
  GdkTexture *texture;
  GList link;
  MwTheme *theme; /* only while it is on order: a sheet is far larger than its miniatures */
} Miniature;

static struct {
  GHashTable *miniatures; /* a set */
  GQueue by_age;          /* the most recently used first */
  gsize bytes;
  GThreadPool *thread;
} cache;

static guint miniature_hash(gconstpointer miniature) {
  return g_direct_hash(((const Miniature *)miniature)->entry);
}

static gboolean miniature_equal(gconstpointer first, gconstpointer second) {
  const Miniature *a = first, *b = second;
  return a->entry == b->entry && memcmp(&a->style, &b->style, sizeof a->style) == 0;
}

static void miniature_free(gpointer data) {
  Miniature *miniature = data;
  mw_entry_unref(miniature->entry);
  g_clear_object(&miniature->texture);
  mw_theme_unref(miniature->theme);
  g_free(miniature);
}

static gsize bytes_of(const Miniature *miniature) {
  MwTextureStyle style = miniature->style;
  return sizeof(MwEntry) + (gsize)4 * style.width * style.height * style.scale * style.scale;
}

GdkTexture *mw_miniature_find(const MwEntry *entry, MwTextureStyle style) {
  Miniature wanted = {(MwEntry *)entry, style};
  Miniature *found = cache.miniatures ? g_hash_table_lookup(cache.miniatures, &wanted) : NULL;
  if (!found)
    return NULL;
  g_queue_unlink(&cache.by_age, &found->link);
  g_queue_push_head_link(&cache.by_age, &found->link);
  return found->texture;
}

static void keep(const MwEntry *entry, MwTextureStyle style, GdkTexture *texture) {
  Miniature *miniature = g_new(Miniature, 1);
  *miniature = (Miniature){mw_entry_ref(entry), style, g_object_ref(texture), {miniature}};
  g_hash_table_add(cache.miniatures, miniature);
  g_queue_push_head_link(&cache.by_age, &miniature->link);
  cache.bytes += bytes_of(miniature);
  while (cache.bytes > BUDGET_BYTES && cache.by_age.length > 1) {
    Miniature *oldest = g_queue_pop_tail_link(&cache.by_age)->data;
    cache.bytes -= bytes_of(oldest);
    g_hash_table_remove(cache.miniatures, oldest);
  }
}

static void paint(gpointer data, gpointer painter) {
  g_autoptr(GTask) task = data;
  if (g_task_return_error_if_cancelled(task))
    return;
  const Miniature *order = g_task_get_task_data(task);
  const MwLayout *layout = &order->entry->level.layout;
  MwViewport viewport = mw_viewport_fit(layout->rows, layout->cols, order->style.width,
                                        order->style.height, MAX_CELL_SIZE);
  cairo_t *cr = mw_texture_begin(painter, order->style);
  mw_painter_draw_layout(painter, cr, &viewport, layout);
  g_task_return_pointer(task, mw_texture_end(cr), g_object_unref);
}

void mw_miniature_paint_async(const MwEntry *entry, MwTextureStyle style, GCancellable *cancellable,
                              GAsyncReadyCallback callback, gpointer data) {
  if (!cache.thread) {
    cache.miniatures = g_hash_table_new_full(miniature_hash, miniature_equal, miniature_free, NULL);
    cache.thread = g_thread_pool_new(paint, mw_painter_new(), 1, TRUE, NULL);
  }
  Miniature *order = g_new(Miniature, 1);
  *order = (Miniature){mw_entry_ref(entry), style, .theme = mw_theme_ref(style.theme)};
  GTask *task = g_task_new(NULL, cancellable, callback, data);
  g_task_set_task_data(task, order, miniature_free);
  g_thread_pool_push(cache.thread, task, NULL);
}

gboolean mw_miniature_paint_finish(GAsyncResult *result) {
  const Miniature *order = g_task_get_task_data(G_TASK(result));
  g_autoptr(GdkTexture) texture = g_task_propagate_pointer(G_TASK(result), NULL);
  if (texture && !mw_miniature_find(order->entry, order->style))
    keep(order->entry, order->style, texture);
  return texture != NULL;
}
