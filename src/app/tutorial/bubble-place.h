/* How a tutorial's bubble and a board share an area. The bubble never covers the board. */
#pragma once

#include "render/viewport.h"

#include <cairo.h>
#include <stdbool.h>

typedef struct {
  int width, height;
  int rows, cols, max_cell_size;
} MwBoardArea;

typedef struct {
  bool is_beside; /* to the left of the board, and else above it */
  int left, top;  /* what the board must leave free of the area */
  int width, most_height;
} MwBubbleRoom;

/* How wide a bubble is above the board. */
int mw_banner_width(const MwBoardArea *area);

/* The room that leaves the board the larger cells, and moves it no further than it must.
 * `banner_height` is what the longest text would need above it. */
MwBubbleRoom mw_find_bubble_room(const MwBoardArea *area, int banner_height);

/* Next to the board, at the middle of its side. */
cairo_rectangle_int_t mw_place_bubble(const MwBoardArea *area, MwBubbleRoom room, int height);
