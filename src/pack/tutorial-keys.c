#include "pack/tutorial-keys.h"

#include "pack/error.h"
#include "pack/formats/portable-board.h"
#include "pack/unknown.h"

#include <glib/gi18n.h>

#define KEY "tutorial"

enum { NO_POSITION = -1 };

MwNotation mw_tutorial_swap_notation(MwEdge swap) {
  return swap.a == MW_NO_CELL ? (MwNotation){""} : mw_move_notation(mw_swap_move(swap.a, swap.b));
}

static gboolean check_swap(MwEdge swap, const MwLayout *layout, GError **error) {
  if (!mw_layout_contains(layout, swap.a) || !mw_layout_contains(layout, swap.b))
    g_set_error(error, MW_PACK_ERROR, MW_PACK_ERROR_INVALID,
                _("The swap is off the board, which runs from 0,0 to %d,%d."), layout->rows - 1,
                layout->cols - 1);
  else if (!mw_cells_touch(swap.a, swap.b))
    g_set_error(error, MW_PACK_ERROR, MW_PACK_ERROR_INVALID,
                _("A swap is between neighbors, and %s and %s are not."),
                mw_cell_notation(swap.a).text, mw_cell_notation(swap.b).text);
  else
    return TRUE;
  return FALSE;
}

/* Without the spaces around its numbers. */
static char *tighten(const char *text) {
  g_autoptr(GRegex) spaces = g_regex_new("^\\s+|\\s+$|\\s*([,-])\\s*", 0, 0, NULL);
  return g_regex_replace(spaces, text, -1, 0, "\\1", 0, NULL);
}

static gboolean parse_loosely(const char *text, MwEdge *swap) {
  MwMove move;
  if (!mw_move_from_notation(text, &move)) {
    g_autofree char *tight = tighten(text);
    if (!tight || !mw_move_from_notation(tight, &move))
      return FALSE;
  }
  *swap = (MwEdge){move.from, move.to};
  return move.kind == MW_MOVE_SWAP && move.time == MW_NO_TIME;
}

gboolean mw_tutorial_parse_swap(const char *text, const MwLayout *layout, MwEdge *swap,
                                GError **error) {
  MwEdge parsed = MW_ANY_SWAP;
  gboolean is_blank = text[strspn(text, " \t\r\n")] == '\0';
  if (!is_blank && !parse_loosely(text, &parsed)) {
    g_set_error(error, MW_PACK_ERROR, MW_PACK_ERROR_INVALID,
                _("“%s” is not a swap. A swap is written as its two cells: 3,4-3,5."), text);
    return FALSE;
  }
  if (!is_blank && !check_swap(parsed, layout, error))
    return FALSE;
  *swap = parsed;
  return TRUE;
}

/* Reading. A swap with a fault is MW_ANY_SWAP. */

static MwEdge read_notation(const MwField *step, const MwLayout *layout) {
  MwField field = mw_field_member(step, "swap");
  MwEdge swap = MW_ANY_SWAP;
  g_autoptr(GError) error = NULL;
  if (!mw_tutorial_parse_swap(mw_field_optional_text(field), layout, &swap, &error))
    mw_field_fail(field, "%s", error->message);
  return swap;
}

static MwCell read_position(MwField field, const MwLayout *layout) {
  int position = mw_field_int(field, NO_POSITION, layout->rows * layout->cols - 1);
  return position == NO_POSITION ? MW_NO_CELL
                                 : mw_cell(position / layout->cols, position % layout->cols);
}

static MwEdge read_positions(const MwField *step, const MwLayout *layout) {
  MwEdge swap = {read_position(mw_field_member(step, "from"), layout)};
  swap.b = read_position(mw_field_member(step, "to"), layout);
  g_autoptr(GError) error = NULL;
  if ((swap.a == MW_NO_CELL && swap.b == MW_NO_CELL) || check_swap(swap, layout, &error))
    return swap;
  mw_field_fail(*step, "%s", error->message);
  return MW_ANY_SWAP;
}

static MwTutorial read_steps(MwField list, const MwLayout *layout, gboolean is_export) {
  MwTutorial tutorial = {0};
  guint count = list.node ? mw_field_length(list) : 0;
  if (count > MW_MAX_TUTORIAL_STEPS)
    mw_field_fail(list, _("The number of steps is %u, but the most is %d."), count,
                  MW_MAX_TUTORIAL_STEPS);
  for (guint i = 0; i < count && !list.reader->error; i++) {
    MwField field = mw_field_element(&list, i);
    mw_field_object(field);
    const char *text = mw_field_optional_text(mw_field_member(&field, "text"));
    MwEdge swap = (is_export ? read_positions : read_notation)(&field, layout);
    MwTutorialStep *step = mw_tutorial_add(&tutorial, text, swap);
    mw_keep_unknown(&field, MW_TOP_PLACE, is_export ? NULL : &step->unknown);
  }
  return tutorial;
}

MwTutorial mw_read_tutorial(const MwField *level, const MwLayout *layout) {
  return read_steps(mw_field_member(level, KEY), layout, FALSE);
}

MwTutorial mw_read_portable_tutorial(const MwField *level, const MwLayout *layout) {
  return read_steps(mw_field_member(level, KEY), layout, TRUE);
}

/* Writing */

void mw_print_tutorial(MwPrinter *printer, const MwTutorial *tutorial) {
  if (tutorial->n_steps == 0)
    return;
  mw_print_array(printer, KEY, MW_LINE_EACH);
  for (int i = 0; i < tutorial->n_steps; i++) {
    const MwTutorialStep *step = &tutorial->steps[i];
    mw_print_object(printer, NULL, MW_ONE_LINE);
    if (*step->text)
      mw_print_string(printer, "text", step->text);
    if (mw_tutorial_step_has_swap(step))
      mw_print_string(printer, "swap", mw_tutorial_swap_notation(step->swap).text);
    mw_close_place(printer, step->unknown, MW_TOP_PLACE);
  }
  mw_print_close(printer);
}

static int position_of(const MwLayout *layout, MwCell cell) {
  return cell == MW_NO_CELL ? NO_POSITION : mw_portable_position(layout, cell);
}

void mw_print_portable_tutorial(MwPrinter *printer, const MwTutorial *tutorial,
                                const MwLayout *layout) {
  mw_print_array(printer, KEY, MW_LINE_EACH);
  for (int i = 0; i < tutorial->n_steps; i++) {
    const MwTutorialStep *step = &tutorial->steps[i];
    mw_print_object(printer, NULL, MW_ONE_LINE);
    mw_print_string(printer, "text", step->text);
    mw_print_int(printer, "from", position_of(layout, step->swap.a));
    mw_print_int(printer, "to", position_of(layout, step->swap.b));
    mw_print_close(printer);
  }
  mw_print_close(printer);
}
