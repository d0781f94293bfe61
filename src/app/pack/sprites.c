#include "app/pack/sprites.h"

/* It is compared as bytes, so it has no padding. */
typedef struct {
  const MwThings *things; /* every table lasts as long as the process */
  MwMechanic mechanic;    /* any thing or fixture; nothing is a star */
  int color;
  MwTextureStyle style;
} Sprite;

/* As a kind, and not at some number of layers. */
static void draw_thing(MwPainter *painter, cairo_t *cr, const Sprite *sprite) {
  MwThings plain = *sprite->things;
  MwThing thing = sprite->mechanic;
  MwItem item = mw_colored(thing, sprite->color);
  if (mw_thing_is_own(thing))
    plain.rows[thing].max_layers = 1;
  if (mw_thing_is(&plain, thing, MW_LARGE))
    item.layers = plain.rows[thing].max_layers;
  mw_painter_draw_icon(painter, cr, &plain, item, 0, 0, sprite->style.width);
}

static GdkTexture *paint(const Sprite *sprite) {
  g_autoptr(MwPainter) painter = mw_painter_new();
  cairo_t *cr = mw_texture_begin(painter, sprite->style);
  int size = sprite->style.width;
  if (sprite->mechanic == MW_NO_MECHANIC)
    mw_draw_trophy(cr, 0, 0, size);
  else if (mw_mechanic_is_fixture(sprite->mechanic))
    mw_painter_draw_fixture_icon(painter, cr, mw_mechanic_fixture(sprite->mechanic), 0, 0, size);
  else
    draw_thing(painter, cr, sprite);
  return mw_texture_end(cr);
}

static GdkTexture *find(const Sprite *sprite) {
  static GHashTable *textures;
  if (!textures)
    textures = g_hash_table_new(g_bytes_hash, g_bytes_equal);
  g_autoptr(GBytes) key = g_bytes_new(sprite, sizeof *sprite);
  GdkTexture *texture = g_hash_table_lookup(textures, key);
  if (!texture) {
    texture = paint(sprite);
    g_hash_table_insert(textures, g_steal_pointer(&key), texture);
  }
  return texture;
}

GdkTexture *mw_mechanic_sprite(const MwThings *things, MwMechanic mechanic, MwTextureStyle style) {
  return find(&(Sprite){things, mechanic, MW_BLUE, style});
}

GdkTexture *mw_goal_sprite(const MwThings *things, const MwGoal *goal, MwTextureStyle style) {
  MwColor color = goal->family == MW_PIECE ? goal->color : MW_BLUE;
  return find(&(Sprite){things, goal->family, color, style});
}
