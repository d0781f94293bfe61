/* What lies behind the whole Play view. */
#pragma once

#include "app/widgets/drawing.h"

#define MW_TYPE_BACKDROP (mw_backdrop_get_type())
G_DECLARE_FINAL_TYPE(MwBackdrop, mw_backdrop, MW, BACKDROP, MwDrawing)
