#include "pack/formats/portable-board.h"

#include "engine/cakes.h"
#include "pack/dialect.h"
#include "pack/level-keys.h"
#include "pack/things/keys.h"
#include "pack/things/recipes.h"
#include "pack/unknown.h"

#include <glib/gi18n.h>

/* Contents first. Each has two keys: its name, and that with "Layers". */
static const MwLayer cell_layers[MW_N_LAYERS] = {MW_LAYER_CONTENT, MW_LAYER_FLOOR, MW_LAYER_COVER,
                                                 MW_LAYER_GROUND};
static const char *const layers_keys[MW_N_LAYERS] = {[MW_LAYER_CONTENT] = "contentLayers",
                                                     [MW_LAYER_FLOOR] = "floorLayers",
                                                     [MW_LAYER_COVER] = "coverLayers",
                                                     [MW_LAYER_GROUND] = "groundLayers"};

enum { NO_CONVEYOR = MW_N_DIRECTIONS };

static const char *const directions[] = {[MW_DOWN] = "down",
                                         [MW_UP] = "up",
                                         [MW_LEFT] = "left",
                                         [MW_RIGHT] = "right",
                                         [NO_CONVEYOR] = MW_NONE};

static const char *kind_name(const MwThings *things, MwThing thing, MwLayer layer) {
  return thing == MW_NOTHING && layer != MW_LAYER_CONTENT ? MW_NONE : mw_thing(things, thing)->name;
}

const char *mw_portable_direction(MwDirection direction) {
  return directions[direction];
}

/* Items */

const char *mw_portable_color(const MwThings *things, MwItem item) {
  return mw_thing_is(things, item.thing, MW_COLORED) ? mw_color_info(item.color)->name : MW_NONE;
}

static void print_item(MwPrinter *printer, const MwThings *things, MwItem item, MwLayer layer) {
  mw_print_string(printer, mw_layer_name(layer), kind_name(things, item.thing, layer));
  mw_print_int(printer, layers_keys[layer], item.layers);
  if (layer == MW_LAYER_CONTENT)
    mw_print_string(printer, "color", mw_portable_color(things, item));
}

void mw_print_portable_items(MwPrinter *printer, const MwThings *things,
                             const MwItem items[MW_N_LAYERS]) {
  for (int i = 0; i < MW_N_LAYERS; i++)
    print_item(printer, things, items[cell_layers[i]], cell_layers[i]);
}

static MwThing read_kind(MwField field, const MwThings *things, MwLayer layer) {
  const char *names[MW_MAX_THINGS] = {[MW_NOTHING] = kind_name(things, MW_NOTHING, layer)};
  MW_FOR_EACH_THING(thing, things)
    if (mw_thing(things, thing)->layer == layer &&
        !mw_thing_is(things, thing, MW_PLAY_ONLY | MW_RECTANGLE))
      names[thing] = kind_name(things, thing, layer);
  return mw_field_choice(field, names, things->count);
}

static MwItem read_item(const MwField *object, const MwThings *things, MwLayer layer) {
  MwThing thing = read_kind(mw_field_member(object, mw_layer_name(layer)), things, layer);
  int layers = mw_field_int(mw_field_member(object, layers_keys[layer]), thing != MW_NOTHING,
                            mw_thing(things, thing)->max_layers);
  MwItem item = mw_layered(thing, layers);
  MwField color = mw_field_member(object, "color");
  if (mw_thing_is(things, thing, MW_COLORED))
    item.color = mw_read_color(color, MW_NO_COLOR);
  return item;
}

/* The dialect, in which a cell is its position in `cells` */

int mw_portable_position(const MwLayout *layout, MwCell cell) {
  return mw_row(cell) * layout->cols + mw_col(cell);
}

static void print_position(MwPrinter *printer, const char *key, const MwLayout *layout,
                           MwCell cell) {
  mw_print_int(printer, key, mw_portable_position(layout, cell));
}

static MwCell read_position(MwField field, const MwLayout *layout) {
  int position = mw_field_int(field, 0, layout->rows * layout->cols - 1);
  return mw_cell(position / layout->cols, position % layout->cols);
}

static void print_spot(MwPrinter *printer, const MwLayout *layout, MwCell cell) {
  mw_print_object(printer, NULL, MW_ONE_LINE);
  print_position(printer, "cell", layout, cell);
  mw_print_close(printer);
}

static MwCell read_spot(MwField field, const MwLayout *layout) {
  MwCell cell = read_position(mw_field_member(&field, "cell"), layout);
  mw_drop_unknown_keys(&field);
  return cell;
}

static void print_wall(MwPrinter *printer, const MwLayout *layout, MwEdge wall) {
  mw_print_object(printer, NULL, MW_ONE_LINE);
  print_position(printer, "from", layout, wall.a);
  print_position(printer, "to", layout, wall.b);
  mw_print_close(printer);
}

static MwEdge read_wall(MwField field, const MwLayout *layout) {
  MwEdge wall = {read_position(mw_field_member(&field, "from"), layout)};
  wall.b = read_position(mw_field_member(&field, "to"), layout);
  mw_drop_unknown_keys(&field);
  return wall;
}

static void print_content(MwPrinter *printer, const MwThings *things, MwItem item) {
  mw_print_object(printer, NULL, MW_ONE_LINE);
  print_item(printer, things, item, MW_LAYER_CONTENT);
  mw_print_close(printer);
}

