#include "app/tutorial/bubble-place.h"

#include "render/art/board.h"

#include <glib.h>
#include <math.h>

enum { MARGIN = 12, GAP = 4, NARROWEST_BESIDE = 228, WIDEST_BESIDE = 290, WIDEST_ABOVE = 480 };

static MwViewport fit_board(const MwBoardArea *area, int left, int top) {
  return mw_viewport_fit_past(area->rows, area->cols, left, top, area->width, area->height,
                              area->max_cell_size);
}

/* With its outline and shadow. */
static cairo_rectangle_int_t bounds_of(MwViewport board) {
  int rim = (int)ceil(MW_BOARD_MARGIN * board.cell_size);
  return (cairo_rectangle_int_t){board.x - rim, board.y - rim,
                                 board.cols * board.cell_size + 2 * rim,
                                 board.rows * board.cell_size + 2 * rim};
}

/* The board is centered in what it is left, so it moves by half of what is taken. */
static int take_for(int bubble, int free) {
  int needed = MARGIN + bubble + GAP;
  return CLAMP(2 * (needed - free), 0, needed);
}

int mw_banner_width(const MwBoardArea *area) {
  return MIN(area->width - 2 * MARGIN, WIDEST_ABOVE);
}

MwBubbleRoom mw_find_bubble_room(const MwBoardArea *area, int banner_height) {
  cairo_rectangle_int_t board = bounds_of(fit_board(area, 0, 0));
  int width = CLAMP(area->width - board.width - MARGIN - GAP, NARROWEST_BESIDE, WIDEST_BESIDE);
  int height = MIN(banner_height, area->height / 2);
  MwBubbleRoom beside = {true, take_for(width, board.x), 0, width, area->height - 2 * MARGIN};
  MwBubbleRoom above = {false, 0, take_for(height, board.y), mw_banner_width(area), height};
  return fit_board(area, beside.left, 0).cell_size >= fit_board(area, 0, above.top).cell_size
             ? beside
             : above;
}

cairo_rectangle_int_t mw_place_bubble(const MwBoardArea *area, MwBubbleRoom room, int height) {
  cairo_rectangle_int_t board = bounds_of(fit_board(area, room.left, room.top));
  height = MIN(height, room.most_height);
  return (cairo_rectangle_int_t){
      room.is_beside ? board.x - GAP - room.width : (area->width - room.width) / 2,
      room.is_beside ? (area->height - height) / 2 : board.y - GAP - height, room.width, height};
}
