#include "pack/reshape/symmetry.h"

#include "engine/paint.h"
#include "pack/reshape/changes.h"
#include "pack/reshape/transfer.h"

enum { MAX_IMAGES = 3 };

/* The turns that give the images. Ends with MW_TURN_NONE. */
static const MwTurn *turns_of(MwSymmetry symmetry, const MwLayout *layout) {
  static const MwTurn turns[MW_N_SYMMETRIES][MAX_IMAGES + 1] = {
      [MW_SYMMETRY_LEFT_RIGHT] = {MW_FLIP_LEFT_RIGHT},
      [MW_SYMMETRY_TOP_BOTTOM] = {MW_FLIP_TOP_BOTTOM},
      [MW_SYMMETRY_BOTH] = {MW_TURN_HALF, MW_FLIP_TOP_BOTTOM, MW_FLIP_LEFT_RIGHT},
      [MW_SYMMETRY_HALF_TURN] = {MW_TURN_HALF},
      [MW_SYMMETRY_QUARTER_TURN] = {MW_TURN_CLOCKWISE, MW_TURN_COUNTERCLOCKWISE, MW_TURN_HALF},
  };
  if (symmetry == MW_SYMMETRY_QUARTER_TURN && layout->rows != layout->cols)
    return turns[MW_SYMMETRY_HALF_TURN];
  return turns[symmetry];
}

MwMask mw_symmetry_of_mask(MwSymmetry symmetry, const MwLayout *layout, MwMask places) {
  MwMask all = places;
  for (const MwTurn *turn = turns_of(symmetry, layout); *turn; turn++)
    all = mw_mask_or(all, mw_turn_mask(*turn, layout, places));
  return all;
}

/* One part of a stroke on its way to the images. */
typedef struct {
  const MwLayout *before, *after;
  MwParts part;
  MwMask laid, erased; /* where the stroke left something in that part, and where nothing */
  MwMask settled;      /* `laid`, and the images that have been made of it */
  MwLayout *result;
} Mirror;

static void make_cells(MwLayout *layout, MwMask places) {
  MW_FOR_EACH_CELL(cell, places)
    mw_layout_make_cell(layout, cell);
}

/* What the stroke lays in one go, by any of its places. */
static MwMask find_unit(const Mirror *mirror, MwCell cell) {
  const MwFixtures *fixtures = &mirror->after->fixtures;
  if (mirror->part == MW_TREASURE_PART)
    return mw_treasure_places(fixtures->treasures[mw_fixtures_treasure_at(fixtures, cell)]);
  if (mirror->part == MW_LAYER_PART(MW_LAYER_CONTENT))
    return mw_with_whole_cakes(mirror->after, mw_mask_of(cell));
  return mw_mask_of(cell);
}

/* Painting knows what a hole takes with it, and what becomes of a cake that is painted over. */
static void prepare(const Mirror *mirror, MwCell cell, MwMask image) {
  if (mirror->part != MW_LAYER_PART(MW_LAYER_CONTENT)) {
    make_cells(mirror->result, image);
    return;
  }
  MwItem item = mw_layout_is_cell(mirror->after, cell) ? mw_blank_item(MW_LAYER_CONTENT)
                                                       : mw_layout_content(mirror->after, cell);
  MW_FOR_EACH_CELL(place, image)
    mw_layout_paint(mirror->result, place, MW_LAYER_CONTENT, item);
}

static void lay_image(Mirror *mirror, MwTransfer *transfer) {
  MW_FOR_EACH_CELL(cell, mirror->laid) {
    MwMask unit = find_unit(mirror, cell), image = mw_transfer_mask(transfer, unit);
    if (mw_mask_meets(image, mirror->settled))
      continue;
    prepare(mirror, cell, image);
    transfer->joinable = mirror->settled;
    mw_transfer(transfer, mirror->part, unit, mirror->result);
    mirror->settled = mw_mask_or(mirror->settled, image);
  }
}

static MwMask find_image(const Mirror *mirror, const MwTransfer *transfer, MwMask places) {
  return mw_mask_minus(mw_transfer_mask(transfer, places), mirror->laid);
}

/* Filling in a hole only fills in holes, and taking something off a cell only empties cells. */
static void erase_contents(const Mirror *mirror, const MwTransfer *transfer) {
  MwMask old_cells = mw_layout_cells(mirror->before);
  MwMask emptied = find_image(mirror, transfer, mw_mask_and(mirror->erased, old_cells));
  MW_FOR_EACH_CELL(cell, mw_mask_and(emptied, mw_layout_cells(mirror->result)))
    mw_layout_paint(mirror->result, cell, MW_LAYER_CONTENT, mw_blank_item(MW_LAYER_CONTENT));
  make_cells(mirror->result,
             find_image(mirror, transfer, mw_mask_minus(mirror->erased, old_cells)));
}

static void erase_image(const Mirror *mirror, const MwTransfer *transfer) {
  if (mirror->part == MW_LAYER_PART(MW_LAYER_CONTENT))
    erase_contents(mirror, transfer);
  else
    mw_parts_clear(mirror->result, mirror->part, find_image(mirror, transfer, mirror->erased));
}

