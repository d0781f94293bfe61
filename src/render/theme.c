#include "render/theme.h"

#include "render/pixels.h"

#include <string.h>

/* What a sprite is for. Fields that its kind does not go by are 0, and it has no padding. */
typedef struct {
  GQuark own_name;
  uint8_t kind, thing, color, layers, direction, arrival, rows, cols;
  uint32_t number;
} Purpose;

struct MwCutout {
  Purpose purpose; /* first, so that a cutout is its own key */
  const MwTheme *theme;
  int x, y, width, height;
};

struct MwTheme {
  guint serial;
  MwTimings timings;
  cairo_surface_t *sheet;
  int cell_size;
  GHashTable *cutouts; /* a set */
  MwTint tints[MW_N_COLORS];
};

static guint purpose_hash(const void *purpose) {
  guint hash = 0;
  for (gsize i = 0; i < sizeof(Purpose); i++)
    hash = hash * 33 + ((const guint8 *)purpose)[i];
  return hash;
}

static gboolean purpose_equal(const void *a, const void *b) {
  return memcmp(a, b, sizeof(Purpose)) == 0;
}

MwTheme *mw_theme_new(const MwTimings *timings, cairo_surface_t *sheet, int cell_size) {
  static int n_made;
  MwTheme *theme = g_atomic_rc_box_new(MwTheme);
  *theme = (MwTheme){g_atomic_int_add(&n_made, 1) + 1, *timings, sheet, cell_size,
                     g_hash_table_new_full(purpose_hash, purpose_equal, g_free, NULL)};
  for (MwColor color = 0; color < MW_N_COLORS; color++)
    theme->tints[color] = *mw_gem_tint(color);
  return theme;
}

MwTheme *mw_theme_ref(const MwTheme *theme) {
  return theme ? g_atomic_rc_box_acquire((MwTheme *)theme) : NULL;
}

static void clear_theme(void *data) {
  MwTheme *theme = data;
  g_hash_table_unref(theme->cutouts);
  cairo_surface_destroy(theme->sheet);
}

void mw_theme_unref(MwTheme *theme) {
  if (theme)
    g_atomic_rc_box_release_full(theme, clear_theme);
}

guint mw_theme_count_sprites(const MwTheme *theme) {
  return theme ? g_hash_table_size(theme->cutouts) : 0;
}

int mw_theme_get_cell_size(const MwTheme *theme) {
  return theme->cell_size;
}

const MwTimings *mw_theme_get_timings(const MwTheme *theme) {
  return theme ? &theme->timings : &mw_default_timings;
}

guint mw_theme_get_serial(const MwTheme *theme) {
  return theme ? theme->serial : 0;
}

/* Finding sprites */

/* An own thing goes by its name alone, which stays when its row or its built-in changes. */
static Purpose purpose_of_look(MwAtlasKind kind, const MwLook *look) {
  if (mw_atlas_kind_fields(kind) & MW_BY_SIZE)
    return (Purpose){.kind = kind, .rows = look->rows, .cols = look->cols};
  return (Purpose){look->own_name, kind, look->is_own ? MW_NOTHING : look->thing, look->color,
                   look->layers};
}

static Purpose purpose_of(const MwThings *things, const MwAtlasSprite *sprite) {
  unsigned fields = mw_atlas_kind_fields(sprite->kind);
  if (fields & (MW_BY_ITEM | MW_BY_SIZE)) {
    MwLook look = mw_look(things, sprite->item);
    look.rows = sprite->rows;
    look.cols = sprite->cols;
    return purpose_of_look(sprite->kind, &look);
  }
  return (Purpose){.kind = sprite->kind,
                   .direction = fields & MW_BY_DIRECTION ? sprite->direction : 0,
                   .arrival = fields & MW_BY_ARRIVAL ? sprite->arrival : 0,
                   .number = fields & MW_BY_NUMBER ? sprite->number : 0};
}

static const MwCutout *find(const MwTheme *theme, Purpose purpose) {
  return theme ? g_hash_table_lookup(theme->cutouts, &purpose) : NULL;
}

/* A surface of its own over the sheet's pixels: the filter cannot reach a neighbor, and no two
 * threads have one Cairo object. */
