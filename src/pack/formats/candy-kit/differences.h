/* How the kit would play a file otherwise than its level plays here. */
#pragma once

#include "pack/formats/candy-kit/file.h"
#include "pack/loaded.h"

/* `level` is the file's meaning, and the last that was added to `loaded`. */
void mw_kit_note_differences(MwLoaded *loaded, const MwKitFile *file, const MwLevel *level);
