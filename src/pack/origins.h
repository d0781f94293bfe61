/* Questions about where the levels that were read came from. */
#pragma once

#include "pack/loaded.h"

#include <gio/gio.h>

/* Every difference from the source games' rules, once each, in the order first met. */
GStrv mw_loaded_differences(const MwLoaded *loaded);

/* Whether any level was read from this file, under this name or another. */
gboolean mw_loaded_came_from(const MwLoaded *loaded, GFile *file);
