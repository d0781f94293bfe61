/* Drags out a selection, or from within one carries it. */
#include "app/editor/desk/carrying.h"
#include "app/editor/desk/commands.h"
#include "pack/reshape/shapes.h"

#include <glib/gi18n.h>
#include <math.h>

static bool points_at_selection(MwDesk *desk) {
  MwCell cell = mw_desk_get_hovered(desk);
  return cell != MW_NO_CELL && mw_mask_has(&desk->selection.places, cell);
}

/* A drag that lies wholly to one side of the board selects nothing. */
static MwMask find_spanned(const MwLayout *layout, MwSpot a, MwSpot b) {
  if (MAX(a.row, b.row) < 0 || MAX(a.col, b.col) < 0 || MIN(a.row, b.row) >= layout->rows ||
      MIN(a.col, b.col) >= layout->cols)
    return MW_NO_CELLS;
  return mw_shape_rectangle(mw_cell_nearest(layout, a), mw_cell_nearest(layout, b));
}

static void stretch(MwDesk *desk) {
  MwSelection *selection = &desk->selection;
  MwMask spanned = find_spanned(&desk->level.layout, selection->grasp.spot, desk->pointer);
  mw_selection_set(
      selection, mw_selection_combine(selection->grasp.places, spanned, selection->grasp.modifier));
  mw_desk_changed(desk);
}

static void carry(MwDesk *desk) {
  MwSelection *selection = &desk->selection;
  int rows = (int)(floor(desk->pointer.row) - floor(selection->grasp.spot.row));
  int cols = (int)(floor(desk->pointer.col) - floor(selection->grasp.spot.col));
  selection->grasp.has_moved |= rows != 0 || cols != 0;
  if (!selection->grasp.has_moved) {
    mw_desk_changed(desk);
    return;
  }
  mw_selection_move_to(selection, selection->grasp.row + rows, selection->grasp.col + cols);
  mw_desk_show_carried(desk);
}

static void move(MwDesk *desk) {
  (desk->selection.grasp.carries ? carry : stretch)(desk);
}

static void press(MwDesk *desk, MwModifier modifier) {
  MwSelection *selection = &desk->selection;
  bool carries = modifier == MW_PLAINLY && points_at_selection(desk);
  if (carries)
    mw_selection_lift(selection, &desk->level.layout);
  selection->grasp =
      (MwGrasp){desk->pointer,       modifier, selection->places, selection->clip.row,
                selection->clip.col, carries};
  move(desk);
}

static void release(MwDesk *desk, bool may_ask) {
  if (desk->selection.grasp.has_moved)
    mw_desk_put_down(desk);
  else
    mw_desk_end_paste(desk);
}

static void cancel(MwDesk *desk) {
  MwSelection *selection = &desk->selection;
  if (selection->grasp.carries)
    mw_selection_move_to(selection, selection->grasp.row, selection->grasp.col);
  else
    mw_selection_set(selection, selection->grasp.places);
  desk->draft = desk->level.layout;
  mw_desk_changed(desk);
}

static MwAim aim(MwDesk *desk) {
  MwAim aim = MW_NO_AIM;
  if (mw_desk_get_hovered(desk) != MW_NO_CELL && desk->press == MW_PRESS_NONE &&
      !points_at_selection(desk))
    aim.places = mw_mask_of(mw_desk_get_hovered(desk));
  return aim;
}

static const char *hint(const MwPlacer *placer) {
  return N_("Drag to select: Shift adds and Ctrl subtracts. Drag the selection to move it.");
}

static const MwGesture selecting = {press, move, release, cancel, aim};

const MwTool mw_select = {"select", &selecting, hint, .spans = true};
