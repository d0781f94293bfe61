/* How things get about in a range. */
#include "analysis/proofs/range-rules.h"

#include "analysis/proofs/entrants.h"
#include "analysis/proofs/envelope.h"
#include "analysis/proofs/reach.h"

typedef enum { ONWARD, BACKWARD } Heading;

void mw_tracks_find(MwTracks *tracks, const MwStage *stage) {
  MwTerrain terrain = mw_reach_terrain(stage);
  mw_ways_find(&tracks->falls, stage, terrain, MW_BY_FALLS);
  mw_ways_find(&tracks->rides, stage, terrain, MW_BY_CONVEYORS);
}

/* The cells a step on from these, or a step back. */
static MwMask step_along(const MwWays *ways, MwMask cells, Heading heading) {
  MwMask next = MW_NO_CELLS;
  for (int i = 0, count = mw_mask_any(cells) ? ways->count : 0; i < count; i++) {
    MwWayStep step = ways->steps[i];
    if (mw_mask_has(&cells, heading == ONWARD ? step.from : step.to))
      mw_mask_add(&next, heading == ONWARD ? step.to : step.from);
  }
  return next;
}

/* What things can travel on so far. */
typedef struct {
  const MwTracks *tracks;
  MwSwaps swaps;
  MwMask loose;  /* no cover holds a thing here */
  MwMask vacant; /* and it could be empty */
} Traffic;

static Traffic find_traffic(const MwRange *range, const MwStage *stage, const MwTracks *tracks) {
  MwMask loose =
      mw_mask_or(range->uncovered, mw_range_find_traits(range, stage, MW_LAYER_COVER, MW_FALLS));
  return (Traffic){tracks, range->swaps, loose, mw_mask_and(loose, range->holds[MW_NOTHING])};
}

static MwMask step_by_falls(const Traffic *traffic, MwMask cells, Heading heading) {
  MwMask here = heading == ONWARD ? traffic->loose : traffic->vacant;
  MwMask there = heading == ONWARD ? traffic->vacant : traffic->loose;
  return mw_mask_and(step_along(&traffic->tracks->falls, mw_mask_and(cells, here), heading), there);
}

/* These cells, and all that some MwMeans lead to from them, or from which they lead to them. */
static MwMask travel(const Traffic *traffic, MwMask cells, unsigned means, Heading heading) {
  for (MwMask front = cells; mw_mask_any(front);) {
    MwMask next = MW_NO_CELLS;
    if (means & MW_BY_FALLS)
      mw_widen(&next, step_by_falls(traffic, front, heading));
    if (means & MW_BY_SWAPS)
      mw_widen(&next, mw_links_step(&traffic->swaps, front));
    if (means & MW_BY_CONVEYORS)
      mw_widen(&next, step_along(&traffic->tracks->rides, front, heading));
    front = mw_mask_minus(next, cells);
    mw_widen(&cells, front);
  }
  return cells;
}

static unsigned means_of(const MwStage *stage, MwThing thing) {
  const MwThingInfo *info = mw_thing(stage->board.things, thing);
  if (info->layer == MW_LAYER_CONTENT)
    return info->traits & MW_LARGE ? 0 : mw_means_of(info->traits);
  return info->layer == MW_LAYER_COVER ? MW_BY_CONVEYORS : 0;
}

MwMask mw_range_prospects(const MwRange *range, const MwStage *stage, MwThing thing) {
  MwTracks tracks;
  mw_tracks_find(&tracks, stage);
  Traffic traffic = find_traffic(range, stage, &tracks);
  return travel(&traffic, range->taken[thing], means_of(stage, thing), BACKWARD);
}

static void carry(MwRange *range, const MwStage *stage, const Traffic *traffic) {
  for (int thing = 0; thing < stage->board.things->count; thing++)
    range->holds[thing] = travel(traffic, range->holds[thing], means_of(stage, thing), ONWARD);
  for (MwColor color = 0; color < MW_N_COLORS; color++)
    range->colors[color] = travel(traffic, range->colors[color], means_of(stage, MW_PIECE), ONWARD);
  range->uncovered = travel(traffic, range->uncovered, MW_BY_CONVEYORS, ONWARD);
}

/* What falls leaves its cell empty, for the next to fall into. */
static void vacate(MwRange *range, const MwStage *stage, Traffic *traffic) {
  MwMask falling = mw_range_find_contents(range, stage, MW_FALLS);
  for (MwMask front = traffic->vacant; mw_mask_any(front);) {
    MwMask left = mw_mask_and(step_by_falls(traffic, front, BACKWARD), falling);
    front = mw_mask_minus(left, traffic->vacant);
    mw_widen(&traffic->vacant, front);
  }
  mw_widen(&range->holds[MW_NOTHING], traffic->vacant);
}

