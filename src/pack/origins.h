/* Questions about where the levels that were read came from. */
#pragma once

#include "pack/causes.h"
#include "pack/loaded.h"

#include <gio/gio.h>

/* Every difference from the source games' rules. */
MwCauses *mw_loaded_differences(const MwLoaded *loaded);

/* Whether any level was read from this file, under this name or another. */
gboolean mw_loaded_came_from(const MwLoaded *loaded, GFile *file);
