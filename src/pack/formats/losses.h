/* Names what an export loses. A target works out `held`, the nearest level that its game can play,
 * and these compare the two by the tables of things, fixtures and settings: so a mechanic that no
 * target has heard of is reported all the same. Each adds to `losses` with mw_note(). */
#pragma once

#include "pack/entry.h"

/* The board, the settings, the limit, the stars and the seed: all but the goals. The two may have
 * different tables of things. Their top left corners are the same place, and `held` may be smaller.
 */
void mw_note_losses(GPtrArray *losses, const MwLevel *level, const MwLevel *held);

/* A goal that the file leaves out. */
void mw_note_lost_goal(GPtrArray *losses, const MwThings *things, const MwGoal *goal);

/* A goal that the file has, but for another thing or color. */
void mw_note_changed_goal(GPtrArray *losses, const MwThings *things, const MwGoal *goal,
                          const MwThings *held_things, const MwGoal *held);

/* A goal that the file has, but with another amount. */
void mw_note_changed_amount(GPtrArray *losses, const MwThings *things, const MwGoal *goal);

/* The notes, the name, the tutorial and the properties, for a file that has no place for them.
 * `is_games` tells the properties that an import from that game makes; a level with one is named
 * after its file. */
void mw_note_lost_texts(GPtrArray *losses, const MwEntry *entry,
                        gboolean (*is_games)(const char *property));

/* Whether two goals, of any tables, count the same. */
gboolean mw_goals_count_same(const MwThings *things, const MwGoal *goal, const MwThings *others,
                             const MwGoal *other);
