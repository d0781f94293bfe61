/* Where the matches and the blasts of a range could hit. */
#include "analysis/proofs/range-rules.h"

#include "analysis/proofs/envelope.h"
#include "analysis/proofs/reach.h"

/* Whether so many cells of the group lie in a run. The links are those of its rows or columns. */
static bool has_run(MwMask group, MwMask links, MwDirection back, int length) {
  MwMask starts = mw_mask_and(group, links);
  for (int cells = 2; cells < length; cells++)
    starts = mw_mask_and(starts, mw_mask_step(starts, back));
  return mw_mask_any(starts);
}

/* A real group may be any part of this one, so it makes every special that fits, in any cell. */
static void make_specials(MwRange *range, const MwStage *stage, const MwMatches *matches,
                          MwMask group) {
  const MwLinks *runs = &matches->runs;
  int region = stage->shapes == MW_SHAPES_REGIONS ? mw_mask_count(group) : 0;
  const bool made[MW_N_BUILT_INS] = {
      [MW_COLOR_BOMB] =
          has_run(group, runs->right, MW_LEFT, 5) || has_run(group, runs->down, MW_UP, 5),
      [MW_WRAPPED] = region >= 5 || mw_mask_meets(group, mw_matches_crossings(matches)),
      [MW_STRIPED_COLUMN] = region >= 4 || has_run(group, runs->right, MW_LEFT, 4),
      [MW_STRIPED_ROW] = region >= 4 || has_run(group, runs->down, MW_UP, 4),
      [MW_FISH] = mw_mask_meets(group, matches->squares),
      /* A new special may push a charge aside. */
      [MW_CHARGE] = mw_mask_meets(group, range->holds[MW_CHARGE]),
  };
  for (MwThing thing = 0; thing < MW_N_BUILT_INS; thing++)
    if (made[thing])
      mw_range_bring(range, stage, thing, mw_mask_and(group, range->uncovered));
}

static void match(MwRange *range, const MwStage *stage, MwColor color) {
  MwMatches matches;
  if (!mw_envelope_matches(stage, mw_range_find_showing(range, stage, color), &matches))
    return;
  for (MwMask rest = mw_mask_and(matches.cells, range->stirred); mw_mask_any(rest);) {
    MwMask group = mw_matches_groups(&matches, mw_mask_of(mw_mask_first(&rest)));
    rest = mw_mask_minus(rest, group);
    mw_widen(&range->matched[color], group);
    if (mw_stage_rules(stage)->specials)
      make_specials(range, stage, &matches, group);
  }
}

static MwMask broaden(MwMask cells, MwDirection direction) {
  return mw_mask_or(cells, mw_mask_or(mw_mask_step(cells, direction),
                                      mw_mask_step(cells, mw_opposite(direction))));
}

static MwMask squares_around(MwMask cells) {
  return broaden(broaden(cells, MW_LEFT), MW_UP);
}

/* A swirl ends a beam only until it breaks, so only what lasts counts here. */
static void cast_beams(MwRange *range, const MwStage *stage, MwMask starts, MwDirection direction) {
  if (!mw_mask_any(starts))
    return;
  MwMask ends =
      mw_mask_minus(mw_board_find_contents(&stage->board, MW_STOPS_BEAM), mw_reach_passable(stage));
  const MwDirection ways[] = {direction, mw_opposite(direction)};
  mw_widen(&range->blasted, starts);
  for (int i = 0; i < 2; i++) {
    for (MwMask front = starts; mw_mask_any(front); front = mw_mask_minus(front, ends)) {
      front = mw_mask_step(front, ways[i]);
      mw_widen(&range->blasted, front);
    }
  }
}

static void bomb_every_color(MwRange *range) {
  for (MwColor color = 0; color < MW_N_COLORS; color++) {
    range->bombed[color] = range->colors[color];
    mw_widen(&range->blasted, range->colors[color]);
  }
}

