/* Keys that this version does not know, kept for the next save.
 *
 * The `unknown` of a pack or a level maps a place to the members that were found there, or is NULL.
 * A place is the key of an object, such as "rules", or one of those below. */
#pragma once

#include "engine/level.h"
#include "pack/json/field.h"
#include "pack/json/printer.h"

#define MW_TOP_PLACE ""

typedef struct {
  char text[40];
} MwPlace;

/* These are known by what they ask for, or where they are, and not by their position in a list: so
 * their unknown keys stay with them when others come and go. */
MwPlace mw_goal_place(const MwLevel *level, int goal);
MwPlace mw_fixture_place(const char *list, MwCell cell);

MwPlace mw_thing_place(MwThing thing);

/* Both warn of the members that nothing asked for. The second keeps them, unless `unknown` is NULL.
 */
void mw_drop_unknown_keys(const MwField *object);
void mw_keep_unknown(const MwField *object, const char *place, JsonObject **unknown);

/* NULL if there are none. */
JsonObject *mw_unknown_at(JsonObject *unknown, const char *place);

/* Prints the members of a place, and closes the open object. */
void mw_close_place(MwPrinter *printer, JsonObject *unknown, const char *place);

/* These two share no JSON with their source. */
JsonObject *mw_copy_object(JsonObject *object);
void mw_copy_place(JsonObject *from, const char *old_place, JsonObject *to, const char *new_place);
