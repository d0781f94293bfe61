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

const MwTint *mw_item_tint(MwItem item) {
  if (mw_item_color(item) != MW_NO_COLOR)
    return mw_gem_tint(item.color);
  const MwTint *material = mw_sprite(item.thing)->material;
  return material ? material : &mw_gold;
}
