/* How near the board is seen, and which part of it. */
#pragma once

#include "render/viewport.h"

typedef struct {
  /* Where the board lies when it is seen whole. Set it anew when the board or the area changes. */
  MwViewport fitted;

  double zoom; /* 1 is the fitted size */
  double x, y; /* how far the board's middle is from its fitted place, in pixels */
} MwCamera;

MwViewport mw_camera_look(const MwCamera *camera);

/* The zoom, within what this board allows. */
double mw_camera_get_zoom(const MwCamera *camera);

void mw_camera_reset(MwCamera *camera);

/* What is at this point stays there. */
void mw_camera_zoom(MwCamera *camera, double factor, double x, double y);

/* The board never leaves the middle of the area, so it cannot be lost. */
void mw_camera_pan(MwCamera *camera, double dx, double dy);

/* Pans by the least that brings a cell into sight, in an area of this size. */
void mw_camera_reveal(MwCamera *camera, MwCell cell, int width, int height);
