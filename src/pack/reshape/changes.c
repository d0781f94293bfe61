#include "pack/reshape/changes.h"

#include <string.h>

typedef bool (*Same)(const MwLayout *a, const MwLayout *b, MwCell cell);

MwCell mw_portal_exit(const MwLayout *layout, MwCell entry) {
  int index = mw_fixtures_portal_at(&layout->fixtures, entry);
  return index < 0 ? MW_NO_CELL : layout->fixtures.portals[index].to;
}

static bool same_in(const MwMask *a, const MwMask *b, MwCell cell) {
  return mw_mask_has(a, cell) == mw_mask_has(b, cell);
}

static bool same_flow(const MwLayout *a, const MwLayout *b, MwCell cell) {
  return a->fixtures.flows[cell] == b->fixtures.flows[cell];
}

static bool same_conveyor(const MwLayout *a, const MwLayout *b, MwCell cell) {
  return same_in(&a->fixtures.conveyors, &b->fixtures.conveyors, cell) &&
         a->fixtures.conveyor_directions[cell] == b->fixtures.conveyor_directions[cell];
}

static bool same_portal(const MwLayout *a, const MwLayout *b, MwCell cell) {
  return mw_portal_exit(a, cell) == mw_portal_exit(b, cell);
}

static bool same_walls(const MwLayout *a, const MwLayout *b, MwCell cell) {
  return same_in(&a->fixtures.walls.right, &b->fixtures.walls.right, cell) &&
         same_in(&a->fixtures.walls.down, &b->fixtures.walls.down, cell);
}

static bool same_spawner(const MwLayout *a, const MwLayout *b, MwCell cell) {
  int in_a = mw_fixtures_spawner_at(&a->fixtures, cell);
  int in_b = mw_fixtures_spawner_at(&b->fixtures, cell);
  if (in_a < 0 || in_b < 0)
    return in_a == in_b;
  return mw_spawners_alike(&a->fixtures.spawners[in_a], &b->fixtures.spawners[in_b]);
}

static bool same_script(const MwLayout *a, const MwLayout *b, MwCell cell) {
  int in_a = mw_fixtures_script_at(&a->fixtures, cell);
  int in_b = mw_fixtures_script_at(&b->fixtures, cell);
  if (in_a < 0 || in_b < 0)
    return in_a == in_b;
  return memcmp(&a->fixtures.scripts[in_a], &b->fixtures.scripts[in_b], sizeof(MwScriptedRefill)) ==
         0;
}

static bool same_exit(const MwLayout *a, const MwLayout *b, MwCell cell) {
  return same_in(&a->fixtures.exits, &b->fixtures.exits, cell);
}

static MwMask treasure_around(const MwLayout *layout, MwCell cell) {
  int index = mw_fixtures_treasure_at(&layout->fixtures, cell);
  return index < 0 ? MW_NO_CELLS : mw_treasure_places(layout->fixtures.treasures[index]);
}

static bool is_same(const MwLayout *a, const MwLayout *b, MwParts part, MwCell cell) {
  static const Same by_fixture[MW_N_FIXTURES] = {
      [MW_FIXTURE_FLOW] = same_flow,       [MW_FIXTURE_CONVEYOR] = same_conveyor,
      [MW_FIXTURE_PORTAL] = same_portal,   [MW_FIXTURE_WALL] = same_walls,
      [MW_FIXTURE_SPAWNER] = same_spawner, [MW_FIXTURE_SCRIPT] = same_script,
      [MW_FIXTURE_EXIT] = same_exit,
  };
  for (MwLayer layer = 0; layer < MW_N_LAYERS; layer++)
    if (part == MW_LAYER_PART(layer))
      return mw_item_equal(a->items[layer][cell], b->items[layer][cell]);
  for (MwFixture fixture = 0; fixture < MW_N_FIXTURES; fixture++)
    if (part == MW_FIXTURE_PART(fixture))
      return by_fixture[fixture](a, b, cell);
  return mw_mask_equal(treasure_around(a, cell), treasure_around(b, cell));
}

MwMask mw_part_changes(const MwLayout *before, const MwLayout *after, MwParts part) {
  MwMask changed = MW_NO_CELLS;
  MW_FOR_EACH_IN_LAYOUT(cell, after)
    mw_mask_set(&changed, cell, !is_same(before, after, part, cell));
  return changed;
}
