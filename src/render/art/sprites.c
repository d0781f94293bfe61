#include "render/art/sprites.h"

const MwSprite *mw_sprite(MwThing thing) {
  static const MwSprite sprites[MW_N_BUILT_INS] = {
      [MW_NOTHING] = {mw_draw_empty_cell, .icon_only = true},
      [MW_HOLE] = {mw_draw_hole, .icon_only = true},
      [MW_GAP] = {mw_draw_gap},
      [MW_PIECE] = {mw_draw_piece},
      [MW_STRIPED_ROW] = {mw_draw_striped},
      [MW_STRIPED_COLUMN] = {mw_draw_striped},
      [MW_WRAPPED] = {mw_draw_wrapped},
      [MW_COLOR_BOMB] = {mw_draw_color_bomb},
      [MW_CHARGE] = {mw_draw_charge, &mw_ember},
      [MW_STONE] = {mw_draw_stone, &mw_granite},
      [MW_FROSTING] = {mw_draw_frosting, &mw_ice},
      [MW_JELLY] = {mw_draw_jelly, &mw_jelly_pink},
      [MW_LOCK] = {mw_draw_lock, &mw_steel},
  };
  return &sprites[sprites[thing].draw ? thing : MW_STONE];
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
