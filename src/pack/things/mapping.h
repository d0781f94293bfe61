/* Taking a level from one table of things to another. */
#pragma once

#include "engine/level.h"
#include "pack/things/table.h"

typedef struct {
  const MwThings *things;     /* the new table */
  guint8 rows[MW_MAX_THINGS]; /* where each old row is in it; MW_NOTHING for one that is gone */
} MwMapping;

/* To a table that has the old rows where they were, changed or not, and perhaps more. */
MwMapping mw_mapping_in_place(const MwThings *to);

/* An own thing becomes its namesake, or goes if it has none. */
MwMapping mw_mapping_by_name(const MwThings *from, const MwThings *to);

/* False if the goal was for a thing that is gone. */
gboolean mw_map_goal(const MwMapping *mapping, MwGoal *goal);

/* What is gone is erased, with its goals. Items keep as many layers as they now can. A thing that
 * now belongs in another layer moves there in the cells that have room for it, and one that has
 * become large stays only where it is whole. */
void mw_map_level(const MwMapping *mapping, MwLevel *level);

/* Whether it is on the board, in a goal, in a spawner or in a script. */
gboolean mw_level_uses(const MwLevel *level, MwThing thing);
