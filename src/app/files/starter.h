/* The pack that comes with the application. */
#pragma once

#include "pack/pack.h"

/* A copy of it, with its names, tags, notes and tutorials in the user's language. */
MwPack *mw_starter_pack_new(void);

/* A pack's name, or the English one if it is the starter pack's. */
const char *mw_untranslated_pack_name(const MwPack *pack);
