/* The picture of each thing. A sprite fills the square of side 1 around the origin. It has its
 * Cairo context to itself, and need not restore it. */
#pragma once

#include "engine/item.h"
#include "render/art/scheme.h"

typedef void MwSpriteFunc(cairo_t *cr, MwItem item, const MwScheme *scheme);

typedef struct {
  MwSpriteFunc *draw;
  const MwTint *material; /* of its debris and its light, unless it has a color */
  bool icon_only;         /* on a board, the base shows it */
} MwSprite;

const MwSprite *mw_sprite(MwThing thing);
const MwTint *mw_item_tint(MwItem item);

/* gems.c */
MwSpriteFunc mw_draw_piece, mw_draw_striped;

/* specials.c */
MwSpriteFunc mw_draw_wrapped, mw_draw_color_bomb, mw_draw_charge;

/* obstacles.c */
MwSpriteFunc mw_draw_stone, mw_draw_frosting, mw_draw_jelly, mw_draw_lock;

/* places.c */
MwSpriteFunc mw_draw_empty_cell, mw_draw_hole, mw_draw_gap;
