/* What the portable JSON has beyond its row in the table of formats. */
#pragma once

#include "pack/formats/format.h"

/* The members of an index of some of a pack's levels (MwEntry). */
void mw_print_index(MwPrinter *printer, const MwPack *pack, const GPtrArray *entries);

/* Whether its header says that it is a level, an index or any other file that only an export
 * writes. */
gboolean mw_is_written_by_export(const MwSource *source);
