/* What a window shows until it has a pack. */
#pragma once

#include "app/boilerplate.h"

#define MW_TYPE_WELCOME (mw_welcome_get_type())
G_DECLARE_FINAL_TYPE(MwWelcome, mw_welcome, MW, WELCOME, AdwBin)
