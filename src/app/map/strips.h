/* The landscape behind a map, painted in strips as they come into sight. A frame only copies. */
#pragma once

#include "app/boilerplate.h"
#include "render/map/landscape.h"

typedef struct MwStrips MwStrips;

MwStrips *mw_strips_new(void);
void mw_strips_free(MwStrips *strips);

/* Fills the widget. `zoom` is pixels to a unit of the map, and `left` is in pixels. */
void mw_strips_snapshot(MwStrips *strips, GtkWidget *widget, GtkSnapshot *snapshot, guint n_levels,
                        guint reached, double zoom, int left);
