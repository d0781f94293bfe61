/* The parts of a file that its level cannot give back, such as the boosters or the order of the
 * colors. They travel in the level's properties, as words and numbers. */
#pragma once

#include "pack/entry.h"
#include "pack/formats/candy-kit/file.h"

/* Keeps each part of `file` that `nearest`, which was made from its level, has otherwise. */
void mw_kit_keep(MwEntry *entry, const MwKitFile *file, const MwKitFile *nearest);

/* Puts back each part that still means what the level says. A property that cannot be
 * read is named in `losses`. */
void mw_kit_restore(const MwEntry *entry, MwKitFile *file, GPtrArray *losses);

gboolean mw_kit_is_kept(const char *property);
