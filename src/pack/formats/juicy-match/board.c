#include "pack/formats/juicy-match/board.h"

#include "pack/level-keys.h"
#include "pack/things/table.h"

#include <glib/gi18n.h>

/* In every layer, "e" is nothing. These letters choose the border that a cell is drawn with. */
#define BORDERS "nudlrqwastbzxhvo"
#define BORDERS_OF_ANY_CASE BORDERS "NUDLRQWASTBZXHVO"

#define TILES "pnwhsloRCEIcdx12367890"

enum {
  NOTHING = 'e',
  CANDY_LAYERS = 2,
  GENERATOR_CHANCE = 8, /* percent; the game makes every twelfth piece special */
};

typedef struct {
  MwField field;
  MwMask marked; /* the places that are not "e" */
  char at[MW_MAX_CELLS];
} Layer;

/* Spaces and line breaks do not count. An absent layer, or one with a fault, marks no place.
 * `letters` is NULL if any will do. */
static Layer read_layer(const MwField *level, const char *key, const char *letters,
                        const MwLayout *layout) {
  Layer none = {mw_field_member(level, key)}, layer = none;
  int count = 0, n_places = layout->rows * layout->cols;
  for (const char *c = mw_field_optional_text(layer.field); *c; c = g_utf8_next_char(c)) {
    if (g_ascii_isspace(*c) || count++ >= n_places)
      continue;
    MwCell cell = mw_cell((count - 1) / layout->cols, (count - 1) % layout->cols);
    if (*c != NOTHING && letters && !strchr(letters, *c)) {
      mw_field_fail(layer.field, _("The character “%.*s” in row %d, column %d is unknown."),
                    (int)(g_utf8_next_char(c) - c), c, mw_row(cell), mw_col(cell));
      return none;
    }
    layer.at[cell] = *c;
    mw_mask_set(&layer.marked, cell, *c != NOTHING);
  }
  if (!layer.field.node || count == n_places)
    return layer;
  mw_field_fail(layer.field, _("The number of characters is %d, but a board of %d by %d needs %d."),
                count, layout->rows, layout->cols, n_places);
  return none;
}

MwThing mw_juicy_candy(MwLayout *layout) {
  MwRecipe recipe = mw_things_recipe(&mw_built_ins, MW_CRATE);
  recipe.name = "Candy";
  recipe.token = "Cd";
  recipe.layers = CANDY_LAYERS;
  recipe.tint = 0x62c462;
  recipe.emblem = MW_EMBLEM_HEART;
  return mw_things_require(&layout->things, &recipe);
}

static MwThing sand(MwLayout *layout) {
  MwRecipe recipe = mw_things_recipe(&mw_built_ins, MW_JELLY);
  recipe.name = "Sand";
  recipe.token = "Sd";
  recipe.tint = 0xd9b36c;
  return mw_things_require(&layout->things, &recipe);
}

static gboolean is_pie_digit(char tile) {
  return tile >= '6' && tile <= '9';
}

/* A pie has its digit at the bottom right, and "0" in its other cells. */
static int pie_layers(const Layer *tiles, MwCell cell) {
  char digit = tiles->at[cell];
  MW_FOR_EACH_CELL(corner, mw_mask_and(mw_mask_rectangle(cell, 2, 2), tiles->marked))
    if (!is_pie_digit(digit))
      digit = tiles->at[corner];
  return is_pie_digit(digit) ? digit - '5' : 1;
}

