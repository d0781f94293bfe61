/* The matches that one more piece would complete. It is all inline, since a deal asks of every
 * cell. */
#pragma once

#include "engine/stage.h"

typedef struct {
  const uint8_t *colors;
  MwCell cell;
  bool has_margin; /* a step past any edge of the plane comes round to a place off the board */
} MwSurroundings;

MW_INLINE MwColorSet mw_color_near(MwSurroundings at, int down, int right) {
  bool is_within = (unsigned)((mw_row(at.cell) + down) | (mw_col(at.cell) + right)) < MW_MAX_SIZE;
  return at.has_margin || is_within ? at.colors[(uint8_t)(at.cell + right * MW_MAX_SIZE + down)]
                                    : 0;
}

MW_INLINE MwColorSet mw_colors_completing(MwSurroundings at, MwShapes shapes) {
  MwColorSet up = mw_color_near(at, -1, 0), down = mw_color_near(at, 1, 0);
  MwColorSet left = mw_color_near(at, 0, -1), right = mw_color_near(at, 0, 1);
  MwColorSet in_line = (up & (down | mw_color_near(at, -2, 0))) |
                       (left & (right | mw_color_near(at, 0, -2))) |
                       (down & mw_color_near(at, 2, 0)) | (right & mw_color_near(at, 0, 2));
  if (shapes == MW_SHAPES_LINES)
    return in_line;
  MwColorSet up_left = mw_color_near(at, -1, -1), up_right = mw_color_near(at, -1, 1);
  MwColorSet down_left = mw_color_near(at, 1, -1);
  MwColorSet down_right = mw_color_near(at, 1, 1);
  if (shapes == MW_SHAPES_SQUARES)
    return in_line | (up & ((left & up_left) | (right & up_right))) |
           (down & ((left & down_left) | (right & down_right)));
  return in_line | ((up | down) & (left | right)) | (up_left & (up | left)) |
         (up_right & (up | right)) | (down_left & (down | left)) | (down_right & (down | right));
}

/* The colors that would put this uncolored cell in a match. */
MW_INLINE MwColorSet mw_colors_matching_at(const MwBoard *board, MwShapes shapes, MwCell cell) {
  enum { REACH = 2 };
  const uint8_t *colors = board->plane[MW_PLANE_COLOR];
  if (board->rows <= MW_MAX_SIZE - REACH && board->cols <= MW_MAX_SIZE - REACH)
    return mw_colors_completing((MwSurroundings){colors, cell, true}, shapes);
  return mw_colors_completing((MwSurroundings){colors, cell, false}, shapes);
}
