/* Pictures of the real window, which come out the same from run to run. */
#pragma once

#include "window/fixture.h"

/* The pictures go into this folder. Call it before any window opens. */
void camera_set_folder(const char *folder);

/* Gives a window the manual's font and size, and takes away the border that stands in for a shadow
 * where nothing composites. */
void frame_window(gpointer window);

/* Waits until every level is checked and the bots have played all their games. */
void await_results(Fixture *f);

/* Waits until the window looks the same twice, and saves it with its dialog as NAME.png. */
void take_picture(gpointer window, const char *name);
