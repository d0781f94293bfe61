/* The reading half of dialect.h. */

#include "engine/move.h"
#include "pack/dialect.h"
#include "pack/unknown.h"

#include <glib/gi18n.h>

const MwSpawnerNumber mw_spawner_numbers[] = {
    {"chance", offsetof(MwSpawner, chance), 100, .unsaid = 100},
    {"interval", offsetof(MwSpawner, interval), MW_MAX_SPAWNER_AMOUNT},
    {"total", offsetof(MwSpawner, total), MW_MAX_SPAWNER_AMOUNT},
    {"least", offsetof(MwSpawner, least), MW_MAX_CELLS},
    {"most", offsetof(MwSpawner, most), MW_MAX_CELLS},
    {NULL},
};

typedef struct {
  const MwDialect *dialect;
  MwLayout *layout;
  MwFixtures *fixtures; /* the layout's */
  JsonObject **unknown;
} Reading;

/* 0 on a fault. */
static int length_up_to(MwField list, int most) {
  guint length = mw_field_length(list);
  if (length <= (guint)most)
    return (int)length;
  mw_field_fail(list, _("The length of this list is %u, but the most is %d."), length, most);
  return 0;
}

static MwCell read_cell(const Reading *in, const MwField *object, const char *key) {
  return in->dialect->read_cell(mw_field_member(object, key), in->layout);
}

static void finish(const Reading *in, const MwField *object, MwCell cell) {
  mw_keep_unknown(object, mw_fixture_place(object->parent->key, cell).text, in->unknown);
}

static void add_once(MwField field, MwMask *cells, MwCell cell) {
  if (mw_mask_has(cells, cell))
    mw_field_fail(field, _("The cell %s is given twice."), mw_cell_notation(cell).text);
  mw_mask_add(cells, cell);
}

static void read_exit(const Reading *in, const MwField *field) {
  add_once(*field, &in->fixtures->exits, in->dialect->read_exit(*field, in->layout));
}

static void read_portal(const Reading *in, const MwField *field) {
  MwCell from = read_cell(in, field, "from");
  if (mw_fixtures_portal_at(in->fixtures, from) >= 0)
    mw_field_fail(*field, _("An earlier portal leads from %s too."), mw_cell_notation(from).text);
  mw_fixtures_add_portal(in->fixtures, from, read_cell(in, field, "to"));
  finish(in, field, from);
}

static void read_wall(const Reading *in, const MwField *field) {
  MwEdge wall = in->dialect->read_wall(*field, in->layout);
  MwNotation from = mw_cell_notation(wall.a), to = mw_cell_notation(wall.b);
  if (!mw_cells_touch(wall.a, wall.b))
    mw_field_fail(*field, _("A wall stands between neighbors, and %s and %s are not."), from.text,
                  to.text);
  else if (mw_links_has(&in->fixtures->walls, wall.a, wall.b))
    mw_field_fail(*field, _("The wall between %s and %s is given twice."), from.text, to.text);
  else
    mw_links_set(&in->fixtures->walls, wall.a, wall.b, true);
}

static void read_treasure(const Reading *in, const MwField *field) {
  MwTreasure treasure = {read_cell(in, field, "cell")};
  treasure.rows = mw_field_int(mw_field_member(field, "rows"), 1, MW_MAX_SIZE);
  treasure.cols = mw_field_int(mw_field_member(field, "columns"), 1, MW_MAX_SIZE);
  MwCell last = mw_cell_offset(treasure.corner, treasure.rows - 1, treasure.cols - 1);
  MwMask shared =
      mw_mask_and(mw_treasure_places(treasure), mw_fixtures_find_treasures(in->fixtures));
  if (!mw_layout_contains(in->layout, last))
    mw_field_fail(*field, _("This treasure reaches past the edge of the board."));
  else if (mw_mask_any(shared))
    mw_field_fail(*field, _("An earlier treasure lies at %s too."),
                  mw_cell_notation(mw_mask_first_read(shared)).text);
  else
    mw_fixtures_add_treasure(in->fixtures, treasure);
  finish(in, field, treasure.corner);
}

/* Returns how many there are. */
static int read_items(const Reading *in, const MwField *owner, MwItem *items, int most) {
  MwField list = mw_field_member(owner, "things");
  int count = length_up_to(list, most);
  for (int i = 0; i < count; i++) {
    MwField field = mw_field_element(&list, i);
    items[i] = in->dialect->read_content(field, in->layout->things);
    if (mw_thing_is(in->layout->things, items[i].thing, MW_VACANT | MW_NOT_A_CELL))
      mw_field_fail(field, _("An empty cell, a hole or a gap cannot enter the board."));
  }
  return count;
}

static MwMask read_spawner_cells(const Reading *in, MwField list) {
  MwMask cells = MW_NO_CELLS;
  if (mw_field_length(list) == 0)
    mw_field_fail(list, _("A spawner needs at least one cell."));
  for (guint i = 0; i < mw_field_length(list); i++) {
    MwField field = mw_field_element(&list, i);
    MwCell cell = in->dialect->read_cell(field, in->layout);
    if (mw_fixtures_spawner_at(in->fixtures, cell) >= 0)
      mw_field_fail(field, _("An earlier spawner has the cell %s too."),
                    mw_cell_notation(cell).text);
    add_once(field, &cells, cell);
  }
  return cells;
}

static void read_spawner(const Reading *in, const MwField *field) {
  MwSpawner spawner = {read_spawner_cells(in, mw_field_member(field, "cells"))};
  spawner.n_items = read_items(in, field, spawner.items, MW_MAX_SPAWNER_ITEMS);
  for (const MwSpawnerNumber *number = mw_spawner_numbers; number->key; number++) {
    MwField value = mw_field_member(field, number->key);
    G_STRUCT_MEMBER(int, &spawner, number->offset) =
        !value.node && in->dialect->terse ? number->unsaid : mw_field_int(value, 0, number->max);
  }
  mw_fixtures_add_spawner(in->fixtures, &spawner);
  finish(in, field, mw_mask_first(&spawner.cells));
}

static void read_script(const Reading *in, const MwField *field) {
  MwScriptedRefill script = {read_cell(in, field, "cell")};
  if (mw_fixtures_script_at(in->fixtures, script.cell) >= 0)
    mw_field_fail(*field, _("An earlier script has the cell %s too."),
                  mw_cell_notation(script.cell).text);
  script.length = read_items(in, field, script.items, MW_MAX_SCRIPT_LENGTH);
  mw_fixtures_add_script(in->fixtures, &script);
  finish(in, field, script.cell);
}

static const struct {
  const char *key;
  void (*read)(const Reading *in, const MwField *field);
  int most;
} lists[] = {
    {"exits", read_exit, MW_MAX_CELLS},          {"portals", read_portal, MW_MAX_CELLS},
    {"walls", read_wall, 2 * MW_MAX_CELLS},      {"treasures", read_treasure, MW_MAX_TREASURES},
    {"spawners", read_spawner, MW_MAX_SPAWNERS}, {"scripts", read_script, MW_MAX_SCRIPTS},
};

void mw_read_fixtures(const MwField *level, const MwDialect *dialect, MwLayout *layout,
                      JsonObject **unknown) {
  Reading in = {dialect, layout, &layout->fixtures, unknown};
  for (gsize i = 0; i < G_N_ELEMENTS(lists); i++) {
    MwField list = mw_field_member(level, lists[i].key);
    int count = !list.node && dialect->terse ? 0 : length_up_to(list, lists[i].most);
    for (int index = 0; index < count; index++) {
      MwField element = mw_field_element(&list, index);
      lists[i].read(&in, &element);
    }
  }
}
