/* Draws the board as the editor shows it: with its guides, its marks, and what a click would do. */
#pragma once

#include "app/editor/spot.h"
#include "render/painter.h"

#include <gdk/gdk.h>

typedef struct {
  MwMask problem;
  MwMark problem_mark;
  MwMask selected; /* what a stroke or a popover is at work on */

  /* Under the pointer: cells or an edge, and the item that would go there. */
  MwMask aimed;
  MwEdge edge;
  gboolean has_preview;
  MwItem preview;

  GdkRGBA background; /* what a hole would show */
} MwOverlay;

void mw_overlay_draw_board(const MwOverlay *overlay, MwPainter *painter, cairo_t *cr,
                           const MwViewport *viewport, const MwLayout *layout);
