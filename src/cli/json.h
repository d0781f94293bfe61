/* Output for scripts: one JSON object. */
#pragma once

#include "engine/mask.h"
#include "pack/causes.h"

#include <json-glib/json-glib.h>

void mw_print_json(JsonObject *object);

/* Each adds an empty member or element, and returns it for filling. */
JsonArray *mw_add_array(JsonObject *parent, const char *key);
JsonObject *mw_add_object(JsonObject *parent, const char *key);
JsonObject *mw_append_object(JsonArray *parent);

/* "ROW,COL" in reading order. */
void mw_add_cells(JsonObject *parent, const char *key, MwMask cells);

void mw_add_strings(JsonObject *parent, const char *key, const GPtrArray *strings);
void mw_add_files(JsonObject *parent, const char *key, const GPtrArray *files);

/* Each as its `message` and its `levels`. */
void mw_add_causes(JsonObject *parent, const char *key, const MwCauses *causes);
