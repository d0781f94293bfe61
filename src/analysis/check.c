#include "analysis/check.h"

#include "analysis/faults.h"
#include "analysis/playout.h"
#include "analysis/proofs.h"
#include "analysis/warnings.h"

/* A round stops at whichever runs out first, its games or its effort (see effort.h). */
typedef struct {
  const MwBot *bot;
  int games;
  int64_t effort;
} Round;

/* Always played in full, since it gives the win rate. */
static const Round survey = {&mw_skilled_bot, 400, 12000000};

/* Played until one game is won. The random bot finds what the skilled one never tries. */
static const Round searches[] = {
    {&mw_skilled_bot, 1600, 8000000},
    {&mw_random_bot, 4000, 6000000},
};

typedef struct {
  MwStage stage;
  MwReport *report;
  GCancellable *cancellable;
  GArray *moves; /* of the game last played */
  MwSeed next_seed;
} Check;

/* The shortest win makes the best replay. */
static void keep_if_best(Check *check, const MwGame *game) {
  MwReport *report = check->report;
  if (game->status != MW_WON ||
      (report->verdict == MW_WINNABLE && report->witness->len <= check->moves->len))
    return;
  report->verdict = MW_WINNABLE;
  report->witness_seed = game->seed;
  g_array_set_size(report->witness, 0);
  g_array_append_vals(report->witness, check->moves->data, check->moves->len);
}

/* Returns the figures of its games, less one that the budget cut short: that was no loss. */
static MwStats play_round(Check *check, const Round *round, bool until_won) {
  MwBudget budget = mw_budget_for(&check->stage, round->effort);
  MwPlayout playout = {&check->stage, round->bot, check->cancellable, check->moves, &budget};
  MwStats whole_games = {0};
  while (whole_games.games < round->games && !mw_budget_is_spent(&budget) &&
         !(until_won && check->report->verdict == MW_WINNABLE) &&
         !g_cancellable_is_cancelled(check->cancellable)) {
    MwGame game;
    MwStats stats = {0};
    mw_playout_run(&playout, check->next_seed++, &game, &stats);
    keep_if_best(check, &game);
    mw_stats_add(&check->report->searched, &stats);
    if (!mw_budget_is_spent(&budget) || game.status != MW_PLAYING)
      mw_stats_add(&whole_games, &stats);
  }
  return whole_games;
}

static void look_for_a_win(Check *check) {
  check->report->skilled = play_round(check, &survey, false);
  for (size_t i = 0; i < G_N_ELEMENTS(searches); i++)
    play_round(check, &searches[i], true);
  mw_warn_of_play(&check->stage, check->report);
}

static void inspect(const MwStage *stage, MwReport *report, GCancellable *cancellable) {
  /* Two of these steps open a game, which with one color is as slow as the slowest move. */
  bool no_swap = mw_prove_no_swap(stage, report);
  if (g_cancellable_is_cancelled(cancellable))
    return;
  bool goal_unmet = mw_prove_goal_unmet(stage, report);
  mw_report_faults(stage, report);
  mw_warn_of_fixtures(stage, report);
  mw_warn_of_layout(stage, report);
  if (no_swap || goal_unmet)
    report->verdict = MW_IMPOSSIBLE;
}

MwReport *mw_check_without_play(const MwLevel *level) {
  MwReport *report = mw_report_new();
  MwStage stage;
  mw_stage_compile(&stage, level);
  inspect(&stage, report, NULL);
  return report;
}

MwReport *mw_check(const MwLevel *level, GCancellable *cancellable) {
  g_autoptr(MwReport) report = mw_report_new();
  g_autoptr(GArray) moves = g_array_new(FALSE, FALSE, sizeof(MwMove));
  Check check = {.report = report, .cancellable = cancellable, .moves = moves, .next_seed = 1};
  mw_stage_compile(&check.stage, level);
  inspect(&check.stage, report, cancellable);
  if (report->verdict != MW_IMPOSSIBLE && !g_cancellable_is_cancelled(cancellable))
    look_for_a_win(&check);
  return g_cancellable_is_cancelled(cancellable) ? NULL : g_steal_pointer(&report);
}
