#include "engine/fixtures.h"

#include "engine/translatable.h"

#include <string.h>

const MwFixtureInfo *mw_fixture_info(MwFixture fixture) {
  static const MwFixtureInfo infos[MW_N_FIXTURES] = {
      [MW_FIXTURE_FLOW] = {N_("Flow"), N_("The way that things fall from a cell: down, up, left "
                                          "or right.")},
      [MW_FIXTURE_CONVEYOR] = {N_("Conveyor"),
                               N_("A loop of cells, or a line from edge to edge, whose contents "
                                  "advance one place after each move.")},
      [MW_FIXTURE_PORTAL] = {N_("Portal"),
                             N_("What would fall out of its entry comes out in another cell.")},
      [MW_FIXTURE_WALL] = {N_("Wall"), N_("Stops swaps and falls across the edge of a cell.")},
      [MW_FIXTURE_SPAWNER] = {N_("Spawner"), N_("Refills its cell, and puts chosen things among "
                                                "the new pieces.")},
      [MW_FIXTURE_SCRIPT] = {N_("Scripted refill"),
                             N_("Fixes the first pieces that enter at a cell.")},
      [MW_FIXTURE_EXIT] = {N_("Exit"), N_("An ingredient that comes to rest here is collected.")},
  };
  return &infos[fixture];
}

int mw_fixtures_portal_at(const MwFixtures *fixtures, MwCell cell) {
  for (int i = 0; i < fixtures->n_portals; i++)
    if (fixtures->portals[i].from == cell)
      return i;
  return -1;
}

int mw_fixtures_treasure_at(const MwFixtures *fixtures, MwCell cell) {
  for (int i = 0; i < fixtures->n_treasures; i++)
    if (mw_mask_meets(mw_treasure_places(fixtures->treasures[i]), mw_mask_of(cell)))
      return i;
  return -1;
}

int mw_fixtures_spawner_at(const MwFixtures *fixtures, MwCell cell) {
  for (int i = 0; i < fixtures->n_spawners; i++)
    if (mw_mask_has(&fixtures->spawners[i].cells, cell))
      return i;
  return -1;
}

int mw_fixtures_script_at(const MwFixtures *fixtures, MwCell cell) {
  for (int i = 0; i < fixtures->n_scripts; i++)
    if (fixtures->scripts[i].cell == cell)
      return i;
  return -1;
}

static MwMask ends_of(MwPortal portal) {
  return mw_mask_or(mw_mask_of(portal.from), mw_mask_of(portal.to));
}

MwMask mw_fixtures_find(const MwFixtures *fixtures, MwFixture fixture) {
  MwMask found[MW_N_FIXTURES] = {
      [MW_FIXTURE_CONVEYOR] = fixtures->conveyors,
      [MW_FIXTURE_WALL] = mw_links_cells(&fixtures->walls),
      [MW_FIXTURE_EXIT] = fixtures->exits,
  };
  for (MwCell cell = 0; fixture == MW_FIXTURE_FLOW && cell < MW_MAX_CELLS; cell++)
    mw_mask_set(&found[MW_FIXTURE_FLOW], cell, fixtures->flows[cell] != MW_DOWN);
  for (int i = 0; i < fixtures->n_portals; i++)
    found[MW_FIXTURE_PORTAL] = mw_mask_or(found[MW_FIXTURE_PORTAL], ends_of(fixtures->portals[i]));
  for (int i = 0; i < fixtures->n_spawners; i++)
    found[MW_FIXTURE_SPAWNER] = mw_mask_or(found[MW_FIXTURE_SPAWNER], fixtures->spawners[i].cells);
  for (int i = 0; i < fixtures->n_scripts; i++)
    mw_mask_add(&found[MW_FIXTURE_SCRIPT], fixtures->scripts[i].cell);
  return found[fixture];
}

MwMask mw_fixtures_find_treasures(const MwFixtures *fixtures) {
  MwMask found = MW_NO_CELLS;
  for (int i = 0; i < fixtures->n_treasures; i++)
    found = mw_mask_or(found, mw_treasure_places(fixtures->treasures[i]));
  return found;
}

/* Closes the gap in a list, and leaves zeros behind it. */
static void drop(void *list, size_t size, int *count, int index) {
  char *bytes = list;
  size_t last = --*count;
  memmove(bytes + index * size, bytes + (index + 1) * size, (last - index) * size);
  memset(bytes + last * size, 0, size);
}

static void remove_flows(MwFixtures *fixtures, MwMask places) {
  MW_FOR_EACH_CELL(cell, places)
    fixtures->flows[cell] = MW_DOWN;
}

