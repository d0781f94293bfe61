#include "analysis/warnings.h"

#include "analysis/reach.h"
#include "engine/match.h"

#include <glib/gi18n.h>

/* Players put up with the odd shuffle; these are the rates at which they notice. */
enum { MOVES_PER_TOLERABLE_SHUFFLE = 20, GAMES_PER_TOLERABLE_DEADLOCK = 10 };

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

static void warn_of_starved_cells(const MwStage *stage, MwReport *report) {
  MwMask starved = mw_mask_minus(mw_reach_passable_at_best(stage), mw_reach_of_refills(stage));
  int count = mw_mask_count(starved);
  if (count == 0 || stage->refill == MW_REFILL_NONE)
    return;
  mw_report_add(report, MW_WARNING, "starved-cells", starved,
                ngettext("%d cell can never refill: no new piece can fall or slide into it.",
                         "%d cells can never refill: no new piece can fall or slide into them.",
                         count),
                count);
}

static void warn_of_opening_match(const MwStage *stage, MwReport *report) {
  MwGame game;
  mw_game_start(&game, stage, 0);
  if (game.tally.opening_waves > 0)
    mw_report_add(report, MW_WARNING, "opening-match",
                  mw_matched_cells(&stage->board, stage->shapes), "%s",
                  _("Pieces already match before the first move. They clear without scoring."));
}

static void warn_of_idle_goals(const MwStage *stage, MwReport *report) {
  const MwLevel *level = &stage->level;
  for (int goal = 0; goal < level->n_goals; goal++)
    if (stage->goal_targets[goal] == 0)
      mw_report_add(report, MW_WARNING, "goal-already-met", MW_NO_CELLS, "%s",
                    _("The goal is to clear all jelly, but the board has none."));
  if (level->n_goals == 0 && level->limit.kind == MW_LIMIT_NONE &&
      stage->refill != MW_REFILL_NONE && level->settings.rules.deadlock == MW_DEADLOCK_SHUFFLE)
    mw_report_add(
        report, MW_WARNING, "never-ends", MW_NO_CELLS, "%s",
        _("With no goal, no limit and a shuffle at each deadlock, the game does not end."));
}

void mw_warn_of_layout(const MwStage *stage, MwReport *report) {
  warn_of_no_colors(stage, report);
  warn_of_starved_cells(stage, report);
  warn_of_opening_match(stage, report);
  warn_of_idle_goals(stage, report);
}

void mw_warn_of_play(const MwStage *stage, MwReport *report) {
  const MwStats *stats = &report->skilled;
  /* Running out of swaps is how a puzzle is lost, and how an endless game ends. */
  bool by_design = stage->refill == MW_REFILL_NONE ||
                   (stage->level.n_goals == 0 && stage->level.limit.kind == MW_LIMIT_NONE);
  if (by_design)
    return;
  if (stats->lost_to_deadlock * GAMES_PER_TOLERABLE_DEADLOCK > stats->games)
    mw_report_add(report, MW_WARNING, "frequent-deadlocks", MW_NO_CELLS,
                  _("%.0f%% of games are lost because no swap is left. Use fewer colors or open up "
                    "the board."),
                  100 * mw_ratio(stats->lost_to_deadlock, stats->games));
  else if (stats->shuffles * MOVES_PER_TOLERABLE_SHUFFLE > stats->moves)
    mw_report_add(report, MW_WARNING, "frequent-deadlocks", MW_NO_CELLS,
                  _("The board must be shuffled after %.0f%% of moves. Use fewer colors or open up "
                    "the board."),
                  100 * mw_ratio(stats->shuffles, stats->moves));
}
