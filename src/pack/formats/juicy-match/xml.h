/* Juicy Match's XML as a tree of JSON, so that json/field.h can read it as it reads every format.
 */
#pragma once

#include "pack/json/field.h"

/* These two are lists of words, and become arrays. */
#define MW_JUICY_TARGETS "target_type"
#define MW_JUICY_COUNTS "target_count"

/* The root and its children become objects, and their children text. Whatever else a file has is a
 * further member, which no reader will ask for: an attribute as "@name" or "tile/@name", and an
 * element within a value as "tile/name". NULL on a fault. */
JsonNode *mw_juicy_parse_xml(MwReader *reader);