static void remove_conveyors(MwFixtures *fixtures, MwMask places) {
  fixtures->conveyors = mw_mask_minus(fixtures->conveyors, places);
  MW_FOR_EACH_CELL(cell, places)
    fixtures->conveyor_directions[cell] = 0;
}

static void remove_portals(MwFixtures *fixtures, MwMask places) {
  for (int i = fixtures->n_portals - 1; i >= 0; i--)
    if (mw_mask_meets(ends_of(fixtures->portals[i]), places))
      drop(fixtures->portals, sizeof(MwPortal), &fixtures->n_portals, i);
}

static void remove_walls(MwFixtures *fixtures, MwMask places) {
  MwLinks *walls = &fixtures->walls;
  walls->right = mw_mask_minus(walls->right, mw_mask_or(places, mw_mask_left(places)));
  walls->down = mw_mask_minus(walls->down, mw_mask_or(places, mw_mask_up(places)));
}

static void remove_spawners(MwFixtures *fixtures, MwMask places) {
  for (int i = fixtures->n_spawners - 1; i >= 0; i--) {
    MwSpawner *spawner = &fixtures->spawners[i];
    spawner->cells = mw_mask_minus(spawner->cells, places);
    if (!mw_mask_any(spawner->cells))
      drop(fixtures->spawners, sizeof *spawner, &fixtures->n_spawners, i);
  }
}

static void remove_scripts(MwFixtures *fixtures, MwMask places) {
  for (int i = fixtures->n_scripts - 1; i >= 0; i--)
    if (mw_mask_has(&places, fixtures->scripts[i].cell))
      drop(fixtures->scripts, sizeof(MwScriptedRefill), &fixtures->n_scripts, i);
}

static void remove_exits(MwFixtures *fixtures, MwMask places) {
  fixtures->exits = mw_mask_minus(fixtures->exits, places);
}

void mw_fixtures_remove(MwFixtures *fixtures, MwFixture fixture, MwMask places) {
  static void (*const removers[MW_N_FIXTURES])(MwFixtures *, MwMask) = {
      [MW_FIXTURE_FLOW] = remove_flows,       [MW_FIXTURE_CONVEYOR] = remove_conveyors,
      [MW_FIXTURE_PORTAL] = remove_portals,   [MW_FIXTURE_WALL] = remove_walls,
      [MW_FIXTURE_SPAWNER] = remove_spawners, [MW_FIXTURE_SCRIPT] = remove_scripts,
      [MW_FIXTURE_EXIT] = remove_exits,
  };
  removers[fixture](fixtures, places);
}

void mw_fixtures_remove_treasures(MwFixtures *fixtures, MwMask places) {
  for (int i = fixtures->n_treasures - 1; i >= 0; i--)
    if (mw_mask_meets(mw_treasure_places(fixtures->treasures[i]), places))
      drop(fixtures->treasures, sizeof(MwTreasure), &fixtures->n_treasures, i);
}

void mw_fixtures_set_conveyor(MwFixtures *fixtures, MwCell cell, MwDirection direction) {
  mw_mask_add(&fixtures->conveyors, cell);
  fixtures->conveyor_directions[cell] = direction;
}

void mw_fixtures_add_portal(MwFixtures *fixtures, MwCell from, MwCell to) {
  int index = mw_fixtures_portal_at(fixtures, from);
  fixtures->portals[index < 0 ? fixtures->n_portals++ : index] = (MwPortal){from, to};
}

bool mw_fixtures_add_treasure(MwFixtures *fixtures, MwTreasure treasure) {
  mw_fixtures_remove_treasures(fixtures, mw_treasure_places(treasure));
  if (fixtures->n_treasures == MW_MAX_TREASURES)
    return false;
  fixtures->treasures[fixtures->n_treasures++] = treasure;
  return true;
}

bool mw_fixtures_add_spawner(MwFixtures *fixtures, const MwSpawner *spawner) {
  MwSpawner added = *spawner;
  MwFixtures changed = *fixtures;
  remove_spawners(&changed, added.cells);
  if (changed.n_spawners == MW_MAX_SPAWNERS)
    return false;
  memset(added.items + added.n_items, 0, (MW_MAX_SPAWNER_ITEMS - added.n_items) * sizeof(MwItem));
  changed.spawners[changed.n_spawners++] = added;
  *fixtures = changed;
  return true;
}

bool mw_fixtures_add_script(MwFixtures *fixtures, const MwScriptedRefill *script) {
  int index = mw_fixtures_script_at(fixtures, script->cell);
  if (index < 0 && fixtures->n_scripts == MW_MAX_SCRIPTS)
    return false;
  MwScriptedRefill added = {script->cell, script->length};
  memcpy(added.items, script->items, script->length * sizeof(MwItem));
  fixtures->scripts[index < 0 ? fixtures->n_scripts++ : index] = added;
  return true;
}
