/* Fingers. Xvfb has no touchscreen, so a click's X event is relabeled as a touch before GDK reads
 * it, and the pointer's own events are dropped meanwhile. */
#pragma once

#include "window/driver.h"

typedef enum { FINGER_LANDS, FINGER_MOVES, FINGER_LIFTS } TouchPhase;

/* Fingers are numbered from 1. */
void touch_cell(gpointer board, int finger, TouchPhase phase, MwCell cell);
