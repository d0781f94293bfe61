/* Places in the plane. On a board the unit is a cell, and cell 0,0 reaches from 0,0 to 1,1. */
#pragma once

#include "engine/direction.h"

#include <math.h>

typedef struct {
  double x, y;
} MwPoint;

#define MW_ORIGIN ((MwPoint){0, 0})

static inline double mw_lerp(double from, double to, double share) {
  return from + (to - from) * share;
}

static inline MwPoint mw_between(MwPoint from, MwPoint to, double share) {
  return (MwPoint){mw_lerp(from.x, to.x, share), mw_lerp(from.y, to.y, share)};
}

static inline double mw_distance(MwPoint a, MwPoint b) {
  return hypot(b.x - a.x, b.y - a.y);
}

/* Angles are in radians, clockwise from the right. */
static inline double mw_direction(MwPoint from, MwPoint to) {
  return atan2(to.y - from.y, to.x - from.x);
}

static inline MwPoint mw_polar(MwPoint center, double angle, double distance) {
  return (MwPoint){center.x + cos(angle) * distance, center.y + sin(angle) * distance};
}

static inline MwPoint mw_cell_center(MwCell cell) {
  return (MwPoint){mw_col(cell) + 0.5, mw_row(cell) + 0.5};
}

/* So far from a point, along a row or a column. */
static inline MwPoint mw_toward(MwPoint from, MwDirection direction, double distance) {
  return (MwPoint){from.x + distance * ((direction == MW_RIGHT) - (direction == MW_LEFT)),
                   from.y + distance * ((direction == MW_DOWN) - (direction == MW_UP))};
}
