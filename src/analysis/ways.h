/* Every step that a thing could take from one cell to another, as a graph. */
#pragma once

#include "engine/stage.h"

typedef enum {
  MW_BY_FALLS = 1 << 0, /* through portals and joins too, and slides if the level has them */
  MW_BY_SWAPS = 1 << 1,
  MW_BY_CONVEYORS = 1 << 2,
} MwMeans;

/* What a thing has to travel on. */
typedef struct {
  MwMask passable;
  MwMask stops; /* where something may hold up a fall, so that the cells beyond take slides */
} MwTerrain;

typedef struct {
  uint8_t from, to; /* MwCell */
  uint8_t length;
  int16_t other_in; /* the index of another step that ends in `to`, or -1 */
} MwWayStep;

/* From a cell there is a fall, two slides, four swaps and a conveyor. */
enum { MW_MAX_STEPS = 8 * MW_MAX_CELLS };

typedef struct {
  int count;
  MwWayStep steps[MW_MAX_STEPS];
  int16_t first_in[MW_MAX_CELLS];
} MwWays;

/* A fall of one place is 1. Other steps are as much longer as they are harder to bring about. */
typedef struct {
  uint16_t of[MW_MAX_CELLS];
} MwDistances;

enum { MW_NO_WAY = UINT16_MAX };

/* The MwMeans by which a content with these traits gets about. */
unsigned mw_means_of(unsigned traits);

/* The cells whose content or cover does not fall. */
MwMask mw_find_stops(const MwStage *stage, const MwBoard *board);

/* The cells that a slide could end in: those beyond a stop, or in a chain without a source. */
MwMask mw_find_sheltered(const MwStage *stage, MwMask stops);

void mw_ways_find(MwWays *ways, const MwStage *stage, MwTerrain terrain, unsigned means);

/* These cells, and all that can be reached from them. */
MwMask mw_ways_follow(const MwWays *ways, MwMask starts);

/* How far each cell is from the nearest of the ends. */
void mw_ways_measure(const MwWays *ways, MwMask ends, MwDistances *distances);
