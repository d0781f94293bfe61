#include "app/editor/desk/keying.h"

#include "app/editor/placers/placers.h"
#include "app/editor/tools/stroking.h"

#include <glib/gi18n.h>

/* Returns whether the cursor has the lead. */
static bool lead(MwDesk *self) {
  mw_desk_put_cursor(self, self->cursor);
  return self->by_keys;
}

void mw_desk_key_step(MwDesk *self, MwDirection direction, int steps) {
  for (int i = 0; i < steps; i++) {
    MwCell next = mw_cell_step(self->cursor, direction);
    if (self->selection.state == MW_PASTED && self->press == MW_PRESS_NONE) {
      mw_desk_nudge(self, direction);
      next = mw_mask_first(&self->selection.places);
    }
    mw_desk_put_cursor(self, mw_layout_contains(&self->level.layout, next) ? next : self->cursor);
  }
}

void mw_desk_key_drag(MwDesk *self, MwModifier modifier) {
  if (!lead(self))
    return;
  if (self->press != MW_PRESS_HELD)
    mw_desk_press(self, modifier);
  else
    mw_desk_release(self);
}

void mw_desk_key_apply(MwDesk *self, MwModifier modifier) {
  if (self->selection.state == MW_PASTED) {
    mw_desk_finish(self);
  } else if (!self->by_keys) {
    lead(self);
  } else if (self->press == MW_PRESS_HELD || (self->press == MW_PRESS_NONE && self->tool->spans)) {
    mw_desk_key_drag(self, modifier);
  } else {
    mw_desk_press(self, modifier);
    mw_desk_release(self);
  }
}

void mw_desk_key_wall(MwDesk *self, MwDirection side) {
  if (!lead(self))
    return;
  mw_desk_finish(self);
  MwCell beyond = mw_cell_step(self->cursor, side);
  if (!mw_layout_contains(&self->level.layout, beyond)) {
    mw_desk_tell(self, _("A wall goes between two cells, not on the rim of the board"));
    return;
  }
  MwSpot here = mw_middle_of(self->cursor), there = mw_middle_of(beyond);
  mw_stroke_begin(&self->stroke, &mw_wall_placer, mw_fixture_swatch(MW_FIXTURE_WALL), NULL,
                  &self->level.layout,
                  (MwSpot){(here.row + there.row) / 2, (here.col + there.col) / 2});
  mw_stroke_release(&self->stroke);
  mw_desk_keep_stroke(self, &self->stroke.layout);
}
