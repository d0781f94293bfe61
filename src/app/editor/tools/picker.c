/* Takes in hand what the eraser would remove. */
#include "app/editor/desk/desk.h"

#include <glib/gi18n.h>

void mw_desk_pick(MwDesk *desk) {
  const MwLayout *layout = &desk->level.layout;
  MwSpot spot = mw_spot_drawn_in(layout, desk->pointer);
  if (mw_cell_at(layout, spot) == MW_NO_CELL)
    return;
  MwSwatch swatch = mw_swatch_on_top(layout, spot, desk->hidden);
  g_signal_emit_by_name(desk, "picked", &swatch);
}

/* It is over at once. */
static void press(MwDesk *desk, MwModifier modifier) {
  desk->press = MW_PRESS_NONE;
  mw_desk_pick(desk);
}

static MwAim aim(MwDesk *desk) {
  MwAim aim = {.edge = mw_wall_at(&desk->level.layout, desk->pointer)};
  if (!mw_edge_exists(aim.edge) && mw_desk_get_hovered(desk) != MW_NO_CELL)
    aim.places = mw_mask_of(mw_desk_get_hovered(desk));
  return aim;
}

static bool takes_jutting_parts(MwDesk *desk) {
  return true;
}

static const char *hint(const MwPlacer *placer) {
  return N_("Click to take what is on top in hand. So does a right click.");
}

static const MwGesture picking = {press, .aim = aim, .takes_jutting_parts = takes_jutting_parts};

const MwTool mw_picker = {"picker", &picking, hint};
