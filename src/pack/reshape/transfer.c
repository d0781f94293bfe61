#include "pack/reshape/transfer.h"

#include "engine/paint.h"
#include "pack/reshape/shapes.h"

typedef struct {
  const MwTransfer *transfer;
  const MwFixtures *from;
  MwFixtures *into;
  MwMask places; /* those asked for that land somewhere */
} Copy;

MwLayout mw_blank_layout(const MwLayout *like, int rows, int cols) {
  MwLayout layout;
  mw_layout_init(&layout, rows, cols);
  layout.things = like->things;
  return layout;
}

MwTransfer mw_transfer_turning(const MwLayout *source, MwTurn turn) {
  MwTransfer transfer = {source, .turn = turn};
  for (MwCell cell = 0; cell < MW_MAX_CELLS; cell++)
    transfer.to[cell] =
        mw_layout_contains(source, cell) ? mw_turn_cell(turn, source, cell) : MW_NO_CELL;
  return transfer;
}

MwTransfer mw_transfer_shifting(const MwLayout *source, int rows, int cols,
                                const MwLayout *target) {
  MwTransfer transfer = {source};
  for (MwCell cell = 0; cell < MW_MAX_CELLS; cell++) {
    MwCell to = mw_cell_offset(cell, rows, cols);
    bool lands = mw_layout_contains(source, cell) && mw_layout_contains(target, to);
    transfer.to[cell] = lands ? to : MW_NO_CELL;
  }
  return transfer;
}

MwMask mw_transfer_mask(const MwTransfer *transfer, MwMask places) {
  MwMask landed = MW_NO_CELLS;
  MW_FOR_EACH_CELL(cell, places)
    if (transfer->to[cell] != MW_NO_CELL)
      mw_mask_add(&landed, transfer->to[cell]);
  return landed;
}

static void turn_items(MwTurn turn, MwItem *items, int count) {
  for (int i = 0; i < count; i++)
    items[i] = mw_turn_item(turn, items[i]);
}

/* Each of these returns whether there was room. */

static bool copy_flows(const Copy *copy) {
  const MwTransfer *transfer = copy->transfer;
  MW_FOR_EACH_CELL(cell, copy->places) {
    MwDirection flow = copy->from->flows[cell];
    if (flow != MW_DOWN || (transfer->turns_gravity && mw_layout_is_cell(transfer->source, cell)))
      flow = mw_turn_direction(transfer->turn, flow);
    copy->into->flows[transfer->to[cell]] = flow;
  }
  return true;
}

static bool copy_conveyors(const Copy *copy) {
  MW_FOR_EACH_CELL(cell, mw_mask_and(copy->places, copy->from->conveyors))
    mw_fixtures_set_conveyor(
        copy->into, copy->transfer->to[cell],
        mw_turn_direction(copy->transfer->turn, copy->from->conveyor_directions[cell]));
  return true;
}

static bool copy_portals(const Copy *copy) {
  const MwCell *to = copy->transfer->to;
  for (int i = 0; i < copy->from->n_portals; i++) {
    MwPortal portal = copy->from->portals[i];
    if (mw_mask_has(&copy->places, portal.from) && mw_mask_has(&copy->places, portal.to))
      mw_fixtures_add_portal(copy->into, to[portal.from], to[portal.to]);
  }
  return true;
}

static void copy_walls_on_side(const Copy *copy, MwMask walled, MwDirection side) {
  MW_FOR_EACH_CELL(cell, walled) {
    MwCell a = copy->transfer->to[cell], b = copy->transfer->to[mw_cell_step(cell, side)];
    if (mw_cells_touch(a, b))
      mw_links_set(&copy->into->walls, a, b, true);
  }
}

static bool copy_walls(const Copy *copy) {
  MwLinks walls = mw_links_and(copy->from->walls, mw_links_within(copy->places));
  copy_walls_on_side(copy, walls.right, MW_RIGHT);
  copy_walls_on_side(copy, walls.down, MW_DOWN);
  return true;
}

static bool join_spawner(MwFixtures *fixtures, const MwSpawner *spawner, MwMask joinable) {
  for (int i = 0; i < fixtures->n_spawners; i++) {
    MwMask own = fixtures->spawners[i].cells;
    if (!mw_mask_meets(own, joinable) || !mw_spawners_alike(&fixtures->spawners[i], spawner))
      continue;
    mw_spawner_extend(fixtures, mw_mask_first(&own), spawner->cells);
    return true;
  }
  return false;
}

