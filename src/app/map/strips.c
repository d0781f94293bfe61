#include "app/map/strips.h"

#include "app/widgets/texture.h"

/* Narrow enough that painting one fits in a frame. */
enum { STRIP_WIDTH = 160, KEPT_OUT_OF_SIGHT = 4 };

/* All that decides how a strip looks. It has no padding. */
typedef struct {
  double zoom;
  MwTextureStyle style;
  guint n_levels, reached;
} Look;

struct MwStrips {
  Look look;
  GHashTable *textures; /* by the strip's number */
};

MwStrips *mw_strips_new(void) {
  MwStrips *strips = g_new0(MwStrips, 1);
  strips->textures = g_hash_table_new_full(NULL, NULL, NULL, g_object_unref);
  return strips;
}

void mw_strips_free(MwStrips *strips) {
  g_hash_table_unref(strips->textures);
  g_free(strips);
}

static gboolean looks_alike(const Look *a, const Look *b) {
  return a->zoom == b->zoom && memcmp(&a->style, &b->style, sizeof a->style) == 0 &&
         a->n_levels == b->n_levels && a->reached == b->reached;
}

static GdkTexture *paint_strip(const Look *look, int number) {
  MwLandscape landscape = {look->n_levels, look->reached, (look->style.lighting & MW_DARK) != 0,
                           (look->style.lighting & MW_HIGH_CONTRAST) != 0};
  double width = STRIP_WIDTH / look->zoom;
  cairo_t *cr = mw_texture_begin(NULL, look->style);
  cairo_scale(cr, look->zoom, look->zoom);
  mw_landscape_draw(&landscape, cr, number * width, width);
  return mw_texture_end(cr);
}

static GdkTexture *find_strip(MwStrips *strips, int number) {
  if (!g_hash_table_contains(strips->textures, GINT_TO_POINTER(number)))
    g_hash_table_insert(strips->textures, GINT_TO_POINTER(number),
                        paint_strip(&strips->look, number));
  return g_hash_table_lookup(strips->textures, GINT_TO_POINTER(number));
}

static gboolean is_far_from(gpointer number, gpointer texture, gpointer in_sight) {
  const MwStretch *stretch = in_sight;
  return GPOINTER_TO_INT(number) < stretch->first - KEPT_OUT_OF_SIGHT ||
         GPOINTER_TO_INT(number) > stretch->last + KEPT_OUT_OF_SIGHT;
}

void mw_strips_snapshot(MwStrips *strips, GtkWidget *widget, GtkSnapshot *snapshot, guint n_levels,
                        guint reached, double zoom, int left) {
  int height = gtk_widget_get_height(widget);
  Look look = {zoom, mw_texture_style(widget, STRIP_WIDTH, height), n_levels, reached};
  if (!looks_alike(&look, &strips->look))
    g_hash_table_remove_all(strips->textures);
  strips->look = look;
  MwStretch in_sight = {(int)floor((double)left / STRIP_WIDTH),
                        (left + gtk_widget_get_width(widget) - 1) / STRIP_WIDTH};
  g_hash_table_foreach_remove(strips->textures, is_far_from, &in_sight);
  for (int i = in_sight.first; i <= in_sight.last; i++)
    mw_texture_append(find_strip(strips, i), widget, snapshot,
                      &GRAPHENE_RECT_INIT(i * STRIP_WIDTH - left, 0, STRIP_WIDTH, height));
}
