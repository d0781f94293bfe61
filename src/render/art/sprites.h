/* The picture of each thing. A sprite fills its cells, each of side 1, around the origin. It has
 * its Cairo context to itself, and need not restore it. */
#pragma once

#include "engine/item.h"
#include "render/art/scheme.h"

/* All that decides how an item looks, with no trace of the table that it came from. It has no
 * padding, so that equal looks are equal bytes. */
typedef struct {
  MwTint tint;
  int32_t hurt_by;   /* as in a recipe */
  uint32_t own_name; /* a GQuark, by which a theme knows an own thing; 0 for a built-in */
  uint8_t thing;     /* the built-in that it is, or is like */
  uint8_t color, layers, max_layers;
  uint8_t is_own, emblem;
  uint8_t rows, cols;
} MwLook;

/* That of a large thing is the whole of it. */
MwLook mw_look(const MwThings *things, MwItem item);

/* From 0 with one layer left to 1 with all that it can have. */
double mw_look_thickness(const MwLook *look);

/* Whether only some of what would hurt its built-in hurts it. */
bool mw_look_has_weakness(const MwLook *look);

/* Whether it is an own thing with more to tell than its built-in's picture can, and so has a
 * number or other marks. */
bool mw_look_has_marks(const MwLook *look);

typedef void MwSpriteFunc(cairo_t *cr, const MwLook *look, const MwScheme *scheme);

typedef struct {
  MwSpriteFunc *draw;
  const MwTint *material; /* unless it has a color, or a tint of its own */
  MwSpriteFunc *dab;      /* goes over whatever hides it */
  struct {
    MwPoint at;
    double size; /* as a share of the sprite's side */
    bool is_seal;
  } emblem;       /* of an own thing that is like it */
  bool is_bulky;  /* hides what lies under it */
  bool icon_only; /* on a board, the base shows it */
} MwSprite;

const MwSprite *mw_sprite(MwThing built_in);

/* Its sprite with its emblem, its weakness, and the number of its layers where pips would not do.
 */
MwSpriteFunc mw_draw_look;

/* Of its debris and its light. */
MwTint mw_item_tint(const MwThings *things, MwItem item);

/* gems.c */
MwSpriteFunc mw_draw_piece, mw_draw_striped;

/* specials.c */
MwSpriteFunc mw_draw_wrapped, mw_draw_color_bomb, mw_draw_charge;

/* Each in a file of its name. */
MwSpriteFunc mw_draw_fish, mw_draw_countdown, mw_draw_ingredient, mw_draw_cake;

/* obstacles.c */
MwSpriteFunc mw_draw_stone, mw_draw_frosting, mw_draw_crate;

/* sweets.c */
MwSpriteFunc mw_draw_swirl, mw_draw_chocolate, mw_draw_fountain;

/* covers.c */
MwSpriteFunc mw_draw_lock, mw_draw_marmalade;

/* floors.c */
MwSpriteFunc mw_draw_jelly, mw_draw_jelly_dab, mw_draw_jam, mw_draw_jam_dab;
MwSpriteFunc mw_draw_treasure, mw_draw_treasure_outline;

/* places.c */
MwSpriteFunc mw_draw_empty_cell, mw_draw_hole, mw_draw_gap;
