#include "app/editor/desk/desk.h"

#include "app/boilerplate.h"
#include "app/editor/desk/guard.h"
#include "engine/game.h"

G_DEFINE_FINAL_TYPE(MwDesk, mw_desk, G_TYPE_OBJECT)

static guint changed_signal, edited_signal, told_signal;

MwDesk *mw_desk_new(void) {
  return g_object_new(MW_TYPE_DESK, NULL);
}

void mw_desk_changed(MwDesk *self) {
  self->aim = self->tool->gesture->aim(self);
  g_signal_emit(self, changed_signal, 0);
}

void mw_desk_tell(MwDesk *self, const char *notice) {
  if (notice)
    g_signal_emit(self, told_signal, 0, notice);
}

/* The level */

static void adopt(MwDesk *self, const MwLayout *layout) {
  self->level.layout = *layout;
  self->draft = self->level.layout;
  self->marked = MW_NO_CELLS;
  self->press = MW_PRESS_NONE;
  self->cursor = mw_cell_nearest(layout, mw_middle_of(self->cursor));
  if (self->by_keys)
    self->pointer = mw_middle_of(self->cursor);
}

void mw_desk_clear(MwDesk *self) {
  mw_selection_set(&self->selection, MW_NO_CELLS);
  adopt(self, &self->level.layout);
}

static void change_under_selection(MwDesk *self, const MwLayout *layout) {
  MwSelection *selection = &self->selection;
  const MwLayout *old = &self->level.layout;
  bool still_fits =
      old->rows == layout->rows && old->cols == layout->cols && selection->state == MW_RESTING;
  adopt(self, layout);
  mw_selection_set(selection, still_fits ? selection->places : MW_NO_CELLS);
}

void mw_desk_set_level(MwDesk *self, const MwLevel *level) {
  if (!mw_layout_equal(&self->level.layout, &level->layout))
    change_under_selection(self, &level->layout);
  self->level = *level;
  mw_desk_changed(self);
}

const char *mw_desk_get_joining(MwDesk *self) {
  return self->selection.state == MW_PASTED ? "paste" : NULL;
}

void mw_desk_commit(MwDesk *self, const MwLayout *layout) {
  const MwLayout edited = *layout;
  adopt(self, &edited);
  mw_desk_changed(self);
  g_signal_emit(self, edited_signal, 0, &edited);
}

void mw_desk_commit_moved(MwDesk *self, const MwLayout *layout, MwPlaceMap moved) {
  self->moved = &moved;
  mw_desk_commit(self, layout);
  self->moved = NULL;
}

void mw_desk_show_draft(MwDesk *self, const MwLayout *before, const MwLayout *after,
                        MwMask marked) {
  self->draft = mw_guard_apply(before, after, self->hidden | self->locked);
  self->marked = marked;
  mw_desk_changed(self);
}

void mw_desk_keep(MwDesk *self, const MwLayout *before, const MwLayout *after) {
  g_autofree char *why = mw_guard_explain(
      mw_guard_find_touched(before, after, self->hidden | self->locked), self->hidden);
  MwLayout kept = mw_guard_apply(before, after, self->hidden | self->locked);
  mw_desk_commit(self, &kept);
  mw_desk_tell(self, why);
}

/* How it is worked on */

void mw_desk_set_tool(MwDesk *self, const MwTool *tool) {
  if (tool == self->tool)
    return;
  mw_desk_cancel(self);
  mw_desk_finish(self);
  self->tool = tool;
  if (tool->places_hand)
    self->painting_tool = tool;
  mw_desk_changed(self);
}

void mw_desk_set_hand(MwDesk *self, const MwHand *hand) {
  mw_desk_cancel(self);
  self->in_hand = hand->swatch;
  self->hand_things = hand->things;
  mw_desk_changed(self);
}

void mw_desk_set_symmetry(MwDesk *self, MwSymmetry symmetry) {
  mw_desk_cancel(self);
  self->symmetry = symmetry;
  mw_desk_changed(self);
}

/* What was lifted under other locks must not go back under these. */
void mw_desk_set_strata(MwDesk *self, MwStrata hidden, MwStrata locked) {
  mw_desk_finish(self);
  mw_selection_set(&self->selection, self->selection.places);
  self->hidden = hidden;
  self->locked = locked;
  mw_desk_changed(self);
}

void mw_desk_set_deal(MwDesk *self, MwSeed seed) {
  self->deal = seed;
  mw_desk_changed(self);
}

/* What is seen */

static void deal(MwDesk *self, MwLayout *dealt) {
  MwLevel level = self->level;
  level.layout = self->draft;
  g_autofree MwStage *stage = g_new(MwStage, 1);
  MwGame game;
  mw_stage_compile(stage, &level);
  mw_game_start(&game, stage, self->deal);
  mw_game_get_layout(&game, dealt);
}

MwLayout mw_desk_get_shown(MwDesk *self) {
  MwLayout layout = self->draft;
  if (self->deal != MW_NO_SEED)
    deal(self, &layout);
  return mw_strata_hide(&layout, self->hidden);
}

MwCell mw_desk_get_hovered(MwDesk *self) {
  return mw_cell_at(&self->level.layout, self->pointer);
}

MwCell mw_desk_get_place(MwDesk *self) {
  MwCell hovered = mw_desk_get_hovered(self);
  return hovered == MW_NO_CELL ? self->cursor : hovered;
}

static void mw_desk_class_init(MwDeskClass *klass) {
  changed_signal = mw_signal_new(klass, "changed");
  edited_signal = mw_pointer_signal_new(klass, "edited");
  told_signal = mw_pointer_signal_new(klass, "told");
  mw_pointer_signal_new(klass, "asked");
  mw_pointer_signal_new(klass, "picked");
}

static void mw_desk_init(MwDesk *self) {
  mw_level_init(&self->level, 1, 1);
  self->draft = self->level.layout;
  self->tool = self->painting_tool = &mw_brush;
  self->hand_things = self->draft.things;
  self->deal = MW_NO_SEED;
  self->pointer = MW_OFF_THE_BOARD;
  self->aim = MW_NO_AIM;
}
