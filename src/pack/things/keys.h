/* The `things` of a pack file, and of an export. */
#pragma once

#include "pack/json/field.h"
#include "pack/json/printer.h"
#include "pack/things/table.h"

/* A pack lists its own things, each with what sets it apart from its built-in. `list` may be
 * absent, and `unknown` is the pack's. */
const MwThings *mw_read_own_things(MwField list, JsonObject **unknown);
void mw_print_own_things(MwPrinter *printer, const MwThings *things, JsonObject *unknown);

/* An export says everything about a thing, built-in or not. The table has the own ones. */
const MwThings *mw_read_things_in_full(MwField list);
void mw_print_thing_in_full(MwPrinter *printer, const MwThings *things, MwThing thing);
