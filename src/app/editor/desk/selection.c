#include "app/editor/desk/selection.h"

#include "pack/reshape/clip-things.h"

#include <glib.h>

bool mw_selection_exists(const MwSelection *self) {
  return mw_mask_any(self->places);
}

void mw_selection_set(MwSelection *self, MwMask places) {
  self->places = places;
  self->state = MW_RESTING;
}

void mw_selection_lift(MwSelection *self, const MwLayout *layout) {
  if (self->state != MW_RESTING)
    return;
  self->state = MW_LIFTED;
  self->origin = self->under = *layout;
  self->clip = mw_clip_lift(&self->under, self->places);
  self->is_whole_board = !mw_mask_any(mw_mask_minus(mw_layout_cells(layout), self->places));
  self->into_clip = mw_place_map_shifting(-self->clip.row, -self->clip.col);
  mw_selection_move_to(self, self->clip.row, self->clip.col);
}

void mw_selection_paste(MwSelection *self, const MwLayout *layout, const MwClip *clip, int row,
                        int col) {
  self->state = MW_PASTED;
  self->origin = self->under = *layout;
  self->clip = *clip;
  self->is_whole_board = false;
  mw_selection_move_to(self, row, col);
}

/* One that is larger than the board covers all of it, by whichever part of itself. */
static int on_board(int start, int length, int room) {
  return CLAMP(start, MIN(0, room - length), MAX(0, room - length));
}

void mw_selection_move_to(MwSelection *self, int row, int col) {
  MwClip *clip = &self->clip;
  clip->row = on_board(row, clip->layout.rows, self->under.rows);
  clip->col = on_board(col, clip->layout.cols, self->under.cols);
  self->places = mw_clip_footprint(clip, &self->under, clip->row, clip->col);
}

void mw_selection_turn(MwSelection *self, MwTurn turn) {
  if (self->is_whole_board)
    mw_place_map_append(&self->into_clip, mw_place_map_turning(&self->clip.layout, turn));
  mw_clip_turn(&self->clip, turn);
  mw_selection_move_to(self, self->clip.row, self->clip.col);
}

unsigned mw_selection_stamp(const MwSelection *self, const MwThings *things, MwLayout *layout) {
  MwClip clip = self->clip;
  *layout = self->under;
  layout->things = mw_clip_merge_things(&clip, things) ? clip.layout.things : things;
  return mw_clip_stamp(&clip, layout, clip.row, clip.col);
}

MwPlaceMap mw_selection_take_moves(MwSelection *self) {
  MwPlaceMap moved = self->into_clip;
  mw_place_map_append(&moved, mw_place_map_shifting(self->clip.row, self->clip.col));
  self->into_clip = mw_place_map_shifting(-self->clip.row, -self->clip.col);
  return moved;
}

MwMask mw_selection_combine(MwMask old, MwMask places, MwModifier modifier) {
  if (modifier == MW_WITH_CONTROL)
    return mw_mask_minus(old, places);
  return modifier == MW_WITH_SHIFT ? mw_mask_or(old, places) : places;
}
