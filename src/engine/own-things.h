/* The designer's own things: each is a built-in with a few things changed, and a look. */
#pragma once

#include "engine/things.h"

enum { MW_MAX_OWN_LAYERS = 9, MW_MAX_TOKEN_LENGTH = 3 };

typedef enum {
  MW_EMBLEM_NONE,
  MW_EMBLEM_STAR,
  MW_EMBLEM_HEART,
  MW_EMBLEM_LEAF,
  MW_EMBLEM_DROP,
  MW_EMBLEM_BOLT,
  MW_EMBLEM_MOON,
  MW_EMBLEM_CROWN,
  MW_EMBLEM_KEY,
  MW_EMBLEM_FLOWER,
  MW_EMBLEM_DIAMOND,
  MW_EMBLEM_RING,
  MW_N_EMBLEMS,
} MwEmblem;

typedef struct {
  const char *name;  /* in files */
  const char *label; /* for people; pass it to gettext */
} MwEmblemInfo;

const MwEmblemInfo *mw_emblem_info(MwEmblem emblem);

/* What hurts a thing: the matches of one MwColor, or one of these. Blasts always do. */
enum { MW_HURT_BY_MATCHES = MW_N_COLORS, MW_HURT_BY_BLASTS };

typedef struct {
  const char *name, *token;
  MwThing like;
  int layers; /* the most that it can have */
  bool falls, swaps, stops_beam;
  int hurt_by;
  uint32_t tint; /* 0xRRGGBB */
  MwEmblem emblem;
} MwRecipe;

/* The parts of a recipe that bear on the rules. */
typedef enum {
  MW_OPTION_LAYERS = 1 << 0,
  MW_OPTION_FALLS = 1 << 1,
  MW_OPTION_SWAPS = 1 << 2,
  MW_OPTION_STOPS_BEAM = 1 << 3,
  MW_OPTION_HURT_BY = 1 << 4,
} MwOption;

/* What a thing that is like this built-in may change; 0 if none can be like it. */
unsigned mw_recipe_options(MwThing like);

/* The recipe of an own thing. For a built-in, the recipe that changes nothing. */
MwRecipe mw_things_recipe(const MwThings *things, MwThing thing);

/* Appends a row to a table that has room, and returns it. Options that the recipe's built-in does
 * not have are ignored. The row points to the recipe's strings. */
MwThing mw_things_add(MwThings *things, const MwRecipe *recipe);
