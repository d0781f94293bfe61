/* Picks a tint, 0xRRGGBB, from swatches or from all colors. */
#pragma once

#include "app/boilerplate.h"

/* It emits "changed" when the tint is another. */
#define MW_TYPE_TINT_ROW (mw_tint_row_get_type())
G_DECLARE_FINAL_TYPE(MwTintRow, mw_tint_row, MW, TINT_ROW, GtkBox)

void mw_tint_row_set(MwTintRow *self, guint32 tint);
guint32 mw_tint_row_get(MwTintRow *self);
