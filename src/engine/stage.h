/* A level compiled into what play needs. It never changes, so any number of games and threads can
 * share one. Play asks it what the level has, and so pays only for the mechanics in use. */
#pragma once

#include "engine/board.h"
#include "engine/cakes.h"
#include "engine/conveyors.h"
#include "engine/level.h"
#include "engine/random.h"
#include "engine/routes.h"

/* What counts as a match. */
typedef enum { MW_SHAPES_LINES, MW_SHAPES_SQUARES, MW_SHAPES_REGIONS } MwShapes;

/* A bit an MwThing. */
typedef uint64_t MwThingSet;

_Static_assert(MW_MAX_THINGS <= 64, "a set of things is one word");

static inline MwThingSet mw_thing_set(MwThing thing) {
  return UINT64_C(1) << thing;
}

/* The flow graph, cut into chains in the reading order of their heads. */
typedef struct {
  uint8_t cells[MW_MAX_CELLS];     /* chain after chain, each from its head to its end */
  int16_t start[MW_MAX_CELLS + 1]; /* of each chain in `cells`; the next one's is its end */
  uint8_t of[MW_MAX_CELLS];        /* the chain that a cell is in */
} MwChains;

typedef struct {
  /* The board before the deal, with its random pieces still uncolored. */
  MwBoard board;

  MwLevel level;
  MwMask cells;
  MwLinks open_edges; /* between two cells, with no wall */
  MwCakes cakes;
  MwConveyors conveyors;

  MwRoutes routes;
  MwChains chains;
  MwShapes shapes;
  unsigned flows;  /* a bit for each MwDirection that a cell has */
  bool may_circle; /* a thing could come back to a cell that it has left */

  /* The cells of the columns that run straight down, with nothing built into them and no hole above
   * a cell; and those of them that are in the top row. */
  MwMask plain_cells, plain_heads;

  /* The level's spawners and scripts, less the things that could not enter. */
  MwSpawner spawners[MW_MAX_SPAWNERS];
  MwScriptedRefill scripts[MW_MAX_SCRIPTS];
  MwMask spawner_cells, script_cells;
  MwRefillRule refill; /* none, too, if no color has weight */
  bool has_special_chance;
  bool has_floor; /* jelly, or anything like it */

  /* What is on the board, or could enter or grow. Matches and refills may add specials. */
  MwThingSet things;
  MwThingSet growing; /* those that grow */
  unsigned traits;    /* of all those */
  bool has_specials;  /* from any of those, or from matches, refills, boosters or the bonus */
  bool stays_plain;   /* every cell is in a plain column, and only ever holds a bare, plain piece */
  bool has_resistant; /* some of them resist some matches */

  int goal_targets[MW_MAX_GOALS]; /* as a game starts; see mw_game_goal_target() */

  MwColorSet colors;
  int total_weight;
  uint8_t color_by_ticket[MW_N_COLORS * MW_MAX_WEIGHT];
} MwStage;

void mw_stage_compile(MwStage *stage, const MwLevel *level);

static inline const MwRules *mw_stage_rules(const MwStage *stage) {
  return &stage->level.settings.rules;
}

static inline const MwFixtures *mw_stage_fixtures(const MwStage *stage) {
  return &stage->level.layout.fixtures;
}

/* A color by the weights, of which there must be some. */
static inline MwColor mw_stage_draw_color(const MwStage *stage, MwRandom *random) {
  return stage->color_by_ticket[mw_random_below(random, stage->total_weight)];
}
