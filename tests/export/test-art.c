/* The sprite sheet has whatever a level can show, where its index says. */

#include "export/art.h"
#include "export/theming.h"
#include "pack/random-packs.h"
#include "render/atlas.h"
#include "render/painter.h"

typedef struct {
  int x, y, width, height;
} Box;

static GHashTable *sprites_by_name(JsonObject *atlas) {
  GHashTable *sprites = g_hash_table_new(g_str_hash, g_str_equal);
  for (guint i = 0; i < length_of(atlas, "sprites"); i++) {
    JsonObject *sprite = element_of(atlas, "sprites", i);
    g_assert_true(g_hash_table_insert(sprites, (char *)text_of(sprite, "name"), sprite));
  }
  return sprites;
}

G_GNUC_PRINTF(2, 3) static JsonObject *find(GHashTable *sprites, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *name = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  JsonObject *sprite = g_hash_table_lookup(sprites, name);
  if (!sprite)
    g_error("There is no sprite %s", name);
  return sprite;
}

static Box box_of(JsonObject *sprite, int grow) {
  return (Box){int_of(sprite, "x") - grow, int_of(sprite, "y") - grow,
               int_of(sprite, "width") + 2 * grow, int_of(sprite, "height") + 2 * grow};
}

static void assert_well_packed(JsonObject *atlas) {
  int width = int_of(atlas, "width"), height = int_of(atlas, "height");
  g_assert_cmpint(MAX(width, height), <=, MW_ATLAS_MAX_SIDE);
  g_assert_cmpint((width | height) % 4, ==, 0);
  cairo_region_t *taken = cairo_region_create();
  for (guint i = 0; i < length_of(atlas, "sprites"); i++) {
    Box box = box_of(element_of(atlas, "sprites", i), int_of(atlas, "padding"));
    cairo_rectangle_int_t area = {box.x, box.y, box.width, box.height};
    g_assert_true(box.x >= 0 && box.x + box.width <= width);
    g_assert_true(box.y >= 0 && box.y + box.height <= height);
    g_assert_cmpint(cairo_region_contains_rectangle(taken, &area), ==, CAIRO_REGION_OVERLAP_OUT);
    cairo_region_union_rectangle(taken, &area);
  }
  cairo_region_destroy(taken);
}

/* Without the picture, which takes a second to draw. */
static JsonObject *index_for(const MwPack *pack) {
  JsonObject *atlas = read_object(write_atlas(pack));
  assert_well_packed(atlas);
  return atlas;
}

static void find_item(GHashTable *sprites, JsonObject *cell, const char *layer) {
  g_autofree char *layers_key = g_strconcat(layer, "Layers", NULL);
  const char *thing = text_of(cell, layer);
  const char *color = g_str_equal(layer, "content") ? text_of(cell, "color") : "none";
  if (g_strv_contains((const char *[]){"none", "empty", "hole", NULL}, thing))
    return;
  JsonObject *sprite = find(sprites, "item/%s/%s/%d", thing, color, (int)int_of(cell, layers_key));
  g_assert_cmpstr(text_of(sprite, "thing"), ==, thing);
  g_assert_cmpstr(text_of(sprite, "color"), ==, color);
  g_assert_cmpint(int_of(sprite, "layers"), ==, int_of(cell, layers_key));
}

static void find_cells(GHashTable *sprites, JsonObject *file, const char *list) {
  for (guint i = 0; i < length_of(file, list); i++)
    for (const char **layer = (const char *[]){"ground", "floor", "content", "cover", NULL}; *layer;
         layer++)
      find_item(sprites, element_of(file, list, i), *layer);
}

static void find_supplies(GHashTable *sprites, JsonObject *level, const char *list) {
  for (guint i = 0; i < length_of(level, list); i++)
    for (guint thing = 0; thing < length_of(element_of(level, list, i), "things"); thing++)
      find_item(sprites, element_of(element_of(level, list, i), "things", thing), "content");
}