static void mirror_places(Mirror *mirror, const MwTurn *turns) {
  for (const MwTurn *turn = turns; *turn; turn++) {
    MwTransfer transfer = mw_transfer_turning(mirror->after, *turn);
    erase_image(mirror, &transfer);
  }
  mirror->settled = mirror->laid;
  for (const MwTurn *turn = turns; *turn; turn++) {
    MwTransfer transfer = mw_transfer_turning(mirror->after, *turn);
    transfer.turns_gravity = true;
    lay_image(mirror, &transfer);
  }
}

static void mirror_walls_on_side(const Mirror *mirror, MwTurn turn, MwDirection side) {
  const MwLayout *after = mirror->after;
  MW_FOR_EACH_IN_LAYOUT(cell, after) {
    MwCell next = mw_cell_step(cell, side);
    if (!mw_layout_contains(after, next))
      continue;
    bool stands = mw_links_has(&after->fixtures.walls, cell, next);
    if (stands != mw_links_has(&mirror->before->fixtures.walls, cell, next))
      mw_links_set(&mirror->result->fixtures.walls, mw_turn_cell(turn, after, cell),
                   mw_turn_cell(turn, after, next), stands);
  }
}

static void mirror_walls(const Mirror *mirror, const MwTurn *turns) {
  for (const MwTurn *turn = turns; *turn; turn++) {
    mirror_walls_on_side(mirror, *turn, MW_RIGHT);
    mirror_walls_on_side(mirror, *turn, MW_DOWN);
  }
}

/* Only the portal that leads from there: others may come out in the same place. */
static void remove_portal(MwFixtures *fixtures, MwCell from) {
  const MwFixtures old = *fixtures;
  mw_fixtures_remove(fixtures, MW_FIXTURE_PORTAL, mw_fixtures_find(&old, MW_FIXTURE_PORTAL));
  for (int i = 0; i < old.n_portals; i++)
    if (old.portals[i].from != from)
      mw_fixtures_add_portal(fixtures, old.portals[i].from, old.portals[i].to);
}

/* The image of a portal between a place and its own image would lead straight back. */
static void mirror_portal(const Mirror *mirror, MwTurn turn, MwCell entry) {
  const MwLayout *after = mirror->after;
  MwCell from = mw_turn_cell(turn, after, entry), exit = mw_portal_exit(after, entry);
  if (mw_mask_has(&mirror->laid, from) || from == exit)
    return;
  if (exit == MW_NO_CELL) {
    remove_portal(&mirror->result->fixtures, from);
    return;
  }
  MwCell to = mw_turn_cell(turn, after, exit);
  make_cells(mirror->result, mw_mask_or(mw_mask_of(from), mw_mask_of(to)));
  mw_fixtures_add_portal(&mirror->result->fixtures, from, to);
}

static void mirror_portals(const Mirror *mirror, const MwTurn *turns) {
  for (const MwTurn *turn = turns; *turn; turn++)
    MW_FOR_EACH_CELL(entry, mw_mask_or(mirror->laid, mirror->erased))
      mirror_portal(mirror, *turn, entry);
}

/* Where a stroke that paints this part and passed these places counts as having laid it. A random
 * piece and a downward flow can be painted too, though they are what a new board has. */
static MwMask find_repainted(const MwLayout *after, MwParts part, MwMask touched) {
  touched = mw_mask_and(touched, mw_layout_places(after));
  if (part == MW_LAYER_PART(MW_LAYER_CONTENT))
    return touched;
  if (part == MW_FIXTURE_PART(MW_FIXTURE_FLOW))
    return mw_mask_and(touched, mw_layout_cells(after));
  if (part == MW_TREASURE_PART)
    return mw_treasures_within(after, touched);
  if (part != MW_FIXTURE_PART(MW_FIXTURE_PORTAL))
    return mw_mask_and(touched, mw_parts_find(after, part));
  MwMask entries = MW_NO_CELLS;
  MW_FOR_EACH_CELL(cell, touched) {
    MwCell exit = mw_portal_exit(after, cell);
    mw_mask_set(&entries, cell, exit != MW_NO_CELL && mw_mask_has(&touched, exit));
  }
  return entries;
}

MwLayout mw_symmetry_mirror(MwSymmetry symmetry, const MwLayout *before, const MwLayout *after,
                            MwMask touched, MwParts painted) {
  MwLayout result = *after;
  const MwTurn *turns = turns_of(symmetry, after);
  for (MwParts part = 1; *turns && part < MW_ALL_PARTS; part <<= 1) {
    MwMask changed = mw_part_changes(before, after, part);
    Mirror mirror = {before, after, part, mw_mask_and(changed, mw_parts_find(after, part)),
                     .result = &result};
    if (painted & part)
      mirror.laid = mw_mask_or(mirror.laid, find_repainted(after, part, touched));
    mirror.erased = mw_mask_minus(changed, mirror.laid);
    if (part == MW_FIXTURE_PART(MW_FIXTURE_WALL))
      mirror_walls(&mirror, turns);
    else if (part == MW_FIXTURE_PART(MW_FIXTURE_PORTAL))
      mirror_portals(&mirror, turns);
    else
      mirror_places(&mirror, turns);
  }
  return result;
}
