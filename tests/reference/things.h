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

/* No own thing is like one of these. */
bool ref_is_stripe(MwThing thing);
bool ref_is_special(MwThing thing);
bool ref_is_piece(MwThing thing);

/* A piece that has yet to get its color. */
bool ref_needs_color(MwItem item);

/* What goals and spawners take it for: the two stripes are one kind. */
MwThing ref_counts_as(MwThing thing);
