#include "engine/random-fixtures.h"

#include "engine/dice.h"
#include "engine/paint.h"
#include "engine/random-items.h"

typedef struct {
  int top, left, bottom, right;
} Box;

MwCell random_place(GRand *rand, const MwLayout *layout) {
  int row = between(rand, 0, layout->rows - 1);
  return mw_cell(row, between(rand, 0, layout->cols - 1));
}

static MwCell random_place_in_row(GRand *rand, const MwLayout *layout, int row) {
  return mw_cell(row, between(rand, 0, layout->cols - 1));
}

static MwDirection random_direction(GRand *rand) {
  return between(rand, 0, MW_N_DIRECTIONS - 1);
}

static Box whole_board(const MwLayout *layout) {
  return (Box){0, 0, layout->rows - 1, layout->cols - 1};
}

static Box random_box(GRand *rand, const MwLayout *layout) {
  MwCell a = random_place(rand, layout);
  MwCell b = random_place(rand, layout);
  return (Box){MIN(mw_row(a), mw_row(b)), MIN(mw_col(a), mw_col(b)), MAX(mw_row(a), mw_row(b)),
               MAX(mw_col(a), mw_col(b))};
}

static MwMask places_of(Box box) {
  return mw_mask_rectangle(mw_cell(box.top, box.left), box.bottom - box.top + 1,
                           box.right - box.left + 1);
}

static MwMask rim_of(Box box) {
  if (box.bottom - box.top < 2 || box.right - box.left < 2)
    return places_of(box);
  Box inside = {box.top + 1, box.left + 1, box.bottom - 1, box.right - 1};
  return mw_mask_minus(places_of(box), places_of(inside));
}

static MwDirection clockwise(Box box, MwCell cell) {
  if (mw_row(cell) == box.top && mw_col(cell) < box.right)
    return MW_RIGHT;
  if (mw_col(cell) == box.right && mw_row(cell) < box.bottom)
    return MW_DOWN;
  return mw_row(cell) == box.bottom && mw_col(cell) > box.left ? MW_LEFT : MW_UP;
}

/* Whole boards that fall another way, and parts that merge with the rest or meet it head-on. */
static void add_even_flow(GRand *rand, MwLevel *level) {
  MwLayout *layout = &level->layout;
  Box box = chance(rand, 35) ? whole_board(layout) : random_box(rand, layout);
  MwDirection direction = random_direction(rand);
  MW_FOR_EACH_CELL(cell, places_of(box))
    layout->fixtures.flows[cell] = direction;
}

static void add_snake(GRand *rand, MwLevel *level) {
  MwLayout *layout = &level->layout;
  Box box = chance(rand, 50) ? whole_board(layout) : random_box(rand, layout);
  MW_FOR_EACH_CELL(cell, places_of(box)) {
    bool rightward = (mw_row(cell) - box.top) % 2 == 0;
    bool turns = mw_col(cell) == (rightward ? box.right : box.left);
    layout->fixtures.flows[cell] = turns ? MW_DOWN : rightward ? MW_RIGHT : MW_LEFT;
  }
}

static void add_flow_circle(GRand *rand, MwLevel *level) {
  Box box = random_box(rand, &level->layout);
  MW_FOR_EACH_CELL(cell, rim_of(box))
    level->layout.fixtures.flows[cell] = clockwise(box, cell);
}

static void add_stray_flow(GRand *rand, MwLevel *level) {
  MwCell cell = random_place(rand, &level->layout);
  level->layout.fixtures.flows[cell] = random_direction(rand);
}

static void add_conveyor_ring(GRand *rand, MwLevel *level) {
  Box box = random_box(rand, &level->layout);
  bool whole = chance(rand, 85);
  MW_FOR_EACH_CELL(cell, rim_of(box)) {
    if (whole)
      mw_layout_make_cell(&level->layout, cell);
    mw_fixtures_set_conveyor(&level->layout.fixtures, cell, clockwise(box, cell));
  }
}

/* From edge to edge, so that it wraps, and holes part it into stretches that wrap. */
static void add_conveyor_line(GRand *rand, MwLevel *level) {
  MwDirection direction = random_direction(rand);
  MwCell through = random_place(rand, &level->layout);
  Box box = chance(rand, 85) ? whole_board(&level->layout) : random_box(rand, &level->layout);
  if (mw_is_sideways(direction))
    box.top = box.bottom = mw_row(through);
  else
    box.left = box.right = mw_col(through);
  MW_FOR_EACH_CELL(cell, places_of(box))
    mw_fixtures_set_conveyor(&level->layout.fixtures, cell, direction);
}

static void add_stray_conveyor(GRand *rand, MwLevel *level) {
  MwCell cell = random_place(rand, &level->layout);
  mw_fixtures_set_conveyor(&level->layout.fixtures, cell, random_direction(rand));
}

