#include "pack/formats/jelly-garden/parser.h"

#include <glib/gi18n.h>

/* The largest board takes less than 1 KiB. */
enum { MAX_KIB = 16, MAX_BYTES = MAX_KIB << 10 };

#define FLOORS "0125"
#define OBSTACLES "03467"

gboolean mw_garden_recognizes(const MwSource *source) {
  if (!source->text)
    return FALSE;
  g_autofree char *text = mw_garden_clean(source->text, MAX_BYTES);
  for (const char *rest = text; *rest;)
    if (mw_garden_is_header(mw_garden_take_line(&rest)))
      return TRUE;
  return FALSE;
}

static MwGardenSquare read_square(const MwGardenParser *parser, MwSpan word) {
  const char *place = mw_garden_place(parser, word.start);
  if (word.end - word.start != 2 || !strchr(FLOORS, word.start[0]) ||
      !strchr(OBSTACLES, word.start[1])) {
    mw_reader_fail_at(parser->reader, place,
                      _("A cell must be two digits: a floor (0, 1, 2 or 5), then an obstacle (0, "
                        "3, 4, 6 or 7)."));
    return (MwGardenSquare){0};
  }
  MwGardenSquare square = {word.start[0] - '0', word.start[1] - '0'};
  if (square.floor == MW_GARDEN_NONE && square.obstacle != MW_GARDEN_NONE) {
    mw_reader_warn_at(parser->reader, place,
                      _("This obstacle is on a hole, so it is dropped, as it is in the game."));
    square.obstacle = MW_GARDEN_NONE;
  }
  return square;
}

static void read_row(const MwGardenParser *parser, MwSpan line, int row) {
  MwGardenFile *file = parser->file;
  const char *place = mw_garden_place(parser, line.start);
  if (row >= file->rows) {
    mw_reader_fail_at(parser->reader, place, _("There are more rows than the %d of “SIZE”."),
                      file->rows);
    return;
  }
  int length = 0;
  for (; !mw_span_is_empty(line); length++) {
    MwSpan word = mw_garden_take_word(&line, " \t");
    if (length < file->cols)
      file->squares[row][length] = read_square(parser, word);
  }
  if (length != file->cols)
    mw_reader_fail_at(parser->reader, place,
                      _("The length of row %d is %u, but the board’s width is %d."), row,
                      (guint)length, file->cols);
}

static void read_rows(const MwGardenParser *parser) {
  int n_rows = 0;
  const char *rest = parser->text;
  while (*rest && !parser->reader->error) {
    MwSpan line = mw_garden_take_line(&rest);
    if (mw_garden_is_row(line))
      read_row(parser, line, n_rows++);
  }
  if (n_rows < parser->file->rows)
    mw_reader_fail_at(parser->reader, mw_garden_place(parser, rest),
                      _("The file ends with %d of the %d rows of “SIZE”."), n_rows,
                      parser->file->rows);
}

gboolean mw_garden_parse(MwReader *reader, MwGardenFile *file) {
  const char *source = reader->source->text;
  if (strlen(source) > MAX_BYTES) {
    mw_reader_fail_at(reader, source,
                      _("The file is larger than the limit of %d KiB for a level of Jelly Garden."),
                      MAX_KIB);
    return FALSE;
  }
  g_autofree char *text = mw_garden_clean(source, MAX_BYTES);
  MwGardenParser parser = {reader, text, file};
  mw_garden_refuse_juice_fresh(&parser);
  mw_garden_read_header(&parser);
  if (!reader->error)
    read_rows(&parser);
  return reader->error == NULL;
}
