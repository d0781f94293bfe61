/* The writing half of dialect.h. */

#include "pack/dialect.h"
#include "pack/unknown.h"

typedef struct {
  MwPrinter *printer;
  const MwDialect *dialect;
  const MwLayout *layout;
  const MwFixtures *fixtures; /* the layout's */
  JsonObject *unknown;
  const char *list; /* the key of the one that is open */
} Writing;

static void print_cell(const Writing *out, const char *key, MwCell cell) {
  out->dialect->print_cell(out->printer, key, out->layout, cell);
}

static void finish(const Writing *out, MwCell cell) {
  mw_close_place(out->printer, out->unknown, mw_fixture_place(out->list, cell).text);
}

static void print_exits(const Writing *out) {
  MW_FOR_EACH_IN_LAYOUT(cell, out->layout)
    if (mw_mask_has(&out->fixtures->exits, cell))
      out->dialect->print_exit(out->printer, out->layout, cell);
}

static void print_portals(const Writing *out) {
  for (int i = 0; i < out->fixtures->n_portals; i++) {
    MwPortal portal = out->fixtures->portals[i];
    mw_print_object(out->printer, NULL, MW_ONE_LINE);
    print_cell(out, "from", portal.from);
    print_cell(out, "to", portal.to);
    finish(out, portal.from);
  }
}

static void print_wall(const Writing *out, const MwMask *walled, MwCell cell, MwDirection side) {
  if (mw_mask_has(walled, cell))
    out->dialect->print_wall(out->printer, out->layout, (MwEdge){cell, mw_cell_step(cell, side)});
}

static void print_walls(const Writing *out) {
  MW_FOR_EACH_IN_LAYOUT(cell, out->layout) {
    print_wall(out, &out->fixtures->walls.right, cell, MW_RIGHT);
    print_wall(out, &out->fixtures->walls.down, cell, MW_DOWN);
  }
}

static void print_treasures(const Writing *out) {
  for (int i = 0; i < out->fixtures->n_treasures; i++) {
    MwTreasure treasure = out->fixtures->treasures[i];
    mw_print_object(out->printer, NULL, MW_ONE_LINE);
    print_cell(out, "cell", treasure.corner);
    mw_print_int(out->printer, "rows", treasure.rows);
    mw_print_int(out->printer, "columns", treasure.cols);
    finish(out, treasure.corner);
  }
}

static void print_items(const Writing *out, const MwItem *items, int count) {
  mw_print_array(out->printer, "things", MW_ONE_LINE);
  for (int i = 0; i < count; i++)
    out->dialect->print_content(out->printer, out->layout->things, items[i]);
  mw_print_close(out->printer);
}

/* Its unknown keys are at the cell that was its first when it was read. */
static MwCell find_place(const Writing *out, const MwSpawner *spawner) {
  MW_FOR_EACH_CELL(cell, spawner->cells)
    if (mw_unknown_at(out->unknown, mw_fixture_place(out->list, cell).text))
      return cell;
  return MW_NO_CELL;
}

static void print_spawner(const Writing *out, const MwSpawner *spawner) {
  mw_print_object(out->printer, NULL, MW_ONE_LINE);
  mw_print_array(out->printer, "cells", MW_ONE_LINE);
  MW_FOR_EACH_IN_LAYOUT(cell, out->layout)
    if (mw_mask_has(&spawner->cells, cell))
      print_cell(out, NULL, cell);
  mw_print_close(out->printer);
  print_items(out, spawner->items, spawner->n_items);
  for (const MwSpawnerNumber *number = mw_spawner_numbers; number->key; number++) {
    int value = G_STRUCT_MEMBER(int, spawner, number->offset);
    if (!out->dialect->terse || value != 0 || number->unsaid != 0)
      mw_print_int(out->printer, number->key, value);
  }
  finish(out, find_place(out, spawner));
}

static void print_spawners(const Writing *out) {
  for (int i = 0; i < out->fixtures->n_spawners; i++)
    print_spawner(out, &out->fixtures->spawners[i]);
}

static void print_scripts(const Writing *out) {
  for (int i = 0; i < out->fixtures->n_scripts; i++) {
    const MwScriptedRefill *script = &out->fixtures->scripts[i];
    mw_print_object(out->printer, NULL, MW_ONE_LINE);
    print_cell(out, "cell", script->cell);
    print_items(out, script->items, script->length);
    finish(out, script->cell);
  }
}

void mw_print_fixtures(MwPrinter *printer, const MwDialect *dialect, const MwLayout *layout,
                       JsonObject *unknown) {
  const MwFixtures *fixtures = &layout->fixtures;
  const struct {
    const char *key;
    void (*print)(const Writing *out);
    gboolean any;
    MwSpread spread;
  } lists[] = {
      {"exits", print_exits, mw_mask_any(fixtures->exits), MW_ONE_LINE},
      {"portals", print_portals, fixtures->n_portals > 0, MW_LINE_EACH},
      {"walls", print_walls, mw_mask_any(mw_links_cells(&fixtures->walls)), MW_LINE_EACH},
      {"treasures", print_treasures, fixtures->n_treasures > 0, MW_LINE_EACH},
      {"spawners", print_spawners, fixtures->n_spawners > 0, MW_LINE_EACH},
      {"scripts", print_scripts, fixtures->n_scripts > 0, MW_LINE_EACH},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(lists); i++) {
    if (dialect->terse && !lists[i].any)
      continue;
    mw_print_array(printer, lists[i].key, lists[i].spread);
    lists[i].print(&(Writing){printer, dialect, layout, fixtures, unknown, lists[i].key});
    mw_print_close(printer);
  }
}
