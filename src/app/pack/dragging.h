/* Dragging the selected levels to another place in the pack. */
#pragma once

#include "app/pack/level-area.h"

/* The overlay has the area's corner, and shows where the levels would land. */
void mw_dragging_add(MwLevelArea *area, GtkOverlay *overlay);