static MwItem read_content(MwField field, const MwThings *things) {
  MwItem item = read_item(&field, things, MW_LAYER_CONTENT);
  mw_drop_unknown_keys(&field);
  return item;
}

static const MwDialect dialect = {
    .read_cell = read_position,
    .read_exit = read_spot,
    .read_wall = read_wall,
    .read_content = read_content,
    .print_cell = print_position,
    .print_exit = print_spot,
    .print_wall = print_wall,
    .print_content = print_content,
};

/* Writing */

static void print_things(MwPrinter *printer, const MwLevel *level) {
  const MwThings *things = level->layout.things;
  gboolean needed[MW_MAX_THINGS];
  MW_FOR_EACH_THING(thing, things)
    needed[thing] = mw_thing_is(things, thing, MW_PLAIN | MW_SPECIAL | MW_PLAY_ONLY);
  MW_FOR_EACH_THING(used, things)
    if (mw_level_uses(level, used))
      MW_FOR_EACH_THING(thing, things)
        needed[thing] |= mw_thing_brings(things, used, thing);
  mw_print_array(printer, "things", MW_LINE_EACH);
  MW_FOR_EACH_THING(thing, things)
    if (needed[thing])
      mw_print_thing_in_full(printer, things, thing);
  mw_print_close(printer);
}

static void print_cell(MwPrinter *printer, const MwLayout *layout, MwCell cell) {
  const MwFixtures *fixtures = &layout->fixtures;
  gboolean conveys = mw_mask_has(&fixtures->conveyors, cell);
  MwItem items[MW_N_LAYERS];
  for (MwLayer layer = 0; layer < MW_N_LAYERS; layer++)
    items[layer] = layout->items[layer][cell];
  mw_print_object(printer, NULL, MW_ONE_LINE);
  mw_print_portable_items(printer, layout->things, items);
  mw_print_string(printer, "flow", directions[fixtures->flows[cell]]);
  mw_print_string(printer, "conveyor",
                  directions[conveys ? fixtures->conveyor_directions[cell] : NO_CONVEYOR]);
  mw_print_close(printer);
}

static void print_cakes(MwPrinter *printer, const MwLayout *layout) {
  MwCakes cakes = mw_cakes_find(layout);
  mw_print_array(printer, "cakes", MW_ONE_LINE);
  MW_FOR_EACH_IN_LAYOUT(cell, layout)
    if (mw_mask_has(&cakes.corners, cell))
      print_spot(printer, layout, cell);
  mw_print_close(printer);
}

void mw_print_portable_board(MwPrinter *printer, const MwLevel *level) {
  const MwLayout *layout = &level->layout;
  print_things(printer, level);
  mw_print_int(printer, "rows", layout->rows);
  mw_print_int(printer, "columns", layout->cols);
  mw_print_array(printer, "cells", MW_LINE_EACH);
  MW_FOR_EACH_IN_LAYOUT(cell, layout)
    print_cell(printer, layout, cell);
  mw_print_close(printer);
  print_cakes(printer, layout);
  mw_print_fixtures(printer, &dialect, layout, NULL);
}

/* Reading */

static void read_cell(MwField field, MwCell cell, MwLayout *layout) {
  for (int i = 0; i < MW_N_LAYERS; i++)
    mw_place_item(field, layout, cell, cell_layers[i],
                  read_item(&field, layout->things, cell_layers[i]));
  layout->fixtures.flows[cell] =
      mw_field_choice(mw_field_member(&field, "flow"), directions, MW_N_DIRECTIONS);
  int conveyor =
      mw_field_choice(mw_field_member(&field, "conveyor"), directions, G_N_ELEMENTS(directions));
  if (conveyor != NO_CONVEYOR)
    mw_fixtures_set_conveyor(&layout->fixtures, cell, conveyor);
  mw_drop_unknown_keys(&field);
}

/* They follow from the cells, so a list that says otherwise cannot be kept. */
static void check_cakes(MwField list, const MwLayout *layout) {
  MwMask corners = MW_NO_CELLS;
  for (guint i = 0; i < mw_field_length(list); i++)
    mw_mask_add(&corners, read_spot(mw_field_element(&list, i), layout));
  if (!mw_mask_equal(corners, mw_cakes_find(layout).corners))
    mw_field_warn(list, _("These are not the cakes that the cells make. The cells decide."));
}

void mw_read_portable_board(const MwField *root, MwLayout *layout) {
  int rows = mw_field_int(mw_field_member(root, "rows"), 1, MW_MAX_SIZE);
  int cols = mw_field_int(mw_field_member(root, "columns"), 1, MW_MAX_SIZE);
  MwField cells = mw_field_member(root, "cells");
  if (mw_field_length(cells) != (guint)(rows * cols))
    mw_field_fail(cells, _("The number of cells is %u, but the rows and columns make %d."),
                  mw_field_length(cells), rows * cols);
  mw_layout_init(layout, rows, cols);
  layout->things = mw_read_things_in_full(mw_field_member(root, "things"));
  MW_FOR_EACH_IN_LAYOUT(cell, layout)
    read_cell(mw_field_element(&cells, mw_row(cell) * cols + mw_col(cell)), cell, layout);
  check_cakes(mw_field_member(root, "cakes"), layout);
  mw_read_fixtures(root, &dialect, layout, NULL);
}
