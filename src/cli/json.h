/* Output for scripts: one JSON object. */
#pragma once

#include "engine/mask.h"

#include <json-glib/json-glib.h>

void mw_print_json(JsonObject *object);

/* Each adds an empty member or element, and returns it for filling. */
JsonArray *mw_add_array(JsonObject *parent, const char *key);
JsonObject *mw_add_object(JsonObject *parent, const char *key);
JsonObject *mw_append_object(JsonArray *parent);

/* "ROW,COL" in reading order. */
void mw_add_cells(JsonObject *parent, const char *key, MwMask cells);

/* The result of a command that writes files (GFile), as JSON or as a line each. */
void mw_print_files(const GPtrArray *files, gboolean json);
