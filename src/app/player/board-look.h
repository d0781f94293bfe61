/* How a board in play looks: its scene, and the cues over it. It needs no display. */
#pragma once

#include "app/player/idle-hint.h"
#include "render/painter.h"

typedef struct {
  const MwGrip *grip;
  const MwIdleHint *idle_hint;
  gboolean shows_swaps;
  gboolean is_paused; /* nothing on it can be seen */
  gboolean is_dimmed;
} MwBoardLook;

void mw_board_look_draw(const MwBoardLook *look, MwPainter *painter, cairo_t *cr,
                        const MwViewport *viewport);
