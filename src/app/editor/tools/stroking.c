#include "app/editor/tools/stroking.h"

#include "app/editor/desk/guard.h"
#include "app/editor/placers/placers.h"

#include <glib/gi18n.h>

static const MwPlacer *chosen_placer(MwDesk *desk) {
  return desk->tool->placer ? desk->tool->placer
                            : mw_placer_for(desk->level.layout.things, desk->in_hand);
}

static const MwPlacer *placer_of(MwDesk *desk) {
  return desk->press == MW_PRESS_NONE ? chosen_placer(desk) : desk->stroke.placer;
}

static MwManner manner_of(MwDesk *desk, const MwPlacer *placer) {
  const MwTool *tool = desk->tool;
  return (MwManner){tool->places, tool->cover_of ? tool->cover_of(placer) : NULL,
                    desk->selection.places, desk->hidden};
}

/* Where the stroke has laid what is in hand, though that may have been there already. A cake or a
 * script is not simply where the pointer went. */
static MwMask find_painted(const MwStroke *stroke) {
  if (stroke->placer->removes || stroke->placer->aim)
    return MW_NO_CELLS;
  return stroke->manner.cover || mw_mask_any(stroke->marked) ? stroke->marked : stroke->passed;
}

static MwLayout mirrored(MwDesk *desk, const MwLayout *made) {
  const MwStroke *stroke = &desk->stroke;
  return mw_symmetry_mirror(desk->symmetry, &stroke->before, made, find_painted(stroke),
                            mw_swatch_part(made->things, stroke->swatch));
}

void mw_desk_show_stroke(MwDesk *desk, const MwLayout *made, MwMask marked) {
  MwLayout layout = mirrored(desk, made);
  mw_desk_show_draft(desk, &desk->stroke.before, &layout,
                     mw_symmetry_of_mask(desk->symmetry, made, marked));
}

void mw_desk_keep_stroke(MwDesk *desk, const MwLayout *made) {
  MwLayout layout = mirrored(desk, made);
  mw_selection_set(&desk->selection, desk->selection.places);
  mw_desk_keep(desk, &desk->stroke.before, &layout);
}

static void move(MwDesk *desk) {
  mw_stroke_move(&desk->stroke, desk->pointer);
  mw_desk_show_stroke(desk, &desk->stroke.layout, desk->stroke.marked);
}

static void press(MwDesk *desk, MwModifier modifier) {
  const MwPlacer *placer =
      modifier == MW_WITH_SHIFT ? mw_remover_for(desk->in_hand) : chosen_placer(desk);
  MwManner manner = manner_of(desk, placer);
  mw_stroke_begin(&desk->stroke, placer, desk->in_hand, &manner, &desk->level.layout,
                  desk->pointer);
  move(desk);
}

void mw_desk_drop_stroke(MwDesk *desk) {
  mw_desk_show_draft(desk, &desk->level.layout, &desk->level.layout, MW_NO_CELLS);
}

/* NULL if it can be made. A popover must not open on what it could not change. */
static char *find_objection(MwDesk *desk) {
  const MwStroke *stroke = &desk->stroke;
  MwStrata own = MW_STRATUM_BIT(mw_swatch_stratum(stroke->before.things, stroke->swatch));
  if (stroke->complaint)
    return g_strdup(_(stroke->complaint));
  return stroke->form == MW_FORM_NONE
             ? NULL
             : mw_guard_explain(own & (desk->hidden | desk->locked), desk->hidden);
}

static void release(MwDesk *desk, bool may_ask) {
  MwStroke *stroke = &desk->stroke;
  if (!mw_stroke_release(stroke)) {
    desk->press = MW_PRESS_BETWEEN_CLICKS;
    return;
  }
  g_autofree char *objection = find_objection(desk);
  if (objection) {
    mw_desk_drop_stroke(desk);
    mw_desk_tell(desk, objection);
  } else if (stroke->form != MW_FORM_NONE && may_ask) {
    g_signal_emit_by_name(desk, "asked", stroke);
  } else {
    mw_desk_keep_stroke(desk, &stroke->layout);
  }
}

/* What a click would cover. */
static MwMask aim_at_places(MwDesk *desk, const MwPlacer *placer, MwCell cell) {
  MwManner manner = manner_of(desk, placer);
  if (!manner.cover || desk->tool->spans)
    return placer->aim ? placer->aim(&desk->level.layout, cell) : mw_mask_of(cell);
  MwStroke click = {placer,        desk->in_hand, manner, desk->level.layout,
                    desk->pointer, .first = cell};
  return manner.places(&click);
}

static MwAim aim(MwDesk *desk) {
  const MwPlacer *placer = placer_of(desk);
  MwCell cell = mw_desk_get_hovered(desk);
  MwAim aim = {.edge = MW_NO_EDGE, .is_mirrored = true};
  if (placer->aim_at_edge && !manner_of(desk, placer).cover)
    aim.edge = placer->aim_at_edge(&desk->level.layout, desk->pointer);
  if (cell == MW_NO_CELL || mw_edge_exists(aim.edge))
    return aim;
  bool before_a_click = desk->press == MW_PRESS_NONE && !mw_mask_any(desk->marked);
  aim.places = before_a_click ? aim_at_places(desk, placer, cell) : mw_mask_of(cell);
  aim.previews_item =
      before_a_click && placer->previews_item && (desk->tool->spans || !desk->tool->places);
  return aim;
}

static bool takes_jutting_parts(MwDesk *desk) {
  return placer_of(desk)->takes_jutting_parts;
}

const MwGesture mw_stroking = {press, move, release, mw_desk_drop_stroke, aim, takes_jutting_parts};
