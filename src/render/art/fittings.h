/* The parts that fixtures are drawn from. Like a sprite, each has its Cairo context to itself. */
#pragma once

#include "engine/fixtures.h"
#include "render/art/scheme.h"

typedef struct MwTheme MwTheme;

enum { MW_TREAD_STEPS = 16 }; /* to a cell */

/* It has no padding. */
typedef struct {
  int16_t heading; /* MwDirection: of the flow, of the belt, or across the wall */
  int16_t arrival; /* a belt's heading as it comes into the cell */
  int16_t tread;   /* how many steps a belt has moved */
  int16_t number;  /* which portal it is, from 0, or how many items are out of sight */
} MwFitting;

typedef void MwFittingFunc(cairo_t *cr, const MwFitting *fitting, const MwScheme *scheme);

/* Clockwise, from down to this heading. */
static inline double mw_heading_turn(MwDirection heading) {
  static const double turns[MW_N_DIRECTIONS] = {
      [MW_UP] = G_PI, [MW_LEFT] = G_PI_2, [MW_RIGHT] = -G_PI_2};
  return turns[heading];
}

/* A point that is given for a heading of down, as it lies for this one. */
static inline MwPoint mw_headed(MwDirection heading, MwPoint origin, double across, double ahead) {
  double turn = mw_heading_turn(heading);
  return mw_polar(mw_polar(origin, turn, across), turn + G_PI_2, ahead);
}

/* belts.c. The first two fill the cell around the origin; the others lie across an edge there. */
MwFittingFunc mw_draw_flow, mw_draw_belt;
MwFittingFunc mw_draw_flow_arrow, mw_draw_belt_arrow, mw_draw_belt_hood, mw_draw_source;

/* gates.c. All lie across an edge at the origin. */
MwFittingFunc mw_draw_portal_entry, mw_draw_portal_exit, mw_draw_exit, mw_draw_wall;
MwFittingFunc mw_draw_spawner, mw_draw_script;

/* Stands for the items that a window has no room for. */
MwFittingFunc mw_draw_more;

const MwTint *mw_portal_tint(int pair);

/* A spawner and a script show items in a window: so far behind their edge, and so far apart. */
#define MW_WINDOW_SETBACK 0.1
#define MW_WINDOW_PITCH 0.26

/* fixture-icons.c. In the square of side 1 around the origin. */
void mw_draw_fixture_icon(cairo_t *cr, MwFixture fixture, const MwScheme *scheme,
                          const MwTheme *theme);