static bool copy_spawners(const Copy *copy) {
  bool fits = true;
  for (int i = 0; i < copy->from->n_spawners; i++) {
    MwSpawner spawner = copy->from->spawners[i];
    spawner.cells = mw_transfer_mask(copy->transfer, mw_mask_and(spawner.cells, copy->places));
    turn_items(copy->transfer->turn, spawner.items, spawner.n_items);
    if (mw_mask_any(spawner.cells) && !join_spawner(copy->into, &spawner, copy->transfer->joinable))
      fits &= mw_fixtures_add_spawner(copy->into, &spawner);
  }
  return fits;
}

static bool copy_scripts(const Copy *copy) {
  bool fits = true;
  for (int i = 0; i < copy->from->n_scripts; i++) {
    MwScriptedRefill script = copy->from->scripts[i];
    if (!mw_mask_has(&copy->places, script.cell))
      continue;
    script.cell = copy->transfer->to[script.cell];
    turn_items(copy->transfer->turn, script.items, script.length);
    fits &= mw_fixtures_add_script(copy->into, &script);
  }
  return fits;
}

static bool copy_exits(const Copy *copy) {
  MwMask exits = mw_transfer_mask(copy->transfer, mw_mask_and(copy->from->exits, copy->places));
  copy->into->exits = mw_mask_or(copy->into->exits, exits);
  return true;
}

static bool copy_treasures(const Copy *copy, MwMask asked_for) {
  bool fits = true;
  for (int i = 0; i < copy->from->n_treasures; i++) {
    MwMask own = mw_treasure_places(copy->from->treasures[i]);
    MwBounds bounds = mw_mask_bounds(mw_transfer_mask(copy->transfer, own));
    if (bounds.rows > 0 && !mw_mask_any(mw_mask_minus(own, asked_for)))
      fits &= mw_fixtures_add_treasure(copy->into,
                                       (MwTreasure){bounds.corner, bounds.rows, bounds.cols});
  }
  return fits;
}

static void copy_items(const Copy *copy, MwLayer layer, MwMask left_behind, MwLayout *target) {
  const MwTransfer *transfer = copy->transfer;
  MwMask broken =
      layer == MW_LAYER_CONTENT ? mw_with_whole_cakes(transfer->source, left_behind) : MW_NO_CELLS;
  MW_FOR_EACH_CELL(cell, copy->places)
    target->items[layer][transfer->to[cell]] =
        mw_mask_has(&broken, cell)
            ? mw_blank_item(layer)
            : mw_turn_item(transfer->turn, transfer->source->items[layer][cell]);
}

MwParts mw_transfer(const MwTransfer *transfer, MwParts parts, MwMask places, MwLayout *target) {
  static bool (*const copiers[MW_N_FIXTURES])(const Copy *) = {
      [MW_FIXTURE_FLOW] = copy_flows,       [MW_FIXTURE_CONVEYOR] = copy_conveyors,
      [MW_FIXTURE_PORTAL] = copy_portals,   [MW_FIXTURE_WALL] = copy_walls,
      [MW_FIXTURE_SPAWNER] = copy_spawners, [MW_FIXTURE_SCRIPT] = copy_scripts,
      [MW_FIXTURE_EXIT] = copy_exits,
  };
  Copy copy = {transfer, &transfer->source->fixtures, &target->fixtures};
  MW_FOR_EACH_CELL(cell, places)
    mw_mask_set(&copy.places, cell, transfer->to[cell] != MW_NO_CELL);

  MwParts full = 0;
  for (MwLayer layer = 0; layer < MW_N_LAYERS; layer++)
    if (parts & MW_LAYER_PART(layer))
      copy_items(&copy, layer, mw_mask_minus(places, copy.places), target);
  for (MwFixture fixture = 0; fixture < MW_N_FIXTURES; fixture++)
    if ((parts & MW_FIXTURE_PART(fixture)) && !copiers[fixture](&copy))
      full |= MW_FIXTURE_PART(fixture);
  if ((parts & MW_TREASURE_PART) && !copy_treasures(&copy, places))
    full |= MW_TREASURE_PART;
  return full;
}
