#include "app/editor/desk/commands.h"

#include <glib/gi18n.h>

/* Carrying */

void mw_desk_show_carried(MwDesk *self) {
  MwLayout stamped;
  mw_selection_stamp(&self->selection, &stamped);
  mw_desk_show_draft(self, &self->selection.origin, &stamped, MW_NO_CELLS);
}

void mw_desk_put_down(MwDesk *self) {
  if (self->selection.state == MW_FLOATING) {
    mw_desk_show_carried(self);
    return;
  }
  MwLayout stamped;
  unsigned misfits = mw_selection_stamp(&self->selection, &stamped);
  mw_desk_keep(self, &self->selection.origin, &stamped);
  mw_desk_tell(self, mw_misfits_describe(misfits));
}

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

/* Selecting */

void mw_desk_select(MwDesk *self, MwMask places, MwModifier modifier) {
  mw_desk_finish(self);
  mw_desk_set_tool(self, &mw_select);
  places = mw_mask_and(places, mw_layout_places(&self->level.layout));
  mw_selection_set(&self->selection,
                   mw_selection_combine(self->selection.places, places, modifier));
  mw_desk_changed(self);
}

static void deselect(MwDesk *self) {
  mw_desk_clear(self);
  mw_desk_changed(self);
}

void mw_desk_escape(MwDesk *self) {
  if (!mw_desk_cancel(self))
    deselect(self);
}

void mw_desk_delete(MwDesk *self) {
  MwSelection *selection = &self->selection;
  mw_desk_end_gesture(self);
  if (selection->state == MW_FLOATING) {
    deselect(self);
    return;
  }
  MwLayout cleared = self->level.layout;
  mw_layout_clear(&cleared, selection->places);
  mw_selection_set(selection, selection->places);
  mw_desk_keep(self, &self->level.layout, &cleared);
}

/* The clipboard */

MwClip mw_desk_copy(MwDesk *self) {
  const MwLayout *layout = &self->level.layout;
  mw_desk_end_gesture(self);
  if (self->selection.state == MW_FLOATING)
    return self->selection.clip;
  return mw_clip_copy(layout, mw_selection_exists(&self->selection) ? self->selection.places
                                                                    : mw_layout_places(layout));
}

void mw_desk_paste(MwDesk *self, const MwClip *clip) {
  mw_desk_finish(self);
  mw_desk_set_tool(self, &mw_select);
  MwCell corner = mw_desk_get_place(self);
  mw_selection_float(&self->selection, &self->level.layout, clip, mw_row(corner), mw_col(corner));
  mw_desk_show_carried(self);
}

static void tell_of_new_things(MwDesk *self, const MwThings *old) {
  const MwThings *things = self->level.layout.things;
  int count = things->count - old->count;
  if (count == 0)
    return;
  g_autoptr(GString) names = g_string_new(NULL);
  for (MwThing thing = old->count; (int)thing < things->count; thing++)
    g_string_append_printf(names, "%s%s", names->len ? ", " : "", mw_thing(things, thing)->name);
  /* Translators: a list of names. */
  g_autofree char *notice =
      g_strdup_printf(ngettext("The paste added a thing to this pack: %s",
                               "The paste added things to this pack: %s", count),
                      names->str);
  mw_desk_tell(self, notice);
}

void mw_desk_place_paste(MwDesk *self) {
  if (self->selection.state != MW_FLOATING)
    return;
  const MwThings *things = self->level.layout.things;
  self->selection.state = MW_LIFTED;
  mw_desk_put_down(self);
  tell_of_new_things(self, things);
}

/* The whole board */

static void reshape(MwDesk *self, const MwLayout *layout) {
  mw_selection_set(&self->selection, MW_NO_CELLS);
  mw_desk_commit(self, layout);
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
  reshape(self, &layout);
}

void mw_desk_insert_line(MwDesk *self, MwDirection side) {
  mw_desk_finish(self);
  MwLayout layout = self->level.layout;
  MwAxis axis = mw_is_sideways(side) ? MW_COLUMNS : MW_ROWS;
  int position = mw_line_of(mw_desk_get_place(self), axis) + (side == MW_DOWN || side == MW_RIGHT);
  if (mw_layout_insert(&layout, axis, position, 1))
    reshape(self, &layout);
  else
    mw_desk_tell(self, axis == MW_ROWS ? _("The board has as many rows as it can have")
                                       : _("The board has as many columns as it can have"));
}

void mw_desk_delete_line(MwDesk *self, MwAxis axis) {
  mw_desk_finish(self);
  MwLayout layout = self->level.layout;
  if (mw_layout_delete(&layout, axis, mw_line_of(mw_desk_get_place(self), axis), 1))
    reshape(self, &layout);
  else
    mw_desk_tell(self, axis == MW_ROWS ? _("The only row cannot be deleted")
                                       : _("The only column cannot be deleted"));
}
