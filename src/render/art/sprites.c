#include "render/art/sprites.h"

#include "render/art/badges.h"

const MwSprite *mw_sprite(MwThing built_in) {
  static const MwSprite sprites[MW_N_BUILT_INS] = {
      [MW_NOTHING] = {mw_draw_empty_cell, .icon_only = true},
      [MW_HOLE] = {mw_draw_hole, .icon_only = true},
      [MW_GAP] = {mw_draw_gap},
      [MW_PIECE] = {mw_draw_piece},
      [MW_STRIPED_ROW] = {mw_draw_striped},
      [MW_STRIPED_COLUMN] = {mw_draw_striped},
      [MW_WRAPPED] = {mw_draw_wrapped},
      [MW_FISH] = {mw_draw_fish},
      [MW_COLOR_BOMB] = {mw_draw_color_bomb},
      [MW_COUNTDOWN] = {mw_draw_countdown, .is_bulky = true},
      [MW_CHARGE] = {mw_draw_charge, &mw_ember},
      [MW_INGREDIENT] = {mw_draw_ingredient, &mw_cherry, .emblem = {{-0.15, 0.19}, 0.34}},
      [MW_STONE] = {mw_draw_stone, &mw_granite, .emblem = {{0, 0}, 0.54, true}, .is_bulky = true},
      [MW_FROSTING] = {mw_draw_frosting, &mw_ice, .emblem = {{0, 0.07}, 0.54, true},
                       .is_bulky = true},
      [MW_CRATE] = {mw_draw_crate, &mw_wood, .emblem = {{0, 0.02}, 0.56, true}, .is_bulky = true},
      [MW_SWIRL] = {mw_draw_swirl, &mw_licorice, .emblem = {{0, 0.01}, 0.42}, .is_bulky = true},
      [MW_CAKE] = {mw_draw_cake, &mw_cream, .emblem = {{0, -0.06}, 0.32, true}, .is_bulky = true},
      [MW_CHOCOLATE] = {mw_draw_chocolate, &mw_cocoa, .emblem = {{0, 0.02}, 0.56, true},
                        .is_bulky = true},
      [MW_FOUNTAIN] = {mw_draw_fountain, &mw_cocoa, .is_bulky = true},
      [MW_LOCK] = {mw_draw_lock, &mw_steel, .emblem = {{0, 0.31}, 0.27}},
      [MW_MARMALADE] = {mw_draw_marmalade, &mw_amber, .emblem = {{0, 0.3}, 0.3}, .is_bulky = true},
      [MW_JELLY] =
          {mw_draw_jelly, &mw_jelly_pink, mw_draw_jelly_dab, {{0, -0.03}, 0.42}, .is_bulky = true},
      [MW_JAM] = {mw_draw_jam, &mw_berry, mw_draw_jam_dab},
      [MW_TREASURE] = {mw_draw_treasure, &mw_gold},
  };
  return &sprites[built_in];
}

MwTint mw_item_tint(const MwThings *things, MwItem item) {
  if (mw_thing_is_own(item.thing))
    return mw_tint_from_rgb(mw_thing(things, item.thing)->tint);
  if (mw_item_color(item) != MW_NO_COLOR)
    return *mw_gem_tint(item.color);
  const MwTint *material = mw_sprite(item.thing)->material;
  return material ? *material : mw_gold;
}

MwLook mw_look(const MwThings *things, MwItem item) {
  const MwThingInfo *info = mw_thing(things, item.thing);
  int side = info->traits & MW_LARGE ? 2 : 1;
  return (MwLook){
      .tint = mw_item_tint(things, item),
      .hurt_by = mw_thing_is_own(item.thing) ? mw_things_recipe(things, item.thing).hurt_by
                                             : MW_HURT_BY_MATCHES,
      .own_name = mw_thing_is_own(item.thing) ? g_quark_from_string(info->name) : 0,
      .thing = mw_thing_base(things, item.thing),
      .color = mw_item_color(item),
      .layers = item.layers,
      .max_layers = info->max_layers,
      .is_own = mw_thing_is_own(item.thing),
      .emblem = info->emblem,
      .rows = side,
      .cols = side,
  };
}

double mw_look_thickness(const MwLook *look) {
  return look->max_layers > 1 ? (look->layers - 1.0) / (look->max_layers - 1) : 0.5;
}

bool mw_look_has_weakness(const MwLook *look) {
  return look->is_own && look->hurt_by != MW_HURT_BY_MATCHES;
}

bool mw_look_has_marks(const MwLook *look) {
  bool is_mere_tint = look->thing == MW_JELLY && look->emblem == MW_EMBLEM_NONE &&
                      look->max_layers <= mw_thing(&mw_built_ins, MW_JELLY)->max_layers &&
                      !mw_look_has_weakness(look);
  return look->is_own && !is_mere_tint;
}

/* Its layers and its weakness. Each layer has a corner of its own, so that one cell can show those
 * of several things. */
static void draw_coins(cairo_t *cr, const MwLook *look) {
  static const MwPoint corners[MW_N_LAYERS] = {[MW_LAYER_GROUND] = {1, 1},
                                               [MW_LAYER_FLOOR] = {-1, 1},
                                               [MW_LAYER_CONTENT] = {1, -1},
                                               [MW_LAYER_COVER] = {-1, -1}};
  const MwThingInfo *base = mw_thing(&mw_built_ins, look->thing);
  /* On a board, a dab must cover them. */
  bool under_dab = mw_sprite(look->thing)->dab != NULL;
  double radius = under_dab ? 0.135 : 0.035 + 0.105 * look->cols;
  double reach = look->cols / 2.0 - radius * 1.25;
  MwPoint at = {corners[base->layer].x * reach, corners[base->layer].y * reach};
  /* A board full of ones would be clutter. */
  bool is_counted =
      base->traits & MW_LARGE ? look->max_layers > 1 : mw_look_has_marks(look) && look->layers > 1;
  if (is_counted) {
    mw_draw_count(cr, look->layers, at, radius, &look->tint);
    at = under_dab ? mw_toward(at, MW_RIGHT, 1.8 * radius) : mw_toward(at, MW_DOWN, 2.2 * radius);
  }
  if (mw_look_has_weakness(look))
    mw_draw_weakness(cr, look->hurt_by, at, radius, &look->tint);
}

void mw_draw_look(cairo_t *cr, const MwLook *look, const MwScheme *scheme) {
  const MwSprite *sprite = mw_sprite(look->thing);
  cairo_save(cr);
  sprite->draw(cr, look, scheme);
  cairo_restore(cr);
  double size = sprite->emblem.size * look->cols;
  if (sprite->emblem.is_seal)
    mw_draw_seal(cr, look->emblem, sprite->emblem.at, size, &look->tint);
  else
    mw_draw_emblem(cr, look->emblem, sprite->emblem.at, size, &look->tint);
  draw_coins(cr, look);
}
