/* A game without a first swap is over before it begins, so only the opening board matters here:
 * nothing grows or is conveyed, and nothing gets broken or unlocked unless the opening itself has a
 * match. */
#include "analysis/proofs/proofs.h"

#include "analysis/proofs/entrants.h"
#include "analysis/proofs/envelope.h"
#include "analysis/proofs/reach.h"
#include "analysis/search/chance.h"

#include <glib/gi18n.h>

/* With a piece of any color in each of these cells. One color is as good as all. */
static MwEnvelope anything_in(MwMask cells) {
  return (MwEnvelope){{cells}, cells, cells, cells};
}

/* The cells that things could fall through or enter as the opening settles. It needs a vacancy for
 * that, or an ingredient that leaves one. */
static MwMask find_stirring(const MwStage *stage) {
  const MwBoard *board = &stage->board;
  MwMask room =
      mw_mask_or(mw_board_find_traits(board, MW_VACANT), mw_find_ingredients_on_exits(stage));
  return mw_mask_any(room) ? mw_mask_or(room, mw_board_find_traits(board, MW_FALLS)) : MW_NO_CELLS;
}

/* Where a content with one of these traits might lie once the opening has settled. */
static MwMask find_settled(const MwStage *stage, unsigned traits) {
  MwTerrain terrain = {find_stirring(stage), mw_reach_terrain(stage).stops};
  MwWays ways;
  mw_ways_find(&ways, stage, terrain, MW_BY_FALLS);
  MwMask entries = mw_mask_and(mw_entrants_find_traits(stage, traits), terrain.passable);
  return mw_ways_follow(&ways, mw_mask_or(mw_board_find_contents(&stage->board, traits), entries));
}

/* Where each kind of piece might lie before the first move. */
static MwEnvelope quiet_opening(const MwStage *stage) {
  const MwBoard *board = &stage->board;
  MwMask covered = mw_board_find_coat(board, &board->cover), hidden = MW_NO_CELLS;
  MW_FOR_EACH_CELL(cell, covered)
    mw_mask_set(&hidden, cell, mw_board_hides(board, cell) == MW_ALL_COLORS);
  return (MwEnvelope){
      .colors = {mw_mask_minus(find_settled(stage, MW_COLORED), hidden)},
      .movable = mw_mask_minus(find_settled(stage, MW_SWAPS), covered),
      .specials = find_settled(stage, MW_SPECIAL),
      .bombs = find_settled(stage, MW_WILD),
  };
}

/* With five colors a dealt piece always has one that none of its four neighbors has. With two and
 * no fixed colors in the way, the deal's checkerboard has no match. */
static bool deal_may_leave_a_match(const MwStage *stage) {
  if (mw_entrants_fixed_colors(stage))
    return true;
  int n_colors = __builtin_popcount(stage->colors);
  int most_fixed = 0;
  for (MwColor color = 0; color < MW_N_COLORS; color++)
    most_fixed = MAX(most_fixed, mw_mask_count(mw_board_find_colors(&stage->board, 1U << color)));
  if (n_colors >= 5 || n_colors == 0)
    return most_fixed >= 3;
  return n_colors == 1 || most_fixed > 0;
}

/* An opening's matches may leave anything anywhere. If its cascade is cut off they may even stand,
 * and then two pieces of one can be swapped. */
static MwSwaps swaps_after_opening_matches(const MwStage *stage) {
  MwMask passable = mw_reach_passable(stage);
  MwEnvelope envelope = anything_in(passable);
  MwMatches standing;
  mw_envelope_matches(stage, passable, &standing);
  return mw_links_or(mw_envelope_swaps(stage, &envelope),
                     mw_links_and(mw_links_between(standing.cells, passable), stage->open_edges));
}

static bool layout_allows_a_swap(const MwStage *stage) {
  MwEnvelope envelope = quiet_opening(stage);
  bool may_match = deal_may_leave_a_match(stage) &&
                   mw_envelope_matches(stage, envelope.colors[0], &(MwMatches){0});
  MwSwaps swaps =
      may_match ? swaps_after_opening_matches(stage) : mw_envelope_swaps(stage, &envelope);
  return mw_swaps_any(&swaps);
}

static bool always_opens_deadlocked(const MwStage *stage) {
  MwGame game;
  mw_game_start(&game, stage, 0);
  return game.status != MW_PLAYING && mw_luck_of_opening(&game) == MW_LUCK_NONE;
}

static const char *why_no_swap(const MwStage *stage) {
  if (!mw_mask_any(stage->cells))
    return _("No swap can ever exist: the board has no cells.");
  if (!mw_mask_any(quiet_opening(stage).movable))
    return stage->colors
               ? _("No swap can ever exist: the board has no piece that can move.")
               : _("No swap can ever exist: no color has any weight, so there are no pieces.");
  return _(
      "No swap can ever exist: nowhere can a piece be moved in beside two others to make three.");
}

bool mw_prove_no_swap(const MwStage *stage, MwReport *report) {
  if (!layout_allows_a_swap(stage))
    mw_report_add(report, MW_ERROR, "no-swap", stage->cells, "%s", why_no_swap(stage));
  else if (always_opens_deadlocked(stage))
    mw_report_add(report, MW_ERROR, "no-swap", stage->cells, "%s",
                  _("The opening board is the same in every game, and it has no legal swap."));
  else
    return false;

  /* A level that asks for nothing is won by reaching its deadlock, even at once. */
  const MwLevel *level = &stage->level;
  return level->n_goals > 0 || level->stars[0] > 0 ||
         level->settings.rules.deadlock != MW_DEADLOCK_END;
}
