/* Telling the files of Juice Fresh from those of Jelly Garden. */

#include "pack/formats/jelly-garden/parser.h"

#include <glib/gi18n.h>

/* Its double solid block, its double jelly and its growing block. */
static gboolean has_its_cell(MwSpan row) {
  while (!mw_span_is_empty(row)) {
    MwSpan cell = mw_garden_take_word(&row, " \t");
    if (cell.end - cell.start == 2 &&
        (cell.start[0] == '6' || cell.start[0] == '8' || strchr("58", cell.start[1])))
      return TRUE;
  }
  return FALSE;
}

/* It ends each number of a list with a slash, and writes empty lists. At the very end of the text,
 * either is rather a file that was cut short. */
static gboolean is_its_list(MwSpan line) {
  return (mw_garden_take_key(&line, "COLLECT ITEMS") ||
          mw_garden_take_key(&line, "COLLECT COUNT")) &&
         (mw_span_is_empty(line) || line.end[-1] == '/') && strpbrk(line.end, "\r\n");
}

/* A sentence on what gives the line away, or NULL. */
static const char *find_mark(MwSpan line) {
  if (mw_garden_is_row(line))
    return has_its_cell(line) ? _("This row has a cell that only that kit has.") : NULL;
  if (mw_garden_take_key(&line, "CAGE") || mw_garden_take_key(&line, "BOMBS") ||
      mw_garden_take_key(&line, "GETSTARS"))
    return _("Only that kit has this line.");
  if (mw_garden_take_key(&line, "MODE"))
    return mw_garden_number(line) > MW_GARDEN_MODE_JELLY ? _("Only that kit has a mode above 3.")
                                                         : NULL;
  return is_its_list(line) ? _("Only that kit leaves this list empty, or ends it with “/”.") : NULL;
}

void mw_garden_refuse_juice_fresh(const MwGardenParser *parser) {
  const char *rest = parser->text;
  while (*rest && !parser->reader->error) {
    MwSpan line = mw_garden_take_line(&rest);
    const char *mark = find_mark(line);
    if (mark)
      mw_reader_fail_at(parser->reader, mw_garden_place(parser, line.start),
                        /* Translators: %s is a sentence on how that is known. */
                        _("This is a level of Juice Fresh, a game of drawing chains, and cannot be "
                          "imported. %s"),
                        mark);
  }
}
