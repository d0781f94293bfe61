/* What is built into a board, as against the items that lie on it. */
#pragma once

#include "engine/direction.h"
#include "engine/item.h"

enum {
  MW_MAX_TREASURES = 64,
  MW_MAX_SPAWNERS = 16,
  MW_MAX_SPAWNER_ITEMS = 8,
  MW_MAX_SPAWNER_AMOUNT = 9999, /* of its interval and its total */
  MW_MAX_SCRIPTS = 16,
  MW_MAX_SCRIPT_LENGTH = 32,
};

typedef enum {
  MW_FIXTURE_FLOW,
  MW_FIXTURE_CONVEYOR,
  MW_FIXTURE_PORTAL,
  MW_FIXTURE_WALL,
  MW_FIXTURE_SPAWNER,
  MW_FIXTURE_SCRIPT,
  MW_FIXTURE_EXIT,
  MW_N_FIXTURES,
} MwFixture;

/* For people; pass them to gettext. */
typedef struct {
  const char *label, *rule;
} MwFixtureInfo;

const MwFixtureInfo *mw_fixture_info(MwFixture fixture);

typedef struct {
  uint8_t from, to; /* MwCell */
} MwPortal;

typedef struct {
  uint8_t corner; /* MwCell, at its top left */
  uint8_t rows, cols;
} MwTreasure;

/* Its items, like a script's, are contents other than nothing, a hole and a gap. */
typedef struct {
  MwMask cells; /* at least one, and none of another spawner's */
  MwItem items[MW_MAX_SPAWNER_ITEMS];
  int n_items;
  int chance;   /* percent */
  int interval; /* in moves */
  int total;    /* 0 for no limit */
  int least;    /* on the board, up to MW_MAX_CELLS */
  int most;     /* likewise; 0 for no limit */
} MwSpawner;

/* The first things to enter at a cell. */
typedef struct {
  uint8_t cell; /* MwCell; no two scripts have the same */
  uint8_t length;
  MwItem items[MW_MAX_SCRIPT_LENGTH];
} MwScriptedRefill;

/* All zeros is none, and whatever is unused stays zero, so that equal fixtures are equal bytes.
 * Everything lies within the layout's rows and columns. */
typedef struct {
  MwMask exits;
  MwLinks walls; /* each between two places of the layout */
  MwMask conveyors;
  uint8_t conveyor_directions[MW_MAX_CELLS]; /* MwDirection */
  uint8_t flows[MW_MAX_CELLS];               /* MwDirection */

  int n_portals, n_treasures, n_spawners, n_scripts;
  MwSpawner spawners[MW_MAX_SPAWNERS];
  MwPortal portals[MW_MAX_CELLS];         /* no two have the same `from` */
  MwTreasure treasures[MW_MAX_TREASURES]; /* no two overlap */
  MwScriptedRefill scripts[MW_MAX_SCRIPTS];
} MwFixtures;

static inline MwMask mw_treasure_places(MwTreasure treasure) {
  return mw_mask_rectangle(treasure.corner, treasure.rows, treasure.cols);
}

/* The index of the one at this cell, or -1. A portal is at its `from`. */
int mw_fixtures_portal_at(const MwFixtures *fixtures, MwCell cell);
int mw_fixtures_treasure_at(const MwFixtures *fixtures, MwCell cell);
int mw_fixtures_spawner_at(const MwFixtures *fixtures, MwCell cell);
int mw_fixtures_script_at(const MwFixtures *fixtures, MwCell cell);

/* The places that have this fixture: both ends of a portal, both sides of a wall, any flow but
 * down. */
MwMask mw_fixtures_find(const MwFixtures *fixtures, MwFixture fixture);
MwMask mw_fixtures_find_treasures(const MwFixtures *fixtures);

/* Each of these replaces whatever of its kind is in the way. Those that return false found their
 * list full, and changed nothing. */
void mw_fixtures_set_conveyor(MwFixtures *fixtures, MwCell cell, MwDirection direction);
void mw_fixtures_add_portal(MwFixtures *fixtures, MwCell from, MwCell to);
bool mw_fixtures_add_treasure(MwFixtures *fixtures, MwTreasure treasure);
bool mw_fixtures_add_spawner(MwFixtures *fixtures, const MwSpawner *spawner);
bool mw_fixtures_add_script(MwFixtures *fixtures, const MwScriptedRefill *script);

/* Takes a fixture off these places. A portal goes with either end, a wall with either side, a
 * spawner with its last cell, and a treasure with any part. */
void mw_fixtures_remove(MwFixtures *fixtures, MwFixture fixture, MwMask places);
void mw_fixtures_remove_treasures(MwFixtures *fixtures, MwMask places);
