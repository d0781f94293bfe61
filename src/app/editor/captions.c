#include "app/editor/captions.h"

#include "app/editor/placers/placers.h"
#include "app/editor/speech.h"
#include "engine/move.h"
#include "pack/reshape/shapes.h"

#include <glib/gi18n.h>

#define BETWEEN "  ·  "

const char *mw_caption_hint(MwDesk *desk) {
  if (desk->selection.state == MW_PASTED)
    return _("Drag the paste, or use the arrows, X, Y and Z. Enter leaves it there; Ctrl+Z takes "
             "it back.");
  if (desk->by_keys && desk->press != MW_PRESS_NONE)
    return _("The arrow keys drag. Enter finishes, and Escape cancels.");
  if (desk->by_keys && desk->tool->spans)
    return _("Enter begins at the cursor, and Enter again finishes.");
  if (desk->by_keys)
    return _("Enter uses the tool, D begins a drag, and Alt with an arrow places a wall.");
  return _(desk->tool->hint(mw_placer_for(desk->hand_things, desk->in_hand)));
}

static void tell_size(GString *text, MwMask places) {
  MwBounds bounds = mw_mask_bounds(places);
  int count = mw_mask_count(places);
  if (count == 0)
    return;
  g_string_append(text, BETWEEN);
  /* Translators: a count, a width and a height. */
  g_string_append_printf(text, ngettext("%d cell in %d×%d", "%d cells in %d×%d", count), count,
                         bounds.cols, bounds.rows);
}

static char *describe_hand(MwDesk *desk) {
  const MwThings *things = desk->hand_things;
  g_autofree char *name = mw_describe_swatch(things, desk->in_hand);
  g_autofree char *rule = mw_describe_swatch_rule(things, desk->in_hand);
  /* Translators: a thing, and a sentence on what it does. */
  return g_strdup_printf(_("%s: %s"), name, rule);
}

char *mw_caption_describe(MwDesk *desk) {
  MwCell cell = mw_desk_get_hovered(desk);
  if (cell == MW_NO_CELL)
    return describe_hand(desk);
  GString *text = g_string_new(mw_cell_notation(cell).text);
  mw_list_pile(text, &desk->draft, desk->hidden, cell, BETWEEN);
  if (desk->tool == &mw_select)
    tell_size(text, desk->selection.places);
  else if (desk->press != MW_PRESS_NONE && desk->tool->spans)
    tell_size(text, desk->stroke.marked);
  return g_string_free(text, FALSE);
}

char *mw_speak_cell(MwDesk *desk, MwCell cell) {
  return mw_speak_place(&desk->draft, desk->hidden, cell,
                        mw_mask_has(&desk->selection.places, cell));
}
