#include "analysis/ways.h"

#include <string.h>

enum {
  LENGTH_OF_A_FALL = 1,
  LENGTH_OF_A_RIDE = 1,
  LENGTH_OF_A_SLIDE = 2,
};

/* By how far a thing could still fall. Near the bottom, few matches change its neighbors, and so it
 * waits long for its swap. */
enum { AMPLE_ROOM = 7 };
static const int length_of_a_swap[AMPLE_ROOM + 1] = {20, 16, 13, 11, 9, 8, 7, 6};

enum { NO_STEP = -1 };

unsigned mw_means_of(unsigned traits) {
  return (traits & MW_FALLS ? MW_BY_FALLS : 0) | (traits & MW_SWAPS ? MW_BY_SWAPS : 0) |
         MW_BY_CONVEYORS;
}

MwMask mw_find_stops(const MwStage *stage, const MwBoard *board) {
  return mw_mask_minus(stage->cells, mw_board_find_traits(board, MW_VACANT | MW_FALLS));
}

MwMask mw_find_sheltered(const MwStage *stage, MwMask stops) {
  MwMask sheltered = MW_NO_CELLS;
  if (!mw_stage_rules(stage)->diagonal)
    return sheltered;
  bool cut_off = false;
  for (int i = 0, count = mw_mask_count(stage->cells); i < count; i++) {
    MwCell cell = stage->chains.cells[i];
    if (stage->routes.feeder[cell] == MW_NO_CELL)
      cut_off = !mw_mask_has(&stage->routes.sources, cell);
    mw_mask_set(&sheltered, cell, cut_off);
    cut_off |= mw_mask_has(&stops, cell);
  }
  return sheltered;
}

static void add_step(MwWays *ways, MwCell from, MwCell to, int length) {
  ways->steps[ways->count] = (MwWayStep){from, to, length, ways->first_in[to]};
  ways->first_in[to] = (int16_t)ways->count++;
}

static bool is_passable(const MwTerrain *terrain, MwCell cell) {
  return cell != MW_NO_CELL && mw_mask_has(&terrain->passable, cell);
}

static void add_steps_along(MwWays *ways, const MwTerrain *terrain, MwMask cells,
                            const int16_t *next, int length) {
  MW_FOR_EACH_CELL(cell, mw_mask_and(cells, terrain->passable))
    if (is_passable(terrain, next[cell]))
      add_step(ways, cell, next[cell], length);
}

static void add_slides(MwWays *ways, const MwStage *stage, const MwTerrain *terrain) {
  MwMask sheltered = mw_mask_and(mw_find_sheltered(stage, terrain->stops), terrain->passable);
  for (MwDirection flow = 0; flow < MW_N_DIRECTIONS; flow++) {
    for (int side = 0; side < MW_N_SIDES; side++) {
      MwMask ends = mw_routes_slides(&stage->routes, terrain->passable, flow, side);
      MW_FOR_EACH_CELL(end, mw_mask_and(ends, sheltered))
        add_step(ways, mw_slide_start(end, flow, side), end, LENGTH_OF_A_SLIDE);
    }
  }
}

static int room_to_fall(const MwStage *stage, const MwTerrain *terrain, MwCell cell) {
  int room = 0;
  while (room < AMPLE_ROOM && is_passable(terrain, cell = stage->routes.next[cell]))
    room++;
  return room;
}

static void add_swaps(MwWays *ways, const MwStage *stage, const MwTerrain *terrain, bool falls) {
  MW_FOR_EACH_CELL(cell, terrain->passable) {
    int room = falls ? room_to_fall(stage, terrain, cell) : AMPLE_ROOM;
    for (MwDirection direction = 0; direction < MW_N_DIRECTIONS; direction++) {
      MwCell other = mw_cell_step(cell, direction);
      if (is_passable(terrain, other) &&
          !mw_links_has(&mw_stage_fixtures(stage)->walls, cell, other))
        add_step(ways, cell, other, length_of_a_swap[room]);
    }
  }
}

void mw_ways_find(MwWays *ways, const MwStage *stage, MwTerrain terrain, unsigned means) {
  ways->count = 0;
  memset(ways->first_in, NO_STEP, sizeof ways->first_in);
  if (means & MW_BY_FALLS) {
    add_steps_along(ways, &terrain, stage->cells, stage->routes.next, LENGTH_OF_A_FALL);
    add_slides(ways, stage, &terrain);
  }
  if (means & MW_BY_SWAPS)
    add_swaps(ways, stage, &terrain, means & MW_BY_FALLS);
  if (means & MW_BY_CONVEYORS)
    add_steps_along(ways, &terrain, stage->conveyors.looped, stage->conveyors.next,
                    LENGTH_OF_A_RIDE);
}

MwMask mw_ways_follow(const MwWays *ways, MwMask starts) {
  MwMask reached = starts, before;
  do {
    before = reached;
    for (int i = 0; i < ways->count; i++)
      if (mw_mask_has(&reached, ways->steps[i].from))
        mw_mask_add(&reached, ways->steps[i].to);
  } while (!mw_mask_equal(reached, before));
  return reached;
}

/* Adds to `nearer` the cells that get a shorter way by stepping into this one. */
static void shorten_ways_into(const MwWays *ways, MwCell cell, MwDistances *distances,
                              MwMask *nearer) {
  for (int i = ways->first_in[cell]; i != NO_STEP; i = ways->steps[i].other_in) {
    MwWayStep step = ways->steps[i];
    int distance = distances->of[cell] + step.length;
    if (distance < distances->of[step.from]) {
      distances->of[step.from] = distance;
      mw_mask_add(nearer, step.from);
    }
  }
}

void mw_ways_measure(const MwWays *ways, MwMask ends, MwDistances *distances) {
  for (MwCell cell = 0; cell < MW_MAX_CELLS; cell++)
    distances->of[cell] = MW_NO_WAY;
  MW_FOR_EACH_CELL(cell, ends)
    distances->of[cell] = 0;
  for (MwMask front = ends; mw_mask_any(front);) {
    MwMask nearer = MW_NO_CELLS;
    MW_FOR_EACH_CELL(cell, front)
      shorten_ways_into(ways, cell, distances, &nearer);
    front = nearer;
  }
}
