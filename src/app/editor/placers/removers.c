/* Takes things off the cells that the pointer passes. */
#include "app/editor/placers/placers.h"

#include <glib/gi18n.h>

/* A stroke that begins on a wall is for walls, and spares the cells on both sides. */
static void turn_to_walls(MwStroke *stroke) {
  if (!mw_wall_is_seen_at(&stroke->before, stroke->spot, stroke->manner.hidden))
    return;
  stroke->placer = &mw_wall_remover;
  stroke->placer->begin(stroke);
}

/* What is on top is judged as the stroke began. Otherwise, once a cake had gone, its other cells
 * would lose their jelly too. */
static void remove_top(MwStroke *stroke) {
  MwSwatch top;
  if (stroke->fresh && mw_find_top(&stroke->before, stroke->cell, stroke->manner.hidden, &top))
    mw_swatch_remove(top, &stroke->layout, stroke->cell);
}

static void uncover(MwStroke *stroke, MwMask places) {
  MW_FOR_EACH_CELL(cell, places)
    mw_swatch_remove(stroke->swatch, &stroke->layout, cell);
}

static void remove_kind(MwStroke *stroke) {
  if (stroke->fresh)
    uncover(stroke, mw_mask_of(stroke->cell));
}

const MwPlacer mw_top_remover = {
    N_("Click or drag to remove what is on top. Begin on a wall to remove walls."),
    .begin = turn_to_walls,
    .update = remove_top,
    .aim_at_edge = mw_wall_at,
    .removes = true,
    .takes_jutting_parts = true,
};

const MwPlacer mw_kind_remover = {.update = remove_kind, .cover = uncover, .removes = true};
