#include "app/editor/desk/commands.h"

#include "app/editor/desk/carrying.h"

#include <glib/gi18n.h>

/* Selecting */

void mw_desk_nudge(MwDesk *self, MwDirection direction) {
  MwSelection *selection = &self->selection;
  mw_desk_end_gesture(self);
  if (!mw_selection_exists(selection))
    return;
  mw_selection_lift(selection, &self->level.layout);
  mw_selection_move_to(selection,
                       selection->clip.row + (direction == MW_DOWN) - (direction == MW_UP),
                       selection->clip.col + (direction == MW_RIGHT) - (direction == MW_LEFT));
  mw_desk_put_down(self);
}

void mw_desk_select(MwDesk *self, MwMask places, MwModifier modifier) {
  mw_desk_finish(self);
  mw_desk_set_tool(self, &mw_select);
  places = mw_mask_and(places, mw_layout_places(&self->level.layout));
  mw_selection_set(&self->selection,
                   mw_selection_combine(self->selection.places, places, modifier));
  mw_desk_changed(self);
}

void mw_desk_escape(MwDesk *self) {
  if (mw_desk_cancel(self))
    return;
  mw_desk_clear(self);
  mw_desk_changed(self);
}

void mw_desk_delete(MwDesk *self) {
  MwSelection *selection = &self->selection;
  mw_desk_end_gesture(self);
  MwLayout cleared = self->level.layout;
  mw_layout_clear(&cleared, selection->places);
  mw_selection_set(selection, selection->places);
  mw_desk_keep(self, &self->level.layout, &cleared);
}

/* The clipboard */

MwClip mw_desk_copy(MwDesk *self) {
  const MwLayout *layout = &self->level.layout;
  mw_desk_end_gesture(self);
  return mw_clip_copy(layout, mw_selection_exists(&self->selection) ? self->selection.places
                                                                    : mw_layout_places(layout));
}

void mw_desk_paste(MwDesk *self, const MwClip *clip) {
  mw_desk_finish(self);
  mw_desk_set_tool(self, &mw_select);
  MwCell corner = mw_desk_get_place(self);
  mw_selection_paste(&self->selection, &self->level.layout, clip, mw_row(corner), mw_col(corner));
  mw_desk_put_down(self);
}

void mw_desk_end_paste(MwDesk *self) {
  if (self->selection.state != MW_PASTED)
    return;
  self->selection.state = MW_LIFTED;
  mw_desk_changed(self);
}

/* The whole board */

static void reshape(MwDesk *self, const MwLayout *layout, MwPlaceMap moved) {
  mw_selection_set(&self->selection, MW_NO_CELLS);
  mw_desk_commit_moved(self, layout, moved);
}

void mw_desk_turn(MwDesk *self, MwTurn turn) {
  mw_desk_end_gesture(self);
  MwLayout layout = self->level.layout;
  if (mw_selection_exists(&self->selection)) {
    mw_selection_lift(&self->selection, &layout);
    mw_selection_turn(&self->selection, turn);
    mw_desk_put_down(self);
    return;
  }
  mw_layout_turn(&layout, turn);
  reshape(self, &layout, mw_place_map_turning(&self->level.layout, turn));
}

void mw_desk_insert_line(MwDesk *self, MwDirection side) {
  mw_desk_finish(self);
  MwLayout layout = self->level.layout;
  MwAxis axis = mw_is_sideways(side) ? MW_COLUMNS : MW_ROWS;
  int position = mw_line_of(mw_desk_get_place(self), axis) + (side == MW_DOWN || side == MW_RIGHT);
  if (mw_layout_insert(&layout, axis, position, 1))
    reshape(self, &layout, mw_place_map_inserting(axis, position, 1));
  else
    mw_desk_tell(self, axis == MW_ROWS ? _("The board has as many rows as it can have")
                                       : _("The board has as many columns as it can have"));
}

void mw_desk_delete_line(MwDesk *self, MwAxis axis) {
  mw_desk_finish(self);
  MwLayout layout = self->level.layout;
  int position = mw_line_of(mw_desk_get_place(self), axis);
  if (mw_layout_delete(&layout, axis, position, 1))
    reshape(self, &layout, mw_place_map_inserting(axis, position, -1));
  else
    mw_desk_tell(self, axis == MW_ROWS ? _("The only row cannot be deleted")
                                       : _("The only column cannot be deleted"));
}
