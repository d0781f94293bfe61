/* Games of a level, move by move, for a port of the rules to check itself against. */
#pragma once

#include "pack/entry.h"

/* The whole of ID.vectors.json, as docs/export.md describes it. */
GBytes *mw_vectors_print(const MwEntry *entry);
