/* Where pieces could ever get to. These sets may be too large but never too small, so a cell that
 * is outside one is proven to be. */
#pragma once

#include "engine/stage.h"

/* The cells that things could fall through once everything breakable is gone. */
MwMask mw_reach_passable_at_best(const MwStage *stage);

/* The passable cells that new pieces enter directly. */
MwMask mw_reach_entries(const MwStage *stage, MwMask passable);

/* The cells with a stop above them. Only these ever take a slide: stops go away in play, and none
 * appears. */
MwMask mw_reach_sheltered(const MwStage *stage);

/* The starting cells, and the passable ones that things could fall or slide to from there. */
MwMask mw_reach_from(const MwStage *stage, MwMask start, MwMask passable);

/* The cells that a refill could get to at some time in some game. */
MwMask mw_reach_of_refills(const MwStage *stage);
