/* Draws the board as the editor shows it: with its guides, its marks, and what a click would do. */
#pragma once

#include "app/editor/desk/desk.h"
#include "render/painter.h"

#include <gdk/gdk.h>

typedef struct {
  MwPainter *painter;
  cairo_t *cr;
  const MwViewport *viewport;
  MwMask problem;
  MwMark problem_mark;
  GdkRGBA background; /* what a hole would show */
} MwOverlay;

void mw_overlay_draw_desk(const MwOverlay *overlay, MwDesk *desk);
