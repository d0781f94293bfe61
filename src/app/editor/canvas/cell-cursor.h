/* The keyboard's place on the board that is being painted. */
#pragma once

#include "app/editor/canvas/canvas.h"
#include "app/widgets/cell-focus.h"

#define MW_TYPE_CELL_CURSOR (mw_cell_cursor_get_type())
G_DECLARE_FINAL_TYPE(MwCellCursor, mw_cell_cursor, MW, CELL_CURSOR, MwCellFocus)

/* The canvas must outlive it. */
GtkWidget *mw_cell_cursor_new(MwCanvas *canvas);

/* Space applies the tool when it is let go, unless it was used for something else meanwhile. The
 * second returns whether it is held. */
void mw_cell_cursor_hold_space(MwCellCursor *self);
gboolean mw_cell_cursor_use_space(MwCellCursor *self);

static inline MwModifier mw_modifier_of(GdkModifierType held) {
  if (held & GDK_SHIFT_MASK)
    return MW_WITH_SHIFT;
  return held & GDK_CONTROL_MASK ? MW_WITH_CONTROL : MW_PLAINLY;
}
