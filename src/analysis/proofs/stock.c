#include "analysis/proofs/stock.h"

#include "analysis/proofs/reach.h"

/* A shuffle may deal the pieces anew, so it is a source of colors too. */
static bool draws_colors(const MwStage *stage) {
  MwEntrants entrants;
  mw_entrants_list(&entrants, stage);
  for (int i = 0; i < entrants.count; i++)
    if (mw_item_is_undealt(entrants.items[i].item))
      return true;
  return mw_mask_any(mw_entrants_of_refills(stage)) ||
         mw_mask_any(mw_board_find_undealt(&stage->board)) ||
         mw_stage_rules(stage)->deadlock == MW_DEADLOCK_SHUFFLE;
}

MwColorSet mw_stock_colors(const MwStage *stage) {
  MwColorSet colors = mw_entrants_fixed_colors(stage) | (draws_colors(stage) ? stage->colors : 0);
  for (MwColor color = 0; color < MW_N_COLORS; color++)
    if (mw_mask_any(mw_board_find_colors(&stage->board, 1U << color)))
      colors |= 1U << color;
  return colors;
}

static bool matches_make(const MwStage *stage, MwThing family) {
  return mw_stage_rules(stage)->specials && (family != MW_FISH || stage->shapes != MW_SHAPES_LINES);
}

static bool refills_bring(const MwStage *stage, MwThing family) {
  const MwSpecialChance *chance = &stage->level.settings.special_chance;
  return ((family == MW_STRIPED_ROW && chance->striped > 0) ||
          (family == MW_WRAPPED && chance->wrapped > 0)) &&
         mw_mask_any(mw_entrants_of_refills(stage));
}

bool mw_stock_has_special(const MwStage *stage, MwThing family) {
  return matches_make(stage, family) || refills_bring(stage, family) ||
         mw_mask_any(mw_find_origins(stage, family));
}

static bool has_blasts(const MwStage *stage) {
  return mw_stage_rules(stage)->specials ||
         mw_mask_any(mw_board_find_contents(&stage->board, MW_SPECIAL)) ||
         mw_mask_any(mw_entrants_find_traits(stage, MW_SPECIAL));
}

static bool resists_everything(const MwStage *stage, const MwThingInfo *thing) {
  return thing->resists && !(mw_stock_colors(stage) & ~thing->resists) && !has_blasts(stage);
}

/* The plainest reason why a thing could not be collected from these cells. What lies under stone is
 * buried. A cover on it is not. */
static MwSnag find_snag(const MwStage *stage, const MwThingInfo *thing, MwMask snagged) {
  if (thing->traits & MW_LEAVES)
    return mw_mask_meets(snagged, mw_reach_to_exits(stage, mw_means_of(thing->traits)))
               ? MW_SNAG_HELD_UP
               : MW_SNAG_NO_WAY_OUT;
  if (thing->traits & MW_IMMUNE)
    return MW_SNAG_UNBREAKABLE;
  if (resists_everything(stage, thing))
    return MW_SNAG_RESISTS;
  bool buried = thing->layer < MW_LAYER_CONTENT && mw_mask_any(snagged) &&
                !mw_mask_meets(snagged, mw_reach_passable(stage));
  return buried ? MW_SNAG_BURIED : MW_SNAG_UNREACHED;
}

/* A kind grows by at most one cell a move. */
static int64_t most_grown(const MwStage *stage, MwThing family) {
  if (!(stage->growing & mw_thing_set(family)))
    return 0;
  return stage->level.limit.kind == MW_LIMIT_MOVES ? stage->level.limit.amount : MW_ENDLESS;
}

int64_t mw_stock_arriving(const MwStage *stage, MwThing family) {
  return most_grown(stage, family) + mw_entrants_count(stage, family, stage->cells);
}

static int count_placed(const MwStage *stage, MwThing family, MwMask cells) {
  MwMask placed = mw_mask_and(cells, mw_layout_find_family(&stage->level.layout, family));
  if (mw_thing_is(stage->board.things, family, MW_LARGE))
    placed = mw_mask_and(placed, mw_mask_or(stage->cakes.corners, stage->cakes.leftovers));
  return mw_mask_count(placed);
}

static MwStock stock_of_items(const MwStage *stage, const MwRange *range, MwThing family) {
  MwMask prospects = mw_range_prospects(range, stage, family);
  MwStock stock = {
      .all = {mw_layout_count(&stage->level.layout, family), mw_stock_arriving(stage, family)},
      .cells = mw_find_origins(stage, family),
  };
  stock.snagged = mw_mask_minus(stock.cells, prospects);
  if (mw_mask_any(prospects))
    stock.collectable =
        (MwAmounts){count_placed(stage, family, prospects),
                    most_grown(stage, family) + mw_entrants_count(stage, family, prospects)};
  else if (family == MW_CHOCOLATE)
    stock.snagged = mw_mask_or(stock.snagged, range->holds[MW_FOUNTAIN]);
  return stock;
}

