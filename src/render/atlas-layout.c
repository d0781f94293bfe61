#include "render/atlas-layout.h"

#include <math.h>

/* From the top. Those of one cell come first, so that they lie on one grid. */
typedef enum {
  ROW_COLORED, /* and one for each built-in after it */
  ROW_CONTENTS = ROW_COLORED + MW_N_BUILT_INS,
  ROW_TILES_AND_COATS,
  ROW_OWN_THINGS,
  ROW_LEFTOVERS,
  ROW_FLOWS,
  ROW_CONVEYORS,
  ROW_COUNTDOWNS,
  ROW_LARGE,
  ROW_TREASURES,
  ROW_EDGES,
  ROW_GATES,
} Row;

/* With a width of several of these, each color keeps to its columns. */
enum { COLOR_COLUMNS = MW_N_COLORS + 1 };

static Row row_of_thing(const MwThings *things, MwThing thing) {
  if (mw_thing_is(things, thing, MW_LARGE))
    return ROW_LARGE;
  if (mw_thing_is_own(thing))
    return ROW_OWN_THINGS;
  if (mw_thing_is(things, thing, MW_TICKS))
    return ROW_COUNTDOWNS;
  if (mw_thing_is(things, thing, MW_COLORED))
    return (Row)(ROW_COLORED + (int)thing);
  return mw_thing(things, thing)->layer == MW_LAYER_CONTENT ? ROW_CONTENTS : ROW_TILES_AND_COATS;
}

static Row row_of(const MwAtlas *atlas, const MwAtlasSprite *sprite) {
  static const Row rows[MW_N_ATLAS_KINDS] = {
      [MW_ATLAS_TILE] = ROW_TILES_AND_COATS,
      [MW_ATLAS_LEFTOVER] = ROW_LEFTOVERS,
      [MW_ATLAS_TREASURE] = ROW_TREASURES,
      [MW_ATLAS_FLOW] = ROW_FLOWS,
      [MW_ATLAS_FLOW_ARROW] = ROW_FLOWS,
      [MW_ATLAS_CONVEYOR] = ROW_CONVEYORS,
      [MW_ATLAS_CONVEYOR_ARROW] = ROW_CONVEYORS,
      [MW_ATLAS_CONVEYOR_HOOD] = ROW_EDGES,
      [MW_ATLAS_WALL] = ROW_EDGES,
      [MW_ATLAS_SPAWNER] = ROW_EDGES,
      [MW_ATLAS_SCRIPT] = ROW_EDGES,
      [MW_ATLAS_EXIT] = ROW_GATES,
      [MW_ATLAS_PORTAL_FROM] = ROW_GATES,
      [MW_ATLAS_PORTAL_TO] = ROW_GATES,
  };
  bool is_of_thing = sprite->kind == MW_ATLAS_ITEM || sprite->kind == MW_ATLAS_DAB;
  return is_of_thing ? row_of_thing(atlas->things, sprite->item.thing) : rows[sprite->kind];
}

static int compare_rows(gconstpointer first, gconstpointer second, gpointer atlas) {
  const MwAtlasSprite *a = *(MwAtlasSprite *const *)first, *b = *(MwAtlasSprite *const *)second;
  Row row = row_of(atlas, a), other = row_of(atlas, b);
  if (row != other)
    return (int)row - (int)other;
  return row == ROW_COUNTDOWNS ? a->item.layers - b->item.layers : 0;
}

static int compare_heights(gconstpointer a, gconstpointer b) {
  return (*(MwAtlasSprite *const *)b)->height - (*(MwAtlasSprite *const *)a)->height;
}

/* Block compression wants multiples of 4. */
static int in_whole_blocks(int side) {
  return side + (-side & 3);
}

/* Left to right and top to bottom, on a sheet of about that width. False if it gets too large. */
static bool shelve(MwAtlas *atlas, const GPtrArray *order, int width, bool keeps_rows_apart) {
  int x = 0, y = 0;
  atlas->width = atlas->height = 0;
  for (guint i = 0; i < order->len; i++) {
    MwAtlasSprite *sprite = order->pdata[i];
    bool begins_row =
        keeps_rows_apart && i > 0 && row_of(atlas, sprite) != row_of(atlas, order->pdata[i - 1]);
    if (begins_row || x + mw_atlas_padded(sprite->width) > width) {
      x = 0;
      y = atlas->height;
    }
    sprite->x = x + MW_ATLAS_PADDING;
    sprite->y = y + MW_ATLAS_PADDING;
    x += mw_atlas_padded(sprite->width);
    atlas->width = MAX(atlas->width, x);
    atlas->height = MAX(atlas->height, y + mw_atlas_padded(sprite->height));
  }
  atlas->width = in_whole_blocks(atlas->width);
  atlas->height = in_whole_blocks(atlas->height);
  return MAX(atlas->width, atlas->height) <= MW_ATLAS_MAX_SIDE;
}

static bool arrange_for_an_artist(MwAtlas *atlas, GPtrArray *order) {
  int step = COLOR_COLUMNS * mw_atlas_padded(atlas->cell_size);
  g_ptr_array_sort_with_data(order, compare_rows, atlas);
  for (int width = 2 * step; width <= MW_ATLAS_MAX_SIDE; width += step)
    if (shelve(atlas, order, width, true))
      return true;
  return false;
}

static bool arrange_tightly(MwAtlas *atlas, GPtrArray *order) {
  double area = 0;
  for (guint i = 0; i < order->len; i++) {
    const MwAtlasSprite *sprite = order->pdata[i];
    area += (double)mw_atlas_padded(sprite->width) * mw_atlas_padded(sprite->height);
  }
  g_ptr_array_sort(order, compare_heights);
  return shelve(atlas, order, (int)MIN(sqrt(area), MW_ATLAS_MAX_SIDE), false);
}

/* Order is worth the room that it takes, but not smaller sprites. */
bool mw_atlas_arrange(MwAtlas *atlas) {
  g_autoptr(GPtrArray) order = g_ptr_array_new();
  for (guint i = 0; i < atlas->sprites->len; i++)
    g_ptr_array_add(order, &g_array_index(atlas->sprites, MwAtlasSprite, i));
  return arrange_for_an_artist(atlas, order) || arrange_tightly(atlas, order);
}