static cairo_surface_t *cut_out(const MwCutout *cutout) {
  cairo_surface_t *sheet = cutout->theme->sheet;
  int stride = cairo_image_surface_get_stride(sheet);
  guint8 *corner = cairo_image_surface_get_data(sheet) + (gsize)cutout->y * stride +
                   cutout->x * sizeof(uint32_t);
  return cairo_image_surface_create_for_data(corner, cairo_image_surface_get_format(sheet),
                                             cutout->width, cutout->height, stride);
}

static void take_tint(MwTint *tint, const MwCutout *piece) {
  cairo_surface_t *pixels = cut_out(piece);
  uint32_t rgb;
  if (mw_image_find_main_color(pixels, &rgb))
    *tint = mw_tint_from_rgb(rgb);
  cairo_surface_destroy(pixels);
}

gboolean mw_theme_add(MwTheme *theme, const MwThings *things, const MwAtlasSprite *sprite) {
  MwCutout cutout = {
      purpose_of(things, sprite), theme, sprite->x, sprite->y, sprite->width, sprite->height};
  if (find(theme, cutout.purpose))
    return FALSE;
  MwColor color = mw_item_color(sprite->item);
  if (sprite->kind == MW_ATLAS_ITEM && color != MW_NO_COLOR &&
      mw_item_equal(sprite->item, mw_colored(MW_PIECE, color)))
    take_tint(&theme->tints[color], &cutout);
  return g_hash_table_add(theme->cutouts, g_memdup2(&cutout, sizeof cutout));
}

MwTint mw_theme_get_tint(const MwTheme *theme, const MwThings *things, MwItem item) {
  MwColor color = mw_item_color(item);
  return theme && color != MW_NO_COLOR ? theme->tints[color] : mw_item_tint(things, item);
}

const MwCutout *mw_theme_find(const MwTheme *theme, const MwThings *things,
                              const MwAtlasSprite *sprite) {
  return find(theme, purpose_of(things, sprite));
}

const MwCutout *mw_theme_find_tile(const MwTheme *theme, int number) {
  return find(theme, (Purpose){.kind = MW_ATLAS_TILE, .number = number});
}

static MwAtlasKind kind_of_look(const MwLook *look) {
  if (mw_thing_is(&mw_built_ins, look->thing, MW_RECTANGLE))
    return MW_ATLAS_TREASURE;
  bool is_leftover = mw_thing_is(&mw_built_ins, look->thing, MW_LARGE) && look->cols == 1;
  return is_leftover ? MW_ATLAS_LEFTOVER : MW_ATLAS_ITEM;
}

const MwCutout *mw_theme_find_look(const MwTheme *theme, const MwLook *look) {
  return find(theme, purpose_of_look(kind_of_look(look), look));
}

const MwCutout *mw_theme_find_dab(const MwTheme *theme, const MwLook *look) {
  return find(theme, purpose_of_look(MW_ATLAS_DAB, look));
}

const MwCutout *mw_theme_find_fitting(const MwTheme *theme, MwFittingFunc *draw,
                                      const MwFitting *fitting) {
  MwAtlasSprite sprite = {
      .direction = fitting->heading, .arrival = fitting->arrival, .number = fitting->number};
  if (!theme || !mw_atlas_find_kind(draw, &sprite.kind))
    return NULL;
  return mw_theme_find(theme, &mw_built_ins, &sprite);
}

/* Drawing them */

MwPoint mw_cutout_size(const MwCutout *cutout) {
  double cell_size = cutout->theme->cell_size;
  return (MwPoint){cutout->width / cell_size, cutout->height / cell_size};
}

void mw_cutout_draw(cairo_t *cr, const MwCutout *cutout) {
  cairo_surface_t *pixels = cut_out(cutout);
  double pixel = 1.0 / cutout->theme->cell_size;
  cairo_save(cr);
  cairo_scale(cr, pixel, pixel);
  cairo_translate(cr, -cutout->width / 2.0, -cutout->height / 2.0);
  cairo_set_source_surface(cr, pixels, 0, 0);
  /* Otherwise the edge would fade, and show as a seam between tiles. SVG has no such padding, and
   * Cairo 1.18 would make up for it with an enlarged copy behind filters. */
  if (cairo_surface_get_type(cairo_get_target(cr)) == CAIRO_SURFACE_TYPE_IMAGE)
    cairo_pattern_set_extend(cairo_get_source(cr), CAIRO_EXTEND_PAD);
  cairo_new_path(cr);
  cairo_rectangle(cr, 0, 0, cutout->width, cutout->height);
  cairo_fill(cr);
  cairo_restore(cr);
  cairo_surface_destroy(pixels);
}
