/* What the portable JSON has beyond its row in the table of formats. */
#pragma once

#include "pack/formats/format.h"
#include "pack/level-keys.h"

#define MW_VECTORS_HEADER ((MwHeader){"matchwright-vectors", 1})
#define MW_ATLAS_HEADER ((MwHeader){"matchwright-atlas", 1})

/* The members of an index of some of a pack's levels (MwEntry). */
void mw_print_index(MwPrinter *printer, const MwPack *pack, const GPtrArray *entries);

/* Whether its header says that it is a level, an index or any other file that only an export
 * writes. */
gboolean mw_is_written_by_export(const MwSource *source);

/* If it is a file that goes with an export but holds no level, sentences that say what it is.
 * Otherwise NULL. */
const char *mw_explain_companion(const MwSource *source);
