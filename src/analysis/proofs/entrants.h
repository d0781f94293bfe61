/* What could enter a board, and where. As in reach.h, an answer may be too large but never too
 * small. */
#pragma once

#include "engine/stage.h"

/* More than any goal can ask for, and small enough to add up. */
#define MW_ENDLESS ((int64_t)INT32_MAX + 1)

/* A thing that a spawner or a script could add. */
typedef struct {
  MwItem item;
  MwMask cells; /* where; at least one */
} MwEntrant;

typedef struct {
  int count;
  MwEntrant items[MW_MAX_SPAWNERS * MW_MAX_SPAWNER_ITEMS + MW_MAX_SCRIPTS * MW_MAX_SCRIPT_LENGTH];
} MwEntrants;

void mw_entrants_list(MwEntrants *entrants, const MwStage *stage);

/* The cells where ordinary refills could enter. */
MwMask mw_entrants_of_refills(const MwStage *stage);

/* The cells where spawners and scripts could add a thing of this family. */
MwMask mw_entrants_find_family(const MwStage *stage, MwThing family);

/* The cells where anything with one of these traits could enter, ordinary refills included. */
MwMask mw_entrants_find_traits(const MwStage *stage, unsigned any_of_traits);

/* The colors that spawners and scripts name. */
MwColorSet mw_entrants_fixed_colors(const MwStage *stage);

/* How many of a family spawners and scripts could add at these cells in one game. */
int64_t mw_entrants_count(const MwStage *stage, MwThing family, MwMask cells);

/* How many pieces of these colors they could add, with or without those whose color is drawn. */
int64_t mw_entrants_count_colors(const MwStage *stage, MwColorSet colors, bool drawn);

/* The cells that a thing of this family starts in or could enter at. */
static inline MwMask mw_find_origins(const MwStage *stage, MwThing family) {
  return mw_mask_or(mw_layout_find_family(&stage->level.layout, family),
                    mw_entrants_find_family(stage, family));
}
