/* Each mechanic of a pack, in the order in which a player meets them. */
#pragma once

#include "app/workspace.h"

#include <gtk/gtk.h>

/* A popover of the pack as it is now. Its buttons go to a mechanic's first level, and filter by it.
 */
GtkWidget *mw_mechanics_overview_new(MwWorkspace *workspace);