static MwItem content_at(const Layer *tiles, MwCell cell, MwLayout *layout) {
  static const struct {
    char tile;
    MwThing thing;
    MwColor color;
  } simple[] = {
      {'p', MW_HOLE},
      {'w', MW_NOTHING},
      {'n', MW_PIECE, MW_NO_COLOR},
      {'h', MW_PIECE, MW_JUICY_CHERRY},
      {'s', MW_PIECE, MW_JUICY_STRAWBERRY},
      {'l', MW_PIECE, MW_JUICY_LEMON},
      {'o', MW_PIECE, MW_JUICY_COCONUT},
      {'R', MW_STRIPED_ROW, MW_NO_COLOR},
      {'C', MW_STRIPED_COLUMN, MW_NO_COLOR},
      {'E', MW_WRAPPED, MW_NO_COLOR},
      {'I', MW_COLOR_BOMB},
      {'c', MW_CRATE},
      {'x', MW_INGREDIENT},
  };
  char tile = tiles->at[cell];
  for (gsize i = 0; i < G_N_ELEMENTS(simple); i++)
    if (simple[i].tile == tile)
      return mw_colored(simple[i].thing, simple[i].color);
  if (tile == 'd')
    return mw_layered(mw_juicy_candy(layout), CANDY_LAYERS);
  if (tile == '0' || is_pie_digit(tile))
    return mw_layered(MW_CAKE, pie_layers(tiles, cell));
  return g_ascii_isdigit(tile) ? mw_layered(MW_FROSTING, tile - '0') : mw_item(MW_GAP);
}

static void read_tiles(const MwField *level, MwLayout *layout) {
  Layer tiles = read_layer(level, "tile", TILES, layout);
  mw_field_text(tiles.field); /* the one layer that is required */
  MW_FOR_EACH_IN_LAYOUT(cell, layout)
    layout->items[MW_LAYER_CONTENT][cell] = content_at(&tiles, cell, layout);
}

static void place_floor(const Layer *floor, MwCell cell, MwThing thing, MwLayout *layout) {
  int layers = g_ascii_isupper(floor->at[cell]) ? 2 : 1;
  mw_place_item(floor->field, layout, cell, MW_LAYER_FLOOR, mw_layered(thing, layers));
}

static void read_ice_and_sand(const MwField *level, MwLayout *layout, MwJuicyExtras *extras) {
  Layer ice = read_layer(level, "ices", BORDERS_OF_ANY_CASE, layout);
  Layer sands = read_layer(level, "sand", BORDERS_OF_ANY_CASE, layout);
  MW_FOR_EACH_CELL(cell, ice.marked)
    place_floor(&ice, cell, MW_JELLY, layout);
  MW_FOR_EACH_CELL(cell, mw_mask_minus(sands.marked, ice.marked))
    place_floor(&sands, cell, sand(layout), layout);
  extras->lost_sand = mw_mask_meets(ice.marked, sands.marked);
}

static void read_honey(const MwField *level, MwLayout *layout, MwJuicyExtras *extras) {
  Layer honey = read_layer(level, "hone", BORDERS_OF_ANY_CASE, layout);
  MW_FOR_EACH_CELL(cell, honey.marked)
    if (g_ascii_isupper(honey.at[cell]))
      mw_place_item(honey.field, layout, cell, MW_LAYER_GROUND, mw_item(MW_JAM));
  extras->honey_area = honey.marked;
}

static void read_locks(const MwField *level, MwLayout *layout) {
  Layer locks = read_layer(level, "lock", "X", layout);
  MW_FOR_EACH_CELL(cell, locks.marked)
    mw_place_item(locks.field, layout, cell, MW_LAYER_COVER, mw_item(MW_LOCK));
}

static MwTreasure shell_at(MwCell corner, char letter) {
  if (letter == 'M')
    return (MwTreasure){corner, 2, 2};
  return (MwTreasure){corner, letter == 'H' ? 1 : 3, letter == 'V' ? 1 : 3};
}

