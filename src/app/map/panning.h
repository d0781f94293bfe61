/* Moves a sideways scrollable as a map moves: by a drag of the mouse, by any wheel, and by glides.
 * Its scrolled window sees to touch. With reduced motion, a glide is a jump. */
#pragma once

#include "app/boilerplate.h"

/* The widget owns it. */
typedef struct MwPanning MwPanning;

MwPanning *mw_panning_attach(GtkWidget *scrollable);

/* The offset at which it will come to rest. */
double mw_panning_get_destination(const MwPanning *panning);

void mw_panning_glide_to(MwPanning *panning, double offset);
