#include "pack/reshape/clip-text.h"

#include "pack/error.h"
#include "pack/pack-file.h"
#include "pack/reshape/clip-things.h"

#include <glib/gi18n.h>

/* Far more than the fullest board takes. */
enum { MAX_LENGTH = 1 << 20 };

#define BYTE_ORDER_MARK "\xef\xbb\xbf"
#define SHAPE_KEY "selected"
enum { INSIDE = 'x', OUTSIDE = '.' };

static const char *const rim_keys[MW_N_DIRECTIONS] = {[MW_DOWN] = "wallsBelow",
                                                      [MW_UP] = "wallsAbove",
                                                      [MW_LEFT] = "wallsLeft",
                                                      [MW_RIGHT] = "wallsRight"};

static char *finish_as_text(MwPrinter *printer) {
  g_autoptr(GBytes) bytes = mw_printer_finish(printer);
  return g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

/* Writing */

static void print_shape(MwPrinter *printer, const MwClip *clip) {
  if (mw_mask_equal(clip->places, mw_layout_places(&clip->layout)))
    return;
  mw_print_array(printer, SHAPE_KEY, MW_LINE_EACH);
  for (int row = 0; row < clip->layout.rows; row++) {
    g_autoptr(GString) marks = g_string_new(NULL);
    for (int col = 0; col < clip->layout.cols; col++)
      g_string_append_printf(marks, "%c ",
                             mw_mask_has(&clip->places, mw_cell(row, col)) ? INSIDE : OUTSIDE);
    mw_print_string(printer, NULL, g_strchomp(marks->str));
  }
  mw_print_close(printer);
}

static void print_rim(MwPrinter *printer, const MwClip *clip, MwDirection side) {
  if (!mw_mask_any(clip->rim[side]))
    return;
  mw_print_array(printer, rim_keys[side], MW_ONE_LINE);
  MW_FOR_EACH_CELL(cell, clip->rim[side])
    mw_pack_dialect.print_cell(printer, NULL, &clip->layout, cell);
  mw_print_close(printer);
}

char *mw_clip_to_text(const MwClip *clip) {
  MwClip trimmed = *clip;
  mw_clip_trim_things(&trimmed);
  const MwLayout *layout = &trimmed.layout;
  MwPrinter printer = mw_printer_begin();
  mw_print_rows(&printer, layout);
  print_shape(&printer, clip);
  mw_print_fixtures(&printer, &mw_pack_dialect, layout, NULL);
  for (MwDirection side = 0; side < MW_N_DIRECTIONS; side++)
    print_rim(&printer, clip, side);
  mw_print_own_things(&printer, layout->things, NULL);
  return finish_as_text(&printer);
}

/* Reading */

static MwMask read_shape_row(const MwField *rows, int row, const MwLayout *layout) {
  MwMask places = MW_NO_CELLS;
  int col = 0;
  for (const char *c = mw_field_text(mw_field_element(rows, row)); *c; c++) {
    if (*c == INSIDE && col < layout->cols)
      mw_mask_add(&places, mw_cell(row, col));
    if (*c == INSIDE || *c == OUTSIDE)
      col++;
    else if (!g_ascii_isspace(*c))
      mw_field_fail(*rows, _("Row %d may hold only “%c” and “%c”."), row, INSIDE, OUTSIDE);
  }
  mw_check_row_length(*rows, row, col, layout);
  return places;
}

static MwMask read_shape(MwField rows, const MwLayout *layout) {
  if (!rows.node)
    return mw_layout_places(layout);
  if (mw_field_length(rows) != (guint)layout->rows)
    mw_field_fail(rows, _("The number of rows is %u, but the board has %d."), mw_field_length(rows),
                  layout->rows);
  MwMask places = MW_NO_CELLS;
  for (int row = 0; row < layout->rows; row++)
    places = mw_mask_or(places, read_shape_row(&rows, row, layout));
  if (!mw_mask_any(places))
    mw_field_fail(rows, _("No place is selected."));
  return places;
}

static MwMask read_rim(MwField list, const MwLayout *layout) {
  MwMask rim = MW_NO_CELLS;
  for (guint i = 0; list.node && i < mw_field_length(list); i++)
    mw_mask_add(&rim, mw_pack_dialect.read_cell(mw_field_element(&list, i), layout));
  return rim;
}

/* The clip is cut out of what was read, so that text from anywhere keeps a clip's promises. */
static MwClip read_clip(const MwField *root, const MwThings *things) {
  if (mw_field_member(root, "levels").node)
    mw_field_fail(*root, _("This is a whole pack. Copy one of its levels, or import the file."));
  MwField own = mw_field_member(root, "things");
  MwLayout layout;
  mw_layout_init(&layout, 1, 1);
  layout.things = own.node ? mw_read_own_things(own, NULL) : things;
  mw_read_rows(root, &layout);
  mw_read_fixtures(root, &mw_pack_dialect, &layout, NULL);

  MwClip clip = mw_clip_copy(&layout, read_shape(mw_field_member(root, SHAPE_KEY), &layout));
  for (MwDirection side = 0; side < MW_N_DIRECTIONS; side++)
    MW_FOR_EACH_CELL(cell, read_rim(mw_field_member(root, rim_keys[side]), &layout)) {
      MwCell place = mw_cell_offset(cell, -clip.row, -clip.col);
      if (place != MW_NO_CELL && mw_mask_has(&clip.places, place))
        mw_mask_add(&clip.rim[side], place);
    }
  clip.row = clip.col = 0;
  return clip;
}

/* The rows may still have the quotes and commas that they had in a pack file. */
static char *rows_as_object(const char *text) {
  MwPrinter printer = mw_printer_begin();
  mw_print_array(&printer, mw_layer_key(MW_LAYER_CONTENT), MW_ONE_LINE);
  g_auto(GStrv) lines = g_strsplit_set(text, "\r\n\"", 0);
  for (char **line = lines; *line; line++)
    if (*g_strstrip(g_strdelimit(*line, ",[]", ' ')))
      mw_print_string(&printer, NULL, *line);
  mw_print_close(&printer);
  return finish_as_text(&printer);
}

static char *as_object(const char *text) {
  g_autofree char *trimmed = g_strchomp(
      g_strdup(g_str_has_prefix(text, BYTE_ORDER_MARK) ? text + strlen(BYTE_ORDER_MARK) : text));
  if (g_str_has_suffix(trimmed, ","))
    trimmed[strlen(trimmed) - 1] = '\0';
  if (mw_json_begins_object(trimmed))
    return g_steal_pointer(&trimmed);
  if (g_regex_match_simple("^\\s*\"\\w+\"\\s*:", trimmed, 0, 0))
    return g_strconcat("{", trimmed, "\n}", NULL);
  return rows_as_object(trimmed);
}

static const char *find_fault(const char *text) {
  if (strlen(text) > MAX_LENGTH)
    return _("The text on the clipboard is too long to be a board.");
  if (!g_utf8_validate(text, -1, NULL))
    return _("The text on the clipboard is not UTF-8.");
  return text[strspn(text, MW_JSON_SPACES)] ? NULL : _("The clipboard is empty.");
}

static gboolean read_source(const MwSource *source, const MwThings *things, MwClip *clip,
                            GError **error) {
  g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
  MwReader reader = mw_reader_begin(source, warnings);
  MwField root = mw_reader_root(&reader);
  MwClip read = read_clip(&root, things);
  if (!mw_reader_finish(&reader, error))
    return FALSE;
  *clip = read;
  return TRUE;
}

gboolean mw_clip_from_text(const char *text, const MwThings *things, MwClip *clip, GError **error) {
  const char *fault = find_fault(text);
  if (fault) {
    g_set_error_literal(error, MW_PACK_ERROR, MW_PACK_ERROR_NOT_LEVELS, fault);
    return FALSE;
  }
  g_autofree char *object = as_object(text);
  MwSource source = {.name = _("Clipboard")};
  if (!mw_json_parse(object, &source.json, error)) {
    g_prefix_error(error, "%s: ", source.name);
    return FALSE;
  }
  gboolean is_read = read_source(&source, things, clip, error);
  mw_json_clear(&source.json);
  return is_read;
}
