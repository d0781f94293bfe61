/* The picture of each thing. A sprite fills its cells, each of side 1, around the origin. It has
 * its Cairo context to itself, and need not restore it. */
#pragma once

#include "engine/item.h"
#include "render/art/scheme.h"

/* All that decides how an item looks, with no trace of the table that it came from. It has no
 * padding, so that equal looks are equal bytes. */
typedef struct {
  MwTint tint;
  uint8_t thing; /* the built-in that it is, or is like */
  uint8_t color, layers, max_layers;
  uint8_t is_own, emblem;
  uint8_t rows, cols;
} MwLook;

/* That of a large thing is the whole of it. */
MwLook mw_look(const MwThings *things, MwItem item);

typedef void MwSpriteFunc(cairo_t *cr, const MwLook *look, const MwScheme *scheme);

typedef struct {
  MwSpriteFunc *draw;
  const MwTint *material; /* unless it has a color, or a tint of its own */
  bool icon_only;         /* on a board, the base shows it */
} MwSprite;

const MwSprite *mw_sprite(MwThing built_in);

/* Of its debris and its light. */
MwTint mw_item_tint(const MwThings *things, MwItem item);

/* gems.c */
MwSpriteFunc mw_draw_piece, mw_draw_striped;

/* specials.c */
MwSpriteFunc mw_draw_wrapped, mw_draw_color_bomb, mw_draw_charge;

/* obstacles.c */
MwSpriteFunc mw_draw_stone, mw_draw_frosting, mw_draw_jelly, mw_draw_lock;

/* places.c */
MwSpriteFunc mw_draw_empty_cell, mw_draw_hole, mw_draw_gap;
