#include "pack/reshape/clip.h"

#include "pack/reshape/clip-things.h"
#include "pack/reshape/shapes.h"
#include "pack/reshape/transfer.h"

#include <glib/gi18n.h>

static MwMask widen(const MwLayout *layout, MwMask selection) {
  return mw_with_whole_cakes(layout, mw_mask_and(selection, mw_layout_places(layout)));
}

static MwMask find_rim(const MwLayout *layout, MwMask places, MwDirection side) {
  MwMask rim = MW_NO_CELLS;
  MW_FOR_EACH_CELL(cell, places) {
    MwCell beyond = mw_cell_step(cell, side);
    if (beyond != MW_NO_CELL && !mw_mask_has(&places, beyond))
      mw_mask_set(&rim, cell, mw_links_has(&layout->fixtures.walls, cell, beyond));
  }
  return rim;
}

MwClip mw_clip_copy(const MwLayout *layout, MwMask selection) {
  MwMask places = widen(layout, selection);
  MwBounds bounds = mw_mask_bounds(places);
  MwClip clip = {mw_blank_layout(layout, MAX(bounds.rows, 1), MAX(bounds.cols, 1)),
                 .row = mw_row(bounds.corner), .col = mw_col(bounds.corner)};
  MwTransfer transfer = mw_transfer_shifting(layout, -clip.row, -clip.col, &clip.layout);
  mw_transfer(&transfer, MW_ALL_PARTS, places, &clip.layout);
  clip.places = mw_transfer_mask(&transfer, places);
  for (MwDirection side = 0; side < MW_N_DIRECTIONS; side++)
    clip.rim[side] = mw_transfer_mask(&transfer, find_rim(layout, places, side));
  return clip;
}

/* All but the walls around them, and the treasures that reach beyond. */
static void clear_inside(MwLayout *layout, MwMask places) {
  MwLinks *walls = &layout->fixtures.walls, inner = mw_links_within(places);
  *walls =
      (MwLinks){mw_mask_minus(walls->right, inner.right), mw_mask_minus(walls->down, inner.down)};
  mw_parts_clear(layout, MW_LAYER_PART(MW_LAYER_CONTENT), mw_with_whole_cakes(layout, places));
  mw_parts_clear(layout, MW_TREASURE_PART, mw_treasures_within(layout, places));
  mw_parts_clear(layout, MW_ALL_PARTS & ~(MW_TREASURE_PART | MW_FIXTURE_PART(MW_FIXTURE_WALL)),
                 places);
}

void mw_layout_clear(MwLayout *layout, MwMask selection) {
  MwMask places = widen(layout, selection);
  clear_inside(layout, places);
  mw_fixtures_remove(&layout->fixtures, MW_FIXTURE_WALL, places);
}

MwClip mw_clip_lift(MwLayout *layout, MwMask selection) {
  MwClip clip = mw_clip_copy(layout, selection);
  MwMask places = widen(layout, selection);
  MwTransfer transfer = mw_transfer_shifting(layout, -clip.row, -clip.col, &clip.layout);
  const MwFixtures *fixtures = &layout->fixtures;
  for (int i = 0; i < fixtures->n_portals; i++) {
    MwPortal portal = fixtures->portals[i];
    bool enters_inside = mw_mask_has(&places, portal.from);
    if (enters_inside != mw_mask_has(&places, portal.to))
      clip.tethers[clip.n_tethers++] = enters_inside
                                           ? (MwTether){transfer.to[portal.from], portal.to, true}
                                           : (MwTether){transfer.to[portal.to], portal.from, false};
  }
  for (int i = 0; i < fixtures->n_spawners; i++) {
    MwMask own = fixtures->spawners[i].cells;
    if (mw_mask_meets(own, places))
      clip.split_spawners = mw_mask_or(clip.split_spawners, mw_mask_minus(own, places));
  }
  mw_layout_clear(layout, places);
  return clip;
}

