/* Where the path of a level map runs. The map is MW_MAP_HEIGHT units tall and has no ends, and
 * every place on it is a formula, so a part costs the same to draw in a pack of any size. */
#pragma once

#include "render/point.h"

#include <glib.h>

enum {
  MW_MAP_HEIGHT = 680,
  MW_TRAIL_STEP = 124, /* from one level to the next, on average */
};

/* Levels stand at the whole numbers, from 0. */
MwPoint mw_trail_point(double along);

/* The width of a map of so many levels, from x = 0, with the buildings at its two ends. */
double mw_trail_width(guint n_levels);

/* A stretch of the path. */
typedef struct {
  int first, last;
} MwStretch;

/* No part of the path outside it lies between these two. It may reach past the pack's ends. */
MwStretch mw_trail_between(double left, double right);

/* How far a point is from the path of so many levels, if that is under MW_TRAIL_STEP. */
double mw_trail_distance(MwPoint point, guint n_levels);

/* The middle of the open ground inside a bend. */
MwPoint mw_trail_bay(int bend);

/* The bend that is nearest to this x. */
int mw_trail_bend_at(double x);

/* Where the path begins and ends, a little way past the first level and the last. */
#define MW_TRAIL_START (-1.0)
static inline double mw_trail_finish(guint n_levels) {
  return n_levels + 0.35;
}

/* The path of so many levels, within its ends. Past the last level it turns off to a gate, which it
 * meets from the front. */
MwPoint mw_trail_road(double along, guint n_levels);
