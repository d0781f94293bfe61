/* Anything that can be taken in hand from the palette: an item or a fixture. */
#pragma once

#include "app/editor/spot.h"
#include "pack/reshape/strata.h"

typedef struct {
  MwFixture fixture;
  bool is_fixture;
  MwItem item; /* nothing, for a fixture */
} MwSwatch;

static inline MwSwatch mw_item_swatch(MwItem item) {
  return (MwSwatch){.item = item};
}

static inline MwSwatch mw_fixture_swatch(MwFixture fixture) {
  return (MwSwatch){.is_fixture = true, .fixture = fixture};
}

static inline bool mw_swatch_equal(MwSwatch a, MwSwatch b) {
  return a.is_fixture == b.is_fixture && a.fixture == b.fixture && mw_item_equal(a.item, b.item);
}

/* The part of a layout that it changes, and the layer that hides or locks it. */
MwParts mw_swatch_part(const MwThings *things, MwSwatch swatch);
MwStratum mw_swatch_stratum(const MwThings *things, MwSwatch swatch);

/* The most that one place can hold. */
enum { MW_MAX_PILE = MW_N_FIXTURES + MW_N_LAYERS + 1 };

/* Lists what a place holds that a new board does not, from the top down, and counts it. */
int mw_swatches_at(const MwLayout *layout, MwCell cell, MwSwatch pile[MW_MAX_PILE]);

/* The first of those that is not hidden, or else the first. False if there are none. */
bool mw_find_top(const MwLayout *layout, MwCell cell, MwStrata hidden, MwSwatch *top);
bool mw_wall_is_seen_at(const MwLayout *layout, MwSpot spot, MwStrata hidden);

/* What the picker takes and the eraser removes at a spot on the board: the wall that it is right
 * on, else the top of its cell's pile, else a random piece. */
MwSwatch mw_swatch_on_top(const MwLayout *layout, MwSpot spot, MwStrata hidden);

/* Takes its kind off a place, in whatever color and with however many layers. */
void mw_swatch_remove(MwSwatch swatch, MwLayout *layout, MwCell cell);
