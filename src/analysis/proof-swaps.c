/* A game without a first swap is over before it begins, so only the opening board matters here:
 * nothing grows or is conveyed, and nothing gets broken or unlocked unless the opening itself has a
 * match. */
#include "analysis/proofs.h"

#include "analysis/entrants.h"
#include "analysis/reach.h"
#include "engine/cascade.h"
#include "engine/match.h"

#include <glib/gi18n.h>
#include <string.h>

/* Where each kind of piece might lie before the first move. */
typedef struct {
  MwMask pieces, movable, specials, bombs;
} Envelope;

/* A board on which every cell has all the colors and traits that it might have. Whatever is legal
 * on some opening is legal on this one. */
static MwBoard board_of(const MwStage *stage, const Envelope *envelope) {
  MwBoard board = {
      .things = stage->board.things, .rows = stage->board.rows, .cols = stage->board.cols};
  MW_FOR_EACH_CELL(cell, stage->cells) {
    board.plane[MW_PLANE_COLOR][cell] = mw_mask_has(&envelope->pieces, cell) ? MW_ALL_COLORS : 0;
    board.plane[MW_PLANE_TRAITS][cell] = (mw_mask_has(&envelope->movable, cell) ? MW_SWAPS : 0) |
                                         (mw_mask_has(&envelope->specials, cell) ? MW_SPECIAL : 0) |
                                         (mw_mask_has(&envelope->bombs, cell) ? MW_WILD : 0);
  }
  return board;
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

static Envelope quiet_opening(const MwStage *stage) {
  const MwBoard *board = &stage->board;
  MwMask covered = mw_board_find_coat(board, &board->cover), hidden = MW_NO_CELLS;
  MW_FOR_EACH_CELL(cell, covered)
    mw_mask_set(&hidden, cell, mw_board_hides(board, cell) == MW_ALL_COLORS);
  return (Envelope){
      .pieces = mw_mask_minus(find_settled(stage, MW_COLORED), hidden),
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

static bool layout_allows_a_swap(const MwStage *stage) {
  Envelope envelope = quiet_opening(stage);
  MwBoard board = board_of(stage, &envelope);
  if (deal_may_leave_a_match(stage) && mw_mask_any(mw_matched_cells(&board, stage->shapes))) {
    MwMask anywhere = mw_reach_passable(stage);
    board = board_of(stage, &(Envelope){anywhere, anywhere, anywhere, anywhere});
  }
  MwSwaps swaps = mw_swaps_find(&board, stage);
  return mw_swaps_any(&swaps);
}

/* A shuffle that failed would fail on any seed if planting, which tries every place, could use the
 * color of every piece that it moves. */
static bool no_luck_could_shuffle(const MwGame *game) {
  MwMask unweighted = mw_board_find_colors(&game->board, MW_ALL_COLORS & ~game->stage->colors);
  return game->tally.opening_waves < MW_MAX_WAVES &&
         !mw_mask_any(mw_mask_and(unweighted, mw_board_find_traits(&game->board, MW_PLAIN)));
}

static bool always_opens_deadlocked(const MwStage *stage) {
  MwGame game;
  mw_game_start(&game, stage, 0);
  if (game.status == MW_PLAYING)
    return false;
  if (stage->level.seed != MW_NO_SEED)
    return true;
  MwStreams untouched;
  mw_streams_seed(&untouched, 0);
  return memcmp(&untouched, &game.streams, sizeof untouched) == 0 &&
         (game.ending == MW_END_DEADLOCK || no_luck_could_shuffle(&game));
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