static void find_fixtures(GHashTable *sprites, JsonObject *level) {
  find_supplies(sprites, level, "spawners");
  find_supplies(sprites, level, "scripts");
  for (guint i = 0; i < length_of(level, "portals"); i++) {
    JsonObject *portal = element_of(level, "portals", i);
    find(sprites, "portalFrom/%s/%u",
         text_of(element_of(level, "cells", int_of(portal, "from")), "flow"), i);
    find(sprites, "portalTo/%s/%u",
         text_of(element_of(level, "cells", int_of(portal, "to")), "flow"), i);
  }
  for (guint i = 0; i < length_of(level, "treasures"); i++) {
    JsonObject *treasure = element_of(level, "treasures", i);
    find(sprites, "treasure/%d/%d", (int)int_of(treasure, "rows"),
         (int)int_of(treasure, "columns"));
  }
}

static void test_has_all_that_games_show(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(g_test_rand_int());
  for (int round = 0; round < 20; round++) {
    g_autoptr(MwPack) pack = random_pack(rand);
    g_ptr_array_unref(
        export_as(pack, (MwExportOptions){&mw_format_portable_json, .vectors = TRUE}));
    g_autoptr(GHashTable) sprites = sprites_by_name(index_for(pack));
    for (guint i = 0; i < pack->entries->len; i++) {
      const char *id = mw_pack_entry(pack, i)->id;
      JsonObject *level = read_exported("%s.json", id);
      find_cells(sprites, level, "cells");
      find_fixtures(sprites, level);
      find_cells(sprites, read_exported("%s.vectors.json", id), "stacks");
    }
  }
}

/* Every size of treasure, the most portals, the longest countdown, and a full table of cakes. */
static MwPack *new_greediest_pack(void) {
  MwPack *pack = mw_pack_new("");
  const MwThings *tokens = full_table();
  MW_FOR_EACH_OWN_THING(thing, tokens) {
    MwRecipe cake = recipe_like(MW_CAKE, tokens->rows[thing].name, tokens->rows[thing].token);
    cake.layers = MW_MAX_OWN_LAYERS;
    pack->things = mw_things_with(pack->things, &cake);
  }
  for (MwCell size = 0; size < MW_MAX_CELLS; size++) {
    MwLevel level;
    mw_level_init(&level, MW_MAX_SIZE, MW_MAX_SIZE);
    MwFixtures *fixtures = &level.layout.fixtures;
    level.layout.things = pack->things;
    level.layout.items[MW_LAYER_CONTENT][0] = mw_countdown(MW_RED, 99);
    mw_fixtures_add_treasure(fixtures, (MwTreasure){0, mw_row(size) + 1, mw_col(size) + 1});
    for (MwCell cell = 0; cell < MW_MAX_CELLS; cell++) {
      mw_fixtures_add_portal(fixtures, cell, 0);
      fixtures->flows[cell] = size % MW_N_DIRECTIONS;
    }
    g_ptr_array_add(pack->entries, mw_entry_new("a", &level));
  }
  return pack;
}

static void test_cells_shrink_until_the_sheet_fits(void) {
  g_autoptr(MwPack) empty = mw_pack_new("");
  g_assert_cmpint(int_of(index_for(empty), "cellSize"), ==, 128);
  g_autoptr(MwPack) greediest = new_greediest_pack();
  JsonObject *atlas = index_for(greediest);
  g_autoptr(GHashTable) sprites = sprites_by_name(atlas);
  g_assert_cmpint(int_of(atlas, "cellSize"), ==, 16);
  g_assert_cmpint(int_of(find(sprites, "treasure/16/15"), "width"), ==, 15 * 16);
  find(sprites, "portalFrom/left/255");
  find(sprites, "item/countdown/white/99");
}

static void test_pieces_come_first_on_a_grid(void) {
  enum { PITCH = 128 + 2 * MW_ATLAS_PADDING };
  static const char *const rows[] = {"piece", "stripedRow", "stripedColumn", "wrapped", "fish"};
  g_autoptr(MwPack) pack = pack_from_json(MECHANICS);
  g_autoptr(GHashTable) sprites = sprites_by_name(index_for(pack));
  for (MwColor color = 0; color < MW_N_COLORS; color++) {
    const char *name = mw_color_info(color)->name;
    for (gsize row = 0; row < G_N_ELEMENTS(rows); row++) {
      Box box = box_of(find(sprites, "item/%s/%s/1", rows[row], name), MW_ATLAS_PADDING);
      g_assert_cmpint(box.x, ==, (int)color * PITCH);
      g_assert_cmpint(box.y, ==, (int)row * PITCH);
    }
    Box countdown = box_of(find(sprites, "item/countdown/%s/8", name), MW_ATLAS_PADDING);
    g_assert_cmpint(countdown.x, ==, (int)color * PITCH);
    g_assert_cmpint(countdown.y % PITCH, ==, 0);
  }
}

