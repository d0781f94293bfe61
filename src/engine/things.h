/* Everything that can be on the board, as rows of one table. The rules, the file formats, the
 * palette and the goals all read it. A pack's own things are further rows (own-things.h). */
#pragma once

#include "engine/color.h"

#include <stdbool.h>
#include <stdint.h>

/* A cell holds one item in each layer, from the bottom up. */
typedef enum {
  MW_LAYER_GROUND, /* jam */
  MW_LAYER_FLOOR,  /* jelly */
  MW_LAYER_CONTENT,
  MW_LAYER_COVER,
  MW_N_LAYERS,
} MwLayer;

/* A row of the table. */
typedef enum {
  MW_NOTHING, /* in any layer; as content, an empty cell */
  MW_HOLE,
  MW_GAP,
  MW_PIECE,
  MW_STRIPED_ROW,
  MW_STRIPED_COLUMN,
  MW_WRAPPED,
  MW_FISH,
  MW_COLOR_BOMB,
  MW_COUNTDOWN,
  MW_CHARGE,
  MW_INGREDIENT,
  MW_STONE,
  MW_FROSTING,
  MW_CRATE,
  MW_SWIRL,
  MW_CAKE,
  MW_CHOCOLATE,
  MW_FOUNTAIN,
  MW_LOCK,
  MW_MARMALADE,
  MW_JELLY,
  MW_JAM,
  MW_TREASURE,
  MW_N_BUILT_INS,
  MW_MAX_THINGS = MW_N_BUILT_INS + 32,
} MwThing;

typedef enum {
  /* The board keeps these in a byte a cell, to find them a column at a time. */
  MW_VACANT = 1 << 0,  /* something can fall into it */
  MW_FALLS = 1 << 1,   /* gravity moves it; of a cover, gravity moves what is under it */
  MW_SWAPS = 1 << 2,   /* the player moves it */
  MW_PLAIN = 1 << 3,   /* an ordinary piece, which a shuffle may move or recolor */
  MW_SPECIAL = 1 << 4, /* fires when hit, and pairs with another special */
  MW_WILD = 1 << 5,    /* may be swapped with any colored piece */
  MW_PRIMED = 1 << 6,  /* goes off by itself as the next wave begins */
  MW_BLOCKER = 1 << 7, /* a match beside it hits it; as content, it loses a layer to a hit */

  MW_COLORED = 1 << 8,     /* has a color, and matches by it */
  MW_NOT_A_CELL = 1 << 9,  /* outside the board: it has no floor and no cover */
  MW_IMMUNE = 1 << 10,     /* a hit does nothing */
  MW_PLAY_ONLY = 1 << 11,  /* arises in play; a level cannot place it */
  MW_STOPS_BEAM = 1 << 12, /* a beam that hits it goes no further */
  MW_LARGE = 1 << 13,      /* covers 2x2 cells, which share its layers (cakes.h) */
  MW_TICKS = 1 << 14,      /* its layers are moves that count down */
  MW_LEAVES = 1 << 15,     /* is collected at an exit */
  MW_HIDES = 1 << 16,      /* a cover under which no piece matches */
  MW_RECTANGLE = 1 << 17,  /* is no item of a cell, but one of a layout's treasures */

  MW_ANY_PIECE = MW_COLORED | MW_SPECIAL,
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

  MwThing grows;      /* what takes a piece next to it after a move */
  MwColorSet resists; /* the colors whose matches do not hurt it */

  /* For people. Those of a built-in go through gettext. An own thing has its name for both labels,
   * and no rule. */
  const char *label;
  const char *goal_label;
  const char *rule;

  /* Only an own thing has these. */
  MwThing like;
  uint32_t tint; /* 0xRRGGBB */
  int emblem;    /* MwEmblem */
} MwThingInfo;

/* A table never changes once a layout points to it, and outlives every such layout. */
typedef struct {
  int count;
  MwThingInfo rows[MW_MAX_THINGS];
} MwThings;

/* The table of a pack that has no things of its own. Every table begins with these rows. */
extern const MwThings mw_built_ins;

static inline const MwThingInfo *mw_thing(const MwThings *things, MwThing thing) {
  return &things->rows[thing];
}

static inline bool mw_thing_is(const MwThings *things, MwThing thing, unsigned any_of_traits) {
  return (things->rows[thing].traits & any_of_traits) != 0;
}

static inline bool mw_thing_is_own(MwThing thing) {
  return thing >= MW_N_BUILT_INS;
}

/* The built-in that it is, or is like. */
static inline MwThing mw_thing_base(const MwThings *things, MwThing thing) {
  return mw_thing_is_own(thing) ? things->rows[thing].like : thing;
}

/* Whether a hit takes one of its layers, where a piece would be cleared whole. */
static inline bool mw_thing_peels(const MwThings *things, MwThing thing) {
  return things->rows[thing].layer != MW_LAYER_CONTENT || mw_thing_is(things, thing, MW_BLOCKER);
}

/* Own things are never pieces, so this needs no table. */
static inline bool mw_thing_has_color(MwThing thing) {
  return mw_thing_is(&mw_built_ins, thing, MW_COLORED);
}
