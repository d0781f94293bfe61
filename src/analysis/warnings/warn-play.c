/* What the bots' games show to be wrong with a level. */
#include "analysis/warnings/warnings.h"

#include "analysis/games/playout.h"
#include "analysis/proofs/entrants.h"
#include "engine/mode.h"

#include <glib/gi18n.h>

/* Players put up with the odd shuffle; these are the rates at which they notice. */
enum { MOVES_PER_TOLERABLE_SHUFFLE = 20, GAMES_PER_TOLERABLE_DEADLOCK = 10 };

/* Five colors on an open board make about two waves a move. */
enum { RUNAWAY_WAVES = 10 };

/* A level wins itself if random swaps win nearly all of so many games, in a part of its limit. */
enum { IDLE_GAMES = 40, IDLE_MISSES = 2, IDLE_EFFORT = 2000000 };
enum { PARTS_OF_A_LIMIT = 3, MOST_IDLE_MOVES = 10 };

/* No bot plays for points, so a star must be well beyond the best of a fair number of wins. */
enum { WINS_TO_JUDGE_STARS = 20, STAR_MARGIN_PERCENT = 125 };

static void warn_of_deadlocks(MwReport *report) {
  const MwStats *stats = &report->skilled;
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

static void warn_of_countdowns(const MwStage *stage, MwReport *report) {
  const MwStats *stats = &report->skilled;
  MwMask countdowns = mw_mask_or(mw_board_find_contents(&stage->board, MW_TICKS),
                                 mw_entrants_find_traits(stage, MW_TICKS));
  if (2 * stats->lost_to_countdown > stats->games)
    mw_report_add(report, MW_WARNING, "harsh-countdowns", countdowns,
                  _("%.0f%% of games are lost to a countdown. Give countdowns more moves, or make "
                    "them easier to match."),
                  100 * mw_ratio(stats->lost_to_countdown, stats->games));
}

/* Such games are often cut short by the budget, so every game that was begun counts. */
static void warn_of_cascades(MwReport *report) {
  const MwStats *stats = &report->searched;
  if (stats->moves > 0 && stats->waves >= RUNAWAY_WAVES * stats->moves)
    mw_report_add(report, MW_WARNING, "runaway-cascades", MW_NO_CELLS,
                  _("A move sets off %.0f waves on average, so the board mostly plays by itself. "
                    "Use more colors, or calm refills."),
                  mw_ratio(stats->waves, stats->moves));
}

/* The budget cuts games short too, so their length must show that the bots ran out of patience. */
static void warn_of_no_end(MwReport *report) {
  const MwStats *stats = &report->searched;
  if (2 * stats->unfinished > stats->games && 2 * stats->moves > MW_BOT_PATIENCE * stats->games &&
      !mw_report_has(report, "never-ends"))
    mw_report_add(report, MW_WARNING, "seldom-ends", MW_NO_CELLS,
                  _("An endless game ends when no swap is left, and the bots gave up on most after "
                    "%d moves. Use more colors or a smaller board."),
                  MW_BOT_PATIENCE);
}

static bool random_swaps_win_within(const MwLevel *level, int moves, GCancellable *cancellable) {
  MwLevel brief = *level;
  brief.limit = (MwLimit){MW_LIMIT_MOVES, moves};
  MwStage stage;
  mw_stage_compile(&stage, &brief);
  MwBudget budget = mw_budget_for(&stage, IDLE_EFFORT);
  MwPlayout playout = {&stage, &mw_random_bot, cancellable, .budget = &budget};
  MwStats stats = {0};
  while (stats.games < IDLE_GAMES && stats.games - stats.wins <= IDLE_MISSES) {
    MwGame game;
    mw_playout_run(&playout, mw_seed_of_game(0, stats.games), &game, &stats);
  }
  return stats.games - stats.wins <= IDLE_MISSES;
}

/* A level without goals is played to its limit whatever its score, and a short one is a lesson. */
static void warn_of_winning_itself(const MwLevel *level, MwReport *report,
                                   GCancellable *cancellable) {
  int moves = MIN(mw_pace_moves(level->limit) / PARTS_OF_A_LIMIT, MOST_IDLE_MOVES);
  if (level->n_goals == 0 || moves == 0 || mw_report_has(report, "goal-already-met") ||
      !random_swaps_win_within(level, moves, cancellable))
    return;
  mw_report_add(report, MW_WARNING, "wins-itself", MW_NO_CELLS,
                ngettext("The level wins itself: random swaps nearly always meet its goals in %d "
                         "move. Ask for more.",
                         "The level wins itself: random swaps nearly always meet its goals within "
                         "%d moves. Ask for more.",
                         moves),
                moves);
}

/* Any win has the first star. */
static void warn_of_stars(const MwLevel *level, MwReport *report) {
  int within_reach = mw_level_stars_for(level, report->best_score * STAR_MARGIN_PERCENT / 100);
  int star = MAX(1, within_reach);
  if (!mw_level_has_stars(level) || star == MW_N_STARS ||
      report->skilled.wins < WINS_TO_JUDGE_STARS)
    return;
  mw_report_add(
      report, MW_WARNING, "stars-out-of-reach", MW_NO_CELLS,
      ngettext(
          "Star %d needs %d point, and the best of the skilled bot’s wins scored %d. Lower it.",
          "Star %d needs %d points, and the best of the skilled bot’s wins scored %d. Lower it.",
          level->stars[star]),
      star + 1, level->stars[star], (int)report->best_score);
}

void mw_warn_of_play(const MwStage *stage, MwReport *report, GCancellable *cancellable) {
  const MwLevel *level = &stage->level;
  warn_of_cascades(report);
  /* An endless game has to end somehow, and running out of swaps is how a puzzle is lost. */
  if (mw_mode_of(level) == MW_MODE_ENDLESS) {
    warn_of_no_end(report);
    return;
  }
  if (stage->refill != MW_REFILL_NONE)
    warn_of_deadlocks(report);
  warn_of_countdowns(stage, report);
  warn_of_winning_itself(level, report, cancellable);
  warn_of_stars(level, report);
}
