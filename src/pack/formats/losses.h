/* Names what an export loses. A target works out `held`, the nearest level that its game can play,
 * and these compare the two by the tables of things, fixtures and settings: so a mechanic that no
 * target has heard of is reported all the same. Each adds to `losses` with mw_note(). */
#pragma once

#include "engine/level.h"

#include <glib.h>

/* The board, the settings, the limit, the stars and the seed: all but the goals. The two may have
 * different tables of things. Their top left corners are the same place, and `held` may be smaller.
 * Fixtures are compared by their places alone. */
void mw_note_losses(GPtrArray *losses, const MwLevel *level, const MwLevel *held);

/* A goal that the file leaves out. */
void mw_note_lost_goal(GPtrArray *losses, const MwThings *things, const MwGoal *goal);

/* A goal that the file has, but for another thing or color. */
void mw_note_changed_goal(GPtrArray *losses, const MwThings *things, const MwGoal *goal,
                          const MwThings *held_things, const MwGoal *held);

/* Whether two things, of any tables, have the same name and the same rules. */
gboolean mw_things_are_same(const MwThings *things, MwThing thing, const MwThings *others,
                            MwThing other);
