#include "export/theme-index.h"

#include "pack/formats/portable-board.h"
#include "pack/level-keys.h"
#include "render/png.h"

#include <glib/gi18n.h>
#include <math.h>
#include <stdlib.h>

enum {
  MOST_LAYERS = 99,
  MOST_OVERHANG = 1, /* in cells, on each side */
};

gboolean mw_reader_forgive(MwReader *reader) {
  g_autoptr(GError) fault = g_steal_pointer(&reader->error);
  if (fault)
    g_ptr_array_add(reader->warnings, g_strdup(fault->message));
  return fault != NULL;
}

void mw_ignore_unknown_keys(const MwField *object) {
  JsonObject *unknown = mw_field_leftovers(object, _("This key is unknown, and is ignored."));
  g_clear_pointer(&unknown, json_object_unref);
}

MwTimings mw_read_timings(MwField object) {
  MwTimings timings = mw_default_timings;
  if (object.node && !mw_field_object(object)) {
    mw_reader_forgive(object.reader);
    return timings;
  }
  for (const MwTimingInfo *info = mw_timing_infos; info < mw_timing_infos + MW_N_TIMINGS; info++) {
    MwField field = mw_field_member(&object, info->name);
    if (!field.node)
      continue;
    double steps = mw_field_int(field, (int)lround(info->least * info->steps),
                                (int)lround(info->most * info->steps));
    if (!mw_reader_forgive(object.reader))
      mw_timing_set(&timings, info, steps / info->steps);
  }
  mw_ignore_unknown_keys(&object);
  return timings;
}

/* What a sprite is for */

static int read_int(const MwField *object, const char *key, int least, int most) {
  return mw_field_int(mw_field_member(object, key), least, most);
}

static int read_int_or(const MwField *object, const char *key, int least, int most, int usual) {
  return mw_field_member(object, key).node ? read_int(object, key, least, most) : usual;
}

static MwAtlasKind read_kind(MwField field) {
  const char *names[MW_N_ATLAS_KINDS];
  for (MwAtlasKind kind = 0; kind < MW_N_ATLAS_KINDS; kind++)
    names[kind] = mw_atlas_kind_name(kind);
  return mw_field_choice(field, names, MW_N_ATLAS_KINDS);
}

static MwDirection read_direction(MwField field) {
  const char *names[MW_N_DIRECTIONS];
  for (MwDirection way = 0; way < MW_N_DIRECTIONS; way++)
    names[way] = mw_portable_direction(way);
  return mw_field_choice(field, names, MW_N_DIRECTIONS);
}

static MwItem read_item(const MwField *object, const MwThings *things) {
  const char *names[MW_MAX_THINGS];
  for (int thing = 0; thing < things->count; thing++)
    names[thing] = mw_thing(things, thing)->name;
  MwThing thing = mw_field_choice(mw_field_member(object, "thing"), names, things->count);
  MwItem item = mw_item(thing);
  if (mw_thing_is(things, thing, MW_COLORED))
    item.color = mw_read_color(mw_field_member(object, "color"), MW_NO_COLOR);
  item.layers = read_int_or(object, "layers", 0, MOST_LAYERS, item.layers);
  return item;
}

/* An export gives every sprite every key, and one that is written by hand needs only its own. */
static void pass_over_other_keys(const MwField *object) {
  static const char *const keys[] = {"name",    "thing",  "color", "layers", "direction",
                                     "arrival", "number", "rows",  "columns"};
  for (gsize i = 0; i < G_N_ELEMENTS(keys); i++)
    mw_field_member(object, keys[i]);
}

static MwAtlasSprite read_purpose(const MwField *object, const MwThings *things) {
  MwAtlasSprite sprite = {read_kind(mw_field_member(object, "kind")), .rows = 1, .cols = 1};
  unsigned fields = mw_atlas_kind_fields(sprite.kind);
  if (fields & MW_BY_ITEM)
    sprite.item = read_item(object, things);
  if (sprite.kind == MW_ATLAS_ITEM)
    sprite.rows = sprite.cols = mw_look(things, sprite.item).cols;
  if (fields & MW_BY_DIRECTION)
    sprite.direction = sprite.arrival = read_direction(mw_field_member(object, "direction"));
  if ((fields & MW_BY_ARRIVAL) && mw_field_member(object, "arrival").node)
    sprite.arrival = read_direction(mw_field_member(object, "arrival"));
  if (fields & MW_BY_NUMBER)
    sprite.number = read_int_or(object, "number", 0, MW_MAX_CELLS - 1, 0);
  if (fields & MW_BY_SIZE) {
    sprite.rows = read_int_or(object, "rows", 1, MW_MAX_SIZE, 1);
    sprite.cols = read_int_or(object, "columns", 1, MW_MAX_SIZE, 1);
  }
  pass_over_other_keys(object);
  return sprite;
}