/* Half of them lead from the bottom to the top, where several soon make a circle. */
static void add_portal(GRand *rand, MwLevel *level) {
  MwLayout *layout = &level->layout;
  bool at_edges = chance(rand, 50);
  MwCell from =
      at_edges ? random_place_in_row(rand, layout, layout->rows - 1) : random_place(rand, layout);
  MwCell to = at_edges ? random_place_in_row(rand, layout, 0) : random_place(rand, layout);
  mw_fixtures_add_portal(&layout->fixtures, from, to);
}

static void add_wall(GRand *rand, MwLevel *level) {
  MwCell cell = random_place(rand, &level->layout);
  MwCell neighbor = mw_cell_step(cell, random_direction(rand));
  if (mw_layout_contains(&level->layout, neighbor))
    mw_links_set(&level->layout.fixtures.walls, cell, neighbor, true);
}

static void add_exits(GRand *rand, MwLevel *level) {
  MwLayout *layout = &level->layout;
  Box box = chance(rand, 50) ? whole_board(layout) : random_box(rand, layout);
  box.top = box.bottom;
  layout->fixtures.exits = mw_mask_or(layout->fixtures.exits, places_of(box));
}

/* Mostly in the top row, where it is likely to be a source. */
static MwCell random_entry(GRand *rand, const MwLayout *layout) {
  return chance(rand, 75) ? random_place_in_row(rand, layout, 0) : random_place(rand, layout);
}

static void add_spawner(GRand *rand, MwLevel *level) {
  MwSpawner spawner = {0};
  for (int n = between(rand, 1, 4); n > 0; n--)
    mw_mask_add(&spawner.cells, random_entry(rand, &level->layout));
  spawner.n_items = chance(rand, 5) ? MW_MAX_SPAWNER_ITEMS : sometimes_up_to(rand, 97, 2);
  for (int i = 0; i < spawner.n_items; i++)
    spawner.items[i] = random_supplied_item(rand, level);
  spawner.chance = chance(rand, 35) ? 100 : sometimes_up_to(rand, 85, 60);
  spawner.interval = sometimes_up_to(rand, 40, 4);
  spawner.total = sometimes_up_to(rand, 40, 8);
  spawner.least = sometimes_up_to(rand, 35, 3);
  spawner.most = sometimes_up_to(rand, 50, 6);
  mw_fixtures_add_spawner(&level->layout.fixtures, &spawner);
}

static void add_script(GRand *rand, MwLevel *level) {
  MwScriptedRefill script = {.cell = random_entry(rand, &level->layout)};
  script.length = between(rand, 1, chance(rand, 10) ? MW_MAX_SCRIPT_LENGTH : 6);
  for (int i = 0; i < script.length; i++)
    script.items[i] = chance(rand, 60) ? random_item_of(rand, level, MW_PIECE, 80)
                                       : random_supplied_item(rand, level);
  mw_fixtures_add_script(&level->layout.fixtures, &script);
}

/* Mostly under jelly, or it would be collected before the first move. */
static void add_treasure(GRand *rand, MwLevel *level) {
  MwLayout *layout = &level->layout;
  MwTreasure treasure = {.corner = random_place(rand, layout)};
  treasure.rows = between(rand, 1, MIN(3, layout->rows - mw_row(treasure.corner)));
  treasure.cols = between(rand, 1, MIN(3, layout->cols - mw_col(treasure.corner)));
  mw_fixtures_add_treasure(&layout->fixtures, treasure);
  MW_FOR_EACH_CELL(cell, mw_treasure_places(treasure)) {
    MwItem *floor = &layout->items[MW_LAYER_FLOOR][cell];
    if (mw_layout_is_cell(layout, cell) && floor->thing == MW_NOTHING && chance(rand, 75))
      *floor = mw_item(MW_JELLY);
  }
}

static const struct {
  void (*add)(GRand *rand, MwLevel *level);
  int frequency; /* percent of the level's own */
  int most;
} builders[] = {
    {add_even_flow, 70, 3},      {add_snake, 25, 1},         {add_flow_circle, 15, 1},
    {add_stray_flow, 30, 6},     {add_conveyor_ring, 50, 2}, {add_conveyor_line, 50, 3},
    {add_stray_conveyor, 15, 4}, {add_portal, 100, 5},       {add_wall, 100, 14},
    {add_exits, 170, 2},         {add_spawner, 130, 3},      {add_script, 90, 4},
    {add_treasure, 80, 4},
};

static void remove_fixtures_off_cells(MwLayout *layout) {
  MwMask others = mw_mask_minus(mw_layout_places(layout), mw_layout_cells(layout));
  for (MwFixture fixture = 0; fixture < MW_N_FIXTURES; fixture++)
    if (fixture != MW_FIXTURE_WALL)
      mw_fixtures_remove(&layout->fixtures, fixture, others);
}

void add_random_fixtures(GRand *rand, MwLevel *level, int percent) {
  for (size_t i = 0; i < G_N_ELEMENTS(builders); i++) {
    int count = sometimes_up_to(rand, percent * builders[i].frequency / 100, builders[i].most);
    while (count-- > 0)
      builders[i].add(rand, level);
  }
  /* A file may have fixtures on holes and gaps, and the rules must ignore them. */
  if (chance(rand, 80))
    remove_fixtures_off_cells(&level->layout);
}
