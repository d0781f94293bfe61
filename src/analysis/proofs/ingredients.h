/* Whether a level's ingredients, of every kind, can get to its exits. */
#pragma once

#include "engine/stage.h"

typedef struct {
  MwMask origins;    /* the cells that one starts in, or that a spawner or a script adds one at */
  MwMask stranded;   /* those from which it is proven to have no way to an exit */
  MwMask need_swaps; /* those from which it has none but with a swap */
} MwIngredients;

MwIngredients mw_ingredients_trace(const MwStage *stage);
