/* A small picture of a board, on which a legal swap is chosen by two clicks or a drag. */
#pragma once

#include "app/tutorial/authoring.h"
#include "app/widgets/drawing.h"

/* It emits "picked" (const MwEdge *) for any two neighbors, legal or not. */
#define MW_TYPE_SWAP_PICKER (mw_swap_picker_get_type())
G_DECLARE_FINAL_TYPE(MwSwapPicker, mw_swap_picker, MW, SWAP_PICKER, MwDrawing)

/* Shows the board as it will be at a step of the level's tutorial, and that step's swap. */
void mw_swap_picker_show(MwSwapPicker *self, const MwEntry *entry, int step);
