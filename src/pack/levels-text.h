/* Levels as text, for the clipboard. It is that of a pack file. */
#pragma once

#include "pack/pack.h"

char *mw_levels_to_text(const MwPack *pack);

/* Also reads the text of a level in any format that can be imported. There is at least one level.
 */
MwPack *mw_levels_from_text(const char *text, GError **error);
