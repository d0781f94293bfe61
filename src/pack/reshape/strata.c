#include "pack/reshape/strata.h"

#include "pack/reshape/changes.h"
#include "pack/reshape/transfer.h"

#include <glib/gi18n.h>

#define CONTENT MW_LAYER_PART(MW_LAYER_CONTENT)
#define WALLS MW_FIXTURE_PART(MW_FIXTURE_WALL)

/* The two that share the layer of contents have no part of their own. */
static const struct {
  const char *label;
  MwParts parts;
} strata[MW_N_STRATA] = {
    [MW_STRATUM_SHAPE] = {N_("Board Shape")},
    [MW_STRATUM_FLOOR] = {N_("Floor"), MW_LAYER_PART(MW_LAYER_GROUND) |
                                           MW_LAYER_PART(MW_LAYER_FLOOR) | MW_TREASURE_PART},
    [MW_STRATUM_PIECES] = {N_("Pieces and Obstacles")},
    [MW_STRATUM_COVERS] = {N_("Covers"), MW_LAYER_PART(MW_LAYER_COVER)},
    [MW_STRATUM_FIXTURES] = {N_("Flow and Fixtures"), MW_TREASURE_PART - MW_FIXTURE_PART(0)},
};

const char *mw_stratum_label(MwStratum stratum) {
  return _(strata[stratum].label);
}

MwStratum mw_stratum_of_thing(const MwThings *things, MwThing thing) {
  for (MwStratum stratum = 0; stratum < MW_N_STRATA; stratum++)
    if (strata[stratum].parts & mw_thing_part(things, thing))
      return stratum;
  return mw_thing_is(things, thing, MW_NOT_A_CELL) ? MW_STRATUM_SHAPE : MW_STRATUM_PIECES;
}

static bool has(MwStrata set, MwStratum stratum) {
  return (set & MW_STRATUM_BIT(stratum)) != 0;
}

static MwParts parts_of(MwStrata set) {
  MwParts parts = 0;
  for (MwStratum stratum = 0; stratum < MW_N_STRATA; stratum++)
    if (has(set, stratum))
      parts |= strata[stratum].parts;
  return parts;
}

MwLayout mw_strata_hide(const MwLayout *layout, MwStrata hidden) {
  MwLayout shown = *layout;
  mw_parts_clear(&shown, parts_of(hidden), mw_layout_places(layout));
  MW_FOR_EACH_IN_LAYOUT(cell, layout)
    if (has(hidden, mw_layout_is_cell(layout, cell) ? MW_STRATUM_PIECES : MW_STRATUM_SHAPE))
      shown.items[MW_LAYER_CONTENT][cell] = mw_item(MW_NOTHING);
  return shown;
}

/* What no hole may be made or filled for. */
static MwParts held_by(MwStrata locked) {
  return (parts_of(locked) & ~WALLS) | (has(locked, MW_STRATUM_PIECES) ? CONTENT : 0);
}

void mw_strata_unburden(const MwLayout *before, MwLayout *after, MwStrata locked) {
  MwMask filled = mw_mask_minus(mw_layout_cells(after), mw_layout_cells(before));
  mw_parts_clear(after, held_by(locked), filled);
}

MwMask mw_strata_find_refused(const MwLayout *before, const MwLayout *after, MwStrata locked) {
  MwMask old_cells = mw_layout_cells(before), new_cells = mw_layout_cells(after);
  MwParts held = held_by(locked);
  MwMask emptied = mw_mask_and(mw_mask_minus(old_cells, new_cells), mw_parts_find(before, held));
  MwMask filled = mw_mask_and(mw_mask_minus(new_cells, old_cells), mw_parts_find(after, held));
  MwMask refused = mw_mask_or(emptied, filled);
  if (has(locked, MW_STRATUM_SHAPE))
    refused =
        mw_mask_minus(mw_part_changes(before, after, CONTENT), mw_mask_and(old_cells, new_cells));
  for (MwMask known = MW_NO_CELLS; !mw_mask_equal(known, refused);) {
    known = refused;
    refused = mw_with_whole_cakes(before, mw_with_whole_cakes(after, known));
  }
  return refused;
}

static bool has_lost_cells(const MwLayout *before, const MwLayout *layout, MwMask places) {
  return mw_mask_meets(places, mw_mask_minus(mw_layout_cells(before), mw_layout_cells(layout)));
}

/* The portals and treasures that reach into the places, unless they now would reach a hole. */
static void restore_reaching(const MwLayout *before, MwMask places, MwLayout *layout) {
  for (int i = 0; i < before->fixtures.n_portals; i++) {
    MwPortal portal = before->fixtures.portals[i];
    MwMask ends = mw_mask_or(mw_mask_of(portal.from), mw_mask_of(portal.to));
    if (mw_mask_meets(ends, places) && !has_lost_cells(before, layout, ends))
      mw_fixtures_add_portal(&layout->fixtures, portal.from, portal.to);
  }
  for (int i = 0; i < before->fixtures.n_treasures; i++) {
    MwMask own = mw_treasure_places(before->fixtures.treasures[i]);
    if (mw_mask_meets(own, places) && !has_lost_cells(before, layout, own))
      mw_fixtures_add_treasure(&layout->fixtures, before->fixtures.treasures[i]);
  }
}

static void restore_places(const MwLayout *before, MwMask places, MwLayout *layout) {
  MwTransfer transfer = mw_transfer_turning(before, MW_TURN_NONE);
  transfer.joinable = mw_layout_places(layout);
  mw_parts_clear(layout, MW_ALL_PARTS & ~WALLS, places);
  mw_transfer(&transfer, MW_ALL_PARTS & ~WALLS, places, layout);
  restore_reaching(before, places, layout);
}

static void restore_parts(const MwLayout *before, MwParts parts, MwMask places, MwLayout *layout) {
  MwTransfer transfer = mw_transfer_turning(before, MW_TURN_NONE);
  mw_parts_clear(layout, parts, places);
  mw_transfer(&transfer, parts, places, layout);
}

/* A part that is back as it was gets the order of its list back too, so that an edit which was
 * refused whole is no edit at all. */
static MwParts find_unchanged(const MwLayout *before, const MwLayout *layout) {
  MwParts unchanged = 0;
  for (MwParts part = 1; part < MW_ALL_PARTS; part <<= 1)
    if (!mw_mask_any(mw_part_changes(before, layout, part)))
      unchanged |= part;
  return unchanged;
}

MwLayout mw_strata_protect(const MwLayout *before, const MwLayout *after, MwStrata locked) {
  MwLayout layout = *after;
  if (!locked || before->rows != after->rows || before->cols != after->cols)
    return layout;
  MwMask refused = mw_strata_find_refused(before, after, locked);
  restore_places(before, refused, &layout);
  if (has(locked, MW_STRATUM_PIECES)) {
    MwMask cells = mw_layout_cells(&layout);
    mw_parts_clear(&layout, CONTENT, cells);
    restore_parts(before, CONTENT, mw_mask_and(cells, mw_layout_cells(before)), &layout);
  }
  MwParts parts = parts_of(locked) | (mw_mask_any(refused) ? find_unchanged(before, &layout) : 0);
  restore_parts(before, parts, mw_layout_places(before), &layout);
  return layout;
}
