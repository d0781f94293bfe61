/* Takes the tool through a gesture, be it the pointer's or the keyboard's. */
#include "app/editor/desk/commands.h"

static bool aims_alike(MwAim a, MwAim b) {
  return mw_mask_equal(a.places, b.places) && mw_edge_equal(a.edge, b.edge);
}

static void move_pointer(MwDesk *self, MwSpot spot, bool by_keys) {
  const MwGesture *gesture = self->tool->gesture;
  MwCell hovered = mw_desk_get_hovered(self);
  bool changes_hands = by_keys != self->by_keys;
  self->by_keys = by_keys;
  self->pointer = spot;
  if (!by_keys && gesture->takes_jutting_parts && gesture->takes_jutting_parts(self))
    self->pointer = mw_spot_drawn_in(&self->level.layout, spot);
  if (self->press != MW_PRESS_NONE)
    gesture->move(self);
  else if (changes_hands || hovered != mw_desk_get_hovered(self) ||
           !aims_alike(self->aim, gesture->aim(self)))
    mw_desk_changed(self);
}

void mw_desk_point(MwDesk *self, MwSpot spot) {
  move_pointer(self, spot, false);
}

void mw_desk_put_cursor(MwDesk *self, MwCell cell) {
  if (!self->by_keys && self->press == MW_PRESS_HELD)
    return;
  self->cursor = cell;
  move_pointer(self, mw_middle_of(cell), true);
}

void mw_desk_press(MwDesk *self, MwModifier modifier) {
  MwPress before = self->press;
  self->cursor = mw_desk_get_place(self);
  self->press = MW_PRESS_HELD;
  if (before == MW_PRESS_NONE)
    self->tool->gesture->press(self, modifier);
}

static void let_go(MwDesk *self, bool may_ask) {
  if (self->press != MW_PRESS_HELD)
    return;
  self->press = MW_PRESS_NONE;
  self->tool->gesture->release(self, may_ask);
  mw_desk_changed(self);
}

void mw_desk_release(MwDesk *self) {
  let_go(self, true);
}

bool mw_desk_cancel(MwDesk *self) {
  if (self->press == MW_PRESS_NONE)
    return false;
  self->press = MW_PRESS_NONE;
  self->tool->gesture->cancel(self);
  return true;
}

void mw_desk_end_gesture(MwDesk *self) {
  let_go(self, false);
  mw_desk_cancel(self);
}

void mw_desk_finish(MwDesk *self) {
  mw_desk_end_gesture(self);
  mw_desk_end_paste(self);
}
