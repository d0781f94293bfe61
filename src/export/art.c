#include "export/art.h"

#include "pack/formats/portable-board.h"
#include "pack/formats/portable-json.h"
#include "pack/things/recipes.h"
#include "render/atlas.h"

/* A sprite's fields, in the words of an exported level. */
typedef struct {
  const char *thing, *color, *direction, *arrival;
} Words;

static MwAtlas *atlas_of(const MwPack *pack) {
  g_autoptr(GPtrArray) layouts = g_ptr_array_new();
  for (guint i = 0; i < pack->entries->len; i++)
    g_ptr_array_add(layouts, (gpointer)&mw_pack_entry(pack, i)->level.layout);
  return mw_atlas_new(pack->things, layouts, NULL);
}

GBytes *mw_art_draw_image(const MwPack *pack) {
  g_autoptr(MwAtlas) atlas = atlas_of(pack);
  return mw_atlas_draw(atlas);
}

static Words words_for(const MwThings *things, const MwAtlasSprite *sprite) {
  unsigned fields = mw_atlas_kind_fields(sprite->kind);
  return (Words){
      sprite->item.thing != MW_NOTHING ? mw_thing(things, sprite->item.thing)->name : MW_NONE,
      mw_portable_color(things, sprite->item),
      fields & MW_BY_DIRECTION ? mw_portable_direction(sprite->direction) : MW_NONE,
      fields & MW_BY_ARRIVAL ? mw_portable_direction(sprite->arrival) : MW_NONE,
  };
}

static char *name_of(const MwAtlasSprite *sprite, Words words) {
  unsigned fields = mw_atlas_kind_fields(sprite->kind);
  GString *name = g_string_new(mw_atlas_kind_name(sprite->kind));
  if (fields & MW_BY_ITEM)
    g_string_append_printf(name, "/%s/%s/%d", words.thing, words.color, sprite->item.layers);
  if (fields & MW_BY_DIRECTION)
    g_string_append_printf(name, "/%s", words.direction);
  if (fields & MW_BY_ARRIVAL)
    g_string_append_printf(name, "/%s", words.arrival);
  if (fields & MW_BY_NUMBER)
    g_string_append_printf(name, "/%d", sprite->number);
  if (fields & MW_BY_SIZE)
    g_string_append_printf(name, "/%d/%d", sprite->rows, sprite->cols);
  return g_string_free(name, FALSE);
}

static void print_sprite(MwPrinter *printer, const MwThings *things, const MwAtlasSprite *sprite) {
  Words words = words_for(things, sprite);
  g_autofree char *name = name_of(sprite, words);
  mw_print_object(printer, NULL, MW_ONE_LINE);
  mw_print_string(printer, "name", name);
  mw_print_string(printer, "kind", mw_atlas_kind_name(sprite->kind));
  mw_print_string(printer, "thing", words.thing);
  mw_print_string(printer, "color", words.color);
  mw_print_int(printer, "layers", sprite->item.layers);
  mw_print_string(printer, "direction", words.direction);
  mw_print_string(printer, "arrival", words.arrival);
  mw_print_int(printer, "number", sprite->number);
  mw_print_int(printer, "rows", sprite->rows);
  mw_print_int(printer, "columns", sprite->cols);
  mw_print_int(printer, "x", sprite->x);
  mw_print_int(printer, "y", sprite->y);
  mw_print_int(printer, "width", sprite->width);
  mw_print_int(printer, "height", sprite->height);
  mw_print_close(printer);
}

GBytes *mw_art_print_index(const MwPack *pack) {
  g_autoptr(MwAtlas) atlas = atlas_of(pack);
  MwPrinter printer = mw_printer_begin();
  mw_print_header(&printer, MW_ATLAS_HEADER);
  mw_print_string(&printer, "image", MW_ART_IMAGE_NAME);
  mw_print_int(&printer, "width", atlas->width);
  mw_print_int(&printer, "height", atlas->height);
  mw_print_int(&printer, "cellSize", atlas->cell_size);
  mw_print_int(&printer, "padding", MW_ATLAS_PADDING);
  mw_print_array(&printer, "sprites", MW_LINE_EACH);
  for (guint i = 0; i < atlas->sprites->len; i++)
    print_sprite(&printer, pack->things, &g_array_index(atlas->sprites, MwAtlasSprite, i));
  mw_print_close(&printer);
  return mw_printer_finish(&printer);
}
