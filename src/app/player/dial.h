/* A medallion in a ring that shows a share. Text or an icon goes over it. */
#pragma once

#include "app/widgets/drawing.h"

#define MW_TYPE_DIAL (mw_dial_get_type())
G_DECLARE_FINAL_TYPE(MwDial, mw_dial, MW, DIAL, MwDrawing)

void mw_dial_show(MwDial *self, MwColor color, double fraction);
