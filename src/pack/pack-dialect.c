/* Cells, walls and items as a pack writes them. */

#include "engine/move.h"
#include "pack/dialect.h"

#include <glib/gi18n.h>

static gboolean parse_line(char *text, guint64 *line) {
  return g_ascii_string_to_unsigned(g_strstrip(text), 10, 0, G_MAXINT32, line, NULL);
}

static MwCell parse_cell(MwField field, const char *text, const MwLayout *layout) {
  g_auto(GStrv) parts = g_strsplit(text, ",", 0);
  guint64 row = 0, col = 0;
  if (g_strv_length(parts) != 2 || !parse_line(parts[0], &row) || !parse_line(parts[1], &col))
    mw_field_fail(field, _("“%s” is not a cell. A cell is written ROW,COL, such as 3,4."), text);
  else if ((int)row >= layout->rows || (int)col >= layout->cols)
    mw_field_fail(field, _("The cell %d,%d is off the board, which runs from 0,0 to %d,%d."),
                  (int)row, (int)col, layout->rows - 1, layout->cols - 1);
  else
    return mw_cell((int)row, (int)col);
  return 0;
}

static MwCell read_cell(MwField field, const MwLayout *layout) {
  return parse_cell(field, mw_field_text(field), layout);
}

static MwEdge read_wall(MwField field, const MwLayout *layout) {
  const char *text = mw_field_text(field);
  g_auto(GStrv) sides = g_strsplit(text, "-", 0);
  if (g_strv_length(sides) != 2) {
    mw_field_fail(field, _("“%s” is not a wall. A wall is written as its two cells: 3,4-3,5."),
                  text);
    return (MwEdge){0};
  }
  MwCell from = parse_cell(field, sides[0], layout);
  return (MwEdge){from, parse_cell(field, sides[1], layout)};
}

static MwItem read_content(MwField field, const MwThings *things) {
  g_autofree char *token = g_strstrip(g_strdup(mw_field_text(field)));
  MwItem item = mw_item(MW_NOTHING);
  if (!mw_item_from_token(things, token, MW_LAYER_CONTENT, &item))
    mw_field_fail(field, _("“%s” is not a token that “cells” could hold."), token);
  return item;
}

static void print_cell(MwPrinter *printer, const char *key, const MwLayout *layout, MwCell cell) {
  mw_print_string(printer, key, mw_cell_notation(cell).text);
}

static void print_exit(MwPrinter *printer, const MwLayout *layout, MwCell cell) {
  print_cell(printer, NULL, layout, cell);
}

static void print_wall(MwPrinter *printer, const MwLayout *layout, MwEdge wall) {
  mw_print_string(printer, NULL, mw_move_notation(mw_swap_move(wall.a, wall.b)).text);
}

static void print_content(MwPrinter *printer, const MwThings *things, MwItem item) {
  mw_print_string(printer, NULL, mw_item_token(things, item, MW_LAYER_CONTENT).text);
}

const MwDialect mw_pack_dialect = {
    .read_cell = read_cell,
    .read_exit = read_cell,
    .read_wall = read_wall,
    .read_content = read_content,
    .print_cell = print_cell,
    .print_exit = print_exit,
    .print_wall = print_wall,
    .print_content = print_content,
    .terse = TRUE,
};
