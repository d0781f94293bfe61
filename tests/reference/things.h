/* "Terms" and "The designer's own things": what each thing does. */
#pragma once

#include "engine/item.h"
#include "engine/own-things.h"

typedef struct {
  MwThing like; /* a built-in is like itself */
  bool swaps, falls, stops_beam;
  int hurt_by; /* as in a recipe */
} RefKind;

RefKind ref_kind(const MwThings *things, MwThing thing);

/* Whether the matches of that color leave it whole. */
bool ref_resists(const MwThings *things, MwThing thing, MwColor color);

bool ref_is_blocker(const MwThings *things, MwThing thing);

/* No own thing is like one of these three. */

static inline bool ref_is_stripe(MwThing thing) {
  return thing == MW_STRIPED_ROW || thing == MW_STRIPED_COLUMN;
}

static inline bool ref_is_special(MwThing thing) {
  return ref_is_stripe(thing) || thing == MW_WRAPPED || thing == MW_FISH || thing == MW_COLOR_BOMB;
}

static inline bool ref_is_piece(MwThing thing) {
  return thing == MW_PIECE || thing == MW_COUNTDOWN || ref_is_special(thing);
}

/* A piece that has yet to get its color. */
bool ref_needs_color(MwItem item);

/* What goals and spawners take it for: the two stripes are one kind. */
MwThing ref_counts_as(MwThing thing);