static void fire_wrapped(MwRange *range, const MwStage *stage) {
  MwMask wrapped = range->taken[MW_WRAPPED];
  MwWrappedRule rule = mw_stage_rules(stage)->wrapped;
  mw_widen(&range->blasted,
           rule == MW_WRAPPED_CROSS ? mw_mask_neighbors(wrapped) : squares_around(wrapped));
  if (rule != MW_WRAPPED_TWICE)
    return;
  bool carried = mw_mask_any(wrapped) && mw_mask_any(range->taken[MW_FISH]);
  mw_widen(&range->holds[MW_CHARGE], carried ? range->uncovered : wrapped);
  MwMask area = squares_around(range->holds[MW_CHARGE]);
  mw_widen(&range->blasted, mw_mask_any(range->big_charges) ? squares_around(area) : area);
}

static void fire(MwRange *range, const MwStage *stage) {
  cast_beams(range, stage, range->taken[MW_STRIPED_ROW], MW_LEFT);
  cast_beams(range, stage, range->taken[MW_STRIPED_COLUMN], MW_UP);
  fire_wrapped(range, stage);
  if (mw_mask_any(range->taken[MW_COLOR_BOMB]))
    bomb_every_color(range);
  if (mw_mask_any(range->taken[MW_FISH]))
    mw_widen(&range->blasted, stage->cells);
}

/* Both cells of each swap between a cell of one set and a cell of the other. */
static MwMask find_pairs(const MwRange *range, MwMask a, MwMask b) {
  MwSwaps swaps = mw_links_and(mw_links_between(a, b), range->swaps);
  return mw_links_cells(&swaps);
}

/* One special cannot be swapped with itself. */
static MwMask find_twins(const MwRange *range, MwThing family, MwMask cells) {
  return range->several & mw_thing_set(family) ? find_pairs(range, cells, cells) : MW_NO_CELLS;
}

static void swap_bombs(MwRange *range, const MwStage *stage) {
  MwMask bombs = range->holds[MW_COLOR_BOMB];
  MwMask colored = mw_range_find_contents(range, stage, MW_COLORED);
  mw_widen(&range->blasted, find_pairs(range, bombs, colored));
  if (mw_mask_any(find_twins(range, MW_COLOR_BOMB, bombs)))
    mw_widen(&range->blasted, stage->cells);
  for (MwThing thing = MW_STRIPED_ROW; thing <= MW_FISH; thing++)
    if (mw_mask_any(find_pairs(range, bombs, range->holds[thing])))
      mw_range_bring(range, stage, thing, mw_mask_and(colored, range->uncovered));
}

/* The swapped cells are blasted, which here fires their pieces too, and so covers any fish. */
static void swap_specials(MwRange *range, const MwStage *stage) {
  MwMask specials = mw_range_find_contents(range, stage, MW_SPECIAL);
  MwMask stripes = mw_mask_or(range->holds[MW_STRIPED_ROW], range->holds[MW_STRIPED_COLUMN]);
  MwMask wrapped = range->holds[MW_WRAPPED];
  mw_widen(&range->blasted, find_pairs(range, specials, specials));

  MwMask thin = find_twins(range, MW_STRIPED_ROW, stripes);
  MwMask wide = find_pairs(range, stripes, wrapped);
  cast_beams(range, stage, mw_mask_or(thin, broaden(wide, MW_UP)), MW_LEFT);
  cast_beams(range, stage, mw_mask_or(thin, broaden(wide, MW_LEFT)), MW_UP);
  range->big_charges = find_twins(range, MW_WRAPPED, wrapped);
  mw_widen(&range->blasted, squares_around(squares_around(range->big_charges)));
}

void mw_range_aim(MwRange *range, const MwStage *stage) {
  for (MwColor color = 0; color < MW_N_COLORS; color++)
    match(range, stage, color);
  swap_bombs(range, stage);
  swap_specials(range, stage);
  fire(range, stage);
  range->blasted = mw_mask_and(range->blasted, stage->cells);
}
