#include "app/tutorial/bubble-place.h"

#include "render/tutorial-marks.h"

#include <glib.h>

/* A match of three reaches this far from the cell that completes it. */
enum { MATCH_REACH = 2 };

cairo_rectangle_int_t mw_place_bubble(int width, int height, const MwViewport *viewport,
                                      MwEdge swap, cairo_rectangle_int_t wanted) {
  cairo_rectangle_int_t bubble = wanted;
  cairo_rectangle_int_t avoided = swap.a == MW_NO_CELL
                                      ? (cairo_rectangle_int_t){.y = height, .width = width}
                                      : mw_swap_bounds(viewport, swap);
  int above = avoided.y, below = height - avoided.y - avoided.height;
  int room = MAX(above, below) - 2 * MW_BUBBLE_MARGIN;
  bubble.height = CLAMP(wanted.height, 0, MAX(room, 0));
  int spare = room - bubble.height;
  int gap = MW_BUBBLE_MARGIN +
            (swap.a == MW_NO_CELL ? spare : MIN(spare, MATCH_REACH * viewport->cell_size));
  bubble.y = above >= below ? avoided.y - gap - bubble.height : avoided.y + avoided.height + gap;
  int centered = avoided.x + (avoided.width - bubble.width) / 2;
  bubble.x = MAX(MIN(centered, width - MW_BUBBLE_MARGIN - bubble.width), MW_BUBBLE_MARGIN);
  return bubble;
}