static MwStock stock_of_specials(const MwStage *stage, const MwRange *range, MwThing family) {
  MwStock stock = {.all.arriving = MW_ENDLESS, .cells = mw_find_origins(stage, family)};
  stock.snagged = stock.cells;
  for (MwThing thing = 0; thing < MW_N_BUILT_INS; thing++)
    if (mw_thing(stage->board.things, thing)->family == family && mw_mask_any(range->taken[thing]))
      stock.collectable.arriving = MW_ENDLESS;
  return stock;
}

/* Jam spreads only from a cell that a piece could be in, and that is hit. */
static bool jam_spreads(const MwStage *stage, const MwRange *range) {
  return mw_mask_meets(mw_mask_and(stage->board.jam, mw_range_struck(range)),
                       mw_reach_passable(stage));
}

static MwStock stock_of_jam(const MwStage *stage, const MwRange *range) {
  MwMask bare = mw_mask_minus(stage->cells, stage->board.jam);
  MwStock stock = {.all = {mw_mask_count(bare)}, .cells = bare, .snagged = stage->board.jam};
  if (jam_spreads(stage, range)) {
    stock.collectable.placed = mw_mask_count(mw_mask_and(bare, range->spent));
    stock.snagged = mw_mask_minus(bare, range->spent);
  }
  return stock;
}

static MwMask find_lasting_jelly(const MwStage *stage, const MwRange *range) {
  const MwCoat *floor = &stage->board.floor;
  MwMask lasting = MW_NO_CELLS;
  MW_FOR_EACH_CELL(cell, mw_board_find_coat(&stage->board, floor))
    mw_mask_set(&lasting, cell, !mw_mask_has(&range->taken[floor->thing[cell]], cell));
  return lasting;
}

static MwStock stock_of_treasures(const MwStage *stage, const MwRange *range) {
  const MwFixtures *fixtures = mw_stage_fixtures(stage);
  MwMask lasting = find_lasting_jelly(stage, range);
  MwStock stock = {.all = {fixtures->n_treasures},
                   .cells = mw_layout_find_family(&stage->level.layout, MW_TREASURE)};
  stock.snagged = mw_mask_and(stock.cells, lasting);
  for (int i = 0; i < fixtures->n_treasures; i++)
    stock.collectable.placed += !mw_mask_meets(mw_treasure_places(fixtures->treasures[i]), lasting);
  return stock;
}

MwStock mw_stock_of(const MwStage *stage, const MwRange *range, MwThing family) {
  const MwThingInfo *thing = mw_thing(stage->board.things, family);
  bool is_special = thing->traits & MW_SPECIAL;
  MwStock stock = family == MW_JAM        ? stock_of_jam(stage, range)
                  : family == MW_TREASURE ? stock_of_treasures(stage, range)
                  : is_special            ? stock_of_specials(stage, range, family)
                                          : stock_of_items(stage, range, family);
  if (family == MW_JAM && !jam_spreads(stage, range))
    stock.snag = MW_SNAG_NO_JAM;
  else if (is_special && !mw_mask_any(stock.cells))
    stock.snag = MW_SNAG_NO_ROOM;
  else
    stock.snag = find_snag(stage, thing, stock.snagged);
  return stock;
}

/* The pieces that start with a color or could get it, and those that could come in with it. */
static MwStock count_pieces(const MwStage *stage, MwColor color) {
  const MwBoard *board = &stage->board;
  bool drawn = stage->colors >> color & 1;
  bool redealt = drawn && mw_stage_rules(stage)->deadlock == MW_DEADLOCK_SHUFFLE;
  MwColorSet colors = redealt ? MW_ALL_COLORS : 1U << color;
  MwMask cells = mw_board_find_colors(board, colors);
  if (drawn)
    cells = mw_mask_or(cells, mw_board_find_undealt(board));
  bool refilled = drawn && mw_mask_any(mw_entrants_of_refills(stage));
  int64_t arriving = refilled ? MW_ENDLESS : mw_entrants_count_colors(stage, colors, drawn);
  return (MwStock){{mw_mask_count(cells), arriving}, cells};
}

/* A special is one more piece of its color, made by a match of four or more. Each of those cells
 * loses its piece or a layer of its cover. */
static int64_t most_made(const MwStage *stage, int64_t pieces) {
  if (!mw_stage_rules(stage)->specials)
    return 0;
  MW_FOR_EACH_CELL(cell, stage->cells)
    pieces += stage->board.cover.layers[cell];
  return (pieces - 1) / 3;
}

MwStock mw_stock_of_color(const MwStage *stage, const MwRange *range, MwColor color) {
  MwStock stock = count_pieces(stage, color);
  stock.all.arriving += most_made(stage, stock.all.placed + stock.all.arriving);
  if (mw_mask_meets(range->colors[color], range->spent))
    stock.collectable = stock.all;
  stock.snagged = range->colors[color];
  stock.snag = MW_SNAG_UNREACHED;
  return stock;
}
