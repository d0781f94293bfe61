#include "analysis/stock.h"

#include "analysis/reach.h"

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

/* The cells from which a thing could be collected, and why it could not from the others. */
typedef struct {
  MwMask cells;
  MwSnag snag;
} Prospects;

/* What lies under stone is out of reach. A cover on it is not. */
static Prospects find_prospects(const MwStage *stage, const MwThingInfo *thing) {
  if (thing->traits & MW_LEAVES)
    return (Prospects){mw_reach_to_exits(stage, mw_means_of(thing->traits)), MW_SNAG_NO_WAY_OUT};
  if (thing->traits & MW_IMMUNE)
    return (Prospects){MW_NO_CELLS, MW_SNAG_UNBREAKABLE};
  if (resists_everything(stage, thing))
    return (Prospects){MW_NO_CELLS, MW_SNAG_RESISTS};
  return (Prospects){thing->layer == MW_LAYER_FLOOR ? mw_reach_passable(stage) : stage->cells,
                     MW_SNAG_BURIED};
}

/* A kind grows by at most one cell a move. */
static int64_t most_grown(const MwStage *stage, MwThing family) {
  if (!(stage->growing & mw_thing_set(family)))
    return 0;
  return stage->level.limit.kind == MW_LIMIT_MOVES ? stage->level.limit.amount : MW_ENDLESS;
}

static MwStock stock_of_items(const MwStage *stage, MwThing family) {
  const MwLayout *layout = &stage->level.layout;
  Prospects prospects = find_prospects(stage, mw_thing(layout->things, family));
  int64_t grown = most_grown(stage, family);
  MwStock stock = {
      .all = {mw_layout_count(layout, family),
              grown + mw_entrants_count(stage, family, stage->cells)},
      .cells = mw_find_origins(stage, family),
      .snag = prospects.snag,
  };
  stock.snagged = mw_mask_minus(stock.cells, prospects.cells);
  /* Cakes are not counted by their cells, but then they all have the same prospects. */
  if (mw_mask_any(prospects.cells)) {
    MwMask stuck = mw_mask_and(stock.snagged, mw_layout_find_family(layout, family));
    stock.collectable = (MwAmounts){stock.all.placed - mw_mask_count(stuck),
                                    grown + mw_entrants_count(stage, family, prospects.cells)};
  }
  return stock;
}

/* Jam spreads only from a cell that a piece could be in. */
static MwStock stock_of_jam(const MwStage *stage) {
  MwMask bare = mw_mask_minus(stage->cells, stage->board.jam);
  MwMask passable = mw_reach_passable(stage);
  MwStock stock = {.all = {mw_mask_count(bare)},
                   .cells = bare,
                   .snagged = stage->board.jam,
                   .snag = MW_SNAG_NO_JAM};
  if (mw_mask_meets(stage->board.jam, passable)) {
    stock.collectable.placed = mw_mask_count(mw_mask_and(bare, passable));
    stock.snagged = mw_mask_minus(bare, passable);
    stock.snag = MW_SNAG_BURIED;
  }
  return stock;
}

static MwStock stock_of_treasures(const MwStage *stage) {
  const MwFixtures *fixtures = mw_stage_fixtures(stage);
  MwMask lasting = mw_mask_minus(mw_board_find_coat(&stage->board, &stage->board.floor),
                                 mw_reach_passable(stage));
  MwStock stock = {.all = {fixtures->n_treasures},
                   .cells = mw_layout_find_family(&stage->level.layout, MW_TREASURE),
                   .snag = MW_SNAG_BURIED};
  stock.snagged = mw_mask_and(stock.cells, lasting);
  for (int i = 0; i < fixtures->n_treasures; i++)
    stock.collectable.placed += !mw_mask_meets(mw_treasure_places(fixtures->treasures[i]), lasting);
  return stock;
}

MwStock mw_stock_of(const MwStage *stage, MwThing family) {
  if (family == MW_JAM)
    return stock_of_jam(stage);
  return family == MW_TREASURE ? stock_of_treasures(stage) : stock_of_items(stage, family);
}
