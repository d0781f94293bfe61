/* What the parts of a landscape share while a strip of it is drawn. */
#pragma once

#include "render/art/brush.h"
#include "render/map/landscape.h"

typedef struct {
  const MwLandscape *landscape;
  cairo_t *cr; /* its x = 0 is `left`, since Cairo's gradients lose precision far from home */
  double left, right;
} MwVista;

typedef enum {
  MW_LAND_SKY,
  MW_LAND_HAZE,
  MW_LAND_PEAK,
  MW_LAND_HILL,
  MW_LAND_GROUND,
  MW_LAND_SHADE,
  MW_LAND_LEAF,
  MW_LAND_BLOOM,
  MW_LAND_WATER,
  MW_LAND_ROAD,
  MW_N_LAND_INKS,
} MwLandInk;

typedef enum { MW_FLORA_LEAFY, MW_FLORA_FRUIT, MW_FLORA_FIRS, MW_FLORA_PALMS } MwFlora;

typedef struct {
  double relief; /* the height of its mountains, up to 1; at 0 it has the sea in their place */
  MwFlora flora;
  guint32 rgb[MW_N_LAND_INKS];
  gboolean is_starlit; /* even when the rest of the map has day */
} MwLand;

/* The map passes through a few kinds of land in turn, and each fades into the next. */
const MwLand *mw_land_at(double x);
MwInk mw_vista_ink(const MwVista *vista, MwLandInk ink, double x);
gboolean mw_vista_has_night_sky(const MwVista *vista, double x);

/* The ink of the land at this x, with none of its neighbor's. */
MwInk mw_vista_pure_ink(const MwVista *vista, MwLandInk ink, double x);

/* A daylight color, as it looks at the landscape's hour. */
MwInk mw_vista_light(const MwVista *vista, MwInk ink);

/* Makes the source an ink that follows the land across the strip, mixed with a share of another. */
void mw_vista_set_source(const MwVista *vista, MwLandInk ink, MwLandInk other, double share);

/* Saves the context, and moves its origin to a place on the map. */
void mw_vista_enter(const MwVista *vista, MwPoint place, double scale);

/* The columns, `spacing` apart, of things that reach at most `reach` to each side of their own. */
MwStretch mw_vista_columns(const MwVista *vista, double spacing, double reach);

/* From 0 to 1, and always the same for the same two numbers. */
double mw_vista_chance(int column, int purpose);

void mw_draw_skyline(const MwVista *vista);
void mw_draw_scenery(const MwVista *vista);

/* Of all the scenery, only the cottage and the castle. */
void mw_draw_road_ends(const MwVista *vista);
