#include "export/art.h"

#include "pack/folder.h"
#include "pack/formats/portable-board.h"
#include "pack/formats/portable-json.h"
#include "pack/replace.h"
#include "pack/things/recipes.h"

/* A sprite's fields, in the words of an exported level. */
typedef struct {
  const char *thing, *color, *direction, *arrival;
} Words;

static MwAtlas *atlas_of(const MwPack *pack, const MwTheme *theme) {
  g_autoptr(GPtrArray) layouts = g_ptr_array_new();
  for (guint i = 0; i < pack->entries->len; i++)
    g_ptr_array_add(layouts, (gpointer)&mw_pack_entry(pack, i)->level.layout);
  return mw_atlas_new(pack->things, layouts, theme);
}

GBytes *mw_art_draw_image(const MwPack *pack, const MwTheme *theme) {
  g_autoptr(MwAtlas) atlas = atlas_of(pack, theme);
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

static void print_timings(MwPrinter *printer, const MwTimings *timings) {
  mw_print_object(printer, "timings", MW_LINE_EACH);
  for (const MwTimingInfo *info = mw_timing_infos; info < mw_timing_infos + MW_N_TIMINGS; info++)
    mw_print_int(printer, info->name, lround(mw_timing_get(timings, info) * info->steps));
  mw_print_close(printer);
}

GBytes *mw_art_print_index(const MwPack *pack, const MwTheme *theme, const char *image_name) {
  g_autoptr(MwAtlas) atlas = atlas_of(pack, theme);
  MwPrinter printer = mw_printer_begin();
  mw_print_header(&printer, MW_ATLAS_HEADER);
  mw_print_string(&printer, "image", image_name);
  mw_print_int(&printer, "width", atlas->width);
  mw_print_int(&printer, "height", atlas->height);
  mw_print_int(&printer, "cellSize", atlas->cell_size);
  mw_print_int(&printer, "padding", MW_ATLAS_PADDING);
  print_timings(&printer, mw_theme_get_timings(theme));
  mw_print_array(&printer, "sprites", MW_LINE_EACH);
  for (guint i = 0; i < atlas->sprites->len; i++)
    print_sprite(&printer, pack->things, &g_array_index(atlas->sprites, MwAtlasSprite, i));
  mw_print_close(&printer);
  return mw_printer_finish(&printer);
}

static GFile *free_sheet_for(GFile *index) {
  g_autoptr(GFile) folder = g_file_get_parent(index);
  g_autofree char *stem = mw_file_stem(index);
  /* An index cannot name a hidden file, or one with a backslash. */
  const char *plain = mw_is_plain_file_name(stem) ? stem : "sheet";
  for (int number = 1;; number++) {
    g_autofree char *name = number == 1 ? g_strconcat(plain, ".png", NULL)
                                        : g_strdup_printf("%s-%d.png", plain, number);
    g_autoptr(GFile) sheet = g_file_get_child(folder, name);
    if (!g_file_query_exists(sheet, NULL) && !g_file_equal(sheet, index))
      return g_steal_pointer(&sheet);
  }
}

GFile *mw_art_start_theme(const MwPack *pack, GFile *index, GError **error) {
  g_autoptr(GFile) sheet = free_sheet_for(index);
  g_autofree char *name = g_file_get_basename(sheet);
  g_autoptr(GBytes) image = mw_art_draw_image(pack, NULL);
  g_autoptr(GBytes) text = mw_art_print_index(pack, NULL, name);
  if (!mw_replace_file(sheet, image, MW_REPLACE_LINKS, error))
    return NULL;
  if (mw_replace_file(index, text, MW_FOLLOW_LINKS, error))
    return g_steal_pointer(&sheet);
  g_file_delete(sheet, NULL, NULL);
  return NULL;
}
