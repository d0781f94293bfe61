/* What shows without play: in the board as it is painted, its opening and its settings. */
#include "analysis/warnings/warnings.h"

#include "analysis/outcome.h"
#include "analysis/proofs/reach.h"
#include "analysis/proofs/stock.h"
#include "engine/match.h"

#include <glib/gi18n.h>

/* How a thing gets about without being swapped. */
enum { UNAIDED = MW_BY_FALLS | MW_BY_CONVEYORS };

static void warn_of_no_colors(const MwStage *stage, MwReport *report) {
  if (stage->colors)
    return;
  MwMask random = MW_NO_CELLS;
  MW_FOR_EACH_CELL(cell, stage->cells)
    if (mw_item_is_undealt(mw_layout_content(&stage->level.layout, cell)))
      mw_mask_add(&random, cell);
  if (mw_mask_any(random) || mw_stage_rules(stage)->refill != MW_REFILL_NONE)
    mw_report_add(report, MW_WARNING, "no-colors", random, "%s",
                  _("No color has any weight, so random pieces stay empty and nothing refills."));
}

/* A cell that starts empty, or on an ingredient's way down, is meant to go without pieces unless
 * some start upstream of it. */
static MwMask find_meant_for_pieces(const MwStage *stage) {
  const MwBoard *board = &stage->board;
  MwMask chutes = mw_reach_from(stage, mw_board_find_contents(board, MW_LEAVES), UNAIDED);
  return mw_mask_or(mw_reach_from(stage, mw_board_find_contents(board, MW_ANY_PIECE), UNAIDED),
                    mw_mask_minus(mw_board_find_contents(board, MW_BLOCKER), chutes));
}

static void warn_of_starved_cells(const MwStage *stage, MwReport *report) {
  MwMask starved = mw_mask_minus(find_meant_for_pieces(stage),
                                 mw_reach_from(stage, mw_entrants_of_refills(stage), UNAIDED));
  int count = mw_mask_count(starved);
  if (count == 0 || stage->refill == MW_REFILL_NONE)
    return;
  mw_report_add(report, MW_WARNING, "starved-cells", starved,
                ngettext("%d cell can never refill: no new piece can fall or slide into it.",
                         "%d cells can never refill: no new piece can fall or slide into them.",
                         count),
                count);
}

static void warn_of_opening_match(const MwGame *opening, MwReport *report) {
  const MwStage *stage = opening->stage;
  if (opening->tally.opening_waves > 0)
    mw_report_add(report, MW_WARNING, "opening-match",
                  mw_matched_cells(&stage->board, stage->shapes), "%s",
                  _("Pieces already match before the first move. They clear without scoring."));
}

/* Beside other goals, one for all of what comes later still asks to keep the board clear of it. */
static void warn_of_idle_goal(const MwGame *opening, int index, MwReport *report) {
  const MwStage *stage = opening->stage;
  const MwGoal *goal = &stage->level.goals[index];
  const char *name = mw_goal_label(stage->board.things, goal);
  if (!mw_game_goal_met(opening, index))
    return;
  if (mw_game_goal_target(opening, index) > 0)
    mw_report_add(report, MW_WARNING, "goal-already-met", MW_NO_CELLS,
                  _("The goal “%s” is met before the first move, by what is collected as the board "
                    "settles."),
                  name);
  else if (goal->family == MW_JAM)
    mw_report_add(report, MW_WARNING, "goal-already-met", MW_NO_CELLS, "%s",
                  _("The goal is to spread jam everywhere, but no cell is left without it."));
  else if (mw_stock_arriving(stage, goal->family) == 0)
    mw_report_add(report, MW_WARNING, "goal-already-met", MW_NO_CELLS,
                  _("The goal “%s” asks for all of them, but the level has none."), name);
  else if (stage->level.n_goals == 1)
    mw_report_add(report, MW_WARNING, "goal-already-met", MW_NO_CELLS,
                  _("The goal “%s” asks for all of them, but the board starts with none, so the "
                    "first move may win. Give it an amount."),
                  name);
}

static void warn_of_no_end(const MwStage *stage, MwReport *report) {
  const MwLevel *level = &stage->level;
  bool has_threats = stage->growing || (stage->traits & MW_TICKS);
  if (level->n_goals == 0 && level->limit.kind == MW_LIMIT_NONE && !has_threats &&
      stage->refill != MW_REFILL_NONE && level->settings.rules.deadlock == MW_DEADLOCK_SHUFFLE)
    mw_report_add(
        report, MW_WARNING, "never-ends", MW_NO_CELLS, "%s",
        _("With no goal, no limit and a shuffle at each deadlock, the game does not end."));
}

void mw_warn_of_layout(const MwStage *stage, MwReport *report) {
  warn_of_no_colors(stage, report);
  warn_of_starved_cells(stage, report);
  MwGame opening;
  mw_game_start(&opening, stage, 0);
  warn_of_opening_match(&opening, report);
  for (int goal = 0; goal < stage->level.n_goals; goal++)
    warn_of_idle_goal(&opening, goal, report);
  warn_of_no_end(stage, report);
}
