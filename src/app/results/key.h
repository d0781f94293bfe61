/* What a report is filed under. */
#pragma once

#include "engine/level.h"

#include <glib.h>

typedef struct {
  guint8 bytes[16];
} MwResultKey;

/* A digest of all that a report depends on: the level but for its boosters, the own things that it
 * uses, the versions of the rules, the bots and the checker, and the language of its messages. */
MwResultKey mw_result_key(const MwLevel *level);
