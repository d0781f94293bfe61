/* Compares exported vectors with a game, in either engine. */
#pragma once

#include "engine/snapshot.h"

#include <json-glib/json-glib.h>

/* A number that is written as a string, since it may not fit 32 bits. */
guint64 wide(const char *digits);

/* By its keys, which the notation must agree with. */
MwMove read_vector_move(JsonObject *object, const MwLayout *layout);

void assert_vector_state(JsonObject *vectors, JsonObject *state, const MwLevel *level,
                         Snapshot expected);