/* Where it lies */

/* A paint program rounds each side to whole pixels. */
static gboolean is_scaled_alike(const MwSheet *sheet, int width, int height) {
  gint64 skew = (gint64)width * sheet->height - (gint64)height * sheet->width;
  return llabs(skew) < MAX(sheet->width, sheet->height) &&
         sheet->cell_size * sheet->scale <= MW_PNG_MAX_SIDE;
}

MwSheet mw_measure_sheet(cairo_surface_t *image, MwField width, MwField height, int cell_size) {
  int across = cairo_image_surface_get_width(image), down = cairo_image_surface_get_height(image);
  MwSheet sheet = {width.node ? mw_field_int(width, 1, G_MAXINT32) : across,
                   height.node ? mw_field_int(height, 1, G_MAXINT32) : down, cell_size, 1, image};
  sheet.scale = (double)MAX(across, down) / MAX(1, MAX(sheet.width, sheet.height));
  if (!is_scaled_alike(&sheet, across, down))
    mw_field_fail(sheet.width != across ? width : height,
                  _("The sheet is %d × %d pixels, and the index is for %d × %d. Scale both sides "
                    "alike. If it was only cropped or given more room, correct the index."),
                  across, down, sheet.width, sheet.height);
  return sheet;
}

int mw_sheet_scale_length(const MwSheet *sheet, int length) {
  return MAX(1, (int)lround(length * sheet->scale));
}

/* Rounding must not take it off the picture, which has `room` pixels that way. */
static void scale_span(const MwSheet *sheet, int *start, int *length, int room) {
  *length = MIN(mw_sheet_scale_length(sheet, *length), room);
  *start = MIN((int)lround(*start * sheet->scale), room - *length);
}

static void read_rectangle(const MwField *object, MwAtlasSprite *sprite) {
  sprite->x = read_int(object, "x", 0, G_MAXINT32);
  sprite->y = read_int(object, "y", 0, G_MAXINT32);
  sprite->width = read_int(object, "width", 1, G_MAXINT32);
  sprite->height = read_int(object, "height", 1, G_MAXINT32);
}

static void check_rectangle(MwField object, const MwAtlasSprite *sprite, const MwSheet *sheet) {
  int width = sheet->width, height = sheet->height, cell_size = sheet->cell_size;
  if (sprite->x > width - sprite->width || sprite->y > height - sprite->height)
    mw_field_fail(object, _("Its rectangle reaches off the sheet, which is %d × %d pixels."), width,
                  height);
  int widest = (sprite->cols + 2 * MOST_OVERHANG) * cell_size;
  int highest = (sprite->rows + 2 * MOST_OVERHANG) * cell_size;
  if (sprite->width > widest || sprite->height > highest)
    mw_field_fail(object, _("With a “cellSize” of %d, it can be at most %d × %d pixels."),
                  cell_size, widest, highest);
}

static char *title_of(const MwField *object) {
  MwField name = mw_field_member(object, "name");
  return name.node ? g_strdup_printf(_("sprite “%s”"), mw_field_text(name))
                   : g_strdup_printf(_("sprite %u"), object->index + 1);
}

static MwAtlasKind read_sprite(MwField object, const MwThings *things, const MwSheet *sheet,
                               MwTheme *theme) {
  g_autofree char *title = title_of(&object);
  object.title = title;
  MwAtlasSprite sprite = read_purpose(&object, things);
  read_rectangle(&object, &sprite);
  check_rectangle(object, &sprite, sheet);
  if (object.reader->error)
    return sprite.kind;
  scale_span(sheet, &sprite.x, &sprite.width, cairo_image_surface_get_width(sheet->image));
  scale_span(sheet, &sprite.y, &sprite.height, cairo_image_surface_get_height(sheet->image));
  if (!mw_theme_add(theme, things, &sprite))
    mw_field_fail(object, _("An earlier sprite is for the same thing, and is the one drawn."));
  mw_ignore_unknown_keys(&object);
  return sprite.kind;
}

static gboolean fills_its_cell(MwAtlasKind kind) {
  return kind == MW_ATLAS_TILE || kind == MW_ATLAS_FLOW || kind == MW_ATLAS_CONVEYOR;
}

gboolean mw_read_sprites(MwField list, const MwThings *things, const MwSheet *sheet,
                         MwTheme *theme) {
  gboolean needs_transparency = FALSE;
  guint count = mw_field_length(list);
  for (guint i = 0; i < count; i++) {
    MwAtlasKind kind = read_sprite(mw_field_element(&list, i), things, sheet, theme);
    if (!mw_reader_forgive(list.reader) && !fills_its_cell(kind))
      needs_transparency = TRUE;
  }
  return needs_transparency;
}