static void add_colors(MwRange *range, MwColorSet colors, MwMask cells) {
  for (MwColor color = 0; color < MW_N_COLORS; color++)
    if (colors >> color & 1)
      mw_widen(&range->colors[color], cells);
}

static void admit(MwRange *range, const MwStage *stage, MwItem item, MwMask cells) {
  mw_range_bring(range, stage, item.thing, cells);
  add_colors(range, mw_item_is_undealt(item) ? stage->colors : 1U << item.color, cells);
}

static void refill(MwRange *range, const MwStage *stage, MwMask vacant) {
  const MwSpecialChance *chance = &stage->level.settings.special_chance;
  MwMask sources = mw_mask_and(mw_entrants_of_refills(stage), vacant);
  admit(range, stage, mw_item(MW_PIECE), sources);
  if (chance->striped > 0) {
    admit(range, stage, mw_item(MW_STRIPED_ROW), sources);
    admit(range, stage, mw_item(MW_STRIPED_COLUMN), sources);
  }
  if (chance->wrapped > 0)
    admit(range, stage, mw_item(MW_WRAPPED), sources);
  MwEntrants entrants;
  mw_entrants_list(&entrants, stage);
  for (int i = 0; i < entrants.count; i++)
    admit(range, stage, entrants.items[i].item, mw_mask_and(entrants.items[i].cells, vacant));
}

static void grow(MwRange *range, const MwStage *stage) {
  MwMask prey = mw_mask_and(mw_range_find_contents(range, stage, MW_ANY_PIECE), range->uncovered);
  for (int thing = 0; thing < stage->board.things->count; thing++) {
    MwThing grown = mw_thing(stage->board.things, thing)->grows;
    MwMask roots = mw_mask_and(range->holds[thing], range->uncovered);
    if (grown != MW_NOTHING)
      mw_range_bring(range, stage, grown, mw_mask_and(mw_mask_neighbors(roots), prey));
  }
}

static void shuffle(MwRange *range, const MwStage *stage) {
  if (mw_stage_rules(stage)->deadlock != MW_DEADLOCK_SHUFFLE)
    return;
  MwMask lifted = mw_mask_and(range->holds[MW_PIECE], range->uncovered);
  MwColorSet colors = stage->colors;
  for (MwColor color = 0; color < MW_N_COLORS; color++)
    colors |= (unsigned)mw_mask_meets(range->colors[color], lifted) << color;
  add_colors(range, colors, lifted);
}

/* A cascade that is cut off, or a planted swap, leaves a match. Its pieces swap with their like. */
static void allow_swaps_in_matches(MwRange *range, const MwStage *stage, MwMask movable) {
  for (MwColor color = 0; color < MW_N_COLORS; color++) {
    MwMask alike = mw_mask_and(range->colors[color], movable);
    MwSwaps swaps = mw_links_between(mw_mask_and(alike, range->matched[color]), alike);
    range->swaps = mw_links_or(range->swaps, mw_links_and(swaps, stage->open_edges));
  }
}

static void allow_swaps(MwRange *range, const MwStage *stage) {
  MwEnvelope envelope = {
      .movable = mw_mask_and(mw_range_find_contents(range, stage, MW_SWAPS), range->uncovered),
      .specials = mw_range_find_contents(range, stage, MW_SPECIAL),
      .bombs = range->holds[MW_COLOR_BOMB],
  };
  for (MwColor color = 0; color < MW_N_COLORS; color++)
    envelope.colors[color] = mw_range_find_showing(range, stage, color);
  range->swaps = mw_envelope_swaps(stage, &envelope);
  allow_swaps_in_matches(range, stage, envelope.movable);
}

/* A deal gives a piece a color that makes no match, unless its neighbors rule out every color. */
static MwMask find_hard_to_deal(const MwRange *range, const MwStage *stage) {
  MwMask pieces = mw_range_find_contents(range, stage, MW_COLORED), hard = MW_NO_CELLS;
  int n_colors = __builtin_popcount(stage->colors);
  if (n_colors == 0 || n_colors > MW_N_DIRECTIONS)
    return hard;
  MW_FOR_EACH_CELL(cell, pieces)
    mw_mask_set(&hard, cell,
                mw_mask_count(mw_mask_and(mw_mask_neighbors(mw_mask_of(cell)), pieces)) >=
                    n_colors);
  return hard;
}

void mw_range_move(MwRange *range, const MwStage *stage, const MwTracks *tracks) {
  shuffle(range, stage);
  allow_swaps(range, stage);
  Traffic traffic = find_traffic(range, stage, tracks);
  vacate(range, stage, &traffic);
  refill(range, stage, traffic.vacant);
  carry(range, stage, &traffic);
  grow(range, stage);
  mw_widen(&range->stirred, mw_mask_or(traffic.vacant, mw_links_cells(&range->swaps)));
  mw_widen(&range->stirred, mw_mask_or(stage->conveyors.looped, find_hard_to_deal(range, stage)));
}
