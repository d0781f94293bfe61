/* What the solver decides, as a verdict and in words. */
#include "analysis/proofs/proofs.h"

#include "analysis/outcome.h"
#include "analysis/search/solver.h"

#include <glib/gi18n.h>

static void report_too_few_moves(const MwLevel *level, const MwSolution *solution,
                                 MwReport *report) {
  int limit = level->limit.amount;
  if (solution->swaps > 0)
    mw_report_add(report, MW_ERROR, "too-few-moves", MW_NO_CELLS,
                  ngettext("The shortest solution takes %d move, and the limit is %d.",
                           "The shortest solution takes %d moves, and the limit is %d.",
                           solution->swaps),
                  solution->swaps, limit);
  else
    mw_report_add(report, MW_ERROR, "too-few-moves", MW_NO_CELLS,
                  ngettext("No swap wins in %d move. More moves may help, or may not.",
                           "No order of swaps wins in %d moves. More moves may help, or may not.",
                           limit),
                  limit);
}

/* Returns whether there were any. */
static bool report_goals_never_met(const MwLevel *level, const MwSolution *solution,
                                   MwReport *report) {
  bool any = false;
  for (int goal = 0; goal < level->n_goals; goal++) {
    if (solution->least_needed[goal] == 0)
      continue;
    any = true;
    mw_report_add(report, MW_ERROR, "no-solution", solution->always_left[goal],
                  _("No order of swaps meets the goal “%s”, however many moves there are. The best "
                    "falls short by %d."),
                  mw_goal_label(level->layout.things, &level->goals[goal]),
                  (int)solution->least_needed[goal]);
  }
  return any;
}

static void report_no_solution(const MwLevel *level, const MwSolution *solution, MwReport *report) {
  if (report_goals_never_met(level, solution, report))
    return;
  const char *message =
      level->n_goals > 0
          ? _("No order of swaps ends a move with every goal met, though each is met at some time.")
      : level->stars[0] > 0
          ? _("No order of swaps gets to the end of the game with the score of the first star.")
          : _("No order of swaps gets to the end of the game without losing it.");
  mw_report_add(report, MW_ERROR, "no-solution", MW_NO_CELLS, "%s", message);
}

void mw_prove_by_search(const MwLevel *level, MwReport *report, GCancellable *cancellable) {
  MwSolution solution = mw_solve(level, MW_SOLVER_EFFORT, report->witness, cancellable);
  report->positions += solution.positions;
  if (solution.decision == MW_SOLVED) {
    report->verdict = MW_WINNABLE;
    report->witness_seed = solution.seed;
    report->witness_is_shortest = true;
    return;
  }
  g_array_set_size(report->witness, 0);
  if (solution.decision == MW_UNDECIDED)
    return;
  report->verdict = MW_IMPOSSIBLE;
  int faults = mw_report_count(report, MW_ERROR);
  if (solution.decision == MW_UNSOLVABLE)
    report_no_solution(level, &solution, report);
  else
    report_too_few_moves(level, &solution, report);
  mw_report_put_first(report, mw_report_count(report, MW_ERROR) - faults);
}