static void assert_drawn_and_padded(cairo_surface_t *sheet, JsonObject *sprite, int padding) {
  Box box = box_of(sprite, 0), padded = box_of(sprite, padding);
  guint32 any = 0;
  for (int y = padded.y; y < padded.y + padded.height; y++)
    for (int x = padded.x; x < padded.x + padded.width; x++) {
      any |= pixel_at(sheet, x, y);
      g_assert_cmphex(pixel_at(sheet, x, y), ==,
                      pixel_at(sheet, CLAMP(x, box.x, box.x + box.width - 1),
                               CLAMP(y, box.y, box.y + box.height - 1)));
    }
  g_assert_cmphex(any, !=, 0);
}

static void assert_shows(cairo_surface_t *sheet, JsonObject *sprite, const MwThings *things,
                         MwItem item) {
  Box box = box_of(sprite, 0);
  cairo_surface_t *icon = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, box.width, box.height);
  cairo_t *cr = cairo_create(icon);
  g_autoptr(MwPainter) painter = mw_painter_new();
  mw_painter_draw_icon(painter, cr, things, item, 0, 0, box.width);
  cairo_destroy(cr);
  cairo_surface_flush(icon);
  for (int y = 0; y < box.height; y++)
    for (int x = 0; x < box.width; x++)
      g_assert_cmphex(pixel_at(sheet, box.x + x, box.y + y), ==, pixel_at(icon, x, y));
  cairo_surface_destroy(icon);
}

static void test_picture(void) {
  g_autoptr(MwPack) pack = pack_from_json(MECHANICS);
  g_ptr_array_unref(export_as(pack, (MwExportOptions){&mw_format_portable_json, .art = TRUE}));
  JsonObject *atlas = read_exported("sprites.atlas.json");
  g_autoptr(GFile) file = g_file_get_child(scratch("out"), text_of(atlas, "image"));
  cairo_surface_t *sheet = cairo_image_surface_create_from_png(g_file_peek_path(file));
  g_assert_cmpint(cairo_image_surface_get_width(sheet), ==, int_of(atlas, "width"));
  g_assert_cmpint(cairo_image_surface_get_height(sheet), ==, int_of(atlas, "height"));
  for (guint i = 0; i < length_of(atlas, "sprites"); i++)
    assert_drawn_and_padded(sheet, element_of(atlas, "sprites", i), int_of(atlas, "padding"));

  g_autoptr(GHashTable) sprites = sprites_by_name(atlas);
  const MwThings *things = pack->things;
  assert_shows(sheet, find(sprites, "item/fish/cyan/1"), things, mw_colored(MW_FISH, MW_CYAN));
  assert_shows(sheet, find(sprites, "item/cake/none/3"), things, mw_layered(MW_CAKE, 3));
  assert_shows(sheet, find(sprites, "item/Nut/none/1"), things, mw_item(FIRST_OWN + 1));
  Box gem = box_of(find(sprites, "item/piece/red/1"), 0), tile = box_of(find(sprites, "tile/1"), 1);
  g_assert_cmphex(pixel_at(sheet, gem.x, gem.y), ==, 0);
  g_assert_cmphex(pixel_at(sheet, tile.x, tile.y) >> 24, ==, 0xff);
  cairo_surface_destroy(sheet);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/art/has-all-that-games-show", test_has_all_that_games_show);
  g_test_add_func("/art/cells-shrink-until-the-sheet-fits", test_cells_shrink_until_the_sheet_fits);
  g_test_add_func("/art/pieces-come-first-on-a-grid", test_pieces_come_first_on_a_grid);
  g_test_add_func("/art/picture", test_picture);
  return g_test_run();
}