static void read_shells(const MwField *level, MwLayout *layout, MwJuicyExtras *extras) {
  Layer shells = read_layer(level, "shel", "VHML", layout);
  MwFixtures *fixtures = &layout->fixtures;
  MW_FOR_EACH_IN_LAYOUT(cell, layout) {
    if (!mw_mask_has(&shells.marked, cell))
      continue;
    MwTreasure shell = shell_at(cell, shells.at[cell]);
    if (mw_row(cell) + shell.rows > layout->rows || mw_col(cell) + shell.cols > layout->cols)
      mw_field_fail(shells.field, _("The shell in row %d, column %d reaches past the board."),
                    mw_row(cell), mw_col(cell));
    else if (mw_mask_meets(mw_treasure_places(shell), mw_fixtures_find_treasures(fixtures)) ||
             !mw_fixtures_add_treasure(fixtures, shell))
      extras->lost_shell = TRUE;
  }
}

/* Where new pieces enter a column; MW_NO_CELL if a gap closes it. */
static MwCell entrance_of(const MwLayout *layout, int col) {
  int row = 0;
  while (row < layout->rows - 1 && mw_layout_content(layout, mw_cell(row, col)).thing == MW_HOLE)
    row++;
  return mw_layout_is_cell(layout, mw_cell(row, col)) ? mw_cell(row, col) : MW_NO_CELL;
}

static MwSpawner spawner_for(char letter) {
  MwSpawner spawner = {.chance = GENERATOR_CHANCE};
  if (letter == 'R' || letter == 'M')
    spawner.items[spawner.n_items++] = mw_item(MW_STRIPED_ROW);
  if (letter == 'C' || letter == 'M')
    spawner.items[spawner.n_items++] = mw_item(MW_STRIPED_COLUMN);
  if (letter == 'E')
    spawner.items[spawner.n_items++] = mw_item(MW_WRAPPED);
  return spawner;
}

/* A generator acts on the pieces that enter its column, whichever row it is drawn in. */
static void read_generators(const MwField *level, MwLayout *layout, MwJuicyExtras *extras) {
  static const char kinds[] = "RCME";
  Layer generators = read_layer(level, "gene", kinds, layout);
  MwMask taken = MW_NO_CELLS;
  for (const char *kind = kinds; *kind; kind++) {
    MwSpawner spawner = spawner_for(*kind);
    MW_FOR_EACH_CELL(cell, generators.marked) {
      MwCell entrance = entrance_of(layout, mw_col(cell));
      if (generators.at[cell] == *kind && entrance != MW_NO_CELL && !mw_mask_has(&taken, entrance))
        mw_mask_add(&spawner.cells, entrance);
    }
    if (mw_mask_any(spawner.cells))
      mw_fixtures_add_spawner(&layout->fixtures, &spawner);
    taken = mw_mask_or(taken, spawner.cells);
  }
  extras->lost_generator = mw_mask_count(taken) < mw_mask_count(generators.marked);
}

/* The layer marks the cells that are dimmed. */
static MwMask read_tutorial_cells(const MwField *level, const MwLayout *layout) {
  Layer dimmed = read_layer(level, "tuto", NULL, layout);
  return dimmed.field.node ? mw_mask_minus(mw_layout_cells(layout), dimmed.marked) : MW_NO_CELLS;
}

MwJuicyExtras mw_juicy_read_board(const MwField *level, MwLayout *layout) {
  const MwThings *things = layout->things;
  int rows = mw_field_int(mw_field_member(level, "row"), 1, MW_MAX_SIZE);
  int cols = mw_field_int(mw_field_member(level, "column"), 1, MW_MAX_SIZE);
  mw_layout_init(layout, rows, cols);
  layout->things = things;

  MwJuicyExtras extras = {0};
  read_tiles(level, layout);
  read_layer(level, "grid", BORDERS, layout); /* only the board's backdrop */
  read_ice_and_sand(level, layout, &extras);
  read_honey(level, layout, &extras);
  read_locks(level, layout);
  read_shells(level, layout, &extras);
  read_generators(level, layout, &extras);
  layout->fixtures.exits = read_layer(level, "entr", "A", layout).marked;
  extras.tutorial_cells = read_tutorial_cells(level, layout);
  return extras;
}
