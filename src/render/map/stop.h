/* A level as it stands on the map, and the pin that shows where the player is. */
#pragma once

#include <cairo.h>
#include <glib.h>

typedef enum { MW_STOP_LOCKED, MW_STOP_OPEN, MW_STOP_WON } MwStopState;

typedef struct {
  guint number; /* from 1 */
  MwStopState state;
  int stars, most_stars;
} MwStop;

/* In the map's units. Each is drawn in a box from the origin, which lies so that its anchor, in
 * the middle and so far down, is on the path. */
enum { MW_STOP_WIDTH = 96, MW_STOP_HEIGHT = 102, MW_STOP_ANCHOR = 42 };
enum { MW_PIN_WIDTH = 64, MW_PIN_HEIGHT = 76, MW_PIN_ANCHOR = 96 };

void mw_draw_stop(cairo_t *cr, const MwStop *stop);
void mw_draw_pin(cairo_t *cr);