void mw_clip_turn(MwClip *clip, MwTurn turn) {
  const MwClip old = *clip;
  mw_layout_turn(&clip->layout, turn);
  mw_parts_clear(
      &clip->layout, MW_FIXTURE_PART(MW_FIXTURE_FLOW),
      mw_turn_mask(turn, &old.layout, mw_mask_minus(mw_layout_places(&old.layout), old.places)));
  clip->places = mw_turn_mask(turn, &old.layout, old.places);
  for (MwDirection side = 0; side < MW_N_DIRECTIONS; side++)
    clip->rim[mw_turn_direction(turn, side)] = mw_turn_mask(turn, &old.layout, old.rim[side]);
  for (int i = 0; i < old.n_tethers; i++)
    clip->tethers[i].inside = mw_turn_cell(turn, &old.layout, old.tethers[i].inside);
  clip->row += (old.layout.rows - clip->layout.rows) / 2;
  clip->col += (old.layout.cols - clip->layout.cols) / 2;
}

static void stamp_rim(const MwClip *clip, const MwTransfer *transfer, MwLayout *layout) {
  for (MwDirection side = 0; side < MW_N_DIRECTIONS; side++)
    MW_FOR_EACH_CELL(cell, mw_transfer_mask(transfer, clip->rim[side]))
      if (mw_layout_contains(layout, mw_cell_step(cell, side)))
        mw_links_set(&layout->fixtures.walls, cell, mw_cell_step(cell, side), true);
}

/* A portal whose other end the clip has come to cover is gone, like all else there. */
static void tie_portals(const MwClip *clip, const MwTransfer *transfer, MwLayout *layout) {
  MwMask uncovered =
      mw_mask_minus(mw_layout_places(layout), mw_transfer_mask(transfer, clip->places));
  for (int i = 0; i < clip->n_tethers; i++) {
    MwTether tether = clip->tethers[i];
    MwCell moved = transfer->to[tether.inside];
    if (moved != MW_NO_CELL && mw_mask_has(&uncovered, tether.outside))
      mw_fixtures_add_portal(&layout->fixtures, tether.enters_inside ? moved : tether.outside,
                             tether.enters_inside ? tether.outside : moved);
  }
}

static unsigned misfits_of(MwParts full) {
  return (full & MW_FIXTURE_PART(MW_FIXTURE_SPAWNER) ? MW_MISFIT_SPAWNERS : 0) |
         (full & MW_FIXTURE_PART(MW_FIXTURE_SCRIPT) ? MW_MISFIT_SCRIPTS : 0) |
         (full & MW_TREASURE_PART ? MW_MISFIT_TREASURES : 0);
}

unsigned mw_clip_stamp(const MwClip *clip, MwLayout *layout, int row, int col) {
  MwClip translated = *clip;
  unsigned misfits = mw_clip_translate_things(&translated, layout->things) ? 0 : MW_MISFIT_THINGS;
  MwTransfer transfer = mw_transfer_shifting(&translated.layout, row, col, layout);
  transfer.joinable = clip->split_spawners;
  MwMask covered = mw_transfer_mask(&transfer, clip->places);
  if (mw_mask_count(covered) < mw_mask_count(clip->places))
    misfits |= MW_MISFIT_OFF_BOARD;

  MwMask cells = mw_transfer_mask(&transfer, mw_layout_cells(&translated.layout));
  mw_fixtures_remove_treasures(&layout->fixtures, mw_mask_minus(covered, cells));
  clear_inside(layout, covered);
  misfits |= misfits_of(mw_transfer(&transfer, MW_ALL_PARTS, clip->places, layout));
  stamp_rim(clip, &transfer, layout);
  tie_portals(clip, &transfer, layout);
  return misfits;
}

MwMask mw_clip_footprint(const MwClip *clip, const MwLayout *layout, int row, int col) {
  MwTransfer transfer = mw_transfer_shifting(&clip->layout, row, col, layout);
  return mw_transfer_mask(&transfer, clip->places);
}

const char *mw_misfits_describe(unsigned misfits) {
  if (misfits & MW_MISFIT_THINGS)
    return _("Some things were left out: this pack has no room for more of its own");
  if (misfits & MW_MISFIT_SPAWNERS)
    return _("Some spawners were left out: this level has as many as it can hold");
  if (misfits & MW_MISFIT_SCRIPTS)
    return _("Some scripted refills were left out: this level has as many as it can hold");
  if (misfits & MW_MISFIT_TREASURES)
    return _("Some treasures were left out: this level has as many as it can hold");
  return misfits ? _("What lay beyond the edge of the board was left out") : NULL;
}
