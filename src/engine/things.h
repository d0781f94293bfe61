/* Everything that can be on the board, as rows of one table. The rules, the file formats, the
 * palette and the goals all read it. */
#pragma once

#include "engine/color.h"

#include <stdbool.h>
#include <stdint.h>

/* A cell holds one item in each layer, from the bottom up. */
typedef enum { MW_LAYER_FLOOR, MW_LAYER_CONTENT, MW_LAYER_COVER, MW_N_LAYERS } MwLayer;

typedef enum {
  MW_NOTHING, /* in any layer; as content, an empty cell */
  MW_HOLE,
  MW_GAP,
  MW_PIECE,
  MW_STRIPED_ROW,
  MW_STRIPED_COLUMN,
  MW_WRAPPED,
  MW_COLOR_BOMB,
  MW_CHARGE,
  MW_STONE,
  MW_FROSTING,
  MW_JELLY,
  MW_LOCK,
  MW_N_THINGS,
} MwThing;

typedef enum {
  /* The board keeps these in a byte a cell, to find them a column at a time. */
  MW_VACANT = 1 << 0,  /* something can fall into it */
  MW_FALLS = 1 << 1,   /* gravity moves it */
  MW_SWAPS = 1 << 2,   /* the player moves it */
  MW_PLAIN = 1 << 3,   /* an ordinary piece, which a shuffle may move or recolor */
  MW_SPECIAL = 1 << 4, /* fires when hit, and pairs with another special */
  MW_WILD = 1 << 5,    /* may be swapped with any colored piece */
  MW_PRIMED = 1 << 6,  /* goes off by itself as the next wave begins */
  MW_BLOCKER = 1 << 7, /* loses a layer to a hit, or to a match beside it */

  MW_COLORED = 1 << 8,    /* has a color, and matches by it */
  MW_NOT_A_CELL = 1 << 9, /* outside the board: it has no floor and no cover */
  MW_IMMUNE = 1 << 10,    /* a hit does nothing */
  MW_PLAY_ONLY = 1 << 11, /* arises in play; a level cannot place it */
} MwTrait;

typedef struct {
  const char *name;  /* in exports */
  const char *token; /* in packs: after the color if it has one, before the layers if it has more
                        than one */
  MwLayer layer;
  unsigned traits;
  int max_layers;

  /* A goal names a family, such as both kinds of stripe, by the family's first row. */
  MwThing family;
  const char *goal_name; /* on that row; NULL if a goal cannot name it */

  /* For people; pass them to gettext. */
  const char *label;
  const char *goal_label;
  const char *rule;
} MwThingInfo;

extern const MwThingInfo mw_things[MW_N_THINGS];

static inline bool mw_thing_is(MwThing thing, unsigned any_of_traits) {
  return (mw_things[thing].traits & any_of_traits) != 0;
}

/* One thing in one place. All zeros is nothing. Build items with the functions below, which keep
 * the unused fields the same everywhere, so that equal items are equal bytes. */
typedef struct {
  uint8_t thing;  /* MwThing */
  uint8_t color;  /* MwColor; read it with mw_item_color() */
  uint8_t layers; /* 1 for most things; for a charge, how far it reaches */
} MwItem;

static inline MwItem mw_layered(MwThing thing, int layers) {
  if (thing == MW_NOTHING || layers == 0)
    return (MwItem){0};
  return (MwItem){thing, MW_NO_COLOR, layers};
}

static inline MwItem mw_item(MwThing thing) {
  return mw_layered(thing, 1);
}

static inline MwItem mw_colored(MwThing thing, MwColor color) {
  return mw_thing_is(thing, MW_COLORED) ? (MwItem){thing, color, 1} : mw_item(thing);
}

static inline MwColor mw_item_color(MwItem item) {
  return item.thing == MW_NOTHING ? MW_NO_COLOR : item.color;
}

static inline bool mw_item_equal(MwItem a, MwItem b) {
  return a.thing == b.thing && a.color == b.color && a.layers == b.layers;
}

/* A piece whose color the deal or a refill has yet to choose. */
static inline bool mw_item_is_undealt(MwItem item) {
  return mw_thing_is(item.thing, MW_COLORED) && item.color == MW_NO_COLOR;
}

/* An item as a pack writes it, such as "r-" or "F2". */
typedef struct {
  char text[8];
} MwToken;

MwToken mw_item_token(MwItem item, MwLayer layer);

/* False if the text is no token that a level may have in that layer. */
bool mw_item_from_token(const char *text, MwLayer layer, MwItem *item);
